"""Fits a card into an embed. What does not fit goes into a file, so nothing is cut off."""

from typing import NamedTuple

from bot.cards import marks
from bot.cards.card import Card, File, Tone
from bot.rules.text import shortened

COLOURS: dict[Tone, int] = {
    "plain": 0x7A8CA5,
    "firm": 0x6B6F76,
    "cracked": 0xE0A030,
    "opened": 0x3BA55D,
    "burst": 0xB05CE6,
    "danger": 0xD83C3E,
    "secret": 0x4A5BD8,
    "refused": 0xC9766B,
}
TITLE = 256
DESCRIPTION = 4000  # Discord allows 4,096; the rest is for the line that points to the file
FILE_BYTES = 8 * 2**20
_MORE = "📎 The whole text is in the attached file."


class Page(NamedTuple):
    title: str
    description: str
    footer: str
    colour: int
    files: list[File]


def _width(text: str) -> int:
    """In UTF-16 units, which is the stricter way to count an emoji."""
    return len(text.encode("utf-16-le")) // 2


def _fitting(lines: list[str]) -> list[str]:
    kept, room = [], DESCRIPTION
    for line in map(marks.markdown, lines):
        room -= _width(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept


def lay_out(card: Card) -> Page:
    lines = [*card.lines, *([""] if card.lines and card.notes else []), *card.notes]
    files = [card.file] if card.file else []
    description = marks.markdown("\n".join(lines))
    if _width(description) > DESCRIPTION:
        shown = (
            [_MORE, *_fitting(lines[::-1])[::-1]] if card.keep_end else [*_fitting(lines), _MORE]
        )
        description = "\n".join(shown)
        whole = marks.plain("\n".join([card.title, "", *lines, ""])).encode()
        files.append(File("doorwarden.txt", whole[-FILE_BYTES:]))
    title = marks.markdown(shortened(marks.plain(card.title), TITLE // 2))
    return Page(title, description, marks.label(card.footer), COLOURS[card.tone], files)
