"""What is written on a floor: its name or ref, the party's marker, and the referee's marks."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.maps import ink, symbols
from bot.maps.camera import Camera
from bot.maps.ink import Box, Point
from bot.rules.model.geometry import Cell, Rect
from bot.rules.model.map_view import Place

_LEADING = 1.08
_SMALLEST = 8  # pixels of lettering


def main_part(floor: Sequence[Rect]) -> Rect:
    return max(floor, key=lambda rect: (min(rect[2:]), rect[2] * rect[3]))


def standing(place: Place, floor: Sequence[Rect], exits: set[Cell], camera: Camera) -> Point:
    """A point on the floor, off its stairs if there is room. In a box it is left of the name."""
    x, y, width, height = rect = main_part(floor)
    box = camera.box(rect)
    if not place.sheet:
        return box.left + camera.scale, box.centre[1]
    if min(width, height) > 2:
        return box.centre
    middle = x + (width - 1) / 2, y + (height - 1) / 2
    cells = [
        (left + (w - 1) // 2 + east, top + (h - 1) // 2 + south)
        for left, top, w, h in floor[:50]
        for east in range(-min((w - 1) // 2, 2), min(w // 2, 2) + 1)
        for south in range(-min((h - 1) // 2, 2), min(h // 2, 2) + 1)
    ]

    def unfitness(cell: Cell) -> tuple[bool, float]:
        return cell in exits, abs(cell[0] - middle[0]) + abs(cell[1] - middle[1])

    return camera.centre(min(cells, key=unfitness))


def write_name(image: Image.Image, name: str, box: Box, sizes: range, *, clip: bool) -> None:
    """At the first size that fits. If none does it is left out, or with `clip` cut short."""
    name, lines, size = ink.drawable(name), [], 0
    for size in sizes:
        lines = ink.wrapped(name, size, box.width)
        widest = max(map(ink.font(size).getlength, lines), default=0)
        if widest <= box.width and len(lines) * size * _LEADING <= box.height:
            break
    else:
        if not clip or not size:
            return
        rows = max(1, int(box.height / size / _LEADING))
        lines = [*lines[: rows - 1], " ".join(lines[rows - 1 :])]
        lines = [ink.clipped(line, size, box.width) for line in lines if line]
    draw, (x, y) = ImageDraw.Draw(image), box.centre
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * size * _LEADING
        draw.text((round(x), round(y + down)), line, ink.INK, ink.font(size), "mm")


def sizes_from(largest: float, smallest: float) -> range:
    """Even sizes only, so that few fonts are loaded."""
    return range(int(largest) // 2 * 2, max(int(smallest), _SMALLEST) - 1, -2)


def write_for_referee(
    image: Image.Image, place: Place, box: Box, scale: float, *, party: bool
) -> None:
    """Its ref above a row of marks, or beside them where the floor is too shallow for both."""
    marks = ["party"] * party + list(place.marks)
    text = "" if place.corridor and place.sheet else place.ref
    size = max(8, int(scale * 0.95))
    if not place.sheet:
        text = f"{place.ref}. {place.name}" if place.ref else place.name
    room, row = box, box
    if marks and text and box.height >= 1.9 * scale:
        spare = (box.height - size - 1.5 * scale) / 2 if place.sheet else 0
        split = box.bottom - size - max(spare, 2)
        room, row = box._replace(top=box.top + max(spare, 0), bottom=split), box._replace(top=split)
        row = row._replace(bottom=split + size)
    elif marks and text:
        split = box.left + min(box.width / 2, 1.5 * scale)
        room, row = box._replace(right=split), box._replace(left=split)
    sizes = sizes_from(scale * (1.3 if place.sheet else 1.1), scale * 0.55)
    write_name(image, text, room.grown(-1 if place.sheet else -scale / 6), sizes, clip=True)
    upright = row.height > row.width
    if marks:
        size = max(8, min(size, int(max(row.width, row.height) / len(marks))))
    for number, mark in enumerate(marks):
        off, (x, y) = (number - (len(marks) - 1) / 2) * size, row.centre
        centre = (x, y + off) if upright else (x + off, y)
        symbols.stamp(image, symbols.mark_symbol(mark, size), centre)
