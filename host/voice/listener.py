"""Recognition on a thread of its own, behind a short queue, so that taps never wait for it."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import BoundedSemaphore
from typing import Protocol

from host.party.voice_notes import Expected, Heard, NotHeardError, Trouble

MAX_WAITING = 8
"""Counting the note being heard. A later one would be stale before its turn came."""

_log = logging.getLogger(__name__)


class Ear(Protocol):
    def hear(self, audio: bytes, expected: Expected) -> Heard: ...


class WhisperListener:
    def __init__(self, load: Callable[[], Ear]) -> None:
        """Returns at once: `load` is the first job in the queue."""
        self._thread = ThreadPoolExecutor(1, "voice", initializer=_give_way)
        self._places = BoundedSemaphore(MAX_WAITING)
        self._ear: Ear | None = None
        self._thread.submit(self._load, load)

    async def listen(self, audio: bytes, expected: Expected) -> Heard:
        if not self._places.acquire(blocking=False):
            raise NotHeardError(Trouble.BUSY)
        try:
            job = self._thread.submit(self._hear, audio, expected)
        except RuntimeError:  # Closed.
            self._places.release()
            raise NotHeardError(Trouble.BUSY) from None
        # The place is held while the thread works, even for a caller that has given up.
        job.add_done_callback(lambda _: self._places.release())
        return await asyncio.wrap_future(job)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _load(self, load: Callable[[], Ear]) -> None:
        try:
            self._ear = load()
        except Exception as error:
            _log.error("The speech model did not load (%s). Run `party-host doctor`.", error)

    def _hear(self, audio: bytes, expected: Expected) -> Heard:
        if self._ear is None:
            raise NotHeardError(Trouble.BROKEN)
        try:
            return self._ear.hear(audio, expected)
        except NotHeardError:
            raise
        except Exception as error:
            _log.exception("A voice note could not be recognised")
            raise NotHeardError(Trouble.BROKEN) from error


def _give_way() -> None:
    # Only on Linux is this the thread's priority, and its children's, rather than the process's.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(5)
