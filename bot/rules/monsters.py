"""A monster comes to a door [S]. It takes no game time, which would give a silent one away."""

from msgspec.structs import replace

from bot.rules import blows, doors, feats, magic
from bot.rules.doors import Door
from bot.rules.events import Outcome, Remark, Told
from bot.rules.figures import Figure
from bot.rules.forcing import gave
from bot.rules.scene import Scene

USUAL_STRENGTH = 15
_MOVES = {"portcullis": "lift", "bars": "bend"}
_BLOWS: dict[Outcome, str] = {
    "firm": "monster_firm",
    "cracked": "monster_cracked",
    "opened": "monster_opened",
    "burst": "monster_burst",
}
_AT_BARS: dict[Outcome, str] = {
    "firm": "monster_strained",
    "opened": "monster_lifted",
    "burst": "monster_bent",
}


def _in_the_way(door: Door, *, braced: bool) -> bool:
    if door.kind == "portcullis":
        heavy = not (door.counterbalanced and door.state == "closed")
    else:
        heavy = door.kind == "bars"
    fastened = door.spike == "shut" or door.barricaded or door.state == "barred"
    return door.shut and (heavy or fastened or braced or door.magic != "none")


def come_to(scene: Scene, door: Door, strength: int = USUAL_STRENGTH) -> None:
    bracers = [each.might for each in scene.bracing(door)]
    if not _in_the_way(door, braced=bool(bracers or door.bracers)):
        scene.tell(Remark("monster_passed", door=door.name))
        return
    if door.kind == "bars" or scene.game.rules != "lakofka":
        after = _feat(scene, door, _MOVES.get(door.kind, "force"), strength)
    else:
        after = _heave(scene, door, _MOVES.get(door.kind, "bash"), strength, bracers)
    if not after.shut and doors.at_hand(door, scene.game.area):
        after = magic.ticking(replace(after, visible=True), scene.game)
    kind = (_AT_BARS if door.kind in doors.GRATES else _BLOWS)[blows.outcome(door, after)]
    scene.tell(Remark(kind, door=door.name))
    if after.visible:
        scene.tell(Told(kind, door=door.name))
        after = doors.heard(after)
    else:
        scene.tell(Told("monster_unseen"))
    scene.doors.put(after if after.shut else gave(scene, door, after))


def _heave(scene: Scene, door: Door, move: str, strength: int, bracers: list[int]) -> Door:
    brute, blow = Figure(0, "monster", strength=strength), move != "lift"
    effort = blows.effort(move, [brute], door.size, "printed", scene.dice).total
    resistance = blows.resistance(door, bracers, blow=blow)
    scene.tell(Remark("margin", got=effort, against=resistance))
    return (blows.struck if blow else blows.lifted)(door, effort - resistance, scene.dice)


def _feat(scene: Scene, door: Door, move: str, strength: int) -> Door:
    settings = scene.game.settings
    if move == "force":
        rolled, needs = scene.dice.sum(1, 20, "force"), feats.force_needs(strength, settings)
        scene.tell(Remark("monster_force", got=rolled, against=needs))
        enough = rolled <= needs
    elif settings.bars_minimum and strength < feats.BARS_MINIMUM:
        return door
    else:
        bonus = doors.lifting_help(door) if move == "lift" else 0
        rolled, needs = (
            scene.dice.sum(1, 6, move),
            feats.bars_need(strength, False, settings, bonus),
        )
        scene.tell(Remark("monster_bars", got=rolled, against=needs))
        enough = rolled >= needs
    if not enough or door.magic != "none":
        return door
    return doors.destroyed(door) if move == "bend" else doors.forced(door)
