"""The logs, and taking acts back."""

from bot.cards import alerts as alert_cards
from bot.cards import record
from bot.cards.record import Logged
from bot.game import codec, inbox, outcome, post
from bot.game.call import Reply
from bot.game.doormap import row_of
from bot.game.table import Table, use_case
from bot.rules.refusal import Refusal
from data import alerts, doors, journal, letters

USUAL_COUNT = 10


@use_case(long=True)
def public_log(table: Table, count: int = USUAL_COUNT) -> Reply:
    entries = journal.latest(table.db, table.row.id, count, public_only=True)
    logged = [Logged(each.turn, each.public, each.undone) for each in entries]
    return outcome.answer(table, record.log("Log", logged))


@use_case(referee=True, long=True)
def full_log(table: Table, count: int = USUAL_COUNT) -> Reply:
    logged = [
        Logged(
            each.turn, each.public, each.undone, each.secret, codec.rolls(each.dice), each.user_id
        )
        for each in journal.latest(table.db, table.row.id, count, public_only=False)
    ]
    return outcome.answer(table, record.log("Referee's log", logged))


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
    for alert_id, status in before.alerts.items():
        alerts.set_status(db, alert_id, status)
    raised = alerts.raised_by(db, game_id, entry_id)
    for row in raised:
        _retract(table, row)
    logged = Logged(entry.turn, entry.public, True, entry.secret)
    told = record.undone_publicly(logged) if entry.public else None
    return outcome.privately(table, record.undone(logged, len(raised)), told, undoable=False)


def _retract(table: Table, row: alerts.AlertRow) -> None:
    alerts.set_status(table.db, row.id, "retracted")
    unaware = letters.recall(table.db, row.id)
    game, filed = table.game, inbox.filed(row)
    if game.solo:
        table.targets += post.to_table(table.db, table.row, alert_cards.solo_retraction(filed))
    else:
        card = alert_cards.retraction(filed, game)
        table.targets += post.to_referees(table.db, table.row, game, row.id, card, unaware)
