"""The cells of an area key that list passages, such as `Store (north); Race`."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from bot.importers.tables.cells import squashed
from bot.rules import limits
from bot.rules.model.declared import DENIALS, Field, Settable
from bot.rules.model.geometry import CLOCKWISE, Wall
from bot.rules.model.passages import Passage, PassageKind

KINDS: dict[str, PassageKind] = {
    "open_to": "archway",
    "up": "stairs-up",
    "down": "stairs-down",
    "chute": "chute",
}
_HEADINGS = {
    "open_to": "opensto opensonto archway archways",
    "up": "stairup stairsup upto",
    "down": "stairdown stairsdown downto",
    "chute": "chutes chuteto",
}
_LONGEST = limits.MAX_EXITS * (limits.NAME + 12)
FIELDS = {
    name: Field(name, str, "", (), Settable("", None, _LONGEST, also, {}, DENIALS, names_area=True))
    for name, also in _HEADINGS.items()
}
_COLUMN = {kind: name for name, kind in KINDS.items()} | {"corridor": "open_to"}
_WALLS: dict[str, Wall] = {word: wall for wall in CLOCKWISE for word in (wall, wall[0])}
_YES = ("yes", "y", "x", "true", "✓", "✔")
_ITEM = re.compile(r'\s*+(?:"((?:[^"]|"")++)"(?=\s*+(?:[(;]|$)))?([^;]*+);?')
_WALL = re.compile(r"[(\[]([^()\[\]]{1,16})[)\]]$")


class Item(NamedTuple):
    name: str  # empty for one that leads nowhere yet
    wall: Wall
    quoted: bool = False


def _walled(text: str) -> tuple[str, Wall]:
    found = _WALL.search(text)
    wall = found and _WALLS.get(squashed(found[1]).removesuffix("wall"))
    return (text[: found.start()].strip(), wall) if found and wall else (text, "none")


def items(cell: str) -> Iterator[Item]:
    for quoted, rest in _ITEM.findall(cell):
        name, wall = _walled(rest.strip())
        if quoted and not name:
            yield Item(quoted.replace('""', '"'), wall, quoted=True)
        elif quoted:
            yield Item(f'"{quoted}" {name}', wall)
        elif rest.strip():
            yield Item("" if name.casefold() in _YES else name, wall)


def resolved(cell: str, known: Callable[[str], str | None]) -> Iterator[Item]:
    """Commas do for semicolons, where the whole is no area's name and each part is."""
    for item in items(cell):
        parts = [item]
        if "," in item.name and not item.quoted and not known(item.name):
            parts = list(items(item.name.replace(",", ";") + f" ({item.wall})" * _has_wall(item)))
            parts = parts if all(not each.name or known(each.name) for each in parts) else [item]
        yield from (each._replace(name=known(each.name) or each.name) for each in parts)


def _has_wall(item: Item) -> bool:
    return item.wall != "none"


def _written(way: Passage) -> str:
    name = way.beyond
    plain = list(items(name)) == [Item(name, "none")] and name.casefold() not in (
        *DENIALS,
        "–",
        "—",
    )
    if name and not plain:
        name = '"' + name.replace('"', '""') + '"'
    return (name or "yes") + ("" if way.wall == "none" else f" ({way.wall})")


def cells(ways: Iterable[Passage]) -> dict[str, str]:
    """Of passages that are turned to lead out of one area."""
    listed: dict[str, list[str]] = {name: [] for name in KINDS}
    for way in ways:
        listed[_COLUMN[way.kind]].append(_written(way))
    return {name: "; ".join(sorted(each)) for name, each in listed.items()}
