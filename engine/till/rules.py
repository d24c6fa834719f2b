"""The till refuses an overdraft and a sixth gift, and follows nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from engine.bank.books import GIFTS, MEMBERS, BankReason, Books, refuse_amount
from engine.bank.events import Entry, Kind, Won
from engine.bank.game import BankGame
from engine.open_game import MoveKeys
from engine.protocol import Applied, Json, Move, Refused, Seat

WIN = "win"


@dataclass(frozen=True, slots=True, kw_only=True)
class TillView(Books):
    gifts: Mapping[Seat, int] = field(default_factory=dict)
    last_customer: Seat | None = None
    turning: bool = False
    """The last entry was a first sign of a U-turn."""

    def gift_count(self, seat: Seat) -> int:
        return self.gifts.get(seat, 0)


class Till(BankGame[TillView]):
    name = "till"
    players_moves: ClassVar[MoveKeys] = {
        Kind.INCOME: ("by", "cents"),
        Kind.BUY: ("by", "cents"),
        Kind.PAY: ("by", "cents"),
        WIN: ("by",),
    }

    def result(self, state: TillView) -> Json:
        seats = {
            seat: {"cents": cents, "gifts": state.gift_count(seat)}
            for seat, cents in state.balances.items()
        }
        return {"over": state.over, "winner": state.winner, "seats": seats}

    def first_state(self, players: tuple[Seat, ...], rules: Mapping[str, Any]) -> TillView:
        return TillView(balances=dict.fromkeys(players, 0), seats=players, marker=players[0])

    def _conceivable_moves(self, state: TillView, seat: Seat) -> Sequence[Move]:
        kinds = (Kind.INCOME, Kind.BUY, Kind.PAY)
        return [*(Move(kind.value, seat, details={"cents": 1}) for kind in kinds), Move(WIN, seat)]

    def play(self, state: TillView, seat: Seat, move: Move) -> Applied[TillView] | Refused:
        if move.name == WIN:
            if state.gift_count(seat) < GIFTS:
                return Refused(BankReason.GIFTS_MISSING, {"seat": seat})
            return Applied(replace(state, winner=seat, over=True), (Won(seat),))
        kind = Kind(move.name)
        member = _free_member(state, seat, move) if kind is Kind.BUY else None
        entry = Entry(state.journal.length + 1, kind, seat, move.details["cents"], member)
        if refused := refuse_amount(entry.cents):
            return refused
        served = _add_gift(state, entry) if kind is Kind.BUY else state
        if isinstance(served, Refused):
            return served
        if refused := state.refuse_payment(seat, -entry.change):
            return refused
        served = _follow(served.credit(seat, entry.change), seat)
        return Applied(served, (replace(entry, balance=served.balances[seat]),))

    def _correct_boards(self, state: TillView, was: Entry, now: Entry | None) -> TillView | Refused:
        if was.kind is not Kind.BUY:
            return state
        state = replace(state, gifts={**state.gifts, was.seat: state.gifts[was.seat] - 1})
        return state if now is None else _add_gift(state, now)

    def _conclude(self, played: Applied[TillView], move: Move) -> Applied[TillView]:
        state = played.state
        if state.over or state.marker in state.seats:
            return played
        marker = state.neighbour(state.marker, state.direction)
        return Applied(replace(state, marker=marker), played.events)


def _free_member(state: TillView, seat: Seat, purchase: Move) -> int | None:
    """Format 1 began by ignoring this key, so a value that does not fit refuses nothing."""
    member = purchase.details.get("member")
    if type(member) is not int or member not in MEMBERS:
        return None
    return None if any(other.member == member for other in state.purchases_of(seat)) else member


def _add_gift(state: TillView, purchase: Entry) -> TillView | Refused:
    seat, member = purchase.seat, purchase.member
    if state.gift_count(seat) >= GIFTS:
        return Refused(BankReason.ALL_GIFTS_BOUGHT, {"seat": seat})
    others = (other for other in state.purchases_of(seat) if other.number != purchase.number)
    if member and any(other.member == member for other in others):
        return Refused(BankReason.HAS_GIFT, {"seat": seat, "member": member})
    return replace(state, gifts={**state.gifts, seat: state.gift_count(seat) + 1})


def _follow(state: TillView, customer: Seat) -> TillView:
    """Suggest the customer's neighbour, in the direction that play seems to be going."""
    last, direction = state.last_customer, state.direction
    backwards = (
        last is not None
        and customer == state.neighbour(last, -direction)
        and customer != state.neighbour(last, direction)
    )
    # Among three, one step back is also one player with no need of the bank, which is far more
    # common than a U-turn. So it takes a second sign: another step back, or a seat playing twice.
    reverses = backwards and (len(state.seats) > 3 or state.turning)
    if reverses:
        direction = -direction
    return replace(
        state,
        marker=state.neighbour(customer, direction),
        direction=direction,
        last_customer=customer,
        turning=not reverses and (backwards or customer == last),
    )


TILL = Till()
