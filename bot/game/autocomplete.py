"""Autocomplete. It skips Discord's checks, so each list decides for itself who may see it."""

from collections.abc import Callable, Iterable

from bot.game.admin import start_and_delete
from bot.game.core.request import Call
from bot.game.core.session import Table, sit_down
from bot.rules.text import key, tidy
from data.doors import Filter
from data.store import Db

MOST = 25
LONGEST = 100
Suggest = Callable[[Db, Call, str], list[str]]


def _at_table(*, referee: bool) -> Callable[[Callable[[Table, str], list[str]]], Suggest]:
    return lambda find: lambda db, call, typed: find(sit_down(db, call, referee=referee), typed)


def _matching(names: Iterable[str], typed: str) -> list[str]:
    found = [name for name in names if key(typed) in key(name)]
    return sorted(found, key=lambda name: not key(name).startswith(key(typed)))[:MOST]


def _doors(table: Table, typed: str, *, known_only: bool) -> list[str]:
    wanted = Filter(known_only, key(table.game.area), containing=key(typed))
    return [door.name for door in table.doors.matching(wanted, MOST)]


@_at_table(referee=False)
def known_doors(table: Table, typed: str) -> list[str]:
    return _doors(table, typed, known_only=True)


@_at_table(referee=True)
def all_doors(table: Table, typed: str) -> list[str]:
    return _doors(table, typed, known_only=table.game.solo)


@_at_table(referee=True)
def areas(table: Table, typed: str) -> list[str]:
    if table.game.solo:
        return _matching(filter(None, [table.game.area]), typed)
    return table.doors.areas(typed, MOST)


@_at_table(referee=False)
def own_figures(table: Table, typed: str) -> list[str]:
    own = (f for f in table.game.figures if table.refereeing or f.owner == table.caller.user_id)
    return _matching((each.name for each in own), typed)


@_at_table(referee=False)
def helpers(table: Table, typed: str) -> list[str]:
    """Completes the last name of the list."""
    *chosen, last = map(tidy, typed.split(","))
    taken = set(map(key, chosen))
    free = (each.name for each in table.game.figures if key(each.name) not in taken)
    lists = (", ".join([*filter(None, chosen), name]) for name in _matching(free, last))
    return [each for each in lists if len(each) <= LONGEST]


def games(db: Db, call: Call, typed: str) -> list[str]:
    return _matching(start_and_delete.own_games(db, call.caller.user_id), typed)
