"""`/odds`. A player's are against an imagined door, so they depend on nothing hidden."""

from bot.cards import chances
from bot.game import choosing, outcome
from bot.game.call import Reply
from bot.game.table import Table, use_case
from bot.rules import appraisal, fatigue, fields, limits, odds
from bot.rules.appraisal import Way
from bot.rules.axes import Weapon
from bot.rules.bout import Bout, Move
from bot.rules.doors import Door, Size
from bot.rules.forcing import tactic_for
from bot.rules.refusal import Refusal


def _real_door(table: Table, typed: str) -> Door:
    door = choosing.any_door(table, typed)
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
    strength = door_strength or fields.STRENGTH["wood"]
    crew = choosing.crew(table, choosing.any_figure(table, character), helpers)
    column = fatigue.COLUMN_OF.get(move or "kick", "kick")
    spent = [
        each for each in crew if each.efforts >= fatigue.limit(each, column) or each.rest_rounds
    ]
    crew = [fatigue.fresh(each) if spent else each for each in crew]

    def door_for(each: Move) -> Door:
        return real or appraisal.imagined_door(each, strength, size)

    def way(each: Move) -> Way:
        tactic = tactic_for(game, door_for(each), each, weapon, tool)
        tries = times or (1 if each == "knock" else limits.MAX_TIMES)
        bout = Bout(door_for(each), tuple(crew))
        return Way(tactic, bout.crew, odds.exact(tactic, bout, tries))

    chosen = way(move) if move else None
    ways = appraisal.compare(game, door_for, crew, times or limits.MAX_TIMES, weapon, tool)
    # With no move open to this crew, asking for a kick raises the reason.
    ways = ways or [chosen or way("kick")]
    return outcome.answer(
        table, chances.card(real.name if real else strength, chosen, ways, rested=bool(spent))
    )
