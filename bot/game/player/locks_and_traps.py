"""`/door inspect`, `disarm` and `pick`."""

from msgspec.structs import replace

from bot.cards import party as party_cards
from bot.cards import player_doors
from bot.cards.exploring import area_card
from bot.cards.parts import stamps
from bot.cards.parts.card import Button, PrivateCard, PublicCard
from bot.game.core import commit, lookup, public_cards
from bot.game.core.request import Reply
from bot.game.core.session import Table, use_case
from bot.rules.actions import clock
from bot.rules.exploring import ways_out
from bot.rules.model.doors import Door
from bot.rules.model.events import Told
from bot.rules.model.figures import Figure, Skill
from bot.rules.refusal import Refusal
from bot.rules.rulesets import registry
from bot.rules.skills import picking, spent_tries, traps
from bot.rules.skills.traps import Way
from bot.rules.views import area_view

Name = str | None


def _way(table: Table, typed: Name, letter: Name = None) -> Way:
    """A door, or an open way: by its letter, or the only one where there is no door."""
    if letter is not None:
        out = ways_out.by_letter(ways_out.lettered(table.scene), letter)
        if out is None:
            raise Refusal("card_left_behind")
        return out.way
    if typed is not None and (out := lookup.lettered_exit(table, typed)):
        return out.way
    try:
        return lookup.door_at_hand(table, typed)
    except Refusal as refusal:
        no_door = refusal.reason in ("no_door_here", "no_door_solo")
        exits = ways_out.lettered(table.scene) if no_door else []
        if len(exits) > 1:
            raise Refusal("which_way", letters=[each.letter for each in exits]) from None
        if not exits:
            raise
        return exits[0].way


def _fittest(table: Table, skill: Skill, way: Way, named: Figure) -> Figure:
    """A button means the presser's active figure, or another of theirs if that one cannot."""
    game, ruleset = table.game, registry.of(table.game)
    own = [named, *(each for each in game.figures if each.owner == named.owner)]
    able = [each for each in own if ruleset.has_skill(skill, each, stone=traps.is_stone(way))]
    (tries, at), limit = traps.tries_at(table.scene, way), ruleset.terms[skill].limit
    fresh = [each for each in able if not spent_tries.is_spent(tries, skill, each, limit, game, at)]
    return (fresh or able or own)[0]


def _attempt(table: Table, skill: Skill, door: Name, character: Name, letter: Name = None) -> Reply:
    figure = lookup.own_figure(table, character)
    clock.require_running(table.game)
    way = lookup.door_at_hand(table, door) if skill == "pick" else _way(table, door, letter)
    if table.caller.game_id:
        figure = _fittest(table, skill, way, figure)
    if skill == "pick" and isinstance(way, Door):
        picking.pick(table.scene, way, figure)
    else:
        (traps.inspect if skill == "inspect" else traps.disarm)(table.scene, way, figure)
    if not isinstance(way, Door):
        out = next(each for each in ways_out.lettered(table.scene) if each.way.id == way.id)
        card = public_cards.of_place(table, skill, f"exit {out.letter}", [figure])
        return commit.publicly(table, card)
    card = public_cards.of_act(table, skill, way, [figure])
    return commit.publicly(table, _after_a_pick(table, card) if skill == "pick" else card)


def _after_a_pick(table: Table, card: PublicCard) -> PublicCard:
    """A picked lock wants only opening, and a failure that can be retried a turn's wait."""
    if any(isinstance(each, Told) and each.kind == "picked" for each in table.scene.public):
        return replace(card, buttons=player_doors.once_unlocked(card.buttons))
    if registry.of(table.game).terms["pick"].limit == "each_turn":
        return replace(card, buttons=(*card.buttons, party_cards.rest_button(table.game)))
    return card


@use_case(public=True)
def inspect(table: Table, door: Name = None, character: Name = None, letter: Name = None) -> Reply:
    return _attempt(table, "inspect", door, character, letter)


@use_case(public=True)
def disarm(table: Table, door: Name = None, character: Name = None) -> Reply:
    return _attempt(table, "disarm", door, character)


@use_case(public=True)
def pick(table: Table, door: Name = None, character: Name = None) -> Reply:
    return _attempt(table, "pick", door, character)


@use_case()
def choose_exit(table: Table) -> Reply:
    """The area card's button."""
    exits = area_view.view(table.scene).exits[: area_card.AS_BUTTONS]
    buttons = (Button(area_card.label(each), "peer", each.letter) for each in exits)
    card = PrivateCard(
        "Inspect which way?",
        ("It looks for a trap in the exit, and just beyond it.",),
        buttons=tuple(stamps.in_area(each, table.game) for each in buttons),
    )
    return commit.answer(table, card)
