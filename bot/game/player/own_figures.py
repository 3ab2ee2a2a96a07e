"""Making, changing and retiring figures."""

from typing import Annotated

from bot.cards import party as party_cards
from bot.cards import player_doors
from bot.game.core import commit, lookup
from bot.game.core.request import Person, Reply
from bot.game.core.session import Table, use_case
from bot.rules.actions import characters
from bot.rules.model.door_view import view
from bot.rules.model.figures import RANGES, Figure
from bot.rules.refusal import Refusal
from bot.rules.text import tidy
from data import members


def _remember(table: Table, figure: Figure) -> None:
    members.add_aliases(table.db, table.row.id, [(figure.owner, figure.name)])


def _join(table: Table, door: str | None = None, **values: Annotated[object, Figure]) -> Reply:
    """`door` is the one whose button brought up the form."""
    first = characters.active_figure(table.game, table.caller.user_id) is None
    figure = characters.join(table.scene, table.caller.user_id, values)
    _remember(table, figure)
    try:
        seen = view(lookup.known_door(table, door), table.game)
        buttons, door = player_doors.buttons(seen, table.game), seen.name
    except Refusal:
        buttons = ()
    card = party_cards.joined(figure, table.game, first=first, buttons=buttons, door=door or "")
    return commit.publicly(table, card)


add = use_case(public=True)(_join)


@use_case()
def offer_form(table: Table, typed: str = "") -> Reply:
    return commit.answer(table, party_cards.refilled(typed))


@use_case(public=True)
def add_from_form(table: Table, name: str, door: str | None = None, **typed: str) -> Reply:
    values: dict[str, object] = {"name": name}
    for field, text in typed.items():
        if text := tidy(text):
            values[field] = _score(field, text) if field in RANGES else text
    return _join(table, door, **values)


def _score(field: str, text: str) -> int:
    if not text.isdecimal() or len(text) > 4:
        low, high = RANGES[field]
        raise Refusal("out_of_range", field=field, value=text, low=low, high=high)
    return int(text)


@use_case(public=True)
def edit(
    table: Table,
    character: str | None = None,
    owner: Person | None = None,
    **values: Annotated[object, Figure],
) -> Reply:
    before = lookup.own_figure(table, character)
    if owner:
        if owner.is_bot:
            raise Refusal("not_a_person")
        values["owner"] = owner.id
    if not values:
        raise Refusal("nothing_to_change")
    after = characters.edit(table.scene, before, values)
    _remember(table, after)
    return commit.publicly(table, party_cards.edited(before, after, table.game.rules))


@use_case()
def use(table: Table, character: str) -> Reply:
    figure = lookup.own_figure(table, character)
    if figure.owner != table.caller.user_id:
        raise Refusal("not_yours_to_use", who=figure.name)
    characters.use(table.scene, figure)
    return commit.privately(table, party_cards.now_active(figure))


@use_case(public=True)
def remove(table: Table, character: str) -> Reply:
    figure = lookup.own_figure(table, character)
    characters.leave(table.scene, figure)
    return commit.publicly(table, party_cards.left(figure))
