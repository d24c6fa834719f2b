"""The boards on the table, and where a gift or a card may be put."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.bank.books import GIFTS, PENALTIES, BankReason, Books
from engine.bank.events import Entry, Kind
from engine.house_rules import house_rule
from engine.protocol import Refused, Seat

JOKERS = 6
CORNER = None
"""The red corner: the one place on a board that is not a member."""


@dataclass(frozen=True, slots=True)
class Family:
    gifts: frozenset[int] = frozenset()
    jokers: frozenset[int] = frozenset()
    cards: Mapping[int | None, Entry] = field(default_factory=dict)
    """What opponents have put on each member, and in the red corner."""

    @property
    def corner(self) -> Entry | None:
        return self.cards.get(CORNER)

    @property
    def owes(self) -> int:
        return sum(card.cents for card in self.cards.values())

    @property
    def has_won(self) -> bool:
        return len(self.gifts) == GIFTS and not self.owes

    def without_card(self, place: int | None) -> "Family":
        return replace(self, cards={at: card for at, card in self.cards.items() if at != place})


_EMPTY = Family()


@dataclass(frozen=True, slots=True, kw_only=True)
class RefereeView(Books):
    u_turn_reverses: bool = house_rule(True)
    early_joker: bool = house_rule(False)
    families: Mapping[Seat, Family] = field(default_factory=dict)

    @property
    def waiting_for(self) -> Seat | None:
        return None if self.over else self.marker

    @property
    def jokers_left(self) -> int:
        return JOKERS - sum(len(family.jokers) for family in self.families.values())

    def family(self, seat: Seat) -> Family:
        return self.families.get(seat, _EMPTY)

    def gift_count(self, seat: Seat) -> int:
        return len(self.family(seat).gifts)

    def with_family(self, seat: Seat, family: Family) -> "RefereeView":
        return replace(self, families={**self.families, seat: family})


def refusal(reason: BankReason, entry: Entry) -> Refused:
    return Refused(reason, {"seat": entry.seat, "member": entry.member})


def refuse_covered(family: Family, entry: Entry) -> Refused | None:
    """A gift under a Joker or a mishap takes no other card, and cannot be moved."""
    if entry.member in family.jokers:
        return refusal(BankReason.PROTECTED, entry)
    return refusal(BankReason.HAS_MISHAP, entry) if entry.member in family.cards else None


def place_gift(state: RefereeView, purchase: Entry) -> RefereeView | Refused:
    family = state.family(purchase.seat)
    assert purchase.member is not None
    if purchase.member in family.gifts:
        return refusal(BankReason.HAS_GIFT, purchase)
    return state.with_family(purchase.seat, replace(family, gifts=family.gifts | {purchase.member}))


def place_card(state: RefereeView, card: Entry) -> RefereeView | Refused:
    family = state.family(card.seat)
    if card.seat == card.attacker:
        return refusal(BankReason.NOT_AN_OPPONENT, card)
    if card.kind is Kind.PENALTY and card.cents not in PENALTIES:
        return refusal(BankReason.BAD_PENALTY, card)
    if card.member is CORNER:
        if family.corner:
            return refusal(BankReason.CORNER_TAKEN, card)
    elif card.member not in family.gifts:
        return refusal(BankReason.NO_GIFT, card)
    elif refused := refuse_covered(family, card):
        return refused
    return state.with_family(card.seat, replace(family, cards={**family.cards, card.member: card}))


def pay_debt(state: RefereeView, payment: Entry) -> RefereeView | Refused:
    family = state.family(payment.seat)
    debt = family.cards.get(payment.member)
    if debt is None or not debt.cents:
        in_corner = payment.member is CORNER
        return refusal(BankReason.NO_PENALTY if in_corner else BankReason.NO_MISHAP, payment)
    state = state.with_family(payment.seat, family.without_card(payment.member))
    return state.with_entry(debt.number, replace(debt, settled_with=payment.number))
