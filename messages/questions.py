"""A question put to the host, as the reader hands it to a game's answers."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.protocol import Move, Seat


class Topic(StrEnum):
    # Any game
    TURN = "turn"
    NEXT = "next"
    RECENT = "recent"
    PROGRESS = "progress"
    PLAYERS = "players"
    HOLDINGS = "holdings"
    OPTIONS = "options"
    ALLOWED = "allowed"
    WHY = "why"
    RULE = "rule"
    HOW_TO_PLAY = "how_to_play"
    ENDING = "ending"
    HELP = "help"

    # Scrooge
    HISTORY = "history"
    LOCKED = "locked"
    FIRST = "first"
    WAITING = "waiting"
    CARDS = "cards"
    MY_CARD = "my_card"

    # Eurofamily
    BALANCE = "balance"
    SPENT = "spent"
    OWES = "owes"
    LACKS = "lacks"
    LEADER = "leader"


class Term(StrEnum):
    """A word of the rules, or something that the host can do."""

    # Scrooge's rules
    FROZEN = "frozen"
    SAFE = "safe"
    STEAL = "steal"
    UNWRAP = "unwrap"
    SHOWING = "showing"
    ROUND = "round"
    FINAL_ROUND = "final_round"
    LAST_CALL = "last_call"
    SWAP = "swap"
    HANDOVER = "handover"
    DISPUTE = "dispute"
    NUMBER = "number"
    CARDS = "cards"
    LATECOMER = "latecomer"
    DEFENCE = "defence"
    LATE_CARD = "late_card"

    # Eurofamily's rules
    CORNER = "corner"
    LOAN = "loan"
    TILL = "till"
    REFEREE = "referee"
    PART_PAYMENT = "part_payment"
    IN_DEBT = "in_debt"
    DEADLINE = "deadline"

    # The host
    UNDO = "undo"
    ADD = "add"
    REMOVE = "remove"
    RENAME = "rename"
    ABSENT = "absent"
    FIX = "fix"
    NAME_GIFT = "name_gift"
    PLAY_CARD = "play_card"
    PAUSE = "pause"
    END = "end"
    TV = "tv"
    VOICE = "voice"


class Assertion(StrEnum):
    FROZEN = "frozen"
    PLAYED = "played"
    ENOUGH = "enough"
    EXISTS = "exists"


@dataclass(frozen=True, slots=True)
class Question:
    """Every topic has an answer with any of its slots empty."""

    topic: Topic
    seats: tuple[Seat, ...] = ()
    """The people named, in order."""
    gift: int | None = None
    """From 0, in the order of unwrapping."""
    card: str | None = None
    """A Scrooge `Card`, or at the bank a `Kind` of move."""
    unknown_card: str = ""
    """A name that was said in the place of a card's."""
    term: str | None = None
    """A `Term`."""
    member: int | None = None
    cents: int | None = None
    move: Move | None = None
    """A move to judge."""
    least: bool = False
    """It asks who is last, and not first."""
    is_yes_or_no: bool = field(default=False, compare=False)
    claim: str | None = field(default=None, compare=False)
    """The `Assertion` that a yes-or-no question puts to the host."""
