"""What a game makes of one way of reading a sentence."""

from dataclasses import dataclass

from engine.protocol import Move

MAX_CHOICES = 12


@dataclass(frozen=True, slots=True)
class Guess:
    moves: tuple[Move, ...] = ()
    doubts: int = 0
    """One for each word left unexplained, and each thing assumed."""
    confirm: bool = False
    answer: str = ""
    undo: bool = False
