"""What the till and the referee share: seats, balances, numbered entries and their corrections."""

from engine.bank.books import (
    GIFTS,
    MAX_CENTS,
    MAX_SEATS,
    MEMBERS,
    MIN_SEATS,
    PENALTIES,
    BankReason,
    Books,
)
from engine.bank.corrections import CANCEL, CANCELLATIONS, CORRECT, CORRECTIONS, correcting_move
from engine.bank.events import Corrected, Entry, Kind, Posting, TurnLost, Won

__all__ = [
    "CANCEL",
    "CANCELLATIONS",
    "CORRECT",
    "CORRECTIONS",
    "GIFTS",
    "MAX_CENTS",
    "MAX_SEATS",
    "MEMBERS",
    "MIN_SEATS",
    "PENALTIES",
    "BankReason",
    "Books",
    "Corrected",
    "Entry",
    "Kind",
    "Posting",
    "TurnLost",
    "Won",
    "correcting_move",
]
