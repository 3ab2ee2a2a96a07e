"""What users have stored must open in every later version. Never change a file in fixtures/.

They hold the ids that SimCord then gave the test server's users and channels, in the same order.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from data import files
from tests.server import serving

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(name):
    return name, (FIXTURES / name).read_bytes()


STORED_GUILD = 1456074443980800014


def todays_ids(server):
    """Each stored id and what it is now: the simulator numbers the commands before the server."""
    return [(STORED_GUILD + step, server.guild.id + step) for step in reversed(range(12))]


def with_todays_ids(server, text):
    ids = {str(old): str(new) for old, new in todays_ids(server)}
    return re.sub(r"\d{19}", lambda found: ids.get(found[0], found[0]), text)


def forget_interaction_ids(server):
    """The simulator deals the same ones on every run, and the bot acts on each only once."""
    server.sql("UPDATE journal SET interaction_id = NULL")


async def is_whole(server):
    ref = server.ref
    oak = await ref("referee show", door="Oak")
    for fact in (
        "locked, spiked shut",
        "resistance 39",
        "wizard-lock at level 2, adds 17",
        "Darts",
    ):
        assert fact in oak
    assert "14; 1 of 4 hits at −2" in await ref("referee show", door="Oak door")
    assert (await ref("referee list")).text.count("strength") == 8
    party = await ref("party show")
    assert "must rest 5 turns" in party and "Turn 1, round 9 · Gatehouse" in party
    assert "Brunhild kicks, 6 times" in await ref("log")
    assert "rest d4 2" in await ref("referee log")
    inbox = await ref("referee inbox")
    assert "4 × ghouls" in inbox and "the brass key" in inbox
    await ref("referee answer", works=True)
    assert "Brunhild ▱▱▱▱▱▱ fresh" in await server.ann("party rest")
    return inbox


async def test_a_version_1_database(tmp_path):
    shutil.copy(FIXTURES / "database-v1.sqlite", tmp_path / "old.db")
    async with serving(tmp_path / "old.db") as server:
        forget_interaction_ids(server)
        for table, columns in {
            "games": "channel_id guild_id state",
            "members": "user_id",
            "letters": "target",
            "undo": "snapshot",
        }.items():
            for column in columns.split():
                for ids in todays_ids(server):
                    server.sql(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", *ids)
        assert "🆕 #2" in await is_whole(server)
        for _ in range(3):
            undone = await server.ref("referee undo")
        assert "Kick · Oak door" in undone


async def test_a_version_1_game_export(server):
    name, data = fixture("game-v1.json")
    await server.ref("game import", file=(name, with_todays_ids(server, data.decode()).encode()))
    await is_whole(server)


async def test_a_version_1_door_key(server):
    await server.ref("game start")
    await server.load(fixture("doors-v1.csv")[1])
    oak = await server.ref("referee show", door="Oak")
    assert all(each in oak for each in ("locked", "wizard-lock at level 2", "Bracers: 9", "Darts"))
    assert (await server.ref("referee list")).text.count("strength") == 8


async def test_a_backup_of_a_running_bot_restores(tmp_path, monkeypatch, capsys):
    live, copy = tmp_path / "live.db", tmp_path / "copy.db"
    monkeypatch.setenv("DOORWARDEN_DB", str(live))
    assert main(["backup", str(copy)]) == 1 and "no database" in capsys.readouterr().err
    async with serving(live) as server:
        await server.start({"strength": 99})
        await server.ann("door kick", times=3)
        assert main(["backup", str(copy)]) == 0
        saved, before = server.contents()[1:], copy.read_bytes()
        await server.ann("door kick")
        assert main(["backup", str(copy)]) == 1 and copy.read_bytes() == before
    copy.replace(live)
    async with serving(live) as server:
        forget_interaction_ids(server)
        assert server.contents()[1:] == saved
        assert "Turn 1, round 4" in await server.ann("party show")


def version_of(path):
    with closing(sqlite3.connect(path)) as db:
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        return db.execute("PRAGMA user_version").fetchone()[0], "later" in tables


def test_a_migration_is_backed_up_first_and_applied_whole_or_not_at_all(tmp_path, monkeypatch):
    path, scripts = tmp_path / "old.db", files.migrations()
    files.connect_to_write(path).close()
    monkeypatch.setattr(files, "migrations", lambda: [*scripts, "CREATE TABLE later (x); oops"])
    with pytest.raises(sqlite3.OperationalError):
        files.connect_to_write(path)
    assert version_of(path) == (len(scripts), False)
    monkeypatch.setattr(files, "migrations", lambda: [*scripts, "CREATE TABLE later (x)"])
    files.connect_to_write(path).close()
    assert version_of(path) == (len(scripts) + 1, True)
    assert [version_of(each) for each in tmp_path.glob("*.bak")] == [(len(scripts), False)] * 2
