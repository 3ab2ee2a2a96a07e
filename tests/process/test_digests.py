"""A digest, with the process killed at each point on its way."""

import re

from tests.database import sql
from tests.process.kills import copy_of
from tests.process.running import eventually, online
from tests.process.test_faults import DM

SOON = {"DIGEST_SECONDS": "0.1", "ROUND_SECONDS": "0.05"}


async def test_no_kill_loses_a_digest_and_a_resend_has_the_same_nonce(discord, database, bot):
    await discord.ask("game settings", alerts="digest")
    for _ in range(2):
        await discord.ask("door kick")
    await bot.ended(9)  # while it is held
    assert discord.alerts(1) == []

    for fault in ("hang", "hang after"):  # before it has arrived, and then before that is known
        discord.fail(DM, fault)
        async with online(discord, database, **SOON):
            await eventually(lambda: not discord.faults)
            await eventually(lambda: fault == "hang" or discord.alerts(1))  # noqa: B023
            await discord.ask("door kick")
    assert len(sql(copy_of(database), "SELECT * FROM letters")) == 4
    (first,) = discord.alerts(1)
    nonce = discord.tries[-1]

    async with online(discord, database, **SOON):
        await eventually(lambda: not sql(database, "SELECT 1 FROM letters"))
    assert discord.tries.count(nonce) == 2
    assert discord.alerts(1)[0] == first
    assert [re.findall(r"#(\d+) ", each) for each in discord.alerts(1)] == [["1", "2"], ["3", "4"]]
