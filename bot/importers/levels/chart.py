"""What a map holds besides its doors, in terms that are the same for every generator."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.importers.grid import Plan
from bot.rules.model.geometry import Cell, Wall
from bot.rules.model.passages import PassageKind


class Room(NamedTuple):
    cells: set[Cell]
    round: bool = False
    sides: int = 0  # of a regular polygon


class Opening(NamedTuple):
    """An archway, which has a square of its own, or a stair or a way out of the map."""

    kind: PassageKind
    cell: Cell
    wall: Wall
    apart: bool = False  # its square is no area's floor


class Mark(NamedTuple):
    """Fields for the area that holds the square. Texts are added to what it has."""

    cell: Cell
    values: dict[str, Any]


class Chart(NamedTuple):
    plan: Plan
    rooms: list[Room]  # the rest of the floor is corridor
    openings: list[Opening]
    marks: list[Mark]
    way_in: Opening | None
    cave: bool = False
    doors_in_corridors: bool = False  # a secret door may join two squares of corridor
    more_floor: Sequence[Cell] = ()
