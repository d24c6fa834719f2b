"""A turn is one move. Then somebody has won, or the turn goes round to whoever can play."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from engine.bank.books import MEMBERS, PENALTIES, BankReason, refuse_amount
from engine.bank.events import Entry, Kind, TurnLost, Won
from engine.bank.game import BankGame
from engine.eurofamily.corrections import correct_boards
from engine.eurofamily.family import (
    CORNER,
    RefereeView,
    pay_debt,
    place_card,
    place_gift,
    refusal,
)
from engine.house_rules import declared_in
from engine.open_game import MoveKeys
from engine.protocol import Applied, Event, Json, Move, Refused, Seat


class Referee(BankGame[RefereeView]):
    name = "eurofamily"
    house_rules = declared_in(RefereeView)
    players_moves: ClassVar[MoveKeys] = {
        Kind.INCOME: ("by", "cents"),
        Kind.CHANCE: ("by", "cents"),
        Kind.DISCARD: ("by",),
        Kind.BUY: ("by", "member", "cents"),
        Kind.MISHAP: ("by", "target", "member", "cents"),
        Kind.PENALTY: ("by", "target", "cents"),
        Kind.SKIP: ("by", "target"),
        Kind.U_TURN: ("by", "target"),
        Kind.PAY: ("by", "member?"),
        Kind.JOKER: ("by", "member"),
    }

    def result(self, state: RefereeView) -> Json:
        seats = {
            seat: {
                "cents": cents,
                "owes": state.family(seat).owes,
                "gifts": sorted(state.family(seat).gifts),
                "jokers": sorted(state.family(seat).jokers),
            }
            for seat, cents in state.balances.items()
        }
        return {
            "over": state.over,
            "winner": state.winner,
            "waiting_for": state.waiting_for,
            "seats": seats,
        }

    def first_state(self, players: tuple[Seat, ...], rules: Mapping[str, Any]) -> RefereeView:
        return RefereeView(
            balances=dict.fromkeys(players, 0), seats=players, marker=players[0], **rules
        )

    def _conceivable_moves(self, state: RefereeView, seat: Seat) -> Sequence[Move]:
        def move(kind: Kind, target: Seat | None = None, **details: int) -> Move:
            return Move(kind.value, seat, target, details)

        family = state.family(seat)
        moves = [move(Kind.INCOME, cents=1), move(Kind.CHANCE, cents=1), move(Kind.DISCARD)]
        moves += [move(Kind.BUY, member=m, cents=1) for m in MEMBERS if m not in family.gifts]
        moves += [move(Kind.PAY, member=m) for m in MEMBERS if m in family.cards]
        moves += [move(Kind.PAY), *(move(Kind.JOKER, member=m) for m in sorted(family.gifts))]
        for other in state.seats:
            gifts = sorted(state.family(other).gifts)
            moves += [move(Kind.MISHAP, other, member=m, cents=1) for m in gifts]
            moves += [move(Kind.PENALTY, other, cents=cents) for cents in PENALTIES]
            moves += [move(Kind.SKIP, other), move(Kind.U_TURN, other)]
        return moves

    def play(self, state: RefereeView, seat: Seat, move: Move) -> Applied[RefereeView] | Refused:
        entry = self._read(state, seat, move)
        if isinstance(entry, Refused):
            return entry
        played = _change_boards(state, entry)
        if isinstance(played, Refused):
            return played
        if refused := state.refuse_payment(entry.seat, -entry.change):
            return refused
        if entry.change:
            played = played.credit(entry.seat, entry.change)
        return Applied(played, (entry,))

    def _read(self, state: RefereeView, seat: Seat, move: Move) -> Entry | Refused:
        """The entry that a move asks for. Keys that are foreign to the move are ignored."""
        kind, keys = Kind(move.name), self.players_moves[move.name]
        member = move.details.get("member") if "member" in keys or "member?" in keys else CORNER
        if member is not CORNER and member not in MEMBERS:
            return Refused(BankReason.NO_SUCH_MEMBER)
        cents = move.details["cents"] if "cents" in keys else 0
        if "cents" in keys and (refused := refuse_amount(cents)):
            return refused
        attacker = None
        if "target" in keys:
            if move.target not in state.seats:
                return Refused(BankReason.NOT_PLAYING, {"seat": move.target})
            attacker, seat = seat, move.target
        entry = Entry(state.journal.length + 1, kind, seat, cents, member, attacker)
        if kind is Kind.PAY and (debt := state.family(seat).cards.get(member)):
            entry = replace(entry, cents=debt.cents, settled_with=debt.number)
        return replace(entry, balance=state.balances[seat] + entry.change)

    def _correct_boards(
        self, state: RefereeView, was: Entry, now: Entry | None
    ) -> RefereeView | Refused:
        return correct_boards(state, was, now)

    def _conclude(self, played: Applied[RefereeView], move: Move) -> Applied[RefereeView]:
        state = played.state
        if state.over:
            return played
        for seat in state.seats:
            if state.family(seat).has_won:
                return Applied(replace(state, winner=seat, over=True), (*played.events, Won(seat)))
        if move.name in self.players_moves or state.marker not in state.seats:
            return _pass_turn(state, played.events)
        return played


def _change_boards(state: RefereeView, entry: Entry) -> RefereeView | Refused:
    if entry.attacker is not None:
        return place_card(state, entry)
    if entry.kind is Kind.BUY:
        return place_gift(state, entry)
    if entry.kind is Kind.PAY:
        return pay_debt(state, entry)
    if entry.kind is Kind.JOKER:
        return _protect(state, entry)
    return state


def _protect(state: RefereeView, joker: Entry) -> RefereeView | Refused:
    family = state.family(joker.seat)
    if joker.member is None or joker.member not in family.gifts:
        return refusal(BankReason.NO_GIFT, joker)
    if joker.member in family.jokers:
        return refusal(BankReason.PROTECTED, joker)
    mishap = family.cards.get(joker.member)
    if mishap is None and not state.early_joker:
        return refusal(BankReason.NO_MISHAP, joker)
    if not state.jokers_left:
        return refusal(BankReason.NO_JOKER_LEFT, joker)
    state = state.with_family(joker.seat, replace(family, jokers=family.jokers | {joker.member}))
    return state if mishap is None else _discard(state, mishap)


def _discard(state: RefereeView, card: Entry) -> RefereeView:
    """Take a card that has acted, or that a Joker covers, off its board and out of the journal."""
    state = state.with_family(card.seat, state.family(card.seat).without_card(card.member))
    return state.with_entry(card.number, None)


def _pass_turn(state: RefereeView, events: tuple[Event, ...]) -> Applied[RefereeView]:
    direction = state.direction
    seat = state.neighbour(state.marker, direction)
    while (card := state.family(seat).corner) and card.kind is not Kind.PENALTY:
        reverses = card.kind is Kind.U_TURN and state.u_turn_reverses
        events = (*events, TurnLost(seat, card.kind, reverses))
        state = _discard(state, card)
        direction = -direction if reverses else direction
        seat = state.neighbour(seat, direction)
    return Applied(replace(state, marker=seat, direction=direction), events)


EUROFAMILY = Referee()
