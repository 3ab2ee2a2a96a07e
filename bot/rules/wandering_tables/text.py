"""A whole table from text, and back."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from bot.rules import limits
from bot.rules.model.game import Monster
from bot.rules.refusal import Refusal
from bot.rules.text import key, tidy
from bot.rules.wandering_tables import chances, columns, entry, lines
from bot.rules.wandering_tables.lines import Line, escaped, unformatted

MAX_TITLES = 10  # lines above the entries

_BULLET = re.compile(r"^(?:[-*+–—>] |[•·▪◦] ?)+")
_NUMBERED = re.compile(
    rf"\(?{chances.SPAN}(?:(?P<mark>[):]|\.(?!\d(?!\d*d))| [-–—:=](?= )) ?| )(?P<rest>.+)"
)
_HEADING = re.compile(
    r"(?:\W*(?:wandering|random|monsters?|encounters?|creatures?|events?|results?|table|roll|on|a"
    r"|die|dice|dungeon|level|no|number|appearing|\d+)\b)*\W*"
)
_RUN_TOGETHER = re.compile(
    r"\| ?:?-{2,}|^1[.)] .* 2[.)] "
    r"|^(?:\S*d\S+ [\w ]*)?0?1-(\d+) [^;]* \d+(?:-\d+)? [A-Z].* \d+-\d+ "
)


def read(text: str) -> tuple[Monster, ...]:
    found = lines.of(text)
    if len(found) < 2:
        if found and _RUN_TOGETHER.search(found[0].text):
            raise Refusal("table_line_breaks")
        return _by_head_count([line._replace(unit="Entry") for line in found])
    if len(found) > limits.MAX_MONSTERS + MAX_TITLES:
        limits.within("the number of entries", len(found), 0, limits.MAX_MONSTERS)
    if rows := columns.find(found):
        titles = [line for line in found if line.number < rows[0].line.number]
        return tuple(columns.read(rows, _dice_in(titles)))
    listed = [line._replace(text=_BULLET.sub("", unformatted(line.text))) for line in found]
    start = _first_entry(listed)
    dice, listed = _dice_in(listed[:start]), listed[start:]
    limits.within("the number of entries", len(listed), 1, limits.MAX_MONSTERS)
    if _rolled(listed, dice):
        return _by_roll(listed, dice)
    return _by_head_count(found[start:])


def _dice_in(titles: Sequence[Line]) -> str:
    return next(filter(None, (chances.dice_in(line.text) for line in reversed(titles))), "")


def _first_entry(listed: Sequence[Line]) -> int:
    """Titles come first. One that could be a monster is a title only above a table of rolls."""
    for at, line in enumerate(listed[:-1]):
        dice = chances.dice_in(line.text)
        if _NUMBERED.match(line.text):
            return at
        words = key(line.text.replace(dice, ""))
        if not (words.startswith("#") or words.endswith(":") or _HEADING.fullmatch(words)):
            below = listed[at + 1 :]
            return at + (len(below) > 2 and (_rolled(below, "") or _cover(below, dice)))
    return len(listed) - 1


def _spans(listed: Sequence[Line]) -> list[chances.Span]:
    return [chances.span(found, line) for line in listed if (found := _NUMBERED.match(line.text))]


def _cover(listed: Sequence[Line], dice: str) -> bool:
    spans = _spans(listed)
    return len(spans) == len(listed) and chances.cover(spans, dice)


def _rolled(listed: Sequence[Line], dice: str) -> bool:
    """Whether the numbers that begin the lines are rolls, and not head counts."""
    numbered = [found for line in listed if (found := _NUMBERED.match(line.text))]
    marked = any(each["mark"] or re.match(r"0\d", each["low"]) for each in numbered)
    return bool(numbered) and (marked or bool(dice) or _cover(listed, ""))


def _by_roll(listed: Sequence[Line], dice: str) -> tuple[Monster, ...]:
    monsters = []
    for line in listed:
        with line.named():
            if not (found := _NUMBERED.match(line.text)):
                raise Refusal("table_no_roll")
            monsters.append(entry.read(found["rest"]))
    if all(line.text.startswith("1. ") for line in listed):  # Markdown numbers such a list itself
        return tuple(monsters)
    weights = chances.weights(_spans(listed), dice)
    return tuple(replace(each, weight=n) for each, n in zip(monsters, weights, strict=True))


def _by_head_count(listed: Sequence[Line]) -> tuple[Monster, ...]:
    entries: list[Line] = []
    for line in listed:
        text, bullets = _BULLET.subn("", unformatted(line.text))
        # A semicolon within a bullet or a sentence is part of it.
        whole = bullets or (line.unit == "Line" and text.endswith(".") and text[0].isupper())
        parts = filter(None, map(tidy, [text] if whole and len(listed) > 1 else text.split(";")))
        for place, part in enumerate(parts, 1):
            entries.append(Line(place if line.unit == "Entry" else line.number, part, line.unit))
        limits.within("the number of entries", len(entries), 0, limits.MAX_MONSTERS)
    monsters = []
    for line in entries:
        with line.named():
            monsters.append(entry.read(line.text))
    return tuple(monsters)


def write(table: Sequence[Monster]) -> str:
    """Text that reads back as this table: a line for each entry, or if that would not, columns."""
    plain = "\n".join(each.name if each.event else f"{each.number} {each.name}" for each in table)
    with suppress(Refusal):
        if read(plain) == tuple(table):
            return plain
    rows = [
        (str(each.weight), each.name, entry.EVENT if each.event else each.number, each.note)
        for each in table
    ]
    noted = any(each.note for each in table)
    return "\n".join(
        f"| {' | '.join(map(escaped, row if noted else row[:-1]))} |"
        for row in [("Weight", "Encounter", "No.", "Note"), *rows]
    )
