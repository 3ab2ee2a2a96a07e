"""Rows of alerts: what the referee must hear of, and what has become of each."""

from typing import Literal, NamedTuple

from data.store import Db

Status = Literal["asking", "unannounced", "done", "retracted"]


class AlertRow(NamedTuple):
    id: int
    status: Status
    body: str
    unread: bool = False


def add(db: Db, game: int, entry_id: int | None, status: Status, body: str) -> int:
    sql = "INSERT INTO alerts (game_id, entry_id, status, body) VALUES (?, ?, ?, ?)"
    return db.execute(sql, (game, entry_id, status, body)).lastrowid or 0


def _rows(db: Db, game: int, where: str, *values: object) -> list[AlertRow]:
    sql = f"SELECT id, status, body FROM alerts WHERE game_id = ? AND {where} ORDER BY id"
    return [AlertRow(*row) for row in db.execute(sql, (game, *values))]


def get(db: Db, game: int, alert_id: int) -> AlertRow | None:
    return next(iter(_rows(db, game, "id = ?", alert_id)), None)


def with_status(db: Db, game: int, status: Status) -> list[AlertRow]:
    return _rows(db, game, "status = ?", status)


def raised_by(db: Db, game: int, entry_id: int) -> list[AlertRow]:
    return _rows(db, game, "entry_id = ?", entry_id)


def every(db: Db, game: int) -> list[AlertRow]:
    return _rows(db, game, "1")


def set_status(db: Db, alert_id: int, status: Status) -> None:
    db.execute("UPDATE alerts SET status = ? WHERE id = ?", (status, alert_id))


def inbox(db: Db, game: int, user_id: int, limit: int, offset: int) -> list[AlertRow]:
    """Undelivered ones in the order they happened, then open questions, then the newest."""
    rows = db.execute(
        "SELECT id, status, body, EXISTS (SELECT 1 FROM letters WHERE alert_id = alerts.id"
        " AND (target = ? OR route = 'alerts')) AS unread FROM alerts WHERE game_id = ?"
        " ORDER BY unread DESC, CASE WHEN unread THEN id END, status = 'asking' DESC, id DESC"
        " LIMIT ? OFFSET ?",
        (user_id, game, limit, offset),
    )
    return [AlertRow(*row) for row in rows]
