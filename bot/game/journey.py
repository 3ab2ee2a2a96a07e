"""What the party does as a whole."""

from bot.cards import roster
from bot.game import choosing, outcome, telling
from bot.game.call import Reply
from bot.game.table import Table, use_case
from bot.rules import clock, limits, senses, travel
from bot.rules.doors import Wall
from bot.rules.refusal import Refusal


def _require_party(table: Table) -> None:
    """Onlookers may not spend the party's time."""
    if not table.refereeing:
        choosing.own_figure(table, None)
    clock.require_running(table.game)


def _needs_rest(table: Table) -> bool:
    tired = any(each.efforts for each in table.game.figures)
    return tired or any(door.tried for door in table.doors.in_sight(limits.MAX_EXITS))


@use_case()
def show(table: Table) -> Reply:
    return outcome.answer(table, roster.party(table.game, table.caller.user_id))


@use_case(public=True)
def rest(table: Table, turns: int | None = None, if_needed: bool = False) -> Reply:
    _require_party(table)
    if if_needed and not _needs_rest(table):
        raise Refusal("nobody_tired")
    clock.rest(table.scene, turns)
    card = telling.of_place(table, "rest")
    return outcome.publicly(table, roster.after_rest(card, table.before, table.game))


@use_case(public=True)
def move(table: Table, door: str | None = None) -> Reply:
    _require_party(table)
    through = None if door is None else choosing.door_at_hand(table, door)
    moved = travel.move(table.scene, through)
    if through is None:
        return outcome.publicly(table, telling.of_place(table, "onward"))
    if not moved:
        return outcome.publicly(table, telling.of_act(table, "move", through))
    telling.spotlight(table, through)
    return outcome.publicly(table, telling.of_place(table, "through", through.name))


@use_case(public=True)
def search(
    table: Table,
    wall: Wall = "none",
    squares: int = 0,
    character: str | None = None,
    helpers: str | None = None,
) -> Reply:
    crew = choosing.crew(table, choosing.own_figure(table, character), helpers)
    clock.require_running(table.game)
    found = senses.search(table.scene, crew, wall, squares)
    if found:
        telling.spotlight(table, found[0])
    subject = "" if wall == "none" else f"{wall} wall"
    return outcome.publicly(table, telling.of_place(table, "search", subject, crew))
