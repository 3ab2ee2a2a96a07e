"""The logs, and taking acts back."""

from itertools import islice

from bot.cards import alerts as alert_cards
from bot.cards import log as log_cards
from bot.cards.log import Logged
from bot.cards.parts import layout
from bot.game.core import codec, commit, outbox, place_store
from bot.game.core.door_store import row_of
from bot.game.core.request import Reply
from bot.game.core.session import Table, use_case
from bot.game.referee import inbox
from bot.rules.actions import known_areas
from bot.rules.refusal import Refusal
from data import alerts, doors, journal, letters

USUAL_COUNT = 10
ENTRY_CHARACTERS = 200_000
LOG_CHARACTERS = 3_000_000  # in one reply
_LINE_COST = 20  # a line takes as long to lay out as this many characters


def _logged(entry: journal.Entry, *, secrets: bool) -> Logged:
    if not secrets:
        return Logged(entry.turn, entry.public, entry.undone)
    rolls = codec.rolls(entry.dice) if len(entry.dice) < ENTRY_CHARACTERS else []
    return Logged(entry.turn, entry.public, entry.undone, entry.secret, rolls, entry.user_id)


def _cost(text: str) -> int:
    return len(text) + _LINE_COST * len(text.splitlines())


def _log(table: Table, title: str, count: int, *, secrets: bool) -> Reply:
    entries = journal.newest_first(
        table.db, table.row.id, ENTRY_CHARACTERS, public_only=not secrets
    )
    logged: list[Logged] = []
    room, cut = LOG_CHARACTERS, False
    for entry in islice(entries, count):
        texts = (entry.public, entry.secret, entry.dice) if secrets else (entry.public,)
        room -= sum(map(_cost, texts))
        cut |= room < 0 or max(map(len, texts)) == ENTRY_CHARACTERS
        if room < 0 and logged:
            break
        logged.append(_logged(entry, secrets=secrets))
    card = log_cards.log(title, logged[::-1])
    return commit.answer(table, layout.folded(card, cut=cut))


@use_case(long=True)
def public_log(table: Table, count: int = USUAL_COUNT) -> Reply:
    return _log(table, "Log", count, secrets=False)


@use_case(referee=True, long=True)
def full_log(table: Table, count: int = USUAL_COUNT) -> Reply:
    return _log(table, "Referee's log", count, secrets=True)


@use_case(referee=True)
def undo(table: Table) -> Reply:
    db, game_id = table.db, table.row.id
    last = journal.pop_undo(db, game_id)
    if last is None:
        raise Refusal("nothing_to_undo")
    entry_id, entry, stored = last
    before = codec.snapshot(stored)
    table.scene.game = before.game
    doors.delete(db, game_id, before.doors)
    doors.put(db, game_id, [row_of(door) for door in before.doors.values() if door])
    place_store.restore(db, game_id, before.areas, before.passages)
    # An act from before there were areas restores doors, and the party, to names alone.
    known_areas.imply(table.places, filter(None, before.doors.values()), before.game.area)
    for alert_id, status in before.alerts.items():
        alerts.set_status(db, alert_id, status)
    raised = alerts.raised_by(db, game_id, entry_id)
    for row in raised:
        _retract(table, row)
    logged = Logged(entry.turn, entry.public, True, entry.secret)
    told = log_cards.undone_publicly(logged) if entry.public else None
    return commit.privately(table, log_cards.undone(logged, len(raised)), told, undoable=False)


def _retract(table: Table, row: alerts.AlertRow) -> None:
    alerts.set_status(table.db, row.id, "retracted")
    unaware = letters.recall(table.db, row.id)
    game, filed = table.game, inbox.filed(row)
    if game.solo:
        table.targets += outbox.to_table(table.db, table.row, alert_cards.solo_retraction(filed))
    else:
        card = alert_cards.retraction(filed, game)
        table.targets += outbox.to_referees(table.db, table.row, game, row.id, card, unaware)
