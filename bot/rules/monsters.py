"""A monster comes to a door [S]. It takes no game time, which would give a silent one away."""

from msgspec.structs import replace

from bot.rules import blows, doors, feats, magic
from bot.rules.doors import Door
from bot.rules.events import Remark, Told
from bot.rules.figures import Figure
from bot.rules.forcing import gave
from bot.rules.scene import Scene

USUAL_STRENGTH = 15


def come_to(scene: Scene, door: Door, strength: int = USUAL_STRENGTH) -> None:
    bracers = [each.might for each in scene.bracing(door)]
    barred = door.spike == "shut" or door.barricaded or door.bracers or bracers
    if not door.shut or not (barred or door.magic != "none"):
        scene.tell(Remark("monster_passed", door=door.name))
        return
    if scene.game.rules == "lakofka":
        after = _bash(scene, door, strength, bracers)
    else:
        after = _force(scene, door, strength)
    if not after.shut and doors.at_hand(door, scene.game.area):
        after = magic.ticking(replace(after, visible=True), scene.game)
    outcome = blows.outcome(door, after)
    scene.tell(Remark(f"monster_{outcome}", door=door.name))
    if after.visible:
        scene.tell(Told(f"monster_{outcome}", door=door.name))
        after = doors.heard(after)
    else:
        scene.tell(Told("monster_unseen"))
    scene.doors.put(after if after.shut else gave(scene, door, after))


def _bash(scene: Scene, door: Door, strength: int, bracers: list[int]) -> Door:
    brute = Figure(0, "monster", strength=strength)
    effort = blows.effort("bash", [brute], door.size, "printed", scene.dice).total
    resistance = blows.resistance(door, bracers)
    scene.tell(Remark("margin", got=effort, against=resistance))
    return blows.struck(door, effort - resistance, scene.dice)


def _force(scene: Scene, door: Door, strength: int) -> Door:
    rolled = scene.dice.sum(1, 20, "force")
    needs = feats.force_needs(strength, scene.game.settings)
    scene.tell(Remark("monster_force", got=rolled, against=needs))
    return doors.forced(door) if rolled <= needs and door.magic == "none" else door
