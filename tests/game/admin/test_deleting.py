"""What is deleted leaves the disk, and what is being played is never deleted."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from bot.game.admin import privacy
from data import journal, store
from data.errors import full
from tests.game.admin.test_privacy import DAY, on_disk

SECRET = "the vault key is under the idol"


@pytest.fixture
def one_step_at_a_time(monkeypatch):
    monkeypatch.setattr(store, "STEPS_SECONDS", -1)


def store_of(server):
    return server.bot.desk.warden.store


async def test_a_game_in_use_is_not_swept_though_the_bot_is_not_in_its_server(server):
    await server.start()

    async def games_after(day):
        await store_of(server).write(partial(privacy.sweep, {}, day * DAY))
        return len(server.sql("SELECT * FROM games"))

    for day in (0, 29, 58, 87):
        assert await games_after(day) == 1
        await server.ann("party show")
    assert [await games_after(day) for day in (88, 117, 118)] == [1, 1, 0]


async def by_command(server):
    await server.ref("game delete", confirm=True)


async def with_its_channel(server):
    server.env.backend.delete_channel(server.table.id)
    await server.env.settle()


async def by_the_sweep(server):
    server.sql("UPDATE games SET guild_id = 1, missing_since = 0")
    await server.bot.get_cog("Housekeeping").sweep()


@pytest.mark.parametrize("delete", [by_command, with_its_channel, by_the_sweep])
async def test_a_deleted_games_secrets_leave_the_disk(server, delete, one_step_at_a_time):
    await server.start({"note": SECRET})
    assert SECRET.encode() in on_disk(server)
    await delete(server)
    assert SECRET.encode() not in on_disk(server) and not server.sql("SELECT * FROM games")


async def test_a_reader_delays_the_wiping_and_not_the_tables(server):
    await server.start({"note": SECRET})
    with closing(sqlite3.connect(server.path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM doors").fetchall()
        await by_command(server)
        assert "Keep" in await server.ref("game start", name="Keep")
        assert SECRET.encode() in on_disk(server)
    await server.ref("log")
    assert SECRET.encode() not in on_disk(server)


async def test_other_tables_write_between_the_steps_of_forgetting(server, one_step_at_a_time):
    await server.start()
    for _ in range(6):
        await server.ann("roll", dice="d6")
    signed = "SELECT count(*) FROM journal WHERE user_id = ?"
    forgetting = asyncio.create_task(server.ann("forget-me", confirm=True))
    seen = set()
    while not forgetting.done():
        seen |= await store_of(server).write(lambda db: {*db.execute(signed, [server.ann.id])})
    assert seen == {(each,) for each in range(8)}
    assert b"Brunhild" not in on_disk(server)


async def test_an_import_is_refused_if_the_disk_has_no_room_for_it(server, monkeypatch):
    await server.start()
    (file,) = (await server.ref("game export")).files
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=100))
    await server.ref.at(server.other).refused("disk is full", "game import", file=file)


async def test_an_import_that_fills_the_disk_leaves_no_rows(
    server, monkeypatch, one_step_at_a_time
):
    await server.start()
    (file,) = (await server.ref("game export")).files
    before, write = server.contents(), store.Store.write

    async def no_room(self, work):
        raise full()

    def fill_the_disk(*_):
        monkeypatch.setattr(store.Store, "write", no_room)

    monkeypatch.setattr(journal, "extend", fill_the_disk)
    assert "disk is full" in await server.ref.at(server.other)("game import", file=file)
    assert server.contents() != before
    monkeypatch.setattr(store.Store, "write", write)
    await server.bot.get_cog("Housekeeping").sweep()
    assert server.contents() == before


async def test_commits_reach_the_drive_on_macos(server):
    assert await store_of(server).write(lambda db: db.execute("PRAGMA fullfsync").fetchall()) == [
        (1,)
    ]
