"""The moves that the till and the referee play alike: seating, corrections and the end."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from engine.bank.books import MAX_SEATS, MIN_SEATS, BankReason, Books, refuse_amount
from engine.bank.events import Corrected, Ended, Entry, Posting, SeatJoined, SeatLeft
from engine.protocol import END, LEAVE, Applied, BadRecordError, Move, Refused, Seat, Setup

JOIN = "join"
CORRECT = "correct"
CANCEL = "cancel"

Shapes = Mapping[str, tuple[str, ...]]
"""The keys of each move. A question mark follows those that may be left out."""

_BANKERS_MOVES: Shapes = {
    END: (),
    JOIN: ("target",),
    LEAVE: ("target",),
    CORRECT: ("entry", "cents?", "target?"),
    CANCEL: ("entry",),
}

State = TypeVar("State", bound=Books)


class BankGame(Generic[State]):
    name: str
    min_players = MIN_SEATS
    max_players = MAX_SEATS
    players_moves: ClassVar[Shapes]
    house_rules: ClassVar[Mapping[str, bool]] = {}

    def set_up(self, players: Sequence[Seat], options: Mapping[str, Any], rng: Random) -> Setup:
        rules = {name: bool(options.get(name, usual)) for name, usual in self.house_rules.items()}
        return Setup(tuple(players), rules)

    def start(self, setup: Setup) -> State:
        if not MIN_SEATS <= len(setup.players) <= MAX_SEATS:
            raise BadRecordError(f"{self.name} is for {MIN_SEATS} to {MAX_SEATS} players")
        if len(set(setup.players)) < len(setup.players):
            raise BadRecordError("two players have the same name")
        rules = {name: setup.rules.get(name, usual) for name, usual in self.house_rules.items()}
        for name, value in rules.items():
            if not isinstance(value, bool):
                raise BadRecordError(f'the house rule "{name}" must be true or false')
        return self._open_books(setup.players, rules)

    def check_shape(self, move: Move) -> None:
        keys = self.players_moves.get(move.name, _BANKERS_MOVES.get(move.name))
        if keys is None:
            raise BadRecordError(f'{self.name} has no move "{move.name}"')
        seats = {"by": move.by, "target": move.target}
        for spelling in keys:
            key = spelling.rstrip("?")
            value = seats[key] if key in seats else move.details.get(key)
            if value is None and key != spelling:
                continue
            if type(value) is not (str if key in seats else int):
                expected = "a player's name" if key in seats else "a whole number"
                raise BadRecordError(f'"{move.name}" needs {expected} as its "{key}"')

    def apply(self, state: State, move: Move) -> Applied[State] | Refused:
        outcome = self._dispatch(state, move)
        if isinstance(outcome, Refused):
            return outcome
        first = outcome.events[0]
        entry = first if isinstance(first, Entry) and (first.cents or first.attacker) else None
        state = replace(outcome.state, journal=outcome.state.journal.add(entry))
        return self._conclude(Applied(state, outcome.events), move)

    def legal_moves(self, state: State, seat: Seat) -> Sequence[Move]:
        """One cent stands for any amount that is read off a card."""
        tried = self._conceivable_moves(state, seat)
        return [move for move in tried if not isinstance(self._dispatch(state, move), Refused)]

    def admit(self, state: State, seat: Seat, options: Mapping[str, Any], rng: Random) -> Move:
        return Move(JOIN, target=seat)

    def public_view(self, state: State) -> State:
        return state

    def private_view(self, state: State, seat: Seat) -> None:
        return None

    def for_record(self, moves: Sequence[Move]) -> Sequence[Move]:
        return moves

    def _dispatch(self, state: State, move: Move) -> Applied[State] | Refused:
        if state.over:
            return Refused(BankReason.GAME_OVER)
        try:
            self.check_shape(move)
        except BadRecordError:
            return Refused(BankReason.UNKNOWN_MOVE)
        if move.name == END:
            return Applied(replace(state, over=True), (Ended(),))
        if move.name in (CORRECT, CANCEL):
            return self._correct(state, move)
        seat = move.by if move.name in self.players_moves else move.target
        assert seat is not None
        if move.name == JOIN:
            return self._join(state, seat)
        if seat not in state.seats:
            return Refused(BankReason.NOT_PLAYING, {"seat": seat})
        return self._leave(state, seat) if move.name == LEAVE else self._play(state, seat, move)

    def _join(self, state: State, seat: Seat) -> Applied[State] | Refused:
        if seat in state.seats:
            return Refused(BankReason.ALREADY_PLAYING, {"seat": seat})
        if len(state.seats) >= MAX_SEATS:
            return Refused(BankReason.TABLE_FULL)
        balances = {**state.balances, seat: state.balances.get(seat, 0)}
        seats = tuple(other for other in balances if other == seat or other in state.seats)
        joined = SeatJoined(seat, returning=seat in state.balances)
        return Applied(replace(state, balances=balances, seats=seats), (joined,))

    def _leave(self, state: State, seat: Seat) -> Applied[State]:
        state = replace(state, seats=tuple(other for other in state.seats if other != seat))
        if not state.seats:
            return Applied(replace(state, over=True), (SeatLeft(seat), Ended()))
        return Applied(state, (SeatLeft(seat),))

    def _correct(self, state: State, move: Move) -> Applied[State] | Refused:
        was = state.correctable(move.details["entry"])
        if was is None:
            return Refused(BankReason.NO_SUCH_ENTRY)
        now = None if move.name == CANCEL else _amend(state, was, move)
        if isinstance(now, Refused):
            return now
        amended = self._amend_boards(state, was, now)
        if isinstance(amended, Refused):
            return amended
        changes = {was.seat: -was.change}
        if now is not None:
            changes[now.seat] = changes.get(now.seat, 0) + now.change
        # Only today's balances are checked: the entries in between did happen in the room.
        for seat, change in changes.items():
            if short := amended.refuse_payment(seat, -change):
                return Refused(BankReason.ALREADY_SPENT, short.details)
            amended = amended.credit(seat, change)
        postings = tuple(Posting(s, change, amended.balances[s]) for s, change in changes.items())
        amended = replace(amended, journal=amended.journal.put(was.number, now))
        return Applied(amended, (Corrected(state.journal.length + 1, was, now, postings),))

    # What each way of banking decides for itself

    def _open_books(self, players: tuple[Seat, ...], rules: Mapping[str, bool]) -> State:
        raise NotImplementedError

    def _conceivable_moves(self, state: State, seat: Seat) -> Sequence[Move]:
        raise NotImplementedError

    def _play(self, state: State, seat: Seat, move: Move) -> Applied[State] | Refused:
        raise NotImplementedError

    def _amend_boards(self, state: State, was: Entry, now: Entry | None) -> State | Refused:
        """Carry a correction over to the gifts and cards. The money is seen to afterwards."""
        raise NotImplementedError

    def _conclude(self, played: Applied[State], move: Move) -> Applied[State]:
        """After any move: who has won, or who is up."""
        raise NotImplementedError


def _amend(books: Books, was: Entry, move: Move) -> Entry | Refused:
    cents = move.details.get("cents")
    now = replace(
        was,
        seat=was.seat if move.target is None else move.target,
        cents=was.cents if cents is None else cents,
    )
    if now == was:
        return Refused(BankReason.NOTHING_CHANGED)
    if now.seat != was.seat and now.seat not in books.seats:
        return Refused(BankReason.NOT_PLAYING, {"seat": now.seat})
    if now.cents == was.cents:
        return now
    return refuse_amount(now.cents if was.cents else 0) or now
