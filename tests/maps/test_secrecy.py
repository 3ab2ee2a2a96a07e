"""Games that differ only in secrets have the same pictures, and what is seen does show."""

import pytest
from msgspec.structs import replace

from bot import maps
from bot.rules.model.areas import Area
from bot.rules.model.doors import look
from bot.rules.model.passages import Passage
from tests.maps.dungeons import Rows, door, mapped, mixed, room, typed

DUNGEONS = {"mapped": mapped(), "typed": typed(), "no walls": typed(walls=False), "mixed": mixed()}


def each_way(rows, change):
    return Rows(rows.areas, *([change(way) for way in ways] for ways in rows[1:3]))


def renumbered(rows):
    return Rows(*([replace(row, id=900 - row.id) for row in kind[::-1]] for kind in rows[:3]))


def shifted(rows):
    rows = each_way(rows, lambda w: replace(w, cell=w.cell and (w.cell[0] - 77, w.cell[1] + 13)))
    areas = [
        replace(
            area, sheet="other", floor=tuple((x - 77, y + 13, w, h) for x, y, w, h in area.floor)
        )
        for area in rows.areas
    ]
    return rows._replace(areas=areas)


def smashed_unseen(rows):
    seen = look(rows.doors[3])
    return rows.edited("door 4", state="destroyed", kind="bars", last_seen=seen)


SECRETS = {
    "ids and order": renumbered,
    "offset": shifted,
    "unentered floor": lambda rows: rows.edited("Crypt", floor=((-40, -40, 60, 49),)),
    "unentered level": lambda rows: rows.edited("Crypt", level=2),
    "unentered name": lambda r: r.edited("Crypt", name="Aa").edited("door 2", beyond="Aa"),
    "leads nowhere": lambda rows: rows.edited("door 2", beyond=""),
    "more unentered": lambda rows: rows.plus(
        room(20, "Abyss", (-99, 0, 9, 9), entered=False),
        Area(21, "Attic"),
        door(20, "Crypt", "Abyss", "west"),
        Passage(21, "archway", "Attic", "Abyss"),
    ),
    "no secret door": lambda rows: rows._replace(doors=[d for d in rows.doors if not d.secret]),
    "secret shortcut": lambda r: r.plus(door(20, "Hall", "Store", secret=True, visible=False)),
    "chute from above": lambda rows: rows.plus(Passage(20, "chute", "Crypt", "Hall", "south")),
    "passage added behind": lambda rows: rows.edited("Store", exits=(1, 4)).plus(
        Passage(20, "stairs-down", "Store", "Crypt", "north")
    ),
    "what holds a door": lambda rows: rows.edited(
        "door 2", state="locked", magic="wizard-lock", trap="darts", one_way="far", key="brass"
    ),
    "near and far": lambda rows: rows.edited(
        "door 2", area="Crypt", beyond="Hall", wall=rows.doors[1].wall.replace("north", "south")
    ),
    "contents": lambda rows: rows.edited(
        "Hall", ref="77", occupants="mimic", trap="pit", hidden="gem", note="x", origin="r9"
    ),
    "slipped its spike": lambda rows: rows.edited("door 1", state="stuck", shut_unseen=True),
    "smashed unseen": smashed_unseen,
}
SEEN = {
    "entered": lambda rows: rows.edited("Crypt", entered=True),
    "found": lambda rows: rows.edited("door 3", visible=True),
    "shut": lambda rows: rows.edited("door 1", state="closed"),
    "moved": lambda rows: rows._replace(here="Store"),
    "passage added here": lambda rows: rows.edited("Hall", exits=(2, 1, 5)).plus(
        Passage(20, "stairs-down", "Hall", "", "west")
    ),
}


@pytest.fixture(scope="module", params=DUNGEONS)
def drawn(request):
    rows = DUNGEONS[request.param]
    return rows, rows.players_pictures()


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_no_byte(drawn, secret):
    rows, pictures = drawn
    other = SECRETS[secret](rows)
    assert other != rows
    assert other.known() == rows.known()
    assert other.players_pictures() == pictures


@pytest.mark.parametrize("change", SEEN)
def test_what_the_party_sees_changes_both_pictures(drawn, change):
    rows, pictures = drawn
    for before, after in zip(pictures, SEEN[change](rows).players_pictures(), strict=True):
        assert before.png != after.png
        assert before.alt != after.alt


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Vault", {"ref": "9"}),
        ("Vault", {"trap_state": "disarmed"}),
        ("Vault", {"hidden_found": True}),
        ("Vault", {"entered": True}),
        ("Crypt", {"cleared": True}),
        ("door 3", {"visible": True}),
        ("door 2", {"state": "locked"}),
        ("door 2", {"state": "barred"}),
        ("door 2", {"magic": "hold-portal"}),
        ("door 2", {"trap": "darts"}),
        ("door 1", {"state": "stuck", "shut_unseen": True}),
    ],
)
@pytest.mark.parametrize("rows", [mapped(), typed()], ids=["mapped", "typed"])
def test_the_referee_sees_each_secret(rows, name, fields):
    one, other = (maps.for_referee(r.referees()).png for r in (rows, rows.edited(name, **fields)))
    assert one != other
