"""The database as a file: checking it, migrating it and copying it."""

import sqlite3
import tempfile
from contextlib import closing
from importlib.resources import files
from itertools import count
from pathlib import Path

from data.errors import StoreError, damaged, explained

APPLICATION_ID = int.from_bytes(b"DOOR")
# Longer than Discord's three seconds, because the reply is deferred while a lock is waited out.
BUSY_SECONDS = 15


def migrations() -> list[str]:
    scripts = (each for each in (files("data") / "migrations").iterdir() if each.is_file())
    return [each.read_text("utf-8") for each in sorted(scripts, key=lambda each: each.name)]


def connect_to_read(path: Path) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?mode=ro"
    return sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None)


def connect_to_write(path: Path) -> sqlite3.Connection:
    """Create or upgrade the database. A file that is not ours to use is left untouched."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    scripts = migrations()
    version = _checked_version(path)
    if version > len(scripts):
        raise StoreError(
            "The database was written by a newer version of Doorwarden, and has been left as it "
            "is. Upgrade Doorwarden, or restore a backup made before the upgrade."
        )
    if 0 < version < len(scripts):
        copies = (path.with_name(f"{path.name}.v{version}-{each}.bak") for each in count(1))
        backup(path, next(each for each in copies if not each.exists()))
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
        db.execute("PRAGMA secure_delete = ON")
        for number, script in enumerate(scripts[version:], version + 1):
            db.executescript(
                f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )
        db.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        db.close()
        raise
    return db


def _checked_version(path: Path) -> int:
    with closing(connect_to_read(path)) as db:
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise damaged()
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise StoreError(
                "The database belongs to another program, or to a newer version of this one, and "
                "has been left as it is. Point DOORWARDEN_DB at another file."
            )
        return version


def backup(path: Path, target: Path) -> None:
    """A consistent copy, even while the bot runs. It appears whole or not at all."""
    if not path.is_file():
        raise StoreError(f"There is no database at {path}. Check DOORWARDEN_DB.")
    if target.exists():
        raise StoreError(f"{target} already exists, and has been left as it is. Pick a new name.")
    if not target.parent.is_dir():
        raise StoreError(f"There is no folder {target.parent} to put the backup in.")
    with explained(), tempfile.TemporaryDirectory(dir=target.parent) as folder:
        _checked_version(path)
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        with closing(connect_to_read(path)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        draft.replace(target)
