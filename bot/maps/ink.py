"""The colours and lettering that every picture shares."""

import re
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFont

from bot.rules.text import shortened

Colour = tuple[int, int, int]
Point = tuple[float, float]

PAPER = (29, 76, 132)
INK = (11, 33, 66)
WHITE = (255, 255, 255)
PALE = (200, 218, 240)
LIT = (255, 248, 222)
EXPLORED = (186, 207, 234)
UNEXPLORED = (132, 164, 206)
AMBER = (255, 184, 46)
RED = (214, 40, 40)
WOOD = (150, 90, 36)
GREEN = (20, 132, 76)
PURPLE = (142, 52, 196)

WIDTH, HEIGHT = 800, 600  # twice what a phone shows
ALT_TEXT = 1024

_FONT = Path(__file__).parent / "font" / "Roboto-Medium.ttf"
_NOT_IN_FONT = re.compile(
    r"[^\x20-\u017f\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u0384-\u03ce\u0400-\u04ff"
    r"\u1ea0-\u1ef9\u2013-\u2026]"
)


class Picture(NamedTuple):
    png: bytes
    alt: str


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def around(point: Point, reach: float) -> Box:
    return Box(*point, *point).grown(reach)


def finished(image: Image.Image, alt: str) -> Picture:
    file = BytesIO()
    image.save(file, "PNG", compress_level=2)
    return Picture(file.getvalue(), shortened(alt, ALT_TEXT))


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


@lru_cache(maxsize=24)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """Without the characters that would come out as empty boxes."""
    return " ".join(_NOT_IN_FONT.sub("", text).split())


def clipped(text: str, size: int, width: float) -> str:
    while len(text) > 1 and font(size).getlength(text) > width:
        text = shortened(text, len(text) - 1)
    return text


def wrapped(text: str, size: int, width: float) -> list[str]:
    """A word that is too long has a line to itself."""
    lines: list[str] = []
    for word in text.split():
        if lines and font(size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
