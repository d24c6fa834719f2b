"""Transactions on PostgreSQL, side by side."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from host.store.errors import NoAnswerError, StoreCause, StoreError, describe
from host.store.transaction import LOCK_WAIT_MS, SHORT_LOCK_WAIT_MS, Transaction

CONNECTIONS = 8
_ATTEMPTS = 3
_CONNECTION_DEFAULTS = {"connect_timeout": "3", "tcp_user_timeout": "9000"}
_CAUSES: dict[type[BaseException], StoreCause] = {
    psycopg.errors.LockNotAvailable: StoreCause.TIMED_OUT,
    psycopg.errors.QueryCanceled: StoreCause.TIMED_OUT,
    psycopg.errors.ReadOnlySqlTransaction: StoreCause.READ_ONLY,
    psycopg.errors.InsufficientPrivilege: StoreCause.READ_ONLY,
    psycopg.errors.UndefinedTable: StoreCause.MISSING,
    psycopg.errors.UndefinedColumn: StoreCause.MISSING,
    psycopg.errors.UndefinedFile: StoreCause.DAMAGED,
    psycopg.errors.DataCorrupted: StoreCause.DAMAGED,
    psycopg.errors.IndexCorrupted: StoreCause.DAMAGED,
    psycopg.errors.UniqueViolation: StoreCause.DAMAGED,
    psycopg.errors.DiskFull: StoreCause.FULL,
}


class PostgresBackend:
    def __init__(self, url: URL) -> None:
        self._engine = create_engine(
            url.set(query={**_CONNECTION_DEFAULTS, **url.query}),
            pool_size=CONNECTIONS,
            hide_parameters=True,
            # Behind PgBouncer, the next transaction may run on another server connection.
            connect_args={"prepare_threshold": None},
        )
        self._threads = ThreadPoolExecutor(CONNECTIONS, "store")
        self._lock_wait_ms = LOCK_WAIT_MS

    def start(self, transaction: Transaction) -> None:
        self._threads.submit(self._run, transaction)

    async def watch_files(self) -> None:
        """The server has them."""

    async def scrub(self) -> None:
        """The server's own vacuum does it."""

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()

    def _run(self, transaction: Transaction) -> None:
        outcome: object
        for _ in range(_ATTEMPTS):
            try:
                outcome = self._attempt(transaction)
            except DBAPIError as error:
                outcome = _as_store_error(error, transaction)
                if isinstance(error.orig, psycopg.errors.LockNotAvailable):
                    self._lock_wait_ms = SHORT_LOCK_WAIT_MS
                # A pooled connection is found dead at its first use after the server restarts.
                is_deadlock = isinstance(error.orig, psycopg.errors.DeadlockDetected)
                if (is_deadlock or error.connection_invalidated) and not transaction.is_committing:
                    continue
            except Exception as error:
                outcome = error
            break
        transaction.finish_from_thread(outcome)

    def _attempt(self, transaction: Transaction) -> object:
        transaction.proceed()
        with self._engine.connect() as connection:
            transaction.proceed(partial(_cut, connection.connection.driver_connection))
            try:
                result = self._run_and_commit(transaction, connection)
            finally:
                transaction.proceed()
        if transaction.writes:
            self._lock_wait_ms = LOCK_WAIT_MS
        return result

    def _run_and_commit(self, transaction: Transaction, connection: Connection) -> object:
        with connection.begin():
            # Not the `options` start-up parameter, which PgBouncer refuses.
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = {self._lock_wait_ms}")
            result = transaction.work(connection)
            transaction.start_commit()
        return result


def _cut(connection: Any) -> None:
    """Shut a connection's socket: its thread wakes, and the server rolls the transaction back."""
    with (
        suppress(OSError, psycopg.Error),
        socket.socket(fileno=socket.dup(connection.fileno())) as link,
    ):
        link.shutdown(socket.SHUT_RDWR)


def _as_store_error(error: DBAPIError, transaction: Transaction) -> StoreError:
    original = error.orig or error
    if isinstance(original, psycopg.errors.ConnectionTimeout):
        return NoAnswerError()
    return StoreError(
        describe(original),
        _CAUSES.get(type(original), StoreCause.UNREACHABLE),
        maybe_recorded=transaction.is_committing and error.connection_invalidated,
    )
