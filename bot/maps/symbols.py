"""Each symbol as a small image. Those of exits are drawn leading north, and then turned."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.maps import ink, lettering
from bot.maps.ink import INK, WHITE, Colour, Point
from bot.rules.model.doors import Stance
from bot.rules.model.geometry import Wall
from bot.rules.views.map_view import Mark, Symbol

_FINE = 4  # symbols are drawn this many times too large, and shrunk to smooth them
_TURN = {"west": 90, "south": 180, "east": 270}
_HELD: dict[Mark, Colour] = {"spell": ink.PURPLE, "locked": ink.RED}


class _Pen:
    """Draws on a square that is 100 units across."""

    def __init__(self, size: int) -> None:
        self.image = Image.new("RGBA", (size * _FINE, size * _FINE))
        self.draw, self.unit = ImageDraw.Draw(self.image), size * _FINE / 100

    def _at(self, *numbers: float) -> list[float]:
        return [each * self.unit for each in numbers]

    def box(self, *corners: float, fill: Colour = INK) -> None:
        self.draw.rectangle(self._at(*corners), fill)

    def disc(self, x: float, y: float, radius: float, fill: Colour = INK) -> None:
        self.draw.ellipse(self._at(x - radius, y - radius, x + radius, y + radius), fill)

    def shape(self, *points: float, fill: Colour = INK) -> None:
        self.draw.polygon(self._at(*points), fill)

    def line(self, *points: float, width: float, fill: Colour = INK) -> None:
        self.draw.line(self._at(*points), fill, round(width * self.unit))

    def text(self, text: str, size: float, fill: Colour, y: float = 50, x: float = 50) -> None:
        x, y = self._at(x, y)
        self.draw.text((x, y), text, fill, lettering.font(round(size * self.unit)), "mm")

    def turn(self, wall: Wall) -> None:
        self.image.paste(self.image.rotate(_TURN.get(wall, 0)))

    def done(self) -> Image.Image:
        return self.image.reduce(_FINE)


def _jambs(pen: _Pen) -> None:
    pen.box(0, 34, 18, 66)
    pen.box(82, 34, 100, 66)


def _door(pen: _Pen, stance: Stance, colour: Colour) -> None:
    _jambs(pen)
    if stance == "shut":
        pen.box(8, 24, 92, 76)
        pen.box(17, 33, 83, 67, fill=colour)
    elif stance == "open":
        pen.line(14, 62, 56, 4, width=28)
        pen.line(18, 56, 52, 10, width=14, fill=colour)


def _grate(pen: _Pen, stance: Stance, colour: Colour, *, bars: bool) -> None:
    if stance != "shut" or bars:
        _jambs(pen)
    if stance == "open":
        for x in (32, 68):
            pen.disc(x, 50, 14, colour)
            pen.disc(x, 50, 7, WHITE)
    elif stance == "shut" and bars:
        pen.box(0, 45, 100, 55, fill=colour)
        for x in (30, 50, 70):
            pen.box(x - 5, 22, x + 5, 78, fill=colour)
    elif stance == "shut":
        for x in (17, 50, 83):
            pen.disc(x, 50, 13, colour)


def _stairs_up(pen: _Pen) -> None:
    for y in (6, 31, 56, 81):
        pen.box(0, y, 100, y + 12)


def _stairs_down(pen: _Pen) -> None:
    for y, half in ((6, 12), (31, 24), (56, 36), (81, 48)):
        pen.box(50 - half, y, 50 + half, y + 14)


def _chute(pen: _Pen) -> None:
    for radius, colour in ((46, INK), (33, WHITE), (23, INK)):
        pen.disc(50, 50, radius, colour)


_PASSAGES: dict[Symbol, Callable[[_Pen], None]] = {
    "archway": _jambs,
    "stairs-up": _stairs_up,
    "stairs-down": _stairs_down,
    "chute": _chute,
}


@lru_cache(maxsize=128)
def exit_symbol(
    symbol: Symbol, stance: Stance, marks: tuple[Mark, ...], wall: Wall, size: int
) -> Image.Image:
    pen = _Pen(size)
    held = next((colour for mark, colour in _HELD.items() if mark in marks), None)
    if symbol in _PASSAGES:
        _PASSAGES[symbol](pen)
    elif symbol in ("portcullis", "bars"):
        _grate(pen, stance, held or INK, bars=symbol == "bars")
    elif symbol == "door" or (symbol == "secret" and stance != "shut"):
        _door(pen, stance, held or ink.WOOD)
    elif symbol == "secret":
        pen.box(0, 38, 100, 62)
    elif symbol == "unfound":
        pen.box(0, 0, 100, 100, fill=held or INK)
    if stance == "destroyed":
        pen.line(27, 27, 73, 73, width=13, fill=ink.WOOD)
        pen.line(27, 73, 73, 27, width=13, fill=ink.WOOD)
    if "barred" in marks:
        pen.box(0, 74, 100, 96, fill=ink.RED)
    pen.turn(wall)
    if symbol == "secret" and stance == "shut":
        pen.disc(50, 50, 42, held or INK)
        pen.text("S", 78, WHITE)
    elif symbol == "secret":
        pen.disc(72, 72, 28)
        pen.text("S", 52, WHITE, 72, 72)
    elif symbol == "unfound":
        pen.text("S", 96, ink.AMBER)
    return pen.done()


@lru_cache(maxsize=32)
def mark_symbol(mark: str, size: int) -> Image.Image:
    """Each differs in shape as well as in colour."""
    pen = _Pen(size)
    if mark == "party":
        for radius, colour in ((50, INK), (45, WHITE), (36, ink.RED)):
            pen.disc(50, 50, radius, colour)
        pen.disc(50, 37, 11, WHITE)
        pen.shape(50, 40, 68, 72, 32, 72, fill=WHITE)
    elif mark == "occupants":
        pen.disc(50, 42, 41)
        pen.box(27, 60, 73, 96)
        for x in (33, 67):
            pen.disc(x, 46, 12, WHITE)
        for x in (40, 55):
            pen.box(x, 76, x + 5, 96, fill=WHITE)
    elif mark == "trap":
        pen.shape(50, 0, 100, 96, 0, 96)
        pen.shape(50, 16, 88, 89, 12, 89, fill=ink.AMBER)
        pen.text("!", 66, INK, 62)
    elif mark == "joined":
        pen.box(4, 4, 96, 96, fill=ink.PALE)
        pen.box(10, 10, 90, 90)
        pen.text("1", 72, WHITE)
    else:
        pen.shape(50, 0, 100, 50, 50, 100, 0, 50)
        pen.shape(50, 9, 91, 50, 50, 91, 9, 50, fill=ink.GREEN)
        pen.text("?", 62, WHITE)
    return pen.done()


@lru_cache(maxsize=64)
def badge(letter: str, wall: Wall, radius: int) -> Image.Image:
    """An exit's letter, with a point that shows which way it goes. The disc is half its width."""
    pen = _Pen(radius * 4)
    for reach, colour in ((25, INK), (22, ink.AMBER)):
        pen.disc(50, 50, reach, colour)
        if wall != "none":
            side = reach * 0.75
            pen.shape(50, 50 - reach * 1.6, 50 + side, 36, 50 - side, 36, fill=colour)
    pen.turn(wall)
    pen.text(letter, 36 if len(letter) == 1 else 26, INK)
    return pen.done()


@lru_cache(maxsize=32)
def open_end(floor: Colour, wall: Wall, size: int) -> Image.Image:
    """A square of corridor that fades into the unknown."""
    image = Image.new("RGBA", (size, size))
    draw = ImageDraw.Draw(image)
    for y in range(size):
        draw.line((0, y, size, y), ink.mixed(ink.PAPER, floor, (y + 1) / size))
    return image.rotate(_TURN.get(wall, 0))


def stamp(image: Image.Image, symbol: Image.Image, centre: Point) -> None:
    corner = round(centre[0] - symbol.width / 2), round(centre[1] - symbol.height / 2)
    image.paste(symbol, corner, symbol)
