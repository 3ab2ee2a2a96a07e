"""Rows of messages still to be delivered."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from data.store import Db

Route = Literal["dm", "alerts", "table"]
NOBODY = 0


class Letter(NamedTuple):
    game_id: int
    alert_id: int | None
    route: Route
    target: int
    card: str
    parked: bool = False
    id: int = 0


_COLUMNS = "game_id, alert_id, route, target, card, parked"


def add(db: Db, letter: Letter) -> None:
    db.execute(f"INSERT INTO letters ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", letter[:-1])


def waiting_targets(db: Db) -> list[int]:
    return [each for (each,) in db.execute("SELECT DISTINCT target FROM letters WHERE NOT parked")]


def next_for(db: Db, target: int) -> Letter | None:
    sql = f"SELECT {_COLUMNS}, id FROM letters WHERE target = ? AND NOT parked ORDER BY id LIMIT 1"
    row = db.execute(sql, (target,)).fetchone()
    return Letter(*row) if row else None


def delete(db: Db, letter_id: int) -> bool:
    """False if it had already gone."""
    return db.execute("DELETE FROM letters WHERE id = ?", (letter_id,)).rowcount > 0


def park(db: Db, letter_id: int) -> None:
    db.execute("UPDATE letters SET parked = 1 WHERE id = ?", (letter_id,))


def mark_read(db: Db, user_id: int, alert_ids: Iterable[int]) -> None:
    db.executemany(
        "DELETE FROM letters WHERE alert_id = ? AND target = ?",
        [(each, user_id) for each in alert_ids],
    )


def recall(db: Db, alert_id: int) -> set[int]:
    """Drop an alert's letters. Returns who has certainly not seen it."""
    sql = "SELECT target FROM letters WHERE alert_id = ? AND parked"
    unaware = {target for (target,) in db.execute(sql, (alert_id,))}
    db.execute("DELETE FROM letters WHERE alert_id = ?", (alert_id,))
    return unaware


def hand_over(db: Db, game: int, user_id: int) -> None:
    """Give a new referee, as unread, every alert that another has not received."""
    db.execute(
        f"INSERT INTO letters ({_COLUMNS}) SELECT game_id, alert_id, 'dm', ?, card, 1 FROM letters"
        " WHERE game_id = ? AND route = 'dm' AND alert_id IS NOT NULL GROUP BY alert_id",
        (user_id, game),
    )
    db.execute("DELETE FROM letters WHERE game_id = ? AND target = ?", (game, NOBODY))


def dismiss(db: Db, game: int, user_id: int, *, last_referee: bool) -> None:
    """Nothing more goes to a former referee. The last one's unread alerts wait for the next."""
    where = "WHERE game_id = ? AND route = 'dm' AND target = ?"
    if last_referee:
        db.execute(
            f"UPDATE letters SET target = {NOBODY}, parked = 1 {where} AND alert_id IS NOT NULL",
            (game, user_id),
        )
    db.execute(f"DELETE FROM letters {where}", (game, user_id))
