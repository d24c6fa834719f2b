"""What room mode needs from a recogniser: sound goes in, and sentences meant for it come out."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol, TypeAlias, runtime_checkable

from host.party.voice_notes import Expected, Heard

SAMPLE_RATE = 16_000
"""Of mono, signed 16-bit, little-endian samples."""
BYTES_PER_SECOND = 2 * SAMPLE_RATE
ANSWER_SECONDS = 6.0
MAX_SENTENCE_SECONDS = 10
MAX_STREAMS = 2
"""In one process. Each may take most of a core."""


@dataclass(frozen=True, slots=True)
class Woken:
    """The wake phrase was said. An Utterance or a Dismissed follows."""


@dataclass(frozen=True, slots=True)
class Dismissed:
    """No sentence followed the wake phrase."""


@dataclass(frozen=True, slots=True)
class Utterance:
    heard: Heard
    """Without the wake phrase."""
    version: int
    """The game's, when the sentence began."""
    woken: bool = True
    """False for a plain answer to a question."""


@dataclass(frozen=True, slots=True)
class Lagging:
    """The machine cannot keep up, so some sound was dropped unheard."""


@dataclass(frozen=True, slots=True)
class CaughtUp:
    """Follows Lagging, once nothing has been dropped for a while."""


RoomEvent: TypeAlias = Woken | Dismissed | Utterance | Lagging | CaughtUp


class RoomStream(Protocol):
    """One microphone. Its methods are called on the event loop, and none blocks it."""

    def feed(self, pcm: bytes, version: int) -> None:
        """The next samples, in a chunk of any size, and the game's version as they arrive."""

    def cut(self) -> None:
        """The sound breaks off here, as when the host speaks. An unfinished sentence is dropped."""

    def expect_answer(self, seconds: float = ANSWER_SECONDS) -> None:
        """An answer that starts within this much more sound needs no wake phrase. 0 ends that."""

    async def next_event(self) -> RoomEvent:
        """Raises NotHeardError once recognition is broken."""

    def close(self) -> None:
        """Frees the stream's place, and forgets its sound."""


@runtime_checkable
class RoomListener(Protocol):
    def open_stream(
        self, language: str, wake_phrase: str, expect: Callable[[], Awaitable[Expected]]
    ) -> RoomStream:
        """`expect` is asked before each sentence is recognised.

        Raises NotHeardError, with Trouble.BUSY past MAX_STREAMS.
        """
