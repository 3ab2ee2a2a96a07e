"""Game time [H]: rounds, turns, and what their passing brings."""

from collections.abc import Sequence

from bot.rules import fatigue, wandering
from bot.rules.events import Told
from bot.rules.figures import Figure
from bot.rules.refusal import Refusal
from bot.rules.scene import Scene
from bot.rules.state import ROUNDS_PER_TURN, Game


def require_running(game: Game) -> None:
    if game.paused:
        raise Refusal("paused")


def _pass(scene: Scene, rounds: int, busy: Sequence[Figure] = ()) -> None:
    """At most a turn's worth of rounds, so at most one turn ends."""
    game, working = scene.game, {each.id for each in busy}
    figures = tuple(
        each if each.id in working else fatigue.recovered(each, rounds) for each in game.figures
    )
    scene.update(clock=game.clock + rounds, figures=figures)
    if scene.game.turn > game.turn and game.turn % game.settings.wander_every == 0:
        wandering.check(scene, "time", game.turn)


def pass_round(scene: Scene, busy: Sequence[Figure] = ()) -> None:
    _pass(scene, 1, busy)


def pass_turns(scene: Scene, turns: int) -> None:
    """Work that is seen through to its end, whatever comes."""
    for _ in range(turns):
        _pass(scene, ROUNDS_PER_TURN)


def wait(scene: Scene, turns: int, kind: str = "time_passed") -> None:
    """Idle turns, which a pause cuts short."""
    require_running(scene.game)
    passed = 0
    while passed < turns and not scene.game.paused:
        pass_turns(scene, 1)
        passed += 1
    scene.tell(Told(kind, number=passed))


def rest(scene: Scene, turns: int | None) -> None:
    needed = max([1, *map(fatigue.turns_to_fresh, scene.game.figures)])
    wait(scene, turns or needed, "rested")
    if scene.game.solo:
        scene.update(visit=scene.game.visit + 1)
