"""Transactions, off the event loop."""

import asyncio
import shutil
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import aiosqlite

from data import files
from data.errors import StoreError, explained, full

Db = sqlite3.Connection
T = TypeVar("T")
_Job = tuple[Callable[[Db], Any], Future[Any]]
AT_A_TIME = 16
STEPS_SECONDS = 0.025  # of processor time, in one transaction of a long job


class _Worker(aiosqlite.Connection):
    """Runs whole transactions on aiosqlite's thread.

    So transactions cannot interleave, a cancelled task cannot leave one half done, and an act
    crosses threads once, however many statements it takes.
    """

    def __init__(self, connect: Callable[[Path], Db], path: Path) -> None:
        super().__init__(partial(connect, path), iter_chunk_size=64)

    async def __aenter__(self) -> "_Worker":
        try:
            await self
        except Exception:
            # Its thread is stopping, and must report that to a loop that is still open.
            self._thread.join()
            raise
        return self

    async def run(self, job: Callable[[Db], T]) -> T:
        return cast(T, await self._execute(job, self._conn))  # type: ignore[no-untyped-call]


def _transaction(begin: str, work: Callable[[Db], T], db: Db) -> T:
    with db:
        db.execute(begin)
        return work(db)


@contextmanager
def rolled_back(db: Db) -> Iterator[None]:
    """Within a transaction: whatever is written in this block is taken back at its end."""
    db.execute("SAVEPOINT trial")
    try:
        yield
    finally:
        if db.in_transaction:  # a full disk may have ended it already
            db.execute("ROLLBACK TO trial")
            db.execute("RELEASE trial")


def _apart(work: Callable[[Db], T], outcome: Future[T], db: Db) -> Callable[[], None]:
    """One job of several, which fails alone. Returns how to report it once all are committed."""
    db.execute("SAVEPOINT job")
    try:
        report = partial(outcome.set_result, work(db))
    except Exception as error:
        if not db.in_transaction:  # as after a full disk, which takes back the others too
            raise
        db.execute("ROLLBACK TO job")
        report = partial(outcome.set_exception, error)
    db.execute("RELEASE job")
    return report


def _in_one_commit(jobs: list[_Job], db: Db) -> None:
    jobs = [job for job in jobs if job[1].set_running_or_notify_cancel()]

    def each_in_turn(db: Db) -> list[Callable[[], None]]:
        if len(jobs) == 1:
            [(work, outcome)] = jobs
            return [partial(outcome.set_result, work(db))]
        return [_apart(work, outcome, db) for work, outcome in jobs]

    try:
        reports = _transaction("BEGIN IMMEDIATE", each_in_turn, db)
    except Exception as error:
        reports = [partial(outcome.set_exception, error) for _, outcome in jobs]
    for report in reports:
        report()


def take_steps(steps: Iterator[None]) -> bool:
    """As many as may hold up other tables. True if there may be more."""
    until = time.thread_time() + STEPS_SECONDS
    return any(time.thread_time() > until for _ in steps)


def _empty_the_log(db: Db) -> bool:
    """False if someone is reading. Waiting for them here would hold up every table."""
    db.execute("PRAGMA busy_timeout = 0")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {files.BUSY_SECONDS * 1000}")


class Store:
    def __init__(self, path: Path, writer: _Worker) -> None:
        self.path = path
        self._writer = writer
        self._waiting: list[_Job] = []
        self._turn = asyncio.Lock()
        self._flush_due = False
        self.arriving: set[int] = set()  # games that are being imported, and have no channel yet

    async def write(self, work: Callable[[Db], T]) -> T:
        """All of `work` is on the disk when this returns, or none of it if it raises.

        Writes that queue up cross to the thread together and share one commit, which is most of
        what a write costs. One that raises is taken back alone.
        """
        outcome: Future[T] = Future()
        self._waiting.append((work, outcome))
        try:
            async with self._turn:
                while not outcome.done():
                    jobs, self._waiting = self._waiting[:AT_A_TIME], self._waiting[AT_A_TIME:]
                    await self._writer.run(partial(_in_one_commit, jobs))
        finally:
            outcome.cancel()  # a cancelled caller's work is dropped, unless it has begun
        with explained():
            return outcome.result()

    def require_room(self, size: int) -> None:
        """Before a large write, since on a disk that it had filled it could not even be undone."""
        if shutil.disk_usage(self.path.parent).free < size:
            raise full()

    async def write_in_steps(self, work: Callable[[Db], Iterator[None]]) -> None:
        """A long job, which may be committed wherever it yields, to give other tables a turn."""
        steps = await self.write(work)
        while await self.write(lambda _: take_steps(steps)):
            pass

    async def read(self, work: Callable[[Db], T]) -> T:
        """Reads one consistent state on a connection of its own, so it holds up no act."""
        reader = _Worker(files.connect_to_read, self.path)
        try:
            with explained():
                async with reader:
                    return await reader.run(partial(_transaction, "BEGIN", work))
        finally:
            if self._flush_due:
                with suppress(StoreError):
                    await self.flush_deleted()

    async def flush_deleted(self) -> None:
        """Empty the write-ahead log, where deleted rows would otherwise linger.

        If a read is in the way, it is done when that read ends.
        """
        self._flush_due = True
        with explained():
            self._flush_due = not await self._writer.run(_empty_the_log)


@asynccontextmanager
async def open_store(path: Path) -> AsyncIterator[Store]:
    with explained():
        async with _Worker(files.connect_to_write, path) as writer:
            yield Store(path, writer)
