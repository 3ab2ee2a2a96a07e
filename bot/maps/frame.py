"""What surrounds a map: its title, scale and north arrow above, and its legend below."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.maps import ink, lettering, symbols
from bot.maps.alt_text import called
from bot.maps.ink import Colour
from bot.rules.views.map_view import End, Mark

HEAD, ROW, MARGIN = 76, 38, 16  # in a picture of the usual size
_TEXT, _SYMBOL = 21, 28
_HELD: dict[Mark, str] = {"locked": "locked", "barred": "barred", "spell": "spell-held"}


class Entry(NamedTuple):
    """Of the legend. It shows an exit, a mark, or a colour of floor."""

    words: str
    exit: End | None = None
    mark: str = ""
    floor: Colour | None = ink.LIT


def exit_entries(ends: Iterable[End]) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for symbol, stance, marks in sorted({(end.symbol, end.stance, end.marks) for end in ends}):
        if symbol not in ("corridor", "landing"):
            plain = End(0, symbol, "north", stance=stance)
            entries[called(plain)] = Entry(called(plain), plain)
        for mark in _HELD.keys() & marks:
            entries[mark] = Entry(
                _HELD[mark], End(0, "door", "north", stance="shut", marks=(mark,))
            )
    return sorted(
        entries.values(),
        key=lambda entry: (entry.words in _HELD.values(), entry.words.split()[::-1]),
    )


def in_rows(entries: Iterable[Entry]) -> list[list[tuple[float, Entry]]]:
    """Each with how far along its row it starts."""
    rows: list[list[tuple[float, Entry]]] = []
    x = float(ink.WIDTH)
    for entry in entries:
        width = _SYMBOL + 7 + lettering.width_of(entry.words, _TEXT)
        if x + width > ink.WIDTH - MARGIN:
            rows.append([])
            x = MARGIN
        rows[-1].append((x, entry))
        x += width + 18
    return rows


def paint_head(image: Image.Image, title: str, subtitle: str, zoom: float = 1) -> None:
    draw, width = ImageDraw.Draw(image), image.width - 90 * zoom
    draw.rectangle((0, 0, image.width, HEAD * zoom), ink.INK)
    for text, size, y, colour in ((title, 32, 36, ink.WHITE), (subtitle, _TEXT, 65, ink.PALE)):
        size = round(size * zoom)
        text = lettering.clipped(text, size, width)
        draw.text((MARGIN * zoom, y * zoom), text, colour, lettering.font(size), "ls")


def paint_north(image: Image.Image, zoom: float) -> None:
    draw, x = ImageDraw.Draw(image), image.width - 34 * zoom
    arrow = ((0, 8), (13, 42), (0, 34), (-13, 42))
    draw.polygon([(x + east * zoom, y * zoom) for east, y in arrow], ink.WHITE)
    draw.text((x, 66 * zoom), "N", ink.WHITE, lettering.font(round(24 * zoom)), "ms")


def paint_legend(image: Image.Image, rows: list[list[tuple[float, Entry]]], zoom: float) -> None:
    draw, size = ImageDraw.Draw(image), round(_SYMBOL * zoom)
    top = image.height - legend_height(len(rows)) * zoom
    draw.rectangle((0, top, *image.size), ink.INK)
    for number, row in enumerate(rows):
        y = round(top + (3 + ROW * (number + 0.5)) * zoom)
        for start, (words, end, mark, floor) in row:
            centre = round(start * zoom) + size / 2, y
            if floor:
                left, upper = round(start * zoom), round(y - size / 2)
                draw.rectangle((left - 1, upper - 1, left + size, upper + size), floor)
            if end:
                symbol = symbols.exit_symbol(end.symbol, end.stance, end.marks, end.wall, size)
                symbols.stamp(image, symbol, centre)
            elif mark:
                symbols.stamp(image, symbols.mark_symbol(mark, size), centre)
            at = (start + _SYMBOL + 7) * zoom, y
            draw.text(at, words, ink.PALE, lettering.font(int(_TEXT * zoom)), "lm")


def legend_height(rows: int) -> int:
    return ROW * rows + 6
