"""Wakes the process for stored deadlines, and for housekeeping."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler  # type: ignore[import-untyped]

from host import clock
from host.store import parties
from host.store.database import Database
from host.store.errors import StoreError, UnreadablePartyError

logger = logging.getLogger(__name__)

WAKE_BATCH = 100
RETRY_SECONDS = 1
# How soon a worker notices the deadlines of one that has died.
PEER_CHECK_SECONDS = 2
HOUSEKEEPING_SECONDS = 3600
CLOCK_CHECK_SECONDS = 0.5


class Timers:
    """One job stands for the earliest deadline, however many parties are waiting."""

    def __init__(
        self,
        database: Database,
        wake: Callable[[str], Awaitable[None]],
        housekeeping: Callable[[], Awaitable[None]],
    ) -> None:
        self._database = database
        self._wake = wake
        self._housekeeping = housekeeping
        self._next: float | None = None
        self._is_waking = False
        defaults = {"misfire_grace_time": None, "coalesce": True, "max_instances": 2}
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self._clock_watcher: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._scheduler.start()
        self._next = clock.now()
        self._schedule_everything()
        self._clock_watcher = asyncio.create_task(self._watch_machine_clock())

    def stop(self) -> None:
        if self._clock_watcher is not None:
            self._clock_watcher.cancel()
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)

    def expect(self, moment: float | None) -> None:
        """A party must be woken at this time of `host.clock`."""
        if moment is not None and (self._next is None or moment < self._next):
            self._next = moment
            self._schedule_wake()

    async def _watch_machine_clock(self) -> None:
        """APScheduler goes by the machine's clock, so its jobs move when that clock is set."""
        offset = time.time() - clock.now()
        while True:
            await asyncio.sleep(CLOCK_CHECK_SECONDS)
            if abs(time.time() - clock.now() - offset) > CLOCK_CHECK_SECONDS:
                offset = time.time() - clock.now()
                self._schedule_everything()

    def _schedule_everything(self) -> None:
        self._scheduler.add_job(
            self._housekeeping,
            "interval",
            seconds=HOUSEKEEPING_SECONDS,
            next_run_time=datetime.now(UTC),
            id="housekeeping",
            replace_existing=True,
        )
        self._schedule_wake()

    def _schedule_wake(self) -> None:
        if self._next is not None and self._scheduler.running and not self._is_waking:
            when = datetime.fromtimestamp(time.time() + self._next - clock.now(), UTC)
            self._scheduler.add_job(
                self._run_wake, "date", run_date=when, id="wake", replace_existing=True
            )

    async def _run_wake(self) -> None:
        if self._is_waking:
            return
        self._is_waking, self._next = True, None
        following: float | None = clock.now() + RETRY_SECONDS
        try:
            following = await self._wake_those_due()
        except StoreError as error:
            logger.warning("Deadlines must wait for the database: %s", error)
        finally:
            self.expect(following)
            if self._database.is_postgres:
                self.expect(clock.now() + PEER_CHECK_SECONDS)
            self._is_waking = False
            self._schedule_wake()

    async def _wake_those_due(self) -> float | None:
        now = clock.now()
        due = await self._database.read(lambda connection: parties.due(connection, now, WAKE_BATCH))
        succeeded = [await self._wake_one(party_id) for party_id in due]
        return (
            await self._database.read(parties.next_wake) if all(succeeded) else now + RETRY_SECONDS
        )

    async def _wake_one(self, party_id: str) -> bool:
        """One broken party must not stop everybody's clocks."""
        try:
            await self._wake(party_id)
        except UnreadablePartyError as error:
            logger.warning("A deadline is dropped: %s", error)
            await self._database.write(lambda connection: parties.drop_wake(connection, party_id))
        except StoreError as error:
            logger.warning("A deadline must wait for the database: %s", error)
            return False
        except Exception:
            logger.exception("A party could not be woken")
            return False
        return True
