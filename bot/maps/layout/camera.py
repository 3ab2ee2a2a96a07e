"""Which part of a plan a picture shows, and how large."""

from math import floor
from typing import NamedTuple

from bot.maps.ink import Box, Point
from bot.rules.model.geometry import Cell, Rect

LARGEST = 48  # pixels to a square


class Camera(NamedTuple):
    window: Box  # in pixels
    scale: float  # pixels to a square
    x: int  # where the corner of square (0, 0) falls
    y: int

    def box(self, rect: Rect) -> Box:
        left, top, width, height = rect
        scale, x, y = self.scale, self.x, self.y
        right, bottom = x + round((left + width) * scale), y + round((top + height) * scale)
        return Box(x + round(left * scale), y + round(top * scale), right, bottom)

    def shows(self, cell: Cell, margin: float = 0) -> bool:
        (x, y), (left, top, right, bottom) = self.centre(cell), self.window
        return left - margin <= x <= right + margin and top - margin <= y <= bottom + margin

    def centre(self, cell: Cell) -> Point:
        return self.x + (cell[0] + 0.5) * self.scale, self.y + (cell[1] + 0.5) * self.scale


def fitting(shown: Box, width: float, height: float) -> float:
    return min(width / shown.width, height / shown.height)


def usable(scale: float) -> float:
    """Squares that can be told apart are a whole number of pixels across."""
    return floor(scale) if scale >= 4 else scale


def aimed(window: Box, scale: float, whole: Box, focus: Box) -> Camera:
    """Shows all of `focus`, and as much of `whole` as there is room for."""
    scale, corner = usable(scale), []
    for axis, span in enumerate((window.width, window.height)):
        half, middle = span / scale / 2, focus.centre[axis]
        low, high = whole[axis] + half, whole[axis + 2] - half
        middle = whole.centre[axis] if low > high else min(max(middle, low), high)
        middle = min(max(middle, focus[axis + 2] - half), focus[axis] + half)
        corner.append(floor(window.centre[axis] - middle * scale + 0.25))
    return Camera(window, scale, *corner)
