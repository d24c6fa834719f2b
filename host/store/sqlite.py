"""Transactions on SQLite: one thread reads, and one commits whatever has queued up, together."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from host.store import schema
from host.store.errors import StoreCause, StoreError
from host.store.sqlite_connection import ConnectionThread, as_store_error, connect, is_damage
from host.store.sqlite_files import FileState, SqliteFiles
from host.store.transaction import Transaction, call_on_loop


class SqliteBackend:
    def __init__(self, url: URL) -> None:
        self._files = SqliteFiles(Path(url.database or ""))
        engine = create_engine(url, creator=self._connect, poolclass=NullPool, hide_parameters=True)
        self._reader = ConnectionThread(engine, "store-reader", "BEGIN")
        self._writer = ConnectionThread(engine, "store-writer", "BEGIN IMMEDIATE")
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

    def _run(self, worker: ConnectionThread, batch: Sequence[Transaction]) -> list[object]:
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
        if self._known is not None and self._files.state().differs_from(self._known):
            with self._writer.lock, self._reader.lock:
                # What the reader saw may have been a commit of ours, which has ended since.
                if (state := self._files.state()).differs_from(self._known):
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
