"""Rewriting all that a game has written down, a row at a time."""

from collections.abc import Callable, Iterator

from data.store import Db

_TEXTS = {"letters": ("card",), "alerts": ("body",), "journal": ("public", "secret")}
_UNSIGN = "UPDATE journal SET user_id = NULL WHERE id = ? AND user_id = ?"


def steps(db: Db, game: int, user_id: int, redacted: Callable[[str], str]) -> Iterator[None]:
    """Pass each text through `redacted`, and take the user's id off their acts."""
    for table, columns in _TEXTS.items():
        # The plus keeps SQLite from sorting all of a game's letters anew for each row.
        whose = "+game_id" if table == "letters" else "game_id"
        read = f"SELECT id, {', '.join(columns)} FROM {table} WHERE {whose} = ? AND id > ?"
        write = f"UPDATE {table} SET {', '.join(f'{each} = ?' for each in columns)} WHERE id = ?"
        row_id = 0
        while row := db.execute(f"{read} ORDER BY id LIMIT 1", (game, row_id)).fetchone():
            row_id, *texts = row
            if (new := [*map(redacted, texts)]) != texts:
                db.execute(write, (*new, row_id))
            if table == "journal":
                db.execute(_UNSIGN, (row_id, user_id))
            yield
