"""The JSON export of Watabou's One Page Dungeon."""

import math
from itertools import product
from typing import Annotated, Any

from msgspec import Meta, Struct

from bot.importers.contents import require_doors
from bot.importers.grid import Plan, Portal, require_extent

ENTRANCE = 3
OPEN_WAYS = (0, 2, ENTRANCE, 8, 9)
# The generator does not document its types. These are the meanings that other importers give them.
DOORS: dict[int, tuple[dict[str, Any], str]] = {
    1: ({}, "A plain door."),
    4: ({"kind": "portcullis"}, "A portcullis."),
    5: ({"size": "large"}, "A double door."),
    6: ({"secret": True}, "A secret door."),
    7: ({"state": "barred"}, "Barred from one side; the file does not say which."),
}
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Length = Annotated[int, Meta(ge=0)]


class _Point(Struct):
    x: Coordinate
    y: Coordinate

    @property
    def cell(self) -> tuple[int, int]:
        return math.floor(self.x), math.floor(self.y)


class _Rect(_Point):
    w: Length
    h: Length
    rotunda: bool | None = None


class _Door(_Point):
    dir: _Point
    type: int = 1


class _Note(Struct):
    pos: _Point
    ref: str | int = ""
    text: str | None = None


class Export(Struct):
    rects: list[_Rect]
    doors: list[_Door]
    notes: list[_Note] | None = None
    title: str | None = None
    water: list[_Point] | None = None
    columns: list[_Point] | None = None


def plan(export: Export) -> Plan:
    require_extent(sum(max(rect.w, 1) * max(rect.h, 1) for rect in export.rects))
    floor = {
        cell
        for rect in export.rects
        for x, y in [rect.cell]
        for cell in product(range(x, x + rect.w), range(y, y + rect.h))
    }
    require_doors(sum(door.type not in OPEN_WAYS for door in export.doors))
    portals = []
    for door in export.doors:
        if door.type not in OPEN_WAYS:
            values, detail = DOORS.get(door.type, ({}, f"Type {door.type}, read as a plain door."))
            portals.append(Portal(door.cell, "east" if door.dir.x else "south", values, detail))
    # The main entrance is at the origin; any other is a back way in.
    entrances = [door.cell for door in export.doors if door.type == ENTRANCE]
    return Plan(
        source="Watabou",
        title=export.title or "",
        floor=floor,
        portals=portals,
        start=min(entrances, key=lambda cell: cell != (0, 0), default=(0, 0)),
        where=lambda cell: f"x {cell[0]}, y {cell[1]}",
        labels={note.pos.cell: f"room {note.ref!s:.60}" for note in export.notes or () if note.ref},
        dwellers={},
    )
