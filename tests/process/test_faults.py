import asyncio
import signal
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.database import sql
from tests.process import kills
from tests.process.running import eventually, online
from tests.process.standin import DEFERRED, DM_OFFSET, TOKEN

CALLBACK, DM = "*/callback", f"/api/channels/{1 + DM_OFFSET}/messages"


def kicks(database):
    return len(sql(database, "SELECT 1 FROM journal WHERE public LIKE 'Kick%'"))


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def test_kills_under_load_lose_nothing(tmp_path):
    acts, alerts = await kills.survive(4, tmp_path)
    assert acts > 16 and alerts > 0


async def test_an_interaction_delivered_twice_acts_once_even_across_a_restart(
    discord, database, bot
):
    kick = await discord.send("door kick")
    await discord.dispatch("INTERACTION_CREATE", kick.event)
    await kick.answered.wait()
    await bot.ended(signal.SIGTERM)
    async with online(discord, database):
        await discord.dispatch("INTERACTION_CREATE", kick.event)
        assert "round 2" in (await discord.ask("door look")).text
    assert (kicks(database), len(kick.shown), len(discord.alerts(1))) == (1, 1, 1)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_finishes_what_is_in_hand_and_exits_0(discord, database, bot, stop):
    discord.fail(CALLBACK, "slow")
    kick = await discord.send("door kick")
    await eventually(lambda: not discord.faults)
    status, output = await bot.ended(stop)
    assert status == 0 and "Traceback" not in output and TOKEN not in output
    assert "Brunhild" in kick.text and len(discord.alerts(1)) == 1
    assert not database.with_name(f"{database.name}-wal").exists()


async def test_replies_ride_out_429s_5xx_and_resets(discord, database, bot):
    faults = [429, 500, 503, "reset", "reset after"]
    for how in faults:
        discord.fail(CALLBACK, how)
        kick = await discord.ask("door kick")
        assert "Brunhild" in kick.text and not discord.faults
    await eventually(lambda: len(discord.alerts(1)) == len(faults))
    assert kicks(database) == len(faults)
    assert not any("Kick" in each for each in discord.posts[100])


async def test_alerts_ride_out_429s_5xx_and_resets_in_order_and_once_each(discord, database, bot):
    faults = [429, 500, 503, "reset", "reset after", 429]
    for how in faults:
        discord.fail(DM, how)
        await discord.ask("door kick")
        await eventually(lambda: not discord.faults)
    await eventually(lambda: not sql(database, "SELECT 1 FROM letters"))
    assert [each.rpartition(" ")[2] for each in discord.alerts(1)] == list("123456")


async def test_it_resumes_after_the_gateway_asks_it_to_reconnect_or_drops(discord, database, bot):
    for cut in (lambda it: it.send_json({"op": 7, "d": None}), lambda it: it.close(code=4000)):
        discord.online.clear()
        await cut(discord.socket)
        await eventually(discord.online.is_set)
        assert "Brunhild" in (await discord.ask("door kick")).text
    assert [each["op"] for each in discord.greetings] == [2, 6, 6]


async def test_a_locked_database_is_acknowledged_with_the_right_visibility(discord, database, bot):
    with locked(database):
        kick = await discord.send("door kick")
        secret = await discord.send("referee show", door="Oak")
        aside = await discord.send("roll", dice="d6", visibility="referee")
        refused = await discord.send("door kick", door="Ash")
        form = await discord.send("referee table")
        waiting = (kick, secret, aside, refused, form)
        await eventually(lambda: all(each.first for each in waiting))
    await asyncio.gather(*(each.answered.wait() for each in waiting))
    assert {each.first["type"] for each in waiting} == {DEFERRED}
    assert "Brunhild" in kick.text and not kick.private
    assert "99" in secret.text and all(each.private for each in waiting[1:])
    assert "knows of no door" in refused.text and "entries" in form.text
    assert [text for text, private in refused.shown if not private] == ["…"]


async def test_a_full_disk_is_explained_and_loses_nothing(discord, database, bot):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to stop a running process's files from growing")
    await eventually(lambda: not sql(database, "SELECT 1 FROM letters"))
    size = database.with_name(f"{database.name}-wal").stat().st_size
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    full = await discord.ask("door kick")
    assert full.private and "disk is full" in full.text and kicks(database) == 0
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert "round 2" in (await discord.ask("door kick")).text
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]
