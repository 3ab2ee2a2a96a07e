import json
import re

import pytest

from bot.importers import detect
from tests.importers import maps
from tests.refused import refused


def doors_of(data, existing=()):
    return detect.read(data, existing).doors()


@pytest.mark.parametrize("bleed", [0, 2])
def test_a_donjon_map(bleed):
    key = detect.read(maps.donjon(bleed))
    at = {
        re.search(r"row \d+, col \d+", door.note)[0]: door for door in doors_of(maps.donjon(bleed))
    }
    assert {
        place: (door.kind, door.material, door.state, door.secret, door.magic, door.wall)
        for place, door in at.items()
    } == {
        "row 2, col 4": ("hinged", "wood", "locked", False, "none", "west"),
        "row 2, col 8": ("sliding", "stone", "locked", True, "none", "east"),
        "row 4, col 2": ("hinged", "wood", "closed", False, "none", "north"),
        "row 4, col 10": ("portcullis", "iron", "closed", False, "none", "north"),
        "row 5, col 11": ("falling", "iron", "stuck", False, "wizard-lock", "east"),
    }
    # The arch leads from the corridor to room 2, so those two are the near side of every door.
    room_2 = next(area.name for area in key.dungeon.areas if area.ref == "2")
    assert {door.area for door in at.values()} == {key.start, room_2}
    assert at["row 2, col 4"].beyond == at["row 4, col 2"].beyond != at["row 2, col 8"].beyond
    assert at["row 2, col 8"].trap == "Poison needle" and at["row 5, col 11"].trap
    assert f"{at['row 5, col 11'].beyond} is room 4" in at["row 5, col 11"].note
    assert (key.level, key.monsters[0].number, key.monsters[0].name) == (3, "2", "Ghoul")


def test_an_inhabited_room_can_be_heard():
    walled = maps.donjon(plan=maps.PLAN.replace("^", "#"))
    assert [door.note.count("Goblin") for door in doors_of(walled) if door.sound] == [1, 1]


def test_a_watabou_map():
    doors = doors_of(maps.watabou())
    assert [(door.kind, door.size, door.state, door.secret) for door in doors] == [
        ("hinged", "normal", "stuck", False),
        ("portcullis", "normal", "stuck", False),
        ("hinged", "large", "stuck", False),
        ("hinged", "normal", "stuck", True),
        ("hinged", "normal", "barred", False),
    ]
    key = detect.read(maps.watabou())
    ways = sorted((*key.dungeon.doors, *key.dungeon.passages[1:]), key=lambda way: -way.cell[0])
    assert [way.area for way in ways] == [key.start, *(way.beyond for way in ways[:-1])]
    assert {door.wall for door in doors} == {"west"} and "is room 1" in doors[0].note


def test_public_names_are_short_and_unique_and_say_nothing_of_secrets():
    doors = doors_of(maps.watabou([1] * 400))
    names = [door.name for door in doors] + [door.beyond for door in doors]
    assert len(set(names)) == 800
    assert all(re.fullmatch(r"[A-Za-z ]{5,30}", name) for name in names)
    plain, secret = doors_of(maps.watabou([1, 1, 1])), doors_of(maps.watabou([1, 6, 7]))
    assert [(d.name, d.area) for d in plain] == [(d.name, d.area) for d in secret]


def test_a_second_map_takes_none_of_the_first_ones_names_and_the_same_map_keeps_its_own():
    first = doors_of(maps.watabou([1] * 300))
    second = doors_of(maps.watabou([1] * 301), first)
    assert not {door.name for door in first} & {door.name for door in second}
    assert doors_of(maps.watabou([1] * 300), first) == first


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"rects": [{"x": 0, "y": 0, "w": 10**6, "h": 10**6}]}, "map_too_large"),
        ({"doors": [{"x": "left"}]}, "map_broken"),
        ({"rects": None}, "map_broken"),
    ],
)
def test_a_map_that_is_not_as_its_generator_writes_it(change, reason):
    with refused(reason):
        detect.read(json.dumps(json.loads(maps.watabou()) | change).encode())
