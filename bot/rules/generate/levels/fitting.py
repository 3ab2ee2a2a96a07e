"""Chooses what stands in each join of a plan."""

from msgspec.structs import replace

from bot.rules.generate.levels import hanging, stocking, sure_way
from bot.rules.generate.levels.describing import Namer
from bot.rules.generate.levels.floor_plan import FloorPlan, Join
from bot.rules.generate.levels.lots import Lots
from bot.rules.generate.levels.tables import Tables
from bot.rules.model.areas import IN_SIGHT, Area
from bot.rules.model.doors import GRATES, Door
from bot.rules.model.passages import Passage, PassageKind


class Fitter:
    """Makes each join a door or a passage, and puts the doors' keys into `areas`."""

    def __init__(
        self, plan: FloorPlan, areas: list[Area], tables: Tables, namer: Namer, lots: Lots
    ) -> None:
        self._plan, self._areas, self._namer, self._lots = plan, areas, namer, lots
        self._level = areas[0].level
        self._fastenings = sure_way.fasten(plan, lots)
        self._traps = lots.deck(tables.common.door_traps)
        self._sounds = lots.deck(tables.common.sounds)

    def way(self, join: Join, origin: str) -> Door | Passage:
        near, far, lots = self._areas[join.near], self._areas[join.far], self._lots
        door = self._hung(join) if join.doorway else None
        if door is None:
            kind: PassageKind = "archway" if join.doorway else "corridor"
            return Passage(0, kind, near.name, far.name, join.wall, join.cell, origin=origin)
        guarding = _guarded(near) or _guarded(far)
        door = replace(
            hanging.strengthened(door, self._level, lots, guarding=guarding),
            name=self._namer.door(lots.between(0, 10**9), grate=door.kind in GRATES),
            area=near.name,
            beyond=far.name,
            wall=join.wall,
            cell=join.cell,
            origin=origin,
        )
        return self._furnished(door, join, guarding=guarding)

    def _hung(self, join: Join) -> Door | None:
        """None for an archway."""
        lots, level, (sure, keys, levers) = self._lots, self._level, self._fastenings
        beyond, door = self._plan.spaces[join.far], hanging.any_door(level, lots)
        if beyond.secret:
            return hanging.secret(door, level, lots)
        if join in keys:
            return hanging.keyed(door)
        if join in levers:
            return hanging.levered(door, lots)
        if lots.percent(35 if join in sure else 10) and not _guarded(self._areas[join.far]):
            return None
        if join in sure:
            return hanging.sure(door)
        if join == beyond.entry:
            return hanging.only_way(door, lots)
        onto = all(each in sure and each not in keys for each in self._plan.way_to(join.far))
        return hanging.way_round(door, level, lots, onto_sure_way=onto)

    def _furnished(self, door: Door, join: Join, *, guarding: bool) -> Door:
        lots, level, (_, keys, levers) = self._lots, self._level, self._fastenings
        if join in keys:
            door = replace(door, key=f"{door.name.rpartition(' ')[0].lower()} key")
            door = replace(door, keyholes=1) if lots.percent(50) else door
            lying = f"{door.key} {IN_SIGHT}" if lots.percent(60) else door.key
            self._areas[keys[join]] = replace(self._areas[keys[join]], keys=lying)
        if join in levers:
            door = replace(door, lever=self._areas[levers[join]].name)
        if not door.shut or door.kind in GRATES:
            return door
        if lots.percent(min(level, 10) + (20 if guarding else 4)):
            find, disarm = stocking.difficulty(level, lots), stocking.difficulty(level, lots)
            door = replace(door, trap=next(self._traps), dc_find=find, dc_disarm=disarm)
        if not self._areas[join.far].occupants and lots.percent(12):
            door = replace(door, sound=next(self._sounds))
        return door


def _guarded(area: Area) -> bool:
    """A room with treasure, in sight or hidden, or with a trap."""
    return not area.corridor and bool(area.note or area.hidden or area.trap)
