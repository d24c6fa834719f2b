"""Transactions on SQLite or PostgreSQL, run off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from host.store.errors import StoreError, describe
from host.store.schema import migrate

__all__ = ["Database", "StoreError"]

Result = TypeVar("Result")
Work = Callable[[Connection], Result]

# Short, because a tap must be answered within seconds even when the answer is "not recorded".
PATIENCE_SECONDS = 3
# Once a write has failed, those queued behind it must not each wait that long in turn.
_IMPATIENT_MS = 100
POSTGRES_CONNECTIONS = 8
_DEADLOCK = "40P01"


@dataclass(slots=True)
class _Job:
    work: Work[Any]
    done: "asyncio.Future[Any]"


class Database:
    """`work` may run twice, after a rollback, so it must touch nothing but its connection."""

    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        self.is_postgres = self.url.get_backend_name() in ("postgres", "postgresql")
        if self.is_postgres:
            self.url = self.url.set(drivername="postgresql+psycopg")
            self._write_engine = self._read_engine = self._postgres_engine()
            self._writers = self._readers = ThreadPoolExecutor(POSTGRES_CONNECTIONS, "store")
        else:
            self._write_engine = self._sqlite_engine("BEGIN IMMEDIATE")
            self._read_engine = self._sqlite_engine("BEGIN")
            self._writers = ThreadPoolExecutor(1, "store-writer")
            self._readers = ThreadPoolExecutor(1, "store-reader")
        self._is_failing = False
        self._waiting: list[_Job] = []
        self._flusher: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Connect, and bring the tables up to date."""
        await self._in_thread(self._writers, self._write_engine, migrate)

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        await asyncio.to_thread(self._release)

    async def read(self, work: Work[Result]) -> Result:
        return await self._in_thread(self._readers, self._read_engine, work)

    async def write(self, work: Work[Result]) -> Result:
        """Return once the transaction is on disk."""
        if self.is_postgres:
            return await asyncio.get_running_loop().run_in_executor(
                self._writers, self._commit, work
            )
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        return await done

    async def scrub(self) -> None:
        """After an erasure, empty SQLite's log, where the erased rows could still be read."""
        if not self.is_postgres:
            await asyncio.get_running_loop().run_in_executor(self._writers, self._checkpoint)

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that accepts ON CONFLICT."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    async def _flush(self) -> None:
        """SQLite has one writer and a slow fsync, so whatever queued up commits together."""
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                jobs, self._waiting = self._waiting, []
                works = [job.work for job in jobs]
                results = await loop.run_in_executor(self._writers, self._commit_together, works)
                for job, result in zip(jobs, results, strict=True):
                    if job.done.cancelled():
                        continue
                    if isinstance(result, Exception):
                        job.done.set_exception(result)
                    else:
                        job.done.set_result(result)
        finally:
            self._flusher = None

    def _commit_together(self, works: Sequence[Work[Any]]) -> list[Any]:
        began = False

        def run_all(connection: Connection) -> list[Any]:
            nonlocal began
            began = True
            return [work(connection) for work in works]

        try:
            return self._commit(run_all)
        except Exception as error:
            if not began or len(works) == 1:
                return [error] * len(works)
        # One bad job must not fail its neighbours.
        return [self._commit_together([work])[0] for work in works]

    def _commit(self, work: Work[Result]) -> Result:
        try:
            result = _transact(self._write_engine, work)
        except StoreError:
            self._is_failing = True
            raise
        self._is_failing = False
        return result

    def _checkpoint(self) -> None:
        with closing(self._write_engine.raw_connection()) as connection, suppress(sqlite3.Error):
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @staticmethod
    async def _in_thread(pool: ThreadPoolExecutor, engine: Engine, work: Work[Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(pool, _transact, engine, work)

    def _release(self) -> None:
        for pool in (self._writers, self._readers):
            pool.shutdown()
        for engine in (self._read_engine, self._write_engine):
            engine.dispose()

    def _postgres_engine(self) -> Engine:
        patience = PATIENCE_SECONDS * 1000
        engine = create_engine(
            self.url,
            pool_size=POSTGRES_CONNECTIONS,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={
                "connect_timeout": PATIENCE_SECONDS,
                "tcp_user_timeout": 3 * patience,
                "options": f"-c lock_timeout={patience}",
            },
        )

        @event.listens_for(engine, "begin")
        def start(connection: Connection) -> None:
            if self._is_failing:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_IMPATIENT_MS}")

        return engine

    def _sqlite_engine(self, begin: str) -> Engine:
        engine = create_engine(
            self.url, hide_parameters=True, connect_args={"timeout": PATIENCE_SECONDS}
        )

        @event.listens_for(engine, "connect")
        def configure(connection: Any, _record: object) -> None:
            # The driver's own BEGIN comes too late to cover a read before a write.
            connection.isolation_level = None
            connection.execute("PRAGMA journal_mode=WAL")
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA secure_delete=ON")

        @event.listens_for(engine, "begin")
        def start(connection: Connection) -> None:
            patience = _IMPATIENT_MS if self._is_failing else PATIENCE_SECONDS * 1000
            if connection.info.get("patience") != patience:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {patience}")
                connection.info["patience"] = patience
            connection.exec_driver_sql(begin)

        return engine


def _transact(engine: Engine, work: Work[Result], retries: int = 2) -> Result:
    try:
        with engine.begin() as connection:
            return work(connection)
    except SQLAlchemyError as error:
        cause = error.orig if isinstance(error, DBAPIError) else None
        if retries and getattr(cause, "sqlstate", None) == _DEADLOCK:
            return _transact(engine, work, retries - 1)
        raise StoreError(describe(cause or error)) from None
