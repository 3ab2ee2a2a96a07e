"""Places typed by hand, drawn as boxes with lines between them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from bot.maps.layout.box_grid import Link, Links, arranged, links_of, sides_of
from bot.maps.layout.box_lines import Router
from bot.maps.layout.plan import Plan, Spot
from bot.rules.model.geometry import Cell, Rect, Wall
from bot.rules.views.map_view import MapView

_WIDTH, _HEIGHT, _GAP = 7, 3, 5  # in squares
_IN_A_WALL = 12  # exits; any more are left out
_STEPS = 150  # of seeking lines, for each place that may be drawn

Sides = dict[Wall, list[Link]]


def box_plans(view: MapView, limit: int, holding: int | None = None) -> list[Plan]:
    """One for each connected part, or only the part that has the place `holding`."""
    links, router = links_of(view, limit), Router(_STEPS * limit)
    return [_part(links, at, router) for at in arranged(links) if holding is None or holding in at]


def _part(links: Links, at: dict[int, Cell], router: Router) -> Plan:
    sides = {place: _trimmed(sides_of(place, links[place], at)) for place in at}
    sizes = {place: _size(sides[place]) for place in at}
    columns, rows = (_middles(at, sizes, axis) for axis in (0, 1))
    plan, ends = Plan(), defaultdict(list)
    for place, (column, row) in at.items():
        width, height = sizes[place]
        box = columns[column] - width // 2, rows[row] - height // 2, width, height
        plan.floors[place] = [box]
        for spot in _spots(box, sides[place]):
            ends[spot.way].append(spot)
    router.start(plan.floors.values(), [spot for spots in ends.values() for spot in spots])
    for spots in sorted(ends.values(), key=_length):
        if line := len(spots) == 2 and router.between(*spots):
            plan.lines.append(line)
            spots = [spot._replace(joined=True) for spot in spots]
        plan.spots += spots
    return plan


def _trimmed(sides: Sides) -> Sides:
    """Keeps the first letters."""
    for wall, links in sides.items():
        if len(links) > _IN_A_WALL:
            first = sorted(links, key=lambda link: (len(link.end.letter), link.end.letter))
            sides[wall] = [link for link in links if link in first[:_IN_A_WALL]]
    return sides


def _size(sides: Sides) -> Cell:
    across = max(len(sides["north"]), len(sides["south"]))
    down = max(len(sides["east"]), len(sides["west"]))
    return max(_WIDTH, 2 * across - 1), max(_HEIGHT, 2 * down - 1)


def _middles(at: dict[int, Cell], sizes: dict[int, Cell], axis: int) -> dict[int, int]:
    """The middle square of each column, or of each row."""
    widest: dict[int, int] = {}
    for place, cell in sorted(at.items(), key=lambda each: each[1][axis]):
        widest[cell[axis]] = max(widest.get(cell[axis], 0), sizes[place][axis])
    ends = accumulate(size + _GAP - axis for size in widest.values())
    return {line: end - widest[line] // 2 for line, end in zip(widest, ends, strict=True)}


def _spots(box: Rect, sides: Sides) -> Iterator[Spot]:
    left, top, width, height = box
    for wall, links in sides.items():
        for number, link in enumerate(links):
            aside = 2 * number - len(links) + 1
            x, y = left + width // 2 + aside, top + height // 2 + aside
            cells = {"north": (x, top - 1), "south": (x, top + height), "west": (left - 1, y)}
            yield Spot(link.way, link.end, cells.get(wall, (left + width, y)), wall, False)


def _length(spots: list[Spot]) -> int:
    return sum(abs(a - b) for a, b in zip(spots[0].cell, spots[-1].cell, strict=True))
