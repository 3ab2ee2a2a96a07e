from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import msgspec
import pytest
from msgspec.structs import replace

from bot import maps
from bot.maps import ink, lettering, pages, symbols
from bot.maps.drawing import Drawing
from bot.maps.layout.boxes import box_plans
from bot.rules.model.areas import Area
from bot.rules.model.geometry import STEP, cells_of
from bot.rules.model.passages import Passage
from bot.rules.views.map_view import MapView, known_map
from tests.maps.dungeons import Rows, door, grid, hub, is_near, mapped, mixed, opened, room, typed


def test_the_alt_text_is_enough_to_play():
    assert maps.surroundings(mapped().known()).alt == (
        "Map of level 1. The party is in Hall (50 by 50 ft). Exits: A north, portcullis, "
        "unexplored; B east, open door, to Store; C south, stairs up, unexplored."
    )
    assert maps.for_referee(mapped().referees()).alt == (
        "Referee's map of level 1: 4 areas, 2 explored, and 1 unfound secret door. The party is "
        "in Hall (50 by 50 ft). Occupied: 3. Trapped: 4. Something hidden: 4."
    )


def test_a_found_secret_door_takes_the_next_letter():
    rows = mapped().edited("Hall", exits=(5, 2, 1)).edited("door 3", visible=True)
    alt = maps.surroundings(rows.known()).alt
    assert "A south, stairs up" in alt
    assert "D west, secret door, unexplored" in alt


def test_an_area_of_another_level_is_named_but_not_drawn():
    rows = mapped().plus(Area(9, "Cellar", entered=True), Passage(9, "chute", "Hall", "Cellar"))
    view = known_map(*rows, level=1, game_level=2)
    assert [place.name for place in view.places] == ["Hall", "Store"]
    assert "D, chute, to Cellar" in maps.surroundings(view).alt


def test_the_partys_floor_is_lit_and_an_unfound_door_is_rock():
    view = mapped().known()
    image, camera = opened(maps.surroundings(view)), pages.nearby(view, view.here).camera
    # Squares count from the Hall's north-west corner.
    for cell, colour in {
        (0, 0): ink.LIT,
        (8, 0): ink.EXPLORED,
        (6, -1): ink.PAPER,
        (-1, 1): ink.PAPER,
    }.items():
        assert is_near(image.getpixel(camera.centre(cell)), colour), cell


def test_every_kind_of_exit_has_its_own_symbol():
    kinds = [(kind, "open") for kind in ("archway", "stairs-up", "stairs-down", "chute")]
    kinds += [(k, s) for k in ("door", "portcullis", "secret") for s in ("open", "shut")]
    kinds += [("bars", "shut"), ("unfound", "shut"), ("door", "destroyed")]
    drawn = {symbols.exit_symbol(*kind, (), "north", 24).tobytes() for kind in kinds}
    assert len(drawn) == len(kinds)


@pytest.mark.parametrize(
    "rows",
    [
        mapped(),
        typed(),
        typed(walls=False),
        mixed(),
        hub(20),
        hub(20, (0, 0, 9, 9)),
        hub(8, (0, 0, 1, 1)),
        hub(8, (0, 0, 1, 200)),
    ],
)
@pytest.mark.parametrize("whole", [False, True])
def test_every_letter_is_in_the_picture_and_clear_of_the_rest(rows, whole):
    view = rows.known()
    page = pages.for_players(view) if whole else pages.nearby(view, view.here)
    drawing = Drawing(view, page)
    badges = drawing.badges()
    assert {b.letter for b in badges} == {e.letter for way in view.ways for e in way} - {""}
    boxes = [drawing.party_marker(), *(badge.box for badge in badges)]
    assert all(box.within(page.camera.window) == box for box in boxes)
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("rows", [mapped(), typed()])
def test_a_letter_lies_the_way_that_its_exit_goes(rows):
    view = rows.known()
    badges = Drawing(view, pages.nearby(view, view.here)).badges()
    assert [badge.wall for badge in badges] == ["north", "east", "south"]
    for badge in badges:
        off = (round(a - b) for a, b in zip(badge.centre, badge.exit, strict=True))
        assert tuple((n > 0) - (n < 0) for n in off) == STEP[badge.wall]


def test_boxes_are_placed_by_their_walls_and_loops_close():
    view = grid(4, floors=False).known()
    [plan] = box_plans(view, 99)
    corners = {view.places[place].name: floor[0][1::-1] for place, floor in plan.floors.items()}
    assert sorted(corners, key=corners.get) == [f"Room {n}" for n in range(16)]
    assert len(plan.lines) == 24


@pytest.mark.parametrize("walls", [True, False])
def test_boxes_do_not_overlap_and_no_line_crosses_one(walls):
    rows = grid(4, floors=False).plus(door(99, "Room 0", "Room 15", "north"))
    if not walls:
        rows = rows._replace(doors=[replace(each, wall="none") for each in rows.doors])
    [plan] = box_plans(rows.known(), 99)
    cells = [cell for floor in plan.floors.values() for cell in cells_of(floor)]
    assert len(cells) == len(set(cells))
    assert set(cells).isdisjoint(cell for line in plan.lines for cell in line)
    assert len(plan.lines) + len(plan.breaks()) == 25


def test_a_way_from_a_map_to_a_box_is_numbered_at_both_ends():
    view = mixed().known()
    assert list(Drawing(view, pages.for_players(view)).numbers.values()) == [1, 1]


@pytest.mark.parametrize("number", [0, 66, 143])
def test_the_surroundings_need_only_the_rows_within_reach(number):
    rows = grid(12)._replace(here=f"Room {number}")
    [(x, y, _, _)] = rows.areas[number].floor
    gaps = {a.name: max(abs(a.floor[0][0] - x), abs(a.floor[0][1] - y)) - 4 for a in rows.areas}
    near = {name for name, gap in gaps.items() if gap < maps.REACH}
    loaded = rows._replace(
        areas=[area for area in rows.areas if area.name in near],
        doors=[each for each in rows.doors if near & {each.area, each.beyond}],
    )
    assert len(loaded.areas) < len(rows.areas)
    assert maps.surroundings(loaded.known()) == maps.surroundings(rows.known())


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Crypte d’Été", "Crypte d’Été"),
        ("Склад", "Склад"),
        ("Ἅιδης", "Αιδης"),
        ("🐉 Lair", "Lair"),
        ("Ｌａｉｒ", "Lair"),
        ("東の間 2", ""),
        ("قاعة", ""),
    ],
)
def test_a_name_is_written_as_far_as_the_font_allows(name, written):
    assert lettering.drawable(name) == written


def test_a_name_that_cannot_be_written_has_a_number_that_the_alt_text_explains():
    rows = typed().edited("Store", name="東の間").edited("door 1", beyond="東の間")
    numbered = typed().edited("Store", name="Area 1").edited("door 1", beyond="Area 1")
    picture = maps.surroundings(rows.known())
    assert picture.alt.endswith("Area 1 is 東の間.")
    assert picture.png == maps.surroundings(numbered.known()).png


def test_a_view_survives_json_though_it_spans_every_coordinate():
    far = 10**6
    rows = mapped().plus(room(9, "West", (-far, -far, 2, 2)), room(10, "East", (far, far, 1, 1)))
    for view in (rows.known(), rows.referees()):
        assert msgspec.json.decode(msgspec.json.encode(view), type=MapView) == view


def test_threads_draw_what_one_would():
    views = [rows.known() for rows in (mapped(), typed(), mixed())]
    jobs = [(draw, view) for view in views for draw in (maps.surroundings, maps.whole_level)] * 2
    alone = [draw(view) for draw, view in jobs]
    for cache in (lettering.font, symbols.exit_symbol, symbols.badge):
        cache.cache_clear()
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda job: job[0](job[1]), jobs)) == alone


@pytest.mark.parametrize("here", ["", "Outside"])
def test_a_party_that_is_off_the_map_is_shown_the_level(here):
    rows = mapped().plus(Area(9, "Outside", outside=True))._replace(here=here)
    around, level = rows.players_pictures()
    assert around == level
    assert "2 areas explored. The party is not on this map." in level.alt
    assert "0 areas explored" in maps.surroundings(Rows([]).known()).alt
