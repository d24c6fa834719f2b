"""What passes between the room's ear and the server, and how fast it may."""

import struct
import time
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, TypeAlias

from host.party.room.audio import BYTES_PER_SECOND
from messages.translator import translator_for

Message: TypeAlias = dict[str, Any]
"""From the server. Its kind is under "event"."""

CHUNK_HEADER = struct.Struct("<iI")
"""The version that the page knew, or OVER_OWN_VOICE; then how many bytes of samples follow."""
OVER_OWN_VOICE = -1
"""In place of a version, for sound that was recorded while the host was speaking."""
MAX_MESSAGE_BYTES = 64 * 1024
MAX_SPEED = 1.5
"""Seconds of sound a second."""
BURST_SECONDS = 10
_LEAST_CHUNK_SECONDS = 0.02


class StreamEnd(StrEnum):
    """Each is worded by the message `room-end-<value>`."""

    OFF = "off"
    REPLACED = "replaced"
    IDLE = "idle"
    BROKEN = "broken"
    LOST = "lost"
    BUSY = "busy"
    TOO_FAST = "too-fast"
    UNREADABLE = "unreadable"

    @property
    def may_retry(self) -> bool:
        return self not in (StreamEnd.OFF, StreamEnd.REPLACED, StreamEnd.IDLE, StreamEnd.BROKEN)

    def message(self, language: str) -> Message:
        text = translator_for(language)(f"room-end-{self}")
        return {"event": "end", "reason": self.value, "text": text, "retry": self.may_retry}


class SoundRefusedError(Exception):
    def __init__(self, ending: StreamEnd) -> None:
        super().__init__(ending.value)
        self.ending = ending


class SoundReader:
    """Takes one stream's messages apart, within its rate."""

    def __init__(self) -> None:
        self.read_at = time.monotonic()
        self._seconds_allowed: float = BURST_SECONDS

    def chunks(self, message: bytes) -> Iterator[tuple[int, bytes]]:
        """Each chunk's version and samples. Raises SoundRefusedError."""
        now = time.monotonic()
        earned = (now - self.read_at) * MAX_SPEED
        self._seconds_allowed = min(self._seconds_allowed + earned, BURST_SECONDS)
        self.read_at = now
        for version, pcm in _split(message):
            self._seconds_allowed -= max(len(pcm) / BYTES_PER_SECOND, _LEAST_CHUNK_SECONDS)
            if self._seconds_allowed < 0:
                raise SoundRefusedError(StreamEnd.TOO_FAST)
            yield version, pcm


def _split(message: bytes) -> Iterator[tuple[int, bytes]]:
    if not 0 < len(message) <= MAX_MESSAGE_BYTES:
        raise SoundRefusedError(StreamEnd.UNREADABLE)
    start = 0
    while start < len(message):
        if start + CHUNK_HEADER.size > len(message):
            raise SoundRefusedError(StreamEnd.UNREADABLE)
        version, length = CHUNK_HEADER.unpack_from(message, start)
        start += CHUNK_HEADER.size + length
        if start > len(message) or length % 2:
            raise SoundRefusedError(StreamEnd.UNREADABLE)
        yield version, message[start - length : start]
