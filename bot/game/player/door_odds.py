"""`/odds`. A player's are against an imagined door, so they depend on nothing hidden."""

from bot.cards import odds as odds_cards
from bot.game.core import commit, lookup
from bot.game.core.request import Reply
from bot.game.core.session import Table, use_case
from bot.rules import compare_moves, limits, odds
from bot.rules.actions.force import tactic_for
from bot.rules.actions.tries import Bout, Move
from bot.rules.compare_moves import Way
from bot.rules.model import door_fields
from bot.rules.model.doors import Door, Size
from bot.rules.refusal import Refusal
from bot.rules.rulesets.lakofka import fatigue
from bot.rules.rulesets.lakofka.axes import Weapon


def _real_door(table: Table, typed: str) -> Door:
    door = lookup.any_door(table, typed)
    if not door.shut:
        raise Refusal(f"door_{door.state}", door=door.name)
    return door


@use_case(long=True)
def forecast(
    table: Table,
    move: Move | None = None,
    door_strength: int | None = None,
    door: str | None = None,
    character: str | None = None,
    helpers: str | None = None,
    times: int | None = None,
    size: Size = "normal",
    weapon: Weapon = "axe",
    tool: bool = False,
) -> Reply:
    game = table.game
    if door is not None:
        table.require_referee()
        if game.solo or door_strength:
            raise Refusal("solo_secret" if game.solo else "door_or_strength")
    real = None if door is None else _real_door(table, door)
    strength = door_strength or door_fields.STRENGTH["wood"]
    crew = lookup.crew(table, lookup.any_figure(table, character), helpers)
    column = fatigue.COLUMN_OF.get(move or "kick", "kick")
    spent = [
        each for each in crew if each.efforts >= fatigue.limit(each, column) or each.rest_rounds
    ]
    crew = [fatigue.fresh(each) if spent else each for each in crew]

    def door_for(each: Move) -> Door:
        return real or compare_moves.imagined_door(each, strength, size)

    def way(each: Move) -> Way:
        tactic = tactic_for(game, door_for(each), each, weapon, tool)
        tries = times or (1 if each == "knock" else limits.MAX_TIMES)
        bout = Bout(door_for(each), tuple(crew))
        return Way(tactic, bout.crew, odds.exact(tactic, bout, tries))

    chosen = way(move) if move else None
    ways = compare_moves.compare(game, door_for, crew, times or limits.MAX_TIMES, weapon, tool)
    # With no move open to this crew, asking for a kick raises the reason.
    ways = ways or [chosen or way("kick")]
    return commit.answer(
        table, odds_cards.card(real.name if real else strength, chosen, ways, rested=bool(spent))
    )
