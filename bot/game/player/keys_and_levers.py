"""`/door unlock`, `/party take` and `/pull`."""

from bot.game.core import commit, lookup, public_cards
from bot.game.core.request import Reply
from bot.game.core.session import Table, use_case
from bot.game.player.party_acts import require_party
from bot.rules import limits
from bot.rules.actions import clock
from bot.rules.exploring import keys, levers
from bot.rules.refusal import Refusal
from bot.rules.text import required


@use_case(public=True)
def unlock(
    table: Table, how: str | None = None, door: str | None = None, character: str | None = None
) -> Reply:
    how = "" if how is None else required("how", how, limits.SHORT_TEXT)
    figure = lookup.own_figure(table, character)
    clock.require_running(table.game)
    target = lookup.door_at_hand(table, door)
    keys.unlock(table.scene, target, figure, how)
    return commit.publicly(table, public_cards.of_act(table, "unlock", target, [figure]))


@use_case(public=True)
def take(table: Table) -> Reply:
    require_party(table)
    keys.take_those_in_sight(table.scene)
    return commit.publicly(table, public_cards.of_place(table, "take"))


@use_case(public=True)
def pull(table: Table, character: str | None = None, pulls: int | None = None) -> Reply:
    """A button says how often the lever had been pulled, so that a second tap does not undo it."""
    if pulls not in (None, table.scene.here.pulls):
        raise Refusal("lever_pulled")
    figure = lookup.own_figure(table, character)
    clock.require_running(table.game)
    levers.pull(table.scene, figure)
    return commit.publicly(table, public_cards.of_place(table, "pull", "lever", [figure]))
