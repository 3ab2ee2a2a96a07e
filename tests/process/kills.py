"""Kills the bot at random moments under load, and checks the database after each.

`make kills` runs it at length. Every chop raises an alert, wears the door and moves the clock, so
an act applied by half would leave those three out of step with the journal.
"""

import asyncio
import json
import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tests.database import sql
from tests.process.running import eventually, launched, online
from tests.process.standin import StandIn

TABLES = range(100, 108)  # each table's referee has the channel's number as their id
STRENGTH = 200


async def chop_away(discord, table, door):
    with suppress(ConnectionError):
        await discord.ask("referee add", at=table, by=table, name=door, strength=STRENGTH)
        while True:
            await discord.ask("door chop", at=table, by=table, door=door)


def copy_of(database):
    """Opening the file would repair it, and the next start must find it as the kill left it."""
    folder = database.parent / "copy"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for each in database.parent.glob(f"{database.name}*"):
        shutil.copy(each, folder)
    return folder / database.name


def check(discord, database):
    database = copy_of(database)
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]
    assert sql(database, "PRAGMA foreign_key_check") == []
    saved = {each for (each,) in sql(database, "SELECT interaction_id FROM journal")}
    answered = [e for e in discord.exchanges.values() if e.shown and not e.private]
    assert {each.id for each in answered} <= saved, "an act that was answered is lost"

    for game_id, table, state in sql(database, "SELECT id, channel_id, state FROM games"):
        worn, chops, encounters = Counter(), 0, 0
        entries = sql(database, "SELECT public, dice FROM journal WHERE game_id = ?", game_id)
        for public, dice in entries:
            for label, _, faces, _ in json.loads(dice):
                encounters += label == "wandering"
                if label == "axe":
                    chops += 1
                    worn[public.splitlines()[0].removeprefix("Chop · ")] += 1 + (faces[0] == 4)
        assert json.loads(state).get("clock", 0) == chops
        for (body,) in sql(database, "SELECT body FROM doors WHERE game_id = ?", game_id):
            door = json.loads(body)
            assert door.get("strength", 12) == max(0, STRENGTH - worn[door["name"]])

        raised = {n for (n,) in sql(database, "SELECT id FROM alerts WHERE game_id = ?", game_id)}
        waiting = {n for (n,) in sql(database, "SELECT alert_id FROM letters WHERE NOT parked")}
        sent = [int(re.search(r"alert (\d+)$", each)[1]) for each in discord.alerts(table)]
        assert len(raised) == encounters and len(sent) == len(set(sent))
        assert set(sent) <= raised <= set(sent) | waiting, "an alert is lost"
    return len(answered)


async def survive(kills, folder, seed=0):
    """Returns how many acts were answered, and how many alerts arrived."""
    chance, database = random.Random(seed), folder / "kills.db"
    async with StandIn() as discord:
        async with online(discord, database):
            for table in TABLES:
                who = {"at": table, "by": table}
                await discord.ask("game start", **who)
                await discord.ask("game settings", wander_chance=6, noise="attempt", **who)
                await discord.ask("character add", name="Axe", **who)
        for number in range(kills):
            if number % 10 == 9:
                async with launched(discord, database):
                    await asyncio.sleep(chance.uniform(0.2, 0.8))  # while it is still starting
            else:
                async with online(discord, database) as bot:
                    load = [
                        asyncio.create_task(chop_away(discord, t, f"D{number}")) for t in TABLES
                    ]
                    await asyncio.sleep(chance.uniform(0.02, 0.6))
                    await bot.ended(9)
                    for each in load:
                        each.cancel()
            check(discord, database)
        async with online(discord, database):
            await eventually(lambda: not sql(database, "SELECT 1 FROM letters"))
        return check(discord, database), sum(len(discord.alerts(table)) for table in TABLES)


if __name__ == "__main__":
    count = int(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        acts, alerts = asyncio.run(survive(count, Path(scratch)))
    print(f"{count} kills: {acts:,} answered acts and {alerts:,} alerts, with nothing lost.")
