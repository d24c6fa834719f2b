"""What the till and the referee do alike: the journal, latecomers' purses and corrections."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

from engine.bank.books import MAX_SEATS, MIN_SEATS, BankReason, Books
from engine.bank.corrections import CORRECTION_KEYS, CORRECTIONS, changed_entry, corrected_entry
from engine.bank.events import Corrected, Entry, Kind, Posting
from engine.open_game import MoveKeys, OpenGame, SeatJoined
from engine.protocol import Applied, Move, Refused, Seat

State = TypeVar("State", bound=Books)


class BankGame(OpenGame[State]):
    min_players = MIN_SEATS
    max_players = MAX_SEATS
    hosts_moves: ClassVar[MoveKeys] = {**OpenGame.hosts_moves, **CORRECTION_KEYS}

    def apply(self, state: State, move: Move) -> Applied[State] | Refused:
        outcome = super().apply(state, move)
        if isinstance(outcome, Refused):
            return outcome
        first = outcome.events[0]
        entry = first if isinstance(first, Entry) and (first.cents or first.attacker) else None
        state = replace(outcome.state, journal=outcome.state.journal.add(entry))
        if entry and entry.kind is Kind.BUY:
            state = replace(state, purchases=(*state.purchases, entry.number))
        return self._conclude(Applied(state, outcome.events), move)

    def legal_moves(self, state: State, seat: Seat) -> Sequence[Move]:
        """One cent stands for any amount that is read off a card."""
        check = super().apply
        tried = self._conceivable_moves(state, seat)
        return [move for move in tried if not isinstance(check(state, move), Refused)]

    def play_for_host(self, state: State, move: Move) -> Applied[State] | Refused:
        if move.name in CORRECTIONS:
            return self._correct(state, move)
        return super().play_for_host(state, move)

    def join(self, state: State, seat: Seat) -> Applied[State]:
        """Somebody who comes back finds their money, and their place in the order."""
        balances = {**state.balances, seat: state.balances.get(seat, 0)}
        seats = tuple(other for other in balances if other == seat or other in state.seats)
        joined = SeatJoined(seat, returning=seat in state.balances)
        return Applied(replace(state, balances=balances, seats=seats), (joined,))

    def _correct(self, state: State, move: Move) -> Applied[State] | Refused:
        was = corrected_entry(state, move)
        if was is None:
            return Refused(BankReason.NO_SUCH_ENTRY)
        now = changed_entry(state, was, move)
        if isinstance(now, Refused):
            return now
        corrected = self._correct_boards(state.with_entry(was.number, now), was, now)
        if isinstance(corrected, Refused):
            return corrected
        changes = _changes_of_money(state, corrected, was)
        # Only today's balances are checked: the entries in between did happen in the room.
        for seat, change in changes.items():
            if short := corrected.refuse_payment(seat, -change):
                return Refused(BankReason.ALREADY_SPENT, short.details)
            corrected = corrected.credit(seat, change)
        postings = tuple(Posting(s, change, corrected.balances[s]) for s, change in changes.items())
        return Applied(corrected, (Corrected(state.journal.length + 1, was, now, postings),))

    @abstractmethod
    def _conceivable_moves(self, state: State, seat: Seat) -> Sequence[Move]:
        """Every move of this seat that could be legal."""

    @abstractmethod
    def _correct_boards(self, state: State, was: Entry, now: Entry | None) -> State | Refused:
        """Carry a correction over to the gifts, the debts and their entries, but not the money."""

    @abstractmethod
    def _conclude(self, played: Applied[State], move: Move) -> Applied[State]:
        """After any move: who has won, or who is up."""


def _changes_of_money(before: Books, after: Books, corrected: Entry) -> dict[Seat, int]:
    """What each seat concerned gains, from the entry and from the debt or payment linked to it."""
    changes: dict[Seat, int] = {}
    for number in filter(None, (corrected.number, corrected.settled_with)):
        for sign, books in ((-1, before), (1, after)):
            if entry := books.journal.get(number):
                changes[entry.seat] = changes.get(entry.seat, 0) + sign * entry.change
    return changes
