"""One running bot for each database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from data.errors import StoreError, explained


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Locks an empty file beside the database, so backups and other readers are not held up.

    The system frees the lock when the process ends, however it ends.
    """
    real = database.resolve()
    real.parent.mkdir(parents=True, exist_ok=True)
    with explained():
        lock = sqlite3.connect(f"{real}.lock", timeout=0, isolation_level=None)
    with closing(lock):
        with explained():
            _take(lock, database)
        yield


def _take(lock: sqlite3.Connection, database: Path) -> None:
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            f"Doorwarden is already running on {database}: stop it first, or point DOORWARDEN_DB "
            "at another file."
        ) from None
