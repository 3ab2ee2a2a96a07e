"""Who lives in a level, what they keep, and what is set to catch thieves [H]."""

from msgspec.structs import replace

from bot.rules.generate.levels.floor_plan import FloorPlan
from bot.rules.generate.levels.lots import Lots
from bot.rules.generate.levels.tables import Tables, Theme, at_depth
from bot.rules.model.areas import Area
from bot.rules.model.game import Monster

# Rooms are dealt their contents from shuffled dozens, so that even a small level has its mix.
_FIRST = ("lair", "empty", "trap", "empty", "occupied", "cache")
_REST = ("empty", "empty", "lurker", "occupied", "treasure", "empty")
STRAYS = 4  # rows of the house table in each level's wandering table


def difficulty(level: int, lots: Lots) -> int:
    """A DC for `5e`, which rises slowly with depth."""
    return lots.between(10, 15) + min(level // 2, 8)


def wandering_table(theme: Theme, tables: Tables, level: int, lots: Lots) -> tuple[Monster, ...]:
    own = at_depth(theme.dwellers, level)
    kinds = [each.name.removesuffix("s") for each in own]
    house = tables.strays[min(level, len(tables.strays)) - 1]
    strays = [each for each in house if each.name.removesuffix("s") not in kinds]
    return (*own, *lots.shuffled(strays)[:STRAYS])


class Stocker:
    def __init__(self, theme: Theme, tables: Tables, level: int, lots: Lots) -> None:
        common = tables.common
        self._level, self._lots = level, lots
        self._dwellers = lots.deck(at_depth(theme.dwellers, level))
        self._lurkers = lots.deck(at_depth(common.lurkers, level))
        self._doings = lots.deck(common.doings)
        self._valuables = lots.deck(theme.valuables)
        self._containers = lots.deck(common.containers)
        self._hiding_places = lots.deck(common.hiding_places)
        self._wonders = lots.deck(common.wonders)
        self._traps = lots.deck(theme.traps + common.room_traps)

    def stock(self, plan: FloorPlan, areas: list[Area]) -> list[Area]:
        """The landing is always empty. A note holds only treasure that lies in plain sight."""
        lots, areas = self._lots, list(areas)
        rooms = lots.shuffled(each for each in plan.rooms()[1:] if not plan.spaces[each].secret)
        for dealt, index in enumerate(rooms):
            areas[index] = self._room(areas[index], (_FIRST + _REST)[dealt % 12])
        for index, space in enumerate(plan.spaces):
            if space.secret:
                hoard = f"{self._treasure(3)} With it is {next(self._wonders)}."
                areas[index] = replace(areas[index], note=hoard)
            elif space.corridor and len(space.neighbours) == 1 and lots.percent(50):
                areas[index] = self._room(areas[index], "cache")
            elif space.corridor and lots.percent(8):
                areas[index] = self._room(areas[index], "trap")
        return areas

    def _room(self, area: Area, contents: str) -> Area:
        lots, level = self._lots, self._level
        if contents in ("lair", "occupied"):
            area = replace(area, occupants=self._occupants())
        if contents == "lurker":
            area = replace(area, occupants=next(self._lurkers), lurking=True)
        if contents in ("lair", "treasure"):
            area = replace(area, note=self._treasure(2))
        if contents == "trap":
            find, disarm = difficulty(level, lots), difficulty(level, lots)
            area = replace(area, trap=next(self._traps), dc_find=find, dc_disarm=disarm)
        if contents == "cache":
            found = next(self._wonders) if lots.percent(30) else self._valuable(1)
            hidden = f"{next(self._hiding_places)}: {found}."
            area = replace(area, hidden=hidden, dc_secret=difficulty(level, lots))
        return area

    def _occupants(self) -> str:
        monster = next(self._dwellers)
        dice, _, bonus = monster.number.partition("+")
        count, _, sides = dice.partition("d")
        number = sum(self._lots.between(1, int(sides or 1)) for _ in range(int(count)))
        return f"{number + int(bonus or 0)} {monster.name}, {next(self._doings)}"

    def _valuable(self, richness: int) -> str:
        worth = 10 * self._level * richness * self._lots.between(2, 8)
        return f"{next(self._valuables)} ({worth:,} gp)"

    def _treasure(self, richness: int) -> str:
        coin, to_the_gold = self._lots.one_of((("sp", 10), ("gp", 1), ("gp", 1)))
        coins = 5 * self._level * richness * to_the_gold * self._lots.between(3, 18)
        return f"{next(self._containers)} holds {coins:,} {coin} and {self._valuable(richness)}."
