"""Small dungeons as rows, and ways to look at their pictures."""

from io import BytesIO
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from bot import maps
from bot.rules.model.areas import Area
from bot.rules.model.doors import Door
from bot.rules.model.geometry import CLOCKWISE
from bot.rules.model.passages import Passage
from bot.rules.views.map_view import known_map, referee_map


class Rows(NamedTuple):
    areas: list
    doors: list = ()
    passages: list = ()
    here: str = "Hall"

    def known(self):
        return known_map(*self, 1)

    def referees(self):
        return referee_map(*self, 1)

    def players_pictures(self):
        return maps.surroundings(self.known()), maps.whole_level(self.known())

    def edited(self, called, **fields):
        """With those fields changed in the area or door of that name."""
        assert any(row.name == called for row in (*self.areas, *self.doors))
        areas, doors = (
            [replace(row, **fields) if row.name == called else row for row in rows]
            for rows in self[:2]
        )
        return self._replace(areas=areas, doors=doors)

    def plus(self, *rows):
        kinds = zip(self[:3], (Area, Door, Passage), strict=True)
        lists = ([*old, *(r for r in rows if isinstance(r, kind))] for old, kind in kinds)
        return Rows(*lists, self.here)


def room(number, name, *floor, entered=True, **fields):
    return Area(number, name, level=1, sheet="m", floor=floor, entered=entered, **fields)


def door(number, area, beyond, wall="none", cell=None, *, visible=True, **fields):
    placed = {"area": area, "beyond": beyond, "wall": wall, "cell": cell}
    return Door(number, f"door {number}", visible=visible, **placed, **fields)


def mapped():
    """The Hall has the Store to its east, the Crypt to its north and a secret Vault to its west."""
    return Rows(
        [
            room(1, "Hall", (10, 10, 5, 5), ref="1"),
            room(2, "Store", (16, 10, 5, 5), ref="2", round=True),
            room(3, "Crypt", (10, 4, 5, 5), ref="3", entered=False, occupants="3 ghouls"),
            room(4, "Vault", (5, 10, 4, 4), ref="4", entered=False, trap="pit", hidden="gold"),
        ],
        [
            door(1, "Hall", "Store", "east", (15, 12), state="open"),
            door(2, "Hall", "Crypt", "north", (12, 9), kind="portcullis"),
            door(3, "Hall", "Vault", "west", (9, 11), secret=True, visible=False),
            door(4, "Store", "", "east", (21, 12)),
        ],
        [Passage(5, "stairs-up", "Hall", "", "south", (12, 15))],
    )


def typed(*, walls=True):
    """The same dungeon as a referee would type it."""
    rows = mapped()
    placing = {"cell": None} if walls else {"cell": None, "wall": "none"}
    return Rows(
        [replace(area, sheet="", floor=(), round=False) for area in rows.areas],
        *([replace(way, **placing) for way in ways] for ways in rows[1:3]),
    )


def mixed():
    annex = Area(9, "Annex", entered=True)
    return mapped().plus(annex, door(9, "Hall", "Annex", "south"))


def grid(side, *, floors=True):
    """That many rooms each way, all explored, with a door between every two neighbours."""
    areas, doors = [], []
    for number in range(side * side):
        row, column = divmod(number, side)
        x, y, name = column * 5, row * 5, f"Room {number}"
        areas.append(room(number + 1, name, *[(x, y, 4, 4)] * floors, ref=str(number)))
        for wall, step, cell, more in (
            ("east", 1, (x + 4, y + 1), column < side - 1),
            ("south", side, (x + 1, y + 4), row < side - 1),
        ):
            if more:
                doors.append(door(len(doors) + 1, name, f"Room {number + step}", wall, cell))
    return Rows(areas, doors, (), "Room 0")


def hub(exits, *floor):
    cells = [Area(n + 2, f"Cell {n}", entered=True) for n in range(exits)]
    walls = (*CLOCKWISE, "none")
    doors = [door(n + 1, "Hall", f"Cell {n}", walls[n % 5]) for n in range(exits)]
    return Rows([room(1, "Hall", *floor), *cells], doors)


def opened(picture):
    return Image.open(BytesIO(picture.png)).convert("RGB")


def is_near(colour, wanted):
    """Saving with a palette may shift a colour a little."""
    return all(abs(a - b) <= 10 for a, b in zip(colour, wanted, strict=True))
