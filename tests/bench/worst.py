"""How long the worst input keeps another table waiting, and what refusing a worse one costs."""

import asyncio
import time

from tests.bench import import_inputs, inputs, load
from tests.bench.load import Table, running

BUSY, OTHER = 100, 101
PATIENCE = 600  # seconds


async def beside(other, busy, command, **options):
    """The reply, the seconds that it took, and the other table's longest wait for an answer."""
    exchange, waits = await busy.discord.send(command, **busy.who, **options), []
    async with asyncio.timeout(PATIENCE):
        while not (waits and exchange.answered.is_set()):
            began = time.perf_counter()
            await other.act()
            waits.append(time.perf_counter() - began)
            await asyncio.sleep(0.01)
    return exchange, time.perf_counter() - exchange.sent, max(waits)


async def within_the_limits(name, steps):
    """Each step is a command, its options, and what its reply says if it is not refused."""
    async with running() as (discord, pid, _):
        busy, other = Table(discord, BUSY), await Table(discord, OTHER).set_up()
        print(f"With {name}:")
        worst = 0
        for command, options, expected in steps:
            exchange, took, wait = await beside(other, busy, command, **options)
            assert expected in exchange.text, exchange.text
            print(f"  /{command}: {took:.1f} s; another table waits at worst {1000 * wait:.0f} ms")
            worst = max(worst, wait)
        print(f"  peak memory {load.peak_mb(pid):.0f} MB")
        return worst


def game_steps(file):
    """It comes twice, since whoever is forgotten can no longer delete it."""
    return [
        ("game import", {"file": file}, "Imported"),
        ("log", {"count": 5000}, "Log"),
        ("referee log", {"count": 5000}, "log"),
        ("referee inbox", {}, "Inbox"),
        ("referee add", {"name": "Door 0"}, "Door 0"),
        ("referee remove", {"door": "Door 0"}, "Removed"),
        ("game export", {}, "Game export"),
        ("game delete", {"confirm": True}, "Game deleted"),
        ("game import", {"file": file}, "Imported"),
        ("forget-me", {"confirm": True}, "forgotten"),
    ]


def key_steps(file):
    once = [
        ("referee import", {"file": file}, "Import preview"),
        ("referee import", {"confirm": True}, "Imported"),
    ]
    return [("game start", {}, ""), *once, *once, *[("referee undo", {}, "the import of")] * 2]


async def past_a_limit(name, command, file):
    async with running() as (discord, pid, _):
        busy, other = Table(discord, BUSY), await Table(discord, OTHER).set_up()
        if command != "game import":
            await busy.ask("game start")
        exchange, took, wait = await beside(other, busy, command, file=file)
        assert "Import" not in exchange.text and "Sorry" not in exchange.text, exchange.text
        peak = load.peak_mb(pid)
        print(
            f"Refusing {name}: {took:.2f} s, {peak:.0f} MB; another table waits at worst "
            f"{1000 * wait:.0f} ms\n  {exchange.text.splitlines()[0]}"
        )
        return took, peak


async def worst_games():
    waits = [
        await within_the_limits(f"a game of {name}", game_steps(inputs.game(BUSY, **parts())))
        for name, parts in inputs.GAMES_WITHIN.items()
    ]
    print(f"Worst wait beside any game: {1000 * max(waits):.0f} ms; the aim is 1,000")


async def worst_keys():
    waits = [
        await within_the_limits(name, key_steps(file()))
        for name, file in import_inputs.WITHIN.items()
    ]
    print(f"Worst wait beside any key or map: {1000 * max(waits):.0f} ms; the aim is 1,000")


async def refusals():
    costs = [
        await past_a_limit(f"a game of {name}", "game import", inputs.game(BUSY, **parts()))
        for name, parts in inputs.GAMES_PAST.items()
    ]
    for name, file in import_inputs.PAST.items():
        costs.append(await past_a_limit(name, "referee import", file()))
    took, peak = map(max, zip(*costs, strict=True))
    print(f"Worst refusal: {took:.2f} s and {peak:.0f} MB; the aims are 2 s and 300 MB")
