"""Surprise over what is beyond a door, and losing it by making a noise there."""

from msgspec.structs import replace

from bot.rules.exploring import ways_out
from bot.rules.model import doors
from bot.rules.model.doors import Door
from bot.rules.model.events import SurpriseLost, Told
from bot.rules.model.scene import Scene


def forfeit(scene: Scene, door: Door) -> Door:
    """The referee is told once, however many tries fail."""
    side = doors.side_of(door, scene.game.area)
    if door.forewarned == side:
        return door
    beyond = ways_out.beyond(door, scene.game.area)
    there = scene.places.area(beyond)
    if scene.game.solo:
        scene.tell(Told("forewarned"))
    else:
        occupants = there.occupants if there and there.occupied else ""
        scene.tell(SurpriseLost(door.name, beyond, occupants))
    return replace(door, forewarned=side)


def forfeited(scene: Scene, through: Door | None = None) -> bool:
    """Whether the area just entered has heard the party fail at any of its doors.

    Call it once on every entry: the warning serves for that entry and no later one.
    """
    area = scene.game.area
    at_back = scene.doors.get(through.id) if through and not area else None
    heard = [
        door
        for door in ([at_back] if at_back else scene.doors.touching(area))
        if door.forewarned not in ("none", doors.side_of(door, area))
    ]
    for door in heard:
        scene.doors.put(replace(door, forewarned="none"))
    return bool(heard)
