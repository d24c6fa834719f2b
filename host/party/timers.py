"""Wakes the process for stored deadlines, and for housekeeping."""

import logging
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler  # type: ignore[import-untyped]

from host.store import parties
from host.store.database import Database, StoreError

logger = logging.getLogger(__name__)

WAKE_BATCH = 100
RETRY_SECONDS = 1
# How soon a worker notices the deadlines of one that has died.
PEER_CHECK_SECONDS = 2
HOUSEKEEPING_SECONDS = 3600


class Timers:
    """One job stands for the earliest deadline, however many parties are waiting."""

    def __init__(
        self,
        database: Database,
        wake: Callable[[str], Awaitable[None]],
        tidy: Callable[[], Awaitable[None]],
    ) -> None:
        self._database = database
        self._wake = wake
        self._tidy = tidy
        self._next: float | None = None
        self._ringing = False
        defaults = {"misfire_grace_time": None, "coalesce": True, "max_instances": 2}
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)

    def start(self) -> None:
        self._scheduler.start()
        self._scheduler.add_job(
            self._tidy, "interval", seconds=HOUSEKEEPING_SECONDS, next_run_time=datetime.now(UTC)
        )
        self.expect(time.time())

    def stop(self) -> None:
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)

    def expect(self, moment: float | None) -> None:
        if moment is None or (self._next is not None and self._next <= moment):
            return
        self._next = moment
        if self._scheduler.running and not self._ringing:
            when = datetime.fromtimestamp(moment, UTC)
            self._scheduler.add_job(
                self._ring, "date", run_date=when, id="ring", replace_existing=True
            )

    async def _ring(self) -> None:
        if self._ringing:
            return
        self._ringing, self._next = True, None
        following: float | None = time.time() + RETRY_SECONDS
        try:
            following = await self._wake_those_due()
        except StoreError as error:
            logger.warning("Deadlines must wait for the database: %s", error)
        finally:
            expected, self._next, self._ringing = self._next, None, False
            self.expect(expected)
            self.expect(following)
            if self._database.is_postgres:
                self.expect(time.time() + PEER_CHECK_SECONDS)

    async def _wake_those_due(self) -> float | None:
        now = time.time()
        due = await self._database.read(lambda connection: parties.due(connection, now, WAKE_BATCH))
        failed = False
        for party_id in due:
            try:
                await self._wake(party_id)
            except Exception:
                # One broken party must not stop everybody's clocks.
                logger.exception("A party could not be woken")
                failed = True
        return now + RETRY_SECONDS if failed else await self._database.read(parties.next_wake)
