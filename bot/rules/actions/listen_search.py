"""Listening and searching [S]. Failure reads exactly as an empty room or a blank wall does."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.actions import clock, edit_doors
from bot.rules.actions.door_actions import require_standing
from bot.rules.generate import solo_doors
from bot.rules.model import doors
from bot.rules.model.areas import Area
from bot.rules.model.doors import Door, Wall
from bot.rules.model.events import Remark, Told
from bot.rules.model.figures import Figure
from bot.rules.model.scene import Scene
from bot.rules.refusal import Refusal
from bot.rules.rulesets import registry
from bot.rules.rulesets.base import Chance, Ruleset

SQUARES_PER_TURN = Ruleset.squares_per_turn
WALL_SQUARES = 2  # [H]
AREA_SQUARES = 8  # [H]


def listen_chance(figure: Figure, rules: str = registry.DEFAULT) -> int:
    return registry.named(rules).listen_chance(figure).hits


def search_chance(figure: Figure, rules: str = registry.DEFAULT) -> int:
    return registry.named(rules).search_chance(figure).hits


def _notices(scene: Scene, figure: Figure, chance: Chance, label: str, door: str = "") -> bool:
    rolled = scene.dice.sum(1, chance.sides, label)
    scene.tell(Remark("at_most", figure.name, door, rolled, chance.hits))
    return rolled <= chance.hits


def listen(scene: Scene, door: Door, figure: Figure) -> None:
    require_standing(door)
    turn = scene.game.turn
    already = door.listened if door.listened_turn == turn else ()
    if figure.id in already:
        raise Refusal("already_listened", who=figure.name, door=door.name)
    door = scene.notice(door)
    scene.doors.put(replace(door, listened=(*already, figure.id), listened_turn=turn))
    audible = door.sound and doors.side_of(door, scene.game.area) == "near"
    if _notices(scene, figure, registry.of(scene.game).listen_chance(figure), "listen") and audible:
        scene.tell(Told("heard", (figure.name,), text=door.sound))
    else:
        scene.tell(Told("heard_nothing", (figure.name,)))
    clock.pass_round(scene, active=[figure])


def _picked(scene: Scene, crew: Sequence[Figure], count: int) -> list[Figure]:
    """That many different searchers, at random."""
    left = list(crew)
    if count >= len(left):
        return left
    return [left.pop(scene.dice.sum(1, len(left), "searcher") - 1) for _ in range(count)]


def search(scene: Scene, crew: Sequence[Figure], wall: Wall, squares: int = 0) -> list[Door]:
    """Search one wall, or with `none` the whole area. Returns the doors found."""
    ruleset = registry.of(scene.game)
    whole = AREA_SQUARES if wall == "none" else WALL_SQUARES
    squares, pace = squares or whole, ruleset.squares_per_turn * len(crew)
    turns = -(-squares // pace)
    scene.tell(Told("searched", number=turns, text=str(squares)))
    clock.pass_turns(scene, turns, active=crew)

    def spotted(name: str) -> bool:
        if squares < whole and not scene.dice.chance(squares, whole, "in the squares"):
            return False
        searchers = _picked(scene, crew, turns * pace // squares)
        rolls = [
            _notices(scene, each, ruleset.search_chance(each), "search", name) for each in searchers
        ]
        return any(rolls)

    area = scene.game.area
    found = [
        door
        for door in scene.doors.undiscovered(area)
        if (wall == "none" or doors.wall_from(door, area) in (wall, "none")) and spotted(door.name)
    ]
    if not found and solo_doors.wall_hides_a_door(scene) and spotted(""):
        found = [solo_doors.roll_door(scene, secret=True, wall=wall)]
    # In order of name, since the order of making would hint at the doors in between.
    found.sort(key=lambda door: door.name)
    for door in found:
        edit_doors.show(scene, door)
        scene.tell(Told("found", door=door.name))
    if not found:
        scene.tell(Told("found_nothing"))
    return found


def search_turns(scene: Scene, crew: Sequence[Figure], wall: Wall, squares: int = 0) -> int:
    squares = squares or (AREA_SQUARES if wall == "none" else WALL_SQUARES)
    return -(-squares // (registry.of(scene.game).squares_per_turn * len(crew)))


def spots_hidden(scene: Scene, figure: Figure, area: Area) -> bool:
    return _notices(scene, figure, registry.of(scene.game).search_chance(figure), "search")
