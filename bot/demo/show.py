"""`doorwarden demo`: a short opening, then the table is yours."""

import asyncio
import random
import signal
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import simcord

from bot.client import Doorwarden
from bot.demo.console import HELP, SAMPLE, Console
from bot.game.core.request import Warden
from bot.rules.dice import LiveDice
from data.store import open_store

PREPARATION = (
    "/game start name:The Salt Cellars",
    f"/referee import file:{SAMPLE}",
    "press Import",
    "seat fighter",
    "/character add name:Brunhild strength:14 constitution:9",
    "/character add name:Torchbearer strength:9 constitution:7",
    "seat dwarf",
    "/character add name:Dagna kind:dwarf strength:15 constitution:16",
    "seat elf",
    "/character add name:Wren kind:elf strength:9 wisdom:14 caster_level:3",
    "seat hobbit",
    "/character add name:Pip kind:hobbit strength:11 constitution:5",
    "seat referee",
    "/game settings wander_chance:6",  # so that the opening's noise is sure to be heard
)
OPENING = (
    "/referee scene area:Gatehouse",
    "seat hobbit",
    "/door kick door:Oak door times:4",
)
AFTERWARDS = ("seat referee", "/game settings wander_chance:1", "seat fighter")
SETTLE_SECONDS = 60


@asynccontextmanager
async def stage(seed: int | None) -> AsyncIterator[tuple[simcord.Env, Console]]:
    source = None if seed is None else random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        async with open_store(Path(folder, "demo.db")) as store:
            bot = Doorwarden(Warden(store, lambda: LiveDice(source)))
            async with simcord.run(bot, settle_timeout=SETTLE_SECONDS) as env:
                yield env, Console(env, bot)


async def quietly(console: Console, lines: tuple[str, ...]) -> None:
    for line in lines:
        await console.obey(line)
        console.news()


async def _opening(console: Console) -> None:
    await quietly(console, PREPARATION)
    print("The Salt Cellars: the real bot, on a simulated server. Nothing here is kept.")
    for line in OPENING:
        print(f"\n{console.prompt}{line}")
        await console.obey(line)
        console.draw_news()
    await quietly(console, AFTERWARDS)


async def _in_terminal(console: Console) -> None:
    print(f"\nYour turn. You play Brunhild, and the oak door is still shut.\n{HELP}")
    # asyncio's own handler would not interrupt `input`.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    while True:
        try:
            line = input(f"\n{console.prompt}")
        except (EOFError, KeyboardInterrupt):
            print()
            return
        if not sys.stdin.isatty():
            print(line)
        if line.strip().lower() in ("quit", "exit"):
            return
        await console.obey(line)
        console.draw_news()


async def _in_browser(env: simcord.Env, console: Console) -> None:
    viewers = [console.seats["fighter"], *(v for k, v in console.seats.items() if k != "fighter")]
    async with env.preview(console.channels["table"], viewers=viewers, layout="channel") as preview:
        print(f"\nOpen {preview.url}\nDMs are shown here. Ctrl-C stops the demo.", flush=True)
        closed = asyncio.ensure_future(preview.wait_closed())
        while not (await asyncio.wait({closed}, timeout=1))[0]:
            console.draw_news(only_dms=True)


async def _play(browser: bool, seed: int | None) -> None:
    async with stage(seed) as (env, console):
        await _opening(console)
        await (_in_browser(env, console) if browser else _in_terminal(console))


def play(*, browser: bool, seed: int | None) -> None:
    with suppress(KeyboardInterrupt):
        asyncio.run(_play(browser, seed))
