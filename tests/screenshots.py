"""`make screenshots`: plays the demo and photographs it at a phone's width.

With arguments, each a line for the demo, it writes screenshot.png of those instead.
"""

import asyncio
import shutil
import sys
from pathlib import Path

from playwright.async_api import BrowserType

from bot.demo import show

README = (
    *show.OPENING[:1],
    "seat hobbit",
    "/door kick door:Oak door times:4",
    "seat fighter",
    "/door kick times:3",
)


def use_the_systems_chromium():
    """SimCord asks Playwright for its own download, which may not be there."""
    launch, path = BrowserType.launch, shutil.which("chromium") or shutil.which("chromium-browser")
    BrowserType.launch = lambda self, **given: launch(self, **{**given, "executable_path": path})


async def photograph(lines, path, height):
    async with show.stage(seed=2) as (env, console):
        await show.quietly(console, (*show.PREPARATION, *lines))
        table, viewers = console.channels["table"], [console.actor]
        async with env.preview(
            table, viewers=viewers, layout="channel", width=420, height=height
        ) as preview:
            await preview.screenshot(path, mode="viewport")


use_the_systems_chromium()
if sys.argv[1:]:
    asyncio.run(photograph(sys.argv[1:], Path("screenshot.png"), 1500))
else:
    asyncio.run(photograph(README, Path("docs/screenshot.png"), 690))
