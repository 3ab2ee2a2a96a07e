"""Game time [H]: rounds, turns, and what their passing brings."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.actions import lights, timers, wandering
from bot.rules.kinds.events import ToldKind
from bot.rules.model.events import Told
from bot.rules.model.figures import Figure
from bot.rules.model.game import Game
from bot.rules.model.scene import Scene
from bot.rules.refusal import Refusal
from bot.rules.rulesets.lakofka import fatigue
from bot.rules.skills import rests


def require_running(game: Game) -> None:
    if game.paused:
        raise Refusal("paused")


def _pass(scene: Scene, rounds: int, busy: Sequence[Figure], active: Sequence[Figure]) -> None:
    """A round or a turn, so at most one turn ends."""
    game = scene.game
    straining, stirring = {each.id for each in busy}, {each.id for each in active}

    def after(figure: Figure) -> Figure:
        if figure.id in straining or (figure.rest_rounds and figure.id in stirring):
            return replace(figure, idle_rounds=0)
        if rounds == 1:
            return fatigue.after_idle_round(figure, game.round)
        return fatigue.recovered(figure, rounds)

    scene.update(clock=game.clock + rounds, figures=tuple(map(after, game.figures)))
    if game.lights:
        lights.burn(scene, since=game.clock)
    rests.remind(scene, since=game.clock)
    if scene.game.turn > game.turn and game.turn % game.settings.wander_every == 0:
        wandering.check(scene, "time", game.turn)
    if game.timers or game.secret_timers:
        timers.run_down(scene)


def pass_round(scene: Scene, busy: Sequence[Figure] = (), active: Sequence[Figure] = ()) -> None:
    """The `busy` made an effort. The `active` did something lighter, which is still no rest."""
    _pass(scene, 1, busy, active)


def pass_turns(scene: Scene, turns: int, active: Sequence[Figure] = ()) -> None:
    """Work that is seen through to its end, whatever comes."""
    for _ in range(turns):
        _pass(scene, scene.game.rounds_per_turn, (), active)


def pass_until_paused(scene: Scene, turns: int, active: Sequence[Figure] = ()) -> int:
    """Work that a pause cuts short. Returns how many turns passed."""
    passed = 0
    while passed < turns and not scene.game.paused:
        pass_turns(scene, 1, active)
        passed += 1
    return passed


def wait(scene: Scene, turns: int, kind: ToldKind = "time_passed") -> None:
    """Idle turns, told before whatever happened in them."""
    require_running(scene.game)
    before = len(scene.public)
    passed = pass_until_paused(scene, turns)
    scene.public.insert(before, Told(kind, number=passed))


def rest_turns(game: Game, turns: int | None) -> int:
    """With none given, until everyone is fresh."""
    return turns or max([1, *map(fatigue.turns_to_fresh, game.figures)])


def rest(scene: Scene, turns: int | None) -> None:
    wait(scene, rest_turns(scene.game, turns), "rested")
    scene.public[:] = [
        e for e in scene.public if not (isinstance(e, Told) and e.kind == "rest_due")
    ]
    scene.update(rested_at=scene.game.clock)
    if scene.game.retries == "after-rest":
        scene.update(visit=scene.game.visit + 1)
