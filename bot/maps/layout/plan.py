"""Places and exits laid out on one grid of squares, ready to paint."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from bot.maps.ink import Box
from bot.rules.model.geometry import Cell, Rect, Wall
from bot.rules.views.map_view import End

_BETWEEN = 3  # squares between two parts of a level


class Spot(NamedTuple):
    """Where one end of a way is drawn."""

    way: int
    end: End
    cell: Cell
    wall: Wall
    joined: bool  # the plan shows where it leads


@dataclass
class Plan:
    floors: dict[int, Sequence[Rect]] = field(default_factory=dict)  # by place
    spots: list[Spot] = field(default_factory=list)
    lines: list[list[Cell]] = field(default_factory=list)

    def bounds(self, place: int | None = None) -> Box:
        """Of one place with its exits, or of everything."""
        cells = [spot.cell for spot in self.spots if place in (None, spot.end.place)]
        if place is None:
            cells += [cell for line in self.lines for cell in line]
        floors = self.floors.values() if place is None else [self.floors[place]]
        rects = [rect for floor in floors for rect in floor]
        return bounds_of([*rects, *((x, y, 1, 1) for x, y in cells)])

    def breaks(self) -> dict[int, int]:
        """A number for each way that has both its ends drawn, but no line between them."""
        loose = Counter(spot.way for spot in self.spots if not spot.joined)
        pairs = sorted(way for way, ends in loose.items() if ends == 2)
        return {way: number for number, way in enumerate(pairs, 1)}

    def add(self, part: "Plan", east: int, south: int) -> None:
        for place, floor in part.floors.items():
            self.floors[place] = [(x + east, y + south, w, h) for x, y, w, h in floor]
        self.spots += [s._replace(cell=(s.cell[0] + east, s.cell[1] + south)) for s in part.spots]
        self.lines += [[(x + east, y + south) for x, y in line] for line in part.lines]


def bounds_of(rects: Iterable[Rect]) -> Box:
    listed = list(rects) or [(0, 0, 1, 1)]
    left, top = min(rect[0] for rect in listed), min(rect[1] for rect in listed)
    return Box(left, top, max(x + w for x, _, w, _ in listed), max(y + h for _, y, _, h in listed))


def packed(parts: Sequence[Plan]) -> Plan:
    """Side by side in rows, the tallest first."""
    if len(parts) == 1:
        return parts[0]
    sized = [(part.bounds().grown(_BETWEEN / 2), part) for part in parts]
    row_width = 1.4 * sqrt(sum(box.width * box.height for box, _ in sized))
    whole, x, y, bottom = Plan(), 0.0, 0.0, 0.0
    for box, part in sorted(sized, key=lambda each: -each[0].height):
        if x and x + box.width / 2 > row_width:
            x, y = 0, bottom
        whole.add(part, int(x - box.left + 0.5), int(y - box.top + 0.5))
        x, bottom = x + box.width, max(bottom, y + box.height)
    return whole
