"""Transactions on SQLite: one thread reads, and one commits whatever has queued up, together."""

import asyncio
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from host.store import schema
from host.store.errors import StoreCause, StoreError, describe
from host.store.sqlite_files import FileState, SqliteFiles
from host.store.transaction import LOCK_WAIT_MS, SHORT_LOCK_WAIT_MS, Transaction, call_on_loop

_CHECKPOINT_WAIT_MS = 1000
_CAUSES = {
    sqlite3.SQLITE_BUSY: StoreCause.TIMED_OUT,
    sqlite3.SQLITE_LOCKED: StoreCause.TIMED_OUT,
    sqlite3.SQLITE_READONLY: StoreCause.READ_ONLY,
    sqlite3.SQLITE_PERM: StoreCause.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: StoreCause.DAMAGED,
    sqlite3.SQLITE_NOTADB: StoreCause.DAMAGED,
    sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY: StoreCause.DAMAGED,
    sqlite3.SQLITE_FULL: StoreCause.FULL,
    # What a quota or a limit on file size gives.
    sqlite3.SQLITE_IOERR_WRITE: StoreCause.FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: StoreCause.FULL,
}


class _Worker:
    """A thread with its own connection. Whoever uses the connection holds the lock."""

    def __init__(self, engine: Engine, name: str, begin: str) -> None:
        self.thread = ThreadPoolExecutor(1, name)
        self.lock = threading.Lock()
        self._engine, self._begin = engine, begin
        self._open: tuple[Connection, sqlite3.Connection] | None = None
        self._lock_wait_ms = self._applied_wait_ms = LOCK_WAIT_MS

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        connection, driver = self._connect(self._lock_wait_ms)
        try:
            driver.execute(self._begin)
        except sqlite3.Error:
            self._lock_wait_ms = SHORT_LOCK_WAIT_MS
            raise
        self._lock_wait_ms = LOCK_WAIT_MS
        with connection.begin():
            yield connection

    def checkpoint(self) -> None:
        """Move the write-ahead log into the database file, and empty it."""
        if self._open is not None:
            with suppress(sqlite3.Error):
                self._connect(_CHECKPOINT_WAIT_MS)[1].execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def disconnect(self) -> None:
        if self._open is not None:
            self._open[0].close()
        self._open, self._applied_wait_ms = None, LOCK_WAIT_MS

    def _connect(self, lock_wait_ms: int) -> tuple[Connection, sqlite3.Connection]:
        if self._open is None:
            connection = self._engine.connect()
            driver = connection.connection.driver_connection
            assert driver is not None
            self._open = connection, driver
        if lock_wait_ms != self._applied_wait_ms:
            self._open[1].execute(f"PRAGMA busy_timeout = {lock_wait_ms}")
            self._applied_wait_ms = lock_wait_ms
        return self._open


class SqliteBackend:
    def __init__(self, url: URL) -> None:
        self._files = SqliteFiles(Path(url.database or ""))
        engine = create_engine(url, creator=self._connect, poolclass=NullPool, hide_parameters=True)
        self._reader = _Worker(engine, "store-reader", "BEGIN")
        self._writer = _Worker(engine, "store-writer", "BEGIN IMMEDIATE")
        self._waiting: list[Transaction] = []
        self._is_idle = asyncio.Event()
        self._is_idle.set()
        self._known: FileState | None = None
        """The files as we last left them. None until they are watched."""
        self._fault: Exception | None = None
        """The damage that was found in the files, in their known state."""

    def start(self, transaction: Transaction) -> None:
        if not transaction.writes:
            self._reader.thread.submit(self._read, transaction)
            return
        self._waiting.append(transaction)
        if self._is_idle.is_set():
            self._is_idle.clear()
            transaction.loop.call_soon(self._finish_and_go_on, (), ())

    async def watch_files(self) -> None:
        self._known = await asyncio.wrap_future(self._writer.thread.submit(self._files.state))

    async def scrub(self) -> None:
        await asyncio.wrap_future(self._writer.thread.submit(self._scrub))

    async def close(self) -> None:
        await self._is_idle.wait()
        await asyncio.to_thread(self._release)

    def _finish_and_go_on(self, batch: Sequence[Transaction], outcomes: Sequence[object]) -> None:
        for transaction, outcome in zip(batch, outcomes, strict=True):
            transaction.finish(outcome)
        if not self._waiting:
            self._is_idle.set()
            return
        following, self._waiting = self._waiting, []
        self._writer.thread.submit(self._write, following)

    def _read(self, transaction: Transaction) -> None:
        transaction.finish_from_thread(self._run(self._reader, [transaction])[0])

    def _write(self, batch: Sequence[Transaction]) -> None:
        call_on_loop(batch[0].loop, self._finish_and_go_on, batch, self._run(self._writer, batch))

    def _run(self, worker: _Worker, batch: Sequence[Transaction]) -> list[object]:
        """One outcome for each: its result, or an exception."""
        is_in_work = False
        try:
            self._check_files()
            with worker.lock:
                with worker.transaction() as connection:
                    is_in_work = True
                    results = [transaction.work(connection) for transaction in batch]
                    for transaction in batch:
                        transaction.start_commit()
                    is_in_work = False
                if worker is self._writer:
                    self._note_own_write()
            return results
        except Exception as error:
            if not is_in_work or len(batch) == 1:
                return [self._failure(error)] * len(batch)
        # One that fails, or was abandoned, must not fail the others.
        for transaction in batch:
            transaction.is_committing = False
        return [self._run(worker, [transaction])[0] for transaction in batch]

    def _failure(self, error: Exception) -> Exception:
        failure = as_store_error(error)
        if failure is not error and is_damage(failure) and self._known is not None:
            # A disk can fail with no change to the file's dates. This forces a full check.
            self._known = self._known._replace(modified_ns=0)
        return failure

    def _check_files(self) -> None:
        """SQLite itself would go on writing to a file that is deleted, and confirm every move."""
        if self._known is not None and self._files.state() != self._known:
            with self._writer.lock, self._reader.lock:
                # What the reader saw may have been a commit of ours, which has ended since.
                if (state := self._files.state()) != self._known:
                    self._reopen(state, self._known)
        if self._fault is not None:
            raise StoreError(str(self._fault), StoreCause.DAMAGED)

    def _reopen(self, state: FileState, known: FileState) -> None:
        if state.file is None:
            # The connections stay open, so that moving the file back loses nothing.
            raise StoreError("its file has been deleted or moved", StoreCause.MISSING)
        if state.file == known.file or state.log == known.log:
            # A deleted log holds confirmed moves, and one left behind is not the new file's.
            self._writer.checkpoint()
        self._reader.disconnect()
        self._writer.disconnect()
        if not state.size:
            raise StoreError("its file has been replaced by an empty one", StoreCause.MISSING)
        try:
            with self._writer.transaction() as connection:
                if not schema.is_ours(connection):
                    raise StoreError("its file has been replaced", StoreCause.MISSING)
                schema.check_integrity(connection)
                schema.prepare(connection)
            self._fault = None
        except Exception as error:
            fault = as_store_error(error)
            if not is_damage(fault):
                raise
            # Checking takes time, and will say the same until the files change.
            self._fault = fault
        self._known = self._files.state()

    def _note_own_write(self) -> None:
        if self._known is None:
            return
        state = self._files.state()
        if (state.file, state.log) != (self._known.file, self._known.log):
            message = "its file was deleted or replaced during a write"
            raise StoreError(message, StoreCause.MISSING, maybe_recorded=True)
        self._known = state

    def _scrub(self) -> None:
        with suppress(StoreError, DBAPIError, sqlite3.Error):
            self._check_files()
            with self._writer.lock:
                self._writer.checkpoint()
                self._note_own_write()

    def _release(self) -> None:
        for worker in (self._reader, self._writer):
            worker.thread.shutdown()
        self._reader.disconnect()
        self._writer.disconnect()

    def _connect(self) -> sqlite3.Connection:
        self._files.check_writable()
        connection = connect(self._files.path)
        try:
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection


def connect(file: Path | str, *, uri: bool = False) -> sqlite3.Connection:
    """The caller sends BEGIN: the driver's own would come after the first read."""
    connection = sqlite3.connect(
        file, LOCK_WAIT_MS / 1000, isolation_level=None, check_same_thread=False, uri=uri
    )
    # Otherwise one damaged byte fails the whole query, with an error that quotes the row.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


def as_store_error(error: Exception) -> Exception:
    """An error that is not the database's is returned as it is."""
    original = error.orig if isinstance(error, DBAPIError) else error
    if not isinstance(original, sqlite3.Error):
        return error
    code, message = getattr(original, "sqlite_errorcode", 0), describe(original)
    cause = _CAUSES.get(code) or _CAUSES.get(code & 0xFF, StoreCause.UNREACHABLE)
    if message.startswith(("no such table", "no such column")):
        cause = StoreCause.MISSING
    return StoreError(message, cause, maybe_recorded=code == sqlite3.SQLITE_IOERR_FSYNC)


def is_damage(error: Exception) -> bool:
    return isinstance(error, StoreError) and error.cause is StoreCause.DAMAGED
