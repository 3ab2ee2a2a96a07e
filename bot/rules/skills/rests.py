"""The rest that some rulebooks ask for every hour. It is a reminder, and changes no roll [H]."""

from bot.rules.model.events import Told
from bot.rules.model.game import Game
from bot.rules.model.scene import Scene
from bot.rules.rulesets import registry


def _turns_unrested(game: Game, clock: int) -> int:
    return max(0, clock - game.rested_at) // game.rounds_per_turn


def due(game: Game) -> Told | None:
    ruleset, turns = registry.of(game), _turns_unrested(game, game.clock)
    if not 0 < ruleset.rest_after <= turns:
        return None
    cost = f", or fights at {ruleset.unrested}" if ruleset.unrested else ""
    return Told("rest_due", number=turns, text=cost)


def remind(scene: Scene, since: int) -> None:
    """Call it when the clock has moved on from `since`, except in a rest. It tells once an hour."""
    game, hour = scene.game, registry.of(scene.game).rest_after + 1
    before, now = ((_turns_unrested(game, clock) + 1) // hour for clock in (since, game.clock))
    if now > before and (told := due(game)):
        scene.public[:] = [
            e for e in scene.public if not (isinstance(e, Told) and e.kind == told.kind)
        ]
        scene.tell(told)
