"""What a speech model says that it heard. A score is the natural logarithm of a probability."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    score: float
    """Without its punctuation's."""
    runners_up: tuple[str, ...] = ()
    """The words, or their first letters, that were nearly as likely in its place."""


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    score: float
    tokens: int
    finished: bool = True
    """False if it ran into the token limit, as a model that repeats itself does."""
    words: tuple[Word, ...] = ()
    """Only a greedy search gives them."""


class Decoder(Protocol):
    def guess(self, count: int) -> Sequence[Transcript]: ...

    def log_likelihoods(self, texts: Sequence[str]) -> Sequence[float]: ...
