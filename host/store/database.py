"""Transactions on SQLite or PostgreSQL, run off the event loop and answered within seconds."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection, make_url

from host import clock
from host.store import leases, parties, receipts, schema
from host.store.errors import NoAnswerError, StoreError
from host.store.sqlite import SqliteBackend
from host.store.transaction import Backend, Transaction

Result = TypeVar("Result")
Work = Callable[[Connection], Result]

ANSWER_SECONDS = 3.3
"""Just over the wait for a lock. With the time added for a COMMIT, it stays under five."""
_SECONDS_IN_AN_OUTAGE = 0.05
_SECONDS_BETWEEN_PROBES = 1


class Database:
    """`work` may run twice, after a rollback, so it must touch nothing but its connection."""

    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        self.is_postgres = self.url.get_backend_name() in ("postgres", "postgresql")
        self._backend: Backend
        if self.is_postgres:
            # Its driver is an optional extra.
            from host.store.postgres import PostgresBackend

            self.url = self.url.set(drivername="postgresql+psycopg")
            self._backend = PostgresBackend(self.url)
        else:
            self._backend = SqliteBackend(self.url)
        self._outage: asyncio.Task[None] | None = None
        """Runs from a transaction that got no answer until the database answers again."""

    async def open(self) -> None:
        """Connect, check the database, and bring its tables and our clock up to date."""
        await self.run_long(partial(schema.check_integrity, quick=True), writes=False)
        await self.run_long(schema.prepare, writes=True)
        clock.catch_up(await self.run_long(_latest_time, writes=False))
        await self._backend.watch_files()

    async def close(self) -> None:
        if self._outage is not None:
            self._outage.cancel()
        await self._backend.close()

    async def read(self, work: Work[Result]) -> Result:
        return await self._run(work, writes=False)

    async def write(self, work: Work[Result]) -> Result:
        """Return once the transaction is on disk."""
        return await self._run(work, writes=True)

    async def run_long(self, work: Work[Result], *, writes: bool) -> Result:
        """For a migration, a backup or a check: no time limit, while the server still answers."""
        # A server that is silent from the start is found sooner without a probe beside this.
        await self.read(lambda _: None)
        transaction = Transaction(work, writes=writes, seconds=None)
        self._backend.start(transaction)
        try:
            while not (await asyncio.wait([transaction.result], timeout=_SECONDS_BETWEEN_PROBES))[
                0
            ]:
                if self.is_postgres:
                    await self._probe_while(transaction)
        finally:
            if transaction.result.cancel():
                transaction.abandon()
        result: Result = transaction.result.result()
        return result

    async def scrub(self) -> None:
        """After an erasure, empty SQLite's log, where the erased rows could still be read."""
        await self._backend.scrub()

    async def _run(self, work: Work[Result], *, writes: bool) -> Result:
        if self._outage is not None:
            # Taps queue behind one another, so they cannot each wait for the whole time.
            await asyncio.wait([self._outage], timeout=_SECONDS_IN_AN_OUTAGE)
            if self._outage is not None:
                raise NoAnswerError
        try:
            result: Result = await self._start(work, writes=writes).result
        except NoAnswerError:
            self._outage = self._outage or asyncio.create_task(self._wait_for_an_answer())
            raise
        return result

    def _start(self, work: Work[object], *, writes: bool) -> Transaction:
        transaction = Transaction(work, writes=writes, seconds=ANSWER_SECONDS)
        self._backend.start(transaction)
        return transaction

    async def _probe(self) -> bool:
        """Whether the database answers at all, if only with an error."""
        try:
            # As a write, which on SQLite goes through the thread that a slow disk holds up.
            await self._start(lambda _: None, writes=True).result
        except StoreError as error:
            return not isinstance(error, NoAnswerError)
        return True

    async def _probe_while(self, transaction: Transaction) -> None:
        probe = asyncio.create_task(self._probe())
        try:
            await asyncio.wait([probe, transaction.result], return_when=asyncio.FIRST_COMPLETED)
            if probe.done() and not probe.result():
                transaction.abandon()
        finally:
            probe.cancel()

    async def _wait_for_an_answer(self) -> None:
        # A command that closes the database on the first error need not wait for a probe.
        await asyncio.sleep(_SECONDS_IN_AN_OUTAGE)
        while not await self._probe():
            pass
        self._outage = None


def _latest_time(connection: Connection) -> float:
    sources = (parties.latest_time, receipts.latest_time, leases.latest_time)
    return max(source(connection) for source in sources)
