"""The referee's doors."""

from bot.cards import chances, screen, sight
from bot.cards.card import PublicCard
from bot.game import choosing, inbox, outcome, telling
from bot.game.call import Reply
from bot.game.table import Table, use_case
from bot.rules import appraisal, limits, prep
from bot.rules.doors import Door
from bot.rules.refusal import Refusal
from bot.rules.text import key
from bot.rules.view import view
from data.doors import Filter

PAGE = 15


@use_case(referee=True)
def add(table: Table, **values: object) -> Reply:
    door = prep.add(table.scene, values)
    told = telling.of_door(table, "A door", door) if door.visible else None
    return outcome.privately(table, screen.added(door, table.game), told)


@use_case(referee=True)
def edit(table: Table, door: str, reset_tries: bool = False, **values: object) -> Reply:
    before = choosing.any_door(table, door)
    if not values and not reset_tries:
        raise Refusal("nothing_to_change")
    after = prep.edit(table.scene, before, values, reset_tries=reset_tries)
    if "state" in values:
        inbox.answer_by_edit(table, before, after)
    changed = [*values, *(["reset_tries"] if reset_tries else [])]
    told = _what_the_party_sees(table, before, after)
    return outcome.privately(table, screen.edited(after, table.game, changed), told)


def _what_the_party_sees(table: Table, before: Door, after: Door) -> PublicCard | None:
    if not after.visible:
        return None
    seen = view(after, table.game)
    if not before.visible:
        return telling.of_door(table, "A door", after)
    if table.scene.public:
        return telling.of_act(table, "unlock", after)
    if seen.at_hand and seen != view(before, table.before):
        return telling.of_door(table, "Changed", after)
    return None


@use_case(referee=True, long=True)
def show(table: Table, door: str) -> Reply:
    found, game = choosing.any_door(table, door), table.game
    difficulty = []
    if found.shut and game.figures:
        difficulty = chances.difficulty(appraisal.appraise(game, found, limits.MAX_TIMES))
    return outcome.answer(table, screen.shown(found, game, difficulty))


@use_case(referee=True)
def reveal(table: Table, door: str) -> Reply:
    found = choosing.any_door(table, door)
    if found.visible and not found.last_seen:
        raise Refusal("already_visible", door=found.name)
    told = telling.of_door(table, "A door", prep.show(table.scene, found))
    return outcome.privately(table, screen.done(f"Revealed · {found.name}", "posted"), told)


@use_case(referee=True)
def remove(table: Table, door: str) -> Reply:
    found = choosing.any_door(table, door)
    seen = view(found, table.game)
    prep.remove(table.scene, found)
    inbox.close_questions(table, found.id)
    told = sight.gone(seen) if found.visible and seen.at_hand else None
    return outcome.privately(table, screen.done(f"Removed · {found.name}", "removed"), told)


@use_case(referee=True)
def list_all(table: Table, area: str = "", page: int = 1) -> Reply:
    game, named = table.game, choosing.area(table, area) if area else ""
    if named is None:
        raise Refusal("no_such_area", typed=area)
    wanted = Filter(known_only=game.solo, near=key(game.area), only_in=key(named))
    found, page, pages = table.doors.page(wanted, PAGE, page)
    lines = [sight.line(view(door, game)) if game.solo else screen.line(door) for door in found]
    return outcome.answer(table, screen.door_list(lines, named, page, pages))
