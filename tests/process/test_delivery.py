"""Replies and alerts, when Discord is slow or its answers mislead."""

import signal

from tests.process.running import eventually, online
from tests.process.test_faults import CALLBACK, DM, locked


async def test_alerts_outlast_a_global_rate_limit_and_a_send_that_hangs(discord, database, bot):
    await bot.ended(signal.SIGTERM)
    async with online(discord, database, SEND_SECONDS="0.3"):
        discord.fail(DM, "global 429")
        await discord.ask("door kick")
        await eventually(lambda: len(discord.alerts(1)) == 1)
        discord.fail(DM, "hang")
        await discord.ask("door kick")
        await discord.ask("door kick")
        await eventually(lambda: len(discord.alerts(1)) == 3)


async def test_a_defer_that_arrived_but_seemed_to_fail_still_gets_its_answer(
    discord, database, bot
):
    discord.fail(CALLBACK, "500 after", times=2)
    with locked(database):
        kick = await discord.send("door kick")
        secret = await discord.send("referee show", door="Oak")
        await eventually(lambda: kick.first and secret.first)
    await eventually(lambda: kick.shown and secret.shown)
    assert "Brunhild" in kick.text and not kick.private
    assert "99" in secret.text and secret.private


async def test_a_deferred_reply_notifies_in_a_message_of_its_own(discord, database, bot):
    await discord.ask("game settings", on_encounter="pause")
    await discord.ask("character add", name="Dagna", by=2)
    with locked(database):
        kick = await discord.send("door kick", by=2)
        await eventually(lambda: kick.first)
    await eventually(lambda: len(kick.shown) == 2)
    assert "<@1>" not in kick.shown[0][0]
    assert kick.shown[1] == ("<@1>, play waits for you.", False)
