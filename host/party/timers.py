"""Wakes the process for stored deadlines, and for housekeeping."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial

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
    """One job stands for the earliest deadline, however many parties are waiting.

    A job only sets an event, and our own tasks do the work: APScheduler would log a traceback for
    a job that is still waiting for the database when the server stops.
    """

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
        self._wake_is_due, self._housekeeping_is_due = asyncio.Event(), asyncio.Event()
        defaults = {"misfire_grace_time": None, "coalesce": True, "max_instances": 2}
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self._tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self._scheduler.start()
        self._schedule_housekeeping()
        self.expect(clock.now())
        self._tasks = [
            asyncio.create_task(_whenever(self._wake_is_due, self._wake_those_due)),
            asyncio.create_task(_whenever(self._housekeeping_is_due, self._housekeeping)),
            asyncio.create_task(self._watch_machine_clock()),
        ]

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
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
                self._schedule_housekeeping()
                self._schedule_wake()

    def _schedule_housekeeping(self) -> None:
        self._scheduler.add_job(
            _set,
            "interval",
            [self._housekeeping_is_due],
            seconds=HOUSEKEEPING_SECONDS,
            next_run_time=datetime.now(UTC),
            id="housekeeping",
            replace_existing=True,
        )

    def _schedule_wake(self) -> None:
        if self._next is not None and self._scheduler.running:
            when = datetime.fromtimestamp(time.time() + self._next - clock.now(), UTC)
            self._scheduler.add_job(
                _set, "date", [self._wake_is_due], run_date=when, id="wake", replace_existing=True
            )

    async def _wake_those_due(self) -> None:
        self._next, now = None, clock.now()
        following: float | None = now + RETRY_SECONDS
        try:
            due = await self._database.read(partial(parties.due, now=now, most=WAKE_BATCH))
            if all([await self._wake_one(party_id) for party_id in due]):
                following = await self._database.read(parties.next_wake)
        except StoreError as error:
            logger.warning("Deadlines must wait for the database: %s", error)
        self.expect(following)
        if self._database.is_postgres:
            self.expect(clock.now() + PEER_CHECK_SECONDS)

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


async def _set(event: asyncio.Event) -> None:
    """A coroutine, so that APScheduler calls it on the event loop."""
    event.set()


async def _whenever(event: asyncio.Event, work: Callable[[], Awaitable[None]]) -> None:
    while await event.wait():
        event.clear()
        try:
            await work()
        except Exception:
            logger.exception("Timed work failed")
