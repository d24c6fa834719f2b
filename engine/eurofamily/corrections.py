"""What a correction does to the boards. A paid debt and its payment always agree."""

from dataclasses import replace

from engine.bank.books import PENALTIES, BankReason
from engine.bank.events import Entry, Kind
from engine.eurofamily.family import (
    CORNER,
    RefereeView,
    pay_debt,
    place_card,
    place_gift,
    refusal,
    refuse_covered,
)
from engine.protocol import Refused


def correct_boards(state: RefereeView, was: Entry, now: Entry | None) -> RefereeView | Refused:
    """The journal already holds `now` in place of `was`."""
    is_penalty = was.kind is Kind.PENALTY or (was.kind is Kind.PAY and was.member is CORNER)
    linked = state.journal.get(was.settled_with or 0)
    if was.attacker is not None and linked is None:
        state = state.with_family(was.seat, state.family(was.seat).without_card(was.member))
        return state if now is None else place_card(state, now)
    if now and is_penalty and now.cents not in PENALTIES:
        return refusal(BankReason.BAD_PENALTY, now)
    if now and now.seat == was.seat:
        if linked is None:
            return state
        return state.with_entry(linked.number, replace(linked, cents=now.cents))
    if was.kind is Kind.BUY:
        return _move_gift(state, was, now)
    if linked is None:
        return state
    if was.kind is Kind.PAY:
        return _move_payment(state, linked, now)
    # The debt was never this seat's, so its payment is refunded.
    state = state.with_entry(linked.number, None)
    return state if now is None else _owe_again(state, now)


def _move_gift(state: RefereeView, was: Entry, now: Entry | None) -> RefereeView | Refused:
    family = state.family(was.seat)
    if refused := refuse_covered(family, was):
        return refused
    gifts = family.gifts.difference([was.member])
    state = state.with_family(was.seat, replace(family, gifts=gifts))
    return state if now is None else place_gift(state, now)


def _move_payment(state: RefereeView, debt: Entry, now: Entry | None) -> RefereeView | Refused:
    """The debt is owed again. The payment is cancelled, or pays the same debt at another seat."""
    owing = _owe_again(state, debt)
    if isinstance(owing, Refused):
        return refusal(BankReason.DEBT_CANNOT_RETURN, debt)
    if now is None:
        return owing
    other = owing.family(now.seat).cards.get(now.member)
    if other is None or other.cents != now.cents:
        details = {"seat": now.seat, "member": now.member, "cents": now.cents}
        return Refused(BankReason.NO_SUCH_DEBT, details)
    payment = replace(now, settled_with=other.number)
    return pay_debt(owing.with_entry(payment.number, payment), payment)


def _owe_again(state: RefereeView, debt: Entry) -> RefereeView | Refused:
    unpaid = replace(debt, settled_with=None)
    return place_card(state.with_entry(unpaid.number, unpaid), unpaid)
