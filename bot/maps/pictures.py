"""The three maps: around the party, all that the party knows of a level, and the referee's."""

from typing import NamedTuple

from PIL import Image

from bot.maps import frame, ink, words
from bot.maps.boxes import box_plans
from bot.maps.camera import LARGEST, Camera, affordable, aimed, fitting
from bot.maps.drawing import Drawing
from bot.maps.frame import Entry
from bot.maps.ink import HEIGHT, WIDTH, Box, Picture
from bot.maps.plan import Plan, packed
from bot.maps.sheets import sheet_plans
from bot.rules.model.map_view import MapView

_NEARBY_BOXES, _ALL_BOXES = 40, 320  # the most places with no floor that are drawn
_CLOSE = 24  # pixels to a square, at which a phone still shows every symbol
_LETTER_ROOM = 54  # pixels that are left for letters around the party's area
_PARTY = Entry("party", mark="party", floor=None)
_MARKS = ("occupants", "trap", "hidden")


class Page(NamedTuple):
    drawing: Drawing
    legend: list[list[tuple[float, Entry]]]
    zoom: float = 1  # its width over the usual width


def surroundings(view: MapView) -> Picture:
    if view.here is None:
        return whole_level(view)
    page = nearby_page(view, view.here)
    page.drawing.paint()
    lettered = page.drawing.write_for_players(1, 18)
    title = ink.drawable(view.places[view.here].name) or "Around the party"
    facts = [f"Level {view.level}", _scale(page), _unlettered(view, lettered)]
    return _framed(page, title, facts, words.of_surroundings(view))


def whole_level(view: MapView) -> Picture:
    page = _whole_page(view, _players_legend(view), 16, 1)
    page.drawing.paint()
    lettered = page.drawing.write_for_players(min(page.zoom, 1.5), 12)
    explored = f"{words.counted(len(view.places), 'area')} explored"
    facts = [explored, _scale(page), _left_out(page) or _unlettered(view, lettered)]
    return _framed(page, f"Level {view.level}", facts, words.of_level(view))


def for_referee(view: MapView) -> Picture:
    marks = {mark for place in view.places for mark in place.marks}
    marks |= {mark for way in view.ways for mark in way[0].marks}
    entries = [_PARTY] * (view.here is not None)
    entries += [Entry("explored", floor=ink.EXPLORED), Entry("unexplored", floor=ink.UNEXPLORED)]
    entries += [Entry(mark, mark=mark) for mark in _MARKS if mark in marks]
    entries += frame.exit_entries(end for way in view.ways for end in way)
    page = _whole_page(view, entries, 26, 1.5)
    page.drawing.paint()
    page.drawing.write_for_referee()
    facts = [words.counted(len(view.places), "area"), _scale(page), _left_out(page)]
    return _framed(page, f"Level {view.level}: referee's map", facts, words.for_referee(view))


def nearby_page(view: MapView, here: int) -> Page:
    sheet = view.places[here].sheet
    [plan] = sheet_plans(view, sheet) if sheet else box_plans(view, _NEARBY_BOXES, here)
    legend = frame.in_rows(_players_legend(view))[:2]
    window = Box(0, frame.HEAD, WIDTH, HEIGHT - frame.legend_height(len(legend)))
    whole, focus = plan.bounds().grown(1), plan.bounds(here)
    inner = window.grown(-_LETTER_ROOM)
    wanted = max(_CLOSE, fitting(whole, window.width - 40, window.height - 40))
    scale = min(LARGEST if sheet else 34, wanted, fitting(focus, inner.width, inner.height))
    camera = aimed(window, scale, whole, focus.grown(_LETTER_ROOM / scale))
    return Page(_drawing(view, plan, camera, (WIDTH, HEIGHT)), legend)


def _whole_page(view: MapView, entries: list[Entry], wanted: int, least_zoom: float) -> Page:
    """It grows past the usual size to keep a square `wanted` pixels across."""
    plan = packed([*sheet_plans(view), *box_plans(view, _ALL_BOXES)])
    whole, legend = plan.bounds().grown(1), frame.in_rows(entries)
    scale = affordable(whole, wanted)
    # Text in the frame is sized by the width, so a tall level is given a wide picture.
    across = max(whole.width * scale + 2 * _LETTER_ROOM, min(whole.height * scale * 0.8, 1600))
    zoom = max(least_zoom, across / WIDTH)
    chrome = min(zoom, 2.5)
    head, foot = frame.HEAD * chrome, frame.legend_height(len(legend)) * chrome
    width = round(WIDTH * zoom)
    height = round(max(HEIGHT * chrome, whole.height * scale + 2 * _LETTER_ROOM + head + foot))
    window = Box(0, head, width, height - foot)
    inner = window.grown(-_LETTER_ROOM * 0.7)
    scale = min(LARGEST * least_zoom, fitting(whole, inner.width, inner.height))
    camera = aimed(window, scale, whole, whole)
    return Page(_drawing(view, plan, camera, (width, height)), legend, chrome)


def _drawing(view: MapView, plan: Plan, camera: Camera, size: tuple[int, int]) -> Drawing:
    return Drawing(Image.new("RGB", size, ink.PAPER), view, plan, camera)


def _players_legend(view: MapView) -> list[Entry]:
    return [] if view.here is None else [_PARTY, *frame.exit_entries(words.exits_here(view))]


def _scale(page: Page) -> str:
    view, floors = page.drawing.view, page.drawing.plan.floors
    mapped = {view.places[place].sheet > 0 for place in floors}
    if not mapped:
        return ""
    if mapped == {False} or page.drawing.camera.scale < 8:
        return "not to scale" if False in mapped else "too large to show squares"
    return "one square is 10 ft"


def _unlettered(view: MapView, lettered: int) -> str:
    rest = len(words.exits_here(view)) - lettered
    return f"{words.counted(rest, 'exit')} not lettered" if rest else ""


def _left_out(page: Page) -> str:
    rest = len(page.drawing.view.places) - len(page.drawing.plan.floors)
    return f"the furthest {rest:,} not shown" if rest else ""


def _framed(page: Page, title: str, facts: list[str], alt: str) -> Picture:
    image = page.drawing.image
    frame.paint_head(image, title, "  ·  ".join(filter(None, facts)), page.zoom)
    frame.paint_north(image, page.zoom)
    frame.paint_legend(image, page.legend, page.zoom)
    return ink.finished(image, alt)
