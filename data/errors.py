"""The store's failures, each as a sentence that says what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StoreError(Exception):
    """The database cannot be used, through no fault of the caller's. Nothing was written."""


_DAMAGED = "The database is damaged, and has been left as it is. Restore a backup."
_UNREACHABLE = "The database cannot be opened or written. Check its folder and permissions."
_MEANINGS = {
    sqlite3.SQLITE_BUSY: "The database is locked by another program. Try again in a moment.",
    sqlite3.SQLITE_FULL: "The disk is full, so nothing was saved. Free some space and try again.",
    sqlite3.SQLITE_IOERR: "The disk is full or failing, so nothing was saved. Check the disk.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_CANTOPEN: _UNREACHABLE,
    sqlite3.SQLITE_READONLY: _UNREACHABLE,
    sqlite3.SQLITE_PERM: _UNREACHABLE,
}


def damaged() -> StoreError:
    return StoreError(_DAMAGED)


def full() -> StoreError:
    return StoreError(_MEANINGS[sqlite3.SQLITE_FULL])


@contextmanager
def explained() -> Iterator[None]:
    """Turn SQLite's troubles with the file into StoreError, and let bugs through."""
    try:
        yield
    except sqlite3.Error as error:
        if meaning := _MEANINGS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise StoreError(meaning) from error
        raise
