"""Moving on [S], and the doors that swing shut behind."""

from msgspec.structs import replace

from bot.rules.actions import clock, edit_doors
from bot.rules.model import doors
from bot.rules.model.doors import Door
from bot.rules.model.events import Remark, Told
from bot.rules.model.scene import Scene


def move(scene: Scene, door: Door | None) -> bool:
    """Go through a door, or just onward. False if the door turns out to have shut."""
    area = scene.game.area
    if door is not None:
        if not scene.facing_open(door):
            return False
        near = doors.side_of(door, area) == "near"
        area = door.beyond if near else door.area
    _leave(scene, door)
    if door is not None:
        door = scene.doors.get(door.id) or door
        scene.doors.put(replace(door, side="far" if near else "near", passed=True))
        enter(scene, area, door)
    else:
        scene.tell(Told("moved_on", text=area))
    clock.pass_turns(scene, 1, active=scene.game.figures)
    return True


def set_scene(scene: Scene, area: str) -> None:
    """The referee puts the party somewhere. No time passes and no door swings."""
    scene.let_go(scene.game.figures)
    scene.update(last_door=0)
    enter(scene, area)


def enter(scene: Scene, area: str, through: Door | None = None) -> None:
    """The party sees how every door here stands, except the one at its back."""
    scene.update(area=area)
    scene.tell(Told("entered" if area else "entered_unnamed", text=area))
    for door in sorted(scene.doors.touching(area), key=lambda door: door.name):
        at_back = through is not None and through.id == door.id
        if door.visible and not at_back:
            door = scene.notice(door)
        side = doors.side_of(door, area) if doors.unplaced(door) else door.side
        settled = replace(door, side=side, last_seen=None, left_behind=door.left_behind and at_back)
        if not door.visible and not door.secret:
            edit_doors.show(scene, settled)
        elif settled != door:
            scene.doors.put(settled)


def _leave(scene: Scene, through: Door | None) -> None:
    scene.let_go(scene.game.figures)
    for door in sorted(scene.doors.standing_open(), key=lambda door: door.name):
        passed = through is not None and through.id == door.id
        if not passed and not doors.at_hand(door, scene.game.area):
            continue
        if door.spike != "open":
            scene.doors.put(replace(door, state="stuck"))
            if door.visible:
                scene.tell(Told("swung_shut", door=door.name))
        elif passed or not door.left_behind:
            _test_spike(scene, door)


def _test_spike(scene: Scene, door: Door) -> None:
    """[S] 1 in 6, unseen, once each time the party leaves the door behind."""
    door = replace(door, left_behind=True, unwatched=door.visible)
    if scene.dice.chance(1, 6, "spike slips"):
        door = replace(door, state="stuck", spike="none", shut_unseen=door.visible)
        scene.tell(Remark("spike_slipped", door=door.name))
    scene.doors.put(door)
