"""What the players know of a door. Public cards are built from this and never from a Door."""

from typing import Literal

from msgspec import Struct

from bot.rules import doors
from bot.rules.doors import Door
from bot.rules.state import Game

Stance = Literal["open", "shut", "destroyed"]


class DoorView(Struct, frozen=True):
    name: str
    kind: doors.Kind
    material: doors.Material
    size: doors.Size
    stance: Stance
    at_hand: bool
    wall: doors.Wall
    handle: bool
    hinges: bool
    spike: doors.Spike
    barricaded: bool
    braced_by: tuple[str, ...]
    uncanny: bool  # the players have seen magic at work on it
    leads_to: str  # known once they have been through


def view(door: Door, game: Game) -> DoorView:
    side = doors.side_of(door, game.area)
    near = doors.at_hand(door, game.area)
    stance: Stance = "destroyed" if door.state == "destroyed" else "open"
    if door.shut and not door.shut_unseen:
        stance = "shut"
    return DoorView(
        name=door.name,
        kind=door.kind,
        material=door.material,
        size=door.size,
        stance=stance,
        at_hand=near,
        wall=doors.wall_from(door, game.area) if near else "none",
        handle=door.knob in (side, "both"),
        hinges=doors.hinges_in_reach(door, game.area),
        spike="open" if door.shut_unseen else door.spike,
        barricaded=door.barricaded,
        braced_by=tuple(each.name for each in game.bracing(door.id)),
        uncanny=door.magic_known,
        leads_to=(door.beyond if side == "near" else door.area) if door.passed and near else "",
    )
