"""Recognition on a thread of its own, behind a short queue, so that taps never wait for it."""

import asyncio
import logging
import os
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import BoundedSemaphore
from typing import Protocol

from host.party.room.audio import MAX_STREAMS, RoomEvent, RoomStream
from host.party.voice_notes import Expected, Heard, NotHeardError, Trouble
from host.voice.room_stream import Microphone, ThreadedRoomStream

MAX_WAITING = 8
"""Counting the note being heard. A later one would be stale before its turn came."""

logger = logging.getLogger(__name__)


class SpeechModel(Protocol):
    def hear(self, audio: bytes, expected: Expected) -> Heard: ...

    def microphone(
        self,
        language: str,
        wake_phrase: str,
        expect: Callable[[], Expected],
        tell: Callable[[RoomEvent], None],
    ) -> Microphone: ...


class WhisperListener:
    def __init__(self, load: Callable[[], SpeechModel]) -> None:
        """Returns at once: `load` is the first job in the queue."""
        self._thread = ThreadPoolExecutor(1, "voice", initializer=_lower_priority)
        self._queue_slots = BoundedSemaphore(MAX_WAITING)
        self._model: SpeechModel | None = None
        self._loading = self._thread.submit(self._load, load)
        self._streams: list[ThreadedRoomStream] = []

    async def listen(self, audio: bytes, expected: Expected) -> Heard:
        if not self._queue_slots.acquire(blocking=False):
            raise NotHeardError(Trouble.BUSY)
        try:
            job = self._thread.submit(self._hear, audio, expected)
        except RuntimeError:  # Closed.
            self._queue_slots.release()
            raise NotHeardError(Trouble.BUSY) from None
        # The slot is held while the thread works, even for a caller that has given up.
        job.add_done_callback(lambda _: self._queue_slots.release())
        return await asyncio.wrap_future(job)

    def open_stream(
        self, language: str, wake_phrase: str, expect: Callable[[], Awaitable[Expected]]
    ) -> RoomStream:
        self._streams = [stream for stream in self._streams if not stream.is_closed]
        if len(self._streams) >= MAX_STREAMS:
            raise NotHeardError(Trouble.BUSY)

        def connect(ask: Callable[[], Expected], tell: Callable[[RoomEvent], None]) -> Microphone:
            self._loading.result()
            if self._model is None:
                raise NotHeardError(Trouble.BROKEN)
            return self._model.microphone(language, wake_phrase, ask, tell)

        thread = ThreadPoolExecutor(1, "room", initializer=_lower_priority)
        self._streams.append(ThreadedRoomStream(thread, connect, expect))
        return self._streams[-1]

    def close(self) -> None:
        for stream in self._streams:
            stream.close()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _load(self, load: Callable[[], SpeechModel]) -> None:
        try:
            self._model = load()
        except Exception as error:
            logger.error("The speech model did not load (%s). Run `party-host doctor`.", error)

    def _hear(self, audio: bytes, expected: Expected) -> Heard:
        if self._model is None:
            raise NotHeardError(Trouble.BROKEN)
        try:
            return self._model.hear(audio, expected)
        except NotHeardError:
            raise
        except Exception as error:
            logger.exception("A voice note could not be recognised")
            raise NotHeardError(Trouble.BROKEN) from error


def _lower_priority() -> None:
    # Only on Linux is this the thread's priority, and its children's, rather than the process's.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(5)
