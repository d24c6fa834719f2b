"""A move, or the start of one, small enough to be a button's code or a screen's step."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeAlias

from engine.bank import CANCEL, CANCELLATIONS, CORRECT, CORRECTIONS, Books, Kind, correcting_move
from engine.bank.game import BankGame
from engine.eurofamily import EUROFAMILY, RefereeView
from engine.protocol import BadRecordError, Move, Refused, Seat
from engine.till import TILL
from messages.context import RenderContext, Speaker
from messages.eurofamily.screens.lobby import OWN_INCOME
from messages.intents import Play
from messages.ui.panel import Answer, Button
from messages.ui.purse import Picture

BankContext: TypeAlias = RenderContext[Books]

_CODE = re.compile(r"([a-z_]+):([^:]*):([^:]*):([0-9]?):([0-9]{0,9}):([0-9]{0,9}):*")


class BankStep(StrEnum):
    """The buttons and screens that are not the start of one particular move."""

    SEAT = "seat"
    STILL_OWES = "owes"
    ATTACK = "attack"
    BILLS = "bills"
    ENTRIES = "entries"
    ENTRY = "entry"
    STATEMENT = "statement"
    AMOUNTS = "amounts"
    FORGET = "forget"
    FORGET_ALL = "forget_all"
    GAP = "gap"
    SEATS = "seats"
    FAMILY = "family"
    COUNTS = "counts"
    GOAL = "goal"
    NO_GOAL = "no_goal"
    BOX = "box"
    MISHAPS = "mishaps"
    ERASE = "erase"
    MEMBERS = "members"
    USUAL_NAMES = "usual_names"
    REMEMBER = "remember"
    PICK = "pick"
    CHANGE = "change"
    SKIP_COUNT = "skip_count"
    STOP_COUNT = "stop_count"


@dataclass(frozen=True, slots=True)
class BankCode:
    name: str = ""
    by: Seat | None = None
    target: Seat | None = None
    member: int | None = None
    cents: int | None = None
    entry: int | None = None
    """An entry's number, or whatever other number a step needs, such as a family's."""

    @classmethod
    def read(cls, code: str, books: Books) -> "BankCode":
        """An empty one if the code is not one of ours, or names a stranger."""
        parts = _CODE.fullmatch(code + ":::::")
        if parts is None:
            return cls()
        name, by, target, *numbers = parts.groups()
        if any(seat and seat not in books.balances for seat in (by, target)):
            return cls()
        member, cents, entry = (int(number) if number else None for number in numbers)
        return cls(name, by or None, target or None, member, cents, entry)

    @classmethod
    def of(cls, move: Move) -> "BankCode":
        return cls(move.name, move.by, move.target, **move.details)

    @property
    def code(self) -> str:
        parts = (self.name, self.by, self.target, self.member, self.cents, self.entry)
        return ":".join("" if part is None else str(part) for part in parts).rstrip(":")

    def button(
        self,
        label: str,
        *,
        hint: str = "",
        primary: bool = False,
        answer: Answer | None = None,
        picture: Picture | None = None,
    ) -> Button:
        return Button(label, self.code, hint, primary, answer, picture)

    def as_move(self) -> Move:
        numbers = {"member": self.member, "cents": self.cents, "entry": self.entry}
        details = {key: value for key, value in numbers.items() if value is not None}
        return Move(str(self.name), self.by, self.target, details)

    def is_complete(self, books: Books) -> bool:
        rules = rules_of(books)
        try:
            rules.check_shape(self.as_move())
        except BadRecordError:
            return False
        return self.name in rules.players_moves or self.name in (CORRECT, CANCEL)


def step_of(context: BankContext) -> BankCode:
    return BankCode.read(context.step, context.view)


def rules_of(books: Books) -> BankGame[Any]:
    return EUROFAMILY if isinstance(books, RefereeView) else TILL


def objection(books: Books, move: Move) -> Refused | None:
    outcome = rules_of(books).apply(books, _with_true_debts(books, move))
    return outcome if isinstance(outcome, Refused) else None


def is_legal(books: Books, move: Move) -> bool:
    return objection(books, move) is None


def books_after(books: Books, moves: Iterable[Move]) -> Books | None:
    """None if one of the moves is refused."""
    for move in moves:
        outcome = rules_of(books).apply(books, _with_true_debts(books, move))
        if isinstance(outcome, Refused):
            return None
        books = outcome.state
    return books


def is_for_a_banker(context: BankContext) -> bool:
    """Whether this screen is an MC's, or one that the room shares."""
    return context.viewer is None or context.viewer.is_mc


def may_take_income(context: BankContext) -> bool:
    """Whether this screen's owner, or somebody at a shared one, may be paid by the bank."""
    return is_for_a_banker(context) or bool(context.options.get(OWN_INCOME))


def may_act_for(speaker: Speaker | None, seat: Seat) -> bool:
    """None stands for whoever is at a screen that the room shares."""
    return speaker is None or speaker.is_mc or speaker.seat == seat


def play(context: BankContext, move: Move, *, once: bool = False) -> Play:
    """The MCs are the bankers: others only spend their own money, unless the lobby said more."""
    is_income = move.name in (Kind.INCOME, Kind.CHANCE) and not context.options.get(OWN_INCOME)
    mc_only = is_income or move.name in CORRECTIONS
    return Play(_with_true_debts(context.view, move), mc_only=mc_only, once=once)


def _with_true_debts(books: Books, move: Move) -> Move:
    """A button says `correct` or `cancel` whatever its entry, which may need another move."""
    if move.name not in CORRECTIONS:
        return move
    number, cents = move.details["entry"], move.details.get("cents")
    cancel = move.name in CANCELLATIONS
    return correcting_move(books, number, seat=move.target, cents=cents, cancel=cancel)
