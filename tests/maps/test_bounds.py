"""Whatever the geometry, a picture is drawn, and is of a size that Discord and memory allow."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import maps
from bot.maps import pages
from bot.maps.pages import MAX_PIXELS, MAX_SIDE
from bot.rules.model.areas import Area
from bot.rules.model.geometry import CLOCKWISE
from bot.rules.model.passages import Passage
from tests.maps.dungeons import Rows, door, grid, hub, opened, room

FAR = 10**6
EXTREMES = {
    "far apart": lambda: Rows([room(1, "Hall", (-FAR, -FAR, 1, 1), (FAR, FAR, 1, 1))]),
    "huge": lambda: hub(4, (0, 0, FAR, FAR)).edited("Hall", round=True),
    "thin": lambda: hub(4, (0, 0, 1, 40_000)),
    "speckled": lambda: hub(4, *((n % 50 * 2, n // 50 * 2, 1, 1) for n in range(2000))),
    "200 exits": lambda: hub(200, (0, 0, 3, 3)),
    "200 typed exits": lambda: hub(200),
    "many rooms": lambda: grid(32),
    "many boxes": lambda: grid(20, floors=False),
    "stacked": lambda: Rows([room(n, f"{n:界<60}", (0, 0, 9, 9)) for n in range(200)], here="x"),
}


def check(rows):
    pictures = [*rows.players_pictures(), maps.for_referee(rows.referees())]
    for picture in pictures:
        width, height = opened(picture).size
        assert width * height <= MAX_PIXELS
        assert max(width, height) <= MAX_SIDE
        assert 0 < len(picture.alt) <= 1024
    return pictures


@pytest.mark.parametrize("name", EXTREMES)
def test_an_extreme_level(name):
    check(EXTREMES[name]())


def test_a_level_too_large_to_draw_is_cut_down_around_the_party(monkeypatch):
    monkeypatch.setattr(pages, "ALL_MAPPED", 4)
    view = grid(5)._replace(here="Room 24").known()
    drawn = {view.places[place].name for place in pages.for_players(view).plan.floors}
    assert drawn == {"Room 18", "Room 19", "Room 23", "Room 24"}


def test_exits_that_the_alt_text_has_no_room_for_are_counted():
    alt = maps.surroundings(hub(200).known()).alt
    assert alt.endswith(f"and {200 - alt.count('to Cell')} more.")


NAMES = st.sampled_from(["Hall", "W" * 60, "東", "b", "🐉", "c d e"])
WALLS = st.sampled_from([*CLOCKWISE, "none"])
NUMBERS = st.integers(-6, 6) | st.sampled_from([-FAR, 300, FAR])
CELLS = st.none() | st.tuples(NUMBERS, NUMBERS)
LENGTHS = st.integers(1, 6) | st.sampled_from([200, FAR])
AREAS = st.builds(
    Area,
    st.just(1),
    NAMES,
    sheet=st.sampled_from("ab"),
    floor=st.lists(st.tuples(NUMBERS, NUMBERS, LENGTHS, LENGTHS), max_size=2).map(tuple),
    ref=st.sampled_from(["", "1", "東", "W" * 20]),
    trap=st.sampled_from(["", "pit"]),
    round=st.booleans(),
    corridor=st.booleans(),
    entered=st.just(True),
)
KINDS = st.sampled_from(["archway", "stairs-up", "chute", "corridor"])
WAYS = st.lists(st.tuples(st.none() | KINDS, NAMES, NAMES, WALLS, CELLS), max_size=10)


@settings(max_examples=25)
@given(st.lists(AREAS, min_size=2, max_size=6, unique_by=lambda area: area.name), WAYS)
def test_any_rows(areas, ways):
    made = (Passage(n, k, *rest) if k else door(n, *rest) for n, (k, *rest) in enumerate(ways, 1))
    check(Rows(areas, here=areas[0].name).plus(*made))
