"""`/referee table`. The text is read away from the writer, and then saved whole."""

import asyncio

from bot.cards.admin import wandering as cards
from bot.game.core import commit
from bot.game.core.request import Call, Reply, Upload, UseCase
from bot.game.core.session import Table, study, transact
from bot.importers import detect
from bot.importers.tables import workbook
from bot.rules import limits
from bot.rules.refusal import Refusal
from bot.rules.text import key
from bot.rules.wandering_tables import entry, levels, text

MAX_MEGABYTES = 1
CLEARING = ("", "house", "house table", "default", "clear", "reset", "empty", "off", "no")


def _level(given: int | str | None) -> int | None:
    """A form sends its level as text."""
    if not isinstance(given, str):
        return given
    if not given.strip().isdecimal():
        raise Refusal("out_of_range", field="level", value=given, low=1, high=limits.MAX_LEVEL)
    return limits.within("level", int(given), 1, limits.MAX_LEVEL)


def _text(data: bytes) -> tuple[str, list[Refusal]]:
    try:
        content, warnings = detect.text_of(data)
    except Refusal:
        raise Refusal("table_not_text") from None
    if "\0" in content or data.startswith(workbook.SIGNATURE):
        raise Refusal("table_not_text")
    if not content.strip():
        raise Refusal("file_empty")
    return content, warnings


def _read(content: str) -> levels.Table:
    if len(content) < limits.NAME and (key(content) in CLEARING or entry.is_nothing(content)):
        return ()
    if not (table := text.read(content)):
        raise Refusal("table_empty")
    return table


async def _content(file: Upload) -> bytes:
    if file.size > MAX_MEGABYTES * 2**20:
        raise Refusal("file_too_large", most=MAX_MEGABYTES)
    return await file.read()


async def _set_table(
    call: Call,
    entries: str | None = None,
    level: int | str | None = None,
    file: Upload | None = None,
) -> Reply:
    where = _level(level)
    if entries is None and file is None:
        return await study(
            call, lambda at: commit.answer(at, cards.editor(at.game, where)), referee=True
        )
    channel_id = await transact(call, lambda at: at.row.channel_id, referee=True)
    if entries is not None and file:
        raise Refusal("table_or_file")
    data = await _content(file) if file else None
    async with call.warden.long_job(channel_id):
        typed, warnings = (entries, []) if data is None else await asyncio.to_thread(_text, data)
        monsters = await asyncio.to_thread(_read, typed or "")

    def save(table: Table) -> Reply:
        table.scene.game = levels.with_table(table.game, where, monsters)
        return commit.privately(table, cards.card(table.game, where, warnings))

    return await transact(call, save, referee=True)


set_table = UseCase(_set_table)
