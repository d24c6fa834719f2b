"""One transaction, between the event loop that waits for it and the thread that runs it."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from sqlalchemy import Connection

from host.store.errors import NoAnswerError

LOCK_WAIT_MS = 3000
# Once a lock wait has run out, the transactions behind it must not each wait that long in turn.
SHORT_LOCK_WAIT_MS = 100
_SECONDS_MORE_FOR_A_COMMIT = 1.2
_TICK_SECONDS = 0.25


class Transaction:
    """Either it is abandoned or its COMMIT is sent, never both: a refused move cannot land."""

    def __init__(
        self, work: Callable[[Connection], Any], *, writes: bool, seconds: float | None
    ) -> None:
        self.work = work
        self.writes = writes
        self.is_committing = False
        self.loop = asyncio.get_running_loop()
        self.result: asyncio.Future[Any] = self.loop.create_future()
        self._lock = threading.Lock()
        self._is_abandoned = False
        self._interrupt: Callable[[], None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        if seconds is not None:
            self._count_down(seconds, self._time_out)

    def proceed(self, interrupt: Callable[[], None] | None = None) -> None:
        """Raise if it was abandoned. `interrupt` unblocks the thread if it is abandoned later."""
        with self._lock:
            self._interrupt = interrupt
            if self._is_abandoned:
                self._interrupt = None
                raise NoAnswerError

    def start_commit(self) -> None:
        with self._lock:
            if self._is_abandoned:
                raise NoAnswerError
            self.is_committing = self.writes

    def finish(self, outcome: object) -> None:
        """On the event loop. The outcome is the work's result, or an exception."""
        if self._timer is not None:
            self._timer.cancel()
        if self.result.done():
            return
        if isinstance(outcome, Exception):
            self.result.set_exception(outcome)
        else:
            self.result.set_result(outcome)

    def finish_from_thread(self, outcome: object) -> None:
        call_on_loop(self.loop, self.finish, outcome)

    def abandon(self) -> None:
        with self._lock:
            self._is_abandoned = True
            if self._interrupt is not None:
                self._interrupt()
            self.finish(NoAnswerError(maybe_recorded=self.is_committing))

    def _time_out(self) -> None:
        if self.is_committing:
            self._count_down(_SECONDS_MORE_FOR_A_COMMIT, self.abandon)
        else:
            self.abandon()

    def _count_down(self, seconds: float, expire: Callable[[], None]) -> None:
        """A very late tick counts as two: a process that could not run must not blame the store."""
        if seconds <= 0:
            expire()
            return
        started = self.loop.time()

        def tick() -> None:
            self._count_down(seconds - min(self.loop.time() - started, 2 * _TICK_SECONDS), expire)

        self._timer = self.loop.call_later(min(seconds, _TICK_SECONDS), tick)


class Backend(Protocol):
    """What differs between SQLite and PostgreSQL."""

    def start(self, transaction: Transaction) -> None:
        """Run it in a thread, and finish it with its result or with a StoreError."""

    async def watch_files(self) -> None:
        """From here on, notice when the database's files are deleted, replaced or altered."""

    async def scrub(self) -> None:
        """Remove the copies of deleted rows that are within our reach."""

    async def close(self) -> None:
        """Wait for the transactions that were started, and disconnect."""


def call_on_loop(
    loop: asyncio.AbstractEventLoop, callback: Callable[..., None], *arguments: object
) -> None:
    """From a thread, which may outlive the loop."""
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(callback, *arguments)
