"""A connection to SQLite, the thread that uses it, and the meaning of its errors."""

import sqlite3
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from host.store.errors import StoreCause, StoreError, describe
from host.store.transaction import LOCK_WAIT_MS, SHORT_LOCK_WAIT_MS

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


class ConnectionThread:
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
