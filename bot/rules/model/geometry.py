"""Squares of a map, each 10 feet across, and the four directions between them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

Wall = Literal["north", "south", "east", "west", "none"]
Coordinate = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Length = Annotated[int, Meta(ge=1, le=10**6)]
Cell = tuple[Coordinate, Coordinate]  # x eastward, y southward
Rect = tuple[Coordinate, Coordinate, Length, Length]  # its north-west cell, width and height

CLOCKWISE: tuple[Wall, ...] = ("north", "east", "south", "west")
STEP: dict[Wall, Cell] = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
OPPOSITE: dict[Wall, Wall] = {
    "north": "south",
    "south": "north",
    "east": "west",
    "west": "east",
    "none": "none",
}


def beside(cell: Cell, wall: Wall) -> Cell:
    east, south = STEP.get(wall, (0, 0))
    return cell[0] + east, cell[1] + south


def cells_of(floor: Iterable[Rect]) -> Iterator[Cell]:
    for left, top, width, height in floor:
        for y in range(top, top + height):
            for x in range(left, left + width):
                yield x, y


def rects_of(cells: Iterable[Cell]) -> tuple[Rect, ...]:
    """The same floor in few rectangles, and the same ones whatever the cells' order."""
    left, rects = set(cells), []
    for x, y in sorted(left, key=lambda cell: cell[::-1]):
        if (x, y) not in left:
            continue
        width = height = 1
        while (x + width, y) in left:
            width += 1
        while all((x + east, y + height) in left for east in range(width)):
            height += 1
        rects.append((x, y, width, height))
        left.difference_update(cells_of(rects[-1:]))
    return tuple(rects)


def squares_in(floor: Iterable[Rect]) -> int:
    return sum(width * height for _, _, width, height in floor)


def bounds_of(floor: Sequence[Rect]) -> tuple[int, int, int, int]:
    """Its westmost, northmost, eastmost and southmost squares."""
    return (
        min(x for x, _, _, _ in floor),
        min(y for _, y, _, _ in floor),
        max(x + width - 1 for x, _, width, _ in floor),
        max(y + height - 1 for _, y, _, height in floor),
    )


def wall_length(floor: Iterable[Rect], wall: Wall = "none") -> int:
    """In squares: of one wall, or with `none` of them all."""
    cells, walls = set(cells_of(floor)), CLOCKWISE if wall == "none" else (wall,)
    return sum(beside(cell, each) not in cells for cell in cells for each in walls)
