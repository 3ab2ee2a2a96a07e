"""What a map costs, and whether an act's cost grows with the dungeon."""

import asyncio
import os
import statistics
import time
from pathlib import Path

from tests.bench import import_inputs, load
from tests.bench.load import Table, alternately, running
from tests.bench.worst import beside
from tests.database import sql


def the_map():
    """BENCH_MAP may name a file to use in place of the made-up level of 189 rooms."""
    named = os.environ.get("BENCH_MAP")
    return Path(named).read_bytes() if named else import_inputs.donjon(import_inputs.ROOMS)


async def explored(discord, database, number, files):
    """A table that has been everywhere on these levels. Returns it, and the first level's areas."""
    table = Table(discord, number)
    await table.ask("game start")
    await table.ask("character add", name="Ada")
    for level, file in enumerate(files, 1):
        await table.ask("referee import", file=file, level=level)
        await table.ask("referee import", confirm=True)
    [(game,)] = sql(database, "SELECT id FROM games WHERE channel_id = ?", number)
    for change in (
        "areas SET entered = 1, body = json_remove(json_set(body, '$.entered', json('true')),"
        " '$.occupants', '$.trap')",
        "doors SET status = 'known', body = json_set(body, '$.visible', json('true'))",
    ):
        sql(database, f"UPDATE {change} WHERE game_id = ?", game)
    names = "SELECT key FROM areas WHERE game_id = ? AND level = 1 AND west IS NOT NULL"
    return table, [name for (name,) in sql(database, names, game)]


async def timed(table, command, **options):
    exchange = await table.ask(command, **options)
    return 1000 * (time.perf_counter() - exchange.sent), exchange


def put(database, table, area):
    """Behind the bot's back, since a scene would draw the picture and leave it cached."""
    change = "UPDATE games SET state = json_set(state, '$.area', ?) WHERE channel_id = ?"
    sql(database, change, area, table.who["at"])


async def area_card(table, database, area):
    put(database, table, area)
    took, exchange = await timed(table, "look")
    assert exchange.first["data"]["attachments"], exchange.text
    return took


async def maps():
    async with running() as (discord, pid, database):
        busy, areas = await explored(discord, database, 100, [the_map()])
        other = await Table(discord, 101).set_up()
        cards = sorted([await area_card(busy, database, each) for each in areas])
        print(
            f"The area card in each of {len(cards)} explored areas: median "
            f"{statistics.median(cards):.0f} ms, at worst {cards[-1]:.0f}"
        )
        for command in ("look", "map", "dungeon map"):
            rounds = []
            for area in areas[:9]:
                put(database, busy, area)
                rounds.append(await beside(other, busy, command))
            took, wait = max(each[1] for each in rounds), max(each[2] for each in rounds)
            print(
                f"/{command}, beside another table: at worst {1000 * took:.0f} ms, and that "
                f"table waits at worst {1000 * wait:.0f} ms"
            )
        tables = [await Table(discord, each).set_up() for each in range(102, 132)]

        async def draw():
            for area in areas[:60]:
                await area_card(busy, database, area)
                await busy.ask("dungeon map")

        await asyncio.gather(draw(), load.together(tables, 6000, pid))
        print(f"  with 30 more tables playing meanwhile, peak memory {load.peak_mb(pid):.0f} MB")


async def ten_times_the_areas():
    async with running() as (discord, _, one), running() as (other, _, ten):
        levels = [import_inputs.donjon(import_inputs.ROOMS, f"Level {n}") for n in range(10)]
        few, many = [
            await explored(*where, 100, files)
            for where, files in [((discord, one), levels[:1]), ((other, ten), levels)]
        ]

        async def cards(table, database, areas):
            return statistics.median([await area_card(table, database, a) for a in areas[:40]])

        async def searches(table):
            return statistics.median(
                [(await timed(table, "search", contents=True))[0] for _ in range(100)]
            )

        for what, measures in {
            "area card": [lambda: cards(few[0], one, few[1]), lambda: cards(many[0], ten, many[1])],
            "search": [lambda: searches(few[0]), lambda: searches(many[0])],
        }.items():
            small, large = await alternately(*measures)
            print(f"{what}, 10 levels against 1: {large:.2f} ms, {small:.2f}: {large / small:.2f}")
