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
from engine.bank.events import (
    Corrected,
    Ended,
    Entry,
    Kind,
    Posting,
    SeatJoined,
    SeatLeft,
    TurnLost,
    Won,
)
from engine.bank.game import CANCEL, CORRECT, JOIN

__all__ = [
    "CANCEL",
    "CORRECT",
    "GIFTS",
    "JOIN",
    "MAX_CENTS",
    "MAX_SEATS",
    "MEMBERS",
    "MIN_SEATS",
    "PENALTIES",
    "BankReason",
    "Books",
    "Corrected",
    "Ended",
    "Entry",
    "Kind",
    "Posting",
    "SeatJoined",
    "SeatLeft",
    "TurnLost",
    "Won",
]
