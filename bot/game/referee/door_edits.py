"""The referee's doors."""

from typing import Annotated

from bot.cards import odds as odds_cards
from bot.cards import player_doors, referee_doors
from bot.cards.parts.card import PublicCard
from bot.game.core import commit, lookup, public_cards
from bot.game.core.request import Reply
from bot.game.core.session import Table, use_case
from bot.game.referee import inbox
from bot.rules import compare_moves, limits
from bot.rules.actions import edit_doors
from bot.rules.model.door_view import view
from bot.rules.model.doors import Door
from bot.rules.refusal import Refusal
from bot.rules.text import key
from data.doors import Filter

PAGE = 15


@use_case(referee=True)
def add(table: Table, **values: Annotated[object, Door]) -> Reply:
    door = edit_doors.add(table.scene, values)
    told = public_cards.of_door(table, "A door", door) if door.visible else None
    return commit.privately(table, referee_doors.added(door, table.game), told)


@use_case(referee=True)
def edit(
    table: Table, door: str, reset_tries: bool = False, **values: Annotated[object, Door]
) -> Reply:
    before = lookup.any_door(table, door)
    if not values and not reset_tries:
        raise Refusal("nothing_to_change")
    after = edit_doors.edit(table.scene, before, values, reset_tries=reset_tries)
    if "state" in values:
        inbox.answer_by_edit(table, before, after)
    changed = [*values, *(["reset_tries"] if reset_tries else [])]
    told = _what_the_party_sees(table, before, after)
    return commit.privately(table, referee_doors.edited(after, table.game, changed), told)


def _what_the_party_sees(table: Table, before: Door, after: Door) -> PublicCard | None:
    if not after.visible:
        return None
    seen = view(after, table.game)
    if not before.visible:
        return public_cards.of_door(table, "A door", after)
    if table.scene.public:
        return public_cards.of_act(table, "unlock", after)
    if seen.at_hand and seen != view(before, table.before):
        return public_cards.of_door(table, "Changed", after)
    return None


@use_case(referee=True, long=True)
def show(table: Table, door: str) -> Reply:
    found, game = lookup.any_door(table, door), table.game
    difficulty = []
    if found.shut and game.figures:
        difficulty = odds_cards.difficulty(compare_moves.appraise(game, found, limits.MAX_TIMES))
    return commit.answer(table, referee_doors.shown(found, game, difficulty))


@use_case(referee=True)
def reveal(table: Table, door: str) -> Reply:
    found = lookup.any_door(table, door)
    if found.visible and not found.last_seen:
        raise Refusal("already_visible", door=found.name)
    told = public_cards.of_door(table, "A door", edit_doors.show(table.scene, found))
    return commit.privately(table, referee_doors.done(f"Revealed · {found.name}", "posted"), told)


@use_case(referee=True)
def remove(table: Table, door: str) -> Reply:
    found = lookup.any_door(table, door)
    seen = view(found, table.game)
    edit_doors.remove(table.scene, found)
    inbox.close_questions(table, found.id)
    told = player_doors.gone(seen) if found.visible and seen.at_hand else None
    return commit.privately(table, referee_doors.done(f"Removed · {found.name}", "removed"), told)


@use_case(referee=True)
def list_all(table: Table, area: str = "", page: int = 1) -> Reply:
    game, named = table.game, lookup.area(table, area) if area else ""
    if named is None:
        raise Refusal("no_such_area", typed=area)
    wanted = Filter(known_only=game.solo, near=key(game.area), only_in=key(named))
    found, page, pages = table.doors.page(wanted, PAGE, page)
    lines = [
        player_doors.line(view(door, game)) if game.solo else referee_doors.line(door)
        for door in found
    ]
    return commit.answer(table, referee_doors.door_list(lines, named, page, pages))
