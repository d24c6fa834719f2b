"""A microphone's sound goes to a thread of its own, and is dropped if that falls behind."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from contextlib import suppress
from threading import Lock
from typing import Protocol

from host.party.room.audio import ANSWER_SECONDS, BYTES_PER_SECOND, CaughtUp, Lagging, RoomEvent
from host.party.voice_notes import Expected, NotHeardError, Trouble

MAX_BACKLOG_SECONDS = 8
"""A move that came any later than this would surprise the room."""
CAUGHT_UP_SECONDS = 10
_KEPT_SECONDS = 5
"""Of the sound that comes while the models load."""
_EXPECT_SECONDS = 10

logger = logging.getLogger(__name__)


class Microphone(Protocol):
    def add(self, pcm: bytes, version: int) -> None: ...

    def cut(self) -> None: ...

    def expect_answer(self, seconds: float) -> None: ...


class ThreadedRoomStream:
    def __init__(
        self,
        thread: Executor,
        connect: Callable[[Callable[[], Expected], Callable[[RoomEvent], None]], Microphone],
        expect: Callable[[], Awaitable[Expected]],
    ) -> None:
        self.is_closed = False
        self._thread, self._connect, self._expect = thread, connect, expect
        self._loop = asyncio.get_running_loop()
        self._events: asyncio.Queue[RoomEvent | None] = asyncio.Queue()
        """None says that recognition is broken."""
        self._microphone: Microphone | None = None
        self._lock = Lock()
        self._backlog: deque[tuple[int, Callable[[Microphone], None]]] = deque()
        self._backlog_bytes = 0
        self._is_working = self._is_loading = True
        self._odd_byte = b""
        self._bytes_to_catch_up = 0
        thread.submit(self._work)

    def feed(self, pcm: bytes, version: int) -> None:
        # Only whole samples are queued, so that dropping some leaves the rest aligned.
        pcm = self._odd_byte + pcm
        whole = len(pcm) - len(pcm) % 2
        pcm, self._odd_byte = pcm[:whole], pcm[whole:]
        if self._is_loading and self._backlog_bytes + whole > _KEPT_SECONDS * BYTES_PER_SECOND:
            # Waiting for the models is no sign of a slow machine.
            self._drop_oldest(whole)
        if self._backlog_bytes + whole > MAX_BACKLOG_SECONDS * BYTES_PER_SECOND:
            self._drop_backlog()
            self.cut()
            if self._bytes_to_catch_up <= 0:
                self._events.put_nowait(Lagging())
            self._bytes_to_catch_up = CAUGHT_UP_SECONDS * BYTES_PER_SECOND
        elif whole:
            self._queue(whole, lambda microphone: microphone.add(pcm, version))
            if 0 < self._bytes_to_catch_up <= whole:
                self._events.put_nowait(CaughtUp())
            self._bytes_to_catch_up -= whole

    def cut(self) -> None:
        self._queue(0, lambda microphone: microphone.cut())

    def expect_answer(self, seconds: float = ANSWER_SECONDS) -> None:
        self._queue(0, lambda microphone: microphone.expect_answer(seconds))

    async def next_event(self) -> RoomEvent:
        if (event := await self._events.get()) is None:
            self._events.put_nowait(None)
            raise NotHeardError(Trouble.BROKEN)
        return event

    def close(self) -> None:
        with self._lock:
            self.is_closed, self._microphone = True, None
        self._drop_backlog()
        self._thread.shutdown(wait=False)

    def _drop_backlog(self) -> None:
        with self._lock:
            self._backlog.clear()
            self._backlog_bytes = 0

    def _drop_oldest(self, size: int) -> None:
        with self._lock:
            while self._backlog and size > 0:
                dropped, _ = self._backlog.popleft()
                self._backlog_bytes -= dropped
                size -= dropped

    def _queue(self, size: int, job: Callable[[Microphone], None]) -> None:
        with self._lock:
            if self.is_closed:
                return
            self._backlog.append((size, job))
            self._backlog_bytes += size
            if not self._is_working:
                self._is_working = True
                self._thread.submit(self._work)

    def _work(self) -> None:
        try:
            microphone = self._microphone or self._connect(self._ask, self._tell)
            self._is_loading = False
            while job := self._next_job(microphone):
                job(microphone)
        except Exception as error:
            if not (self.is_closed or isinstance(error, NotHeardError)):
                # Not the error's text, which could quote what was said.
                logger.error("Room mode stopped listening, after a %s.", type(error).__name__)
            self.close()
            self._tell(None)

    def _next_job(self, microphone: Microphone) -> Callable[[Microphone], None] | None:
        with self._lock:
            self._microphone = None if self.is_closed else microphone
            if not self._backlog:
                self._is_working = False
                return None
            size, job = self._backlog.popleft()
            self._backlog_bytes -= size
            return job

    def _ask(self) -> Expected:
        async def ask() -> Expected:
            return await self._expect()

        if self.is_closed:
            raise NotHeardError(Trouble.OFF)
        return asyncio.run_coroutine_threadsafe(ask(), self._loop).result(_EXPECT_SECONDS)

    def _tell(self, event: RoomEvent | None) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._events.put_nowait, event)
