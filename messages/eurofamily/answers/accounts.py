"""Each seat's money, gifts and debts, and who is ahead."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from engine.bank import GIFTS, MEMBERS, Books, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.answers import sentences, yes_or_no
from messages.eurofamily.codes import BankContext
from messages.eurofamily.memory import box, goals, members
from messages.questions import Assertion, Question
from messages.text.amounts import write_amount


def balance(context: BankContext, question: Question) -> str:
    return sentences(*(purse(context, seat) for seat in _asked_about(context, question)))


def purse(context: BankContext, seat: Seat) -> str:
    """Tom has €40 and 1 gift out of 5, and any debt."""
    books = context.view
    has = context.tr(
        "euro-answer-balance",
        name=context.labels[seat],
        amount=write_amount(context.tr, books.balances[seat]),
        count=books.gift_count(seat),
        gifts=GIFTS,
    )
    return sentences(has, _debts(context, seat) if _owed(books, seat) else "")


def spent(context: BankContext, question: Question) -> str:
    """From the entries as they stand, so a corrected one counts at its corrected amount."""
    tr, journal = context.tr, context.view.journal
    totals = Counter[tuple[Seat, Kind]]()
    for number in range(1, journal.length + 1):
        if entry := journal.get(number):
            totals[entry.seat, entry.kind] += entry.cents

    def told(seat: Seat) -> str:
        def total(*kinds: Kind) -> str:
            return write_amount(tr, sum(totals[seat, kind] for kind in kinds))

        name, earned = context.labels[seat], total(Kind.INCOME, Kind.CHANCE)
        both = totals[seat, Kind.BUY] and totals[seat, Kind.PAY]
        split = tr("euro-answer-spent-on", gifts=total(Kind.BUY), bills=total(Kind.PAY))
        return sentences(
            tr("euro-answer-spent", name=name, spent=total(Kind.BUY, Kind.PAY), earned=earned),
            split if both and question.seats else "",
        )

    return sentences(*map(told, _asked_about(context, question)))


def owes(context: BankContext, question: Question) -> str:
    books = context.view
    if not isinstance(books, RefereeView):
        return context.tr("euro-answer-debts-on-boards")
    debtors = question.seats or [seat for seat in books.seats if _owed(books, seat)]
    return sentences(*(_debts(context, seat) for seat in debtors)) or context.tr(
        "euro-answer-nobody-owes"
    )


def lacks(context: BankContext, question: Question) -> str:
    """For the price asked about, or a known present's, or one just refused, or else the goal."""
    tr, books, refused = context.tr, context.view, context.last_refused
    seats, price = question.seats, question.cents
    seat = seats[0] if seats else books.marker
    if price is None and (present := box.for_sale(context, seat).get(question.member or 0)):
        price = present.cents
    if price is None and refused and refused.by and (not seats or refused.by in seats):
        seats, price = (refused.by,), refused.details.get("cents")
    if price is not None:
        seats = seats or (books.marker,)
        has_enough = (
            books.balances[seats[0]] >= price if question.claim == Assertion.ENOUGH else None
        )
        told = (afford(context, seat, price) for seat in seats)
        return sentences(yes_or_no(tr, has_enough), *told)
    if goal := goals.goal_of(context, seat):
        return sentences(purse(context, seat), goals.progress(context, goal))
    return sentences(
        purse(context, seat),
        tr("euro-answer-gifts-to-go", count=GIFTS - books.gift_count(seat)),
        tr("euro-answer-which-price"),
    )


def afford(context: BankContext, seat: Seat, price: int) -> str:
    tr, has = context.tr, context.view.balances[seat]
    return tr(
        "euro-answer-short" if price > has else "euro-answer-enough",
        name=context.labels[seat],
        amount=write_amount(tr, has),
        price=write_amount(tr, price),
        difference=write_amount(tr, abs(price - has)),
    )


def gifts(context: BankContext, question: Question) -> str:
    tr, books = context.tr, context.view

    def told(seat: Seat) -> str:
        count = books.gift_count(seat)
        has = tr("euro-answer-gifts", name=context.labels[seat], count=count, gifts=GIFTS)
        if not question.seats:
            return has
        to_go = tr("euro-answer-gifts-to-go", count=GIFTS - count)
        return sentences(has, _members(context, seat) or to_go)

    return sentences(*map(told, _asked_about(context, question)))


def leader(context: BankContext, question: Question) -> str:
    tr, books = context.tr, context.view
    if books.winner:
        return tr("euro-answer-winner", name=context.labels[books.winner])
    if not books.seats:
        return tr("answer-over")
    if question.least:
        behind, count = _best(context, books.gift_count, min)
        poorest, cents = _best(context, books.balances.__getitem__, min)
        return sentences(
            tr("euro-answer-poorest", names=poorest, amount=write_amount(tr, cents)),
            tr("euro-answer-fewest", names=behind, count=count, gifts=GIFTS),
        )
    ahead, count = _best(context, books.gift_count)
    richest, cents = _best(context, books.balances.__getitem__)
    return sentences(
        tr("euro-answer-leader", names=ahead, count=count, gifts=GIFTS),
        tr("euro-answer-richest", names=richest, amount=write_amount(tr, cents)) if cents else "",
    )


def progress(context: BankContext, question: Question) -> str:
    over = context.tr("answer-over" if context.view.over else "euro-answer-no-clock")
    return sentences(over, leader(context, question) if context.view.seats else "")


def _asked_about(context: BankContext, question: Question) -> Sequence[Seat]:
    return question.seats or context.view.seats or tuple(context.view.balances)


def _best(
    context: BankContext, score: Callable[[Seat], int], pick: Callable[[Iterable[int]], int] = max
) -> tuple[str, int]:
    seats = context.view.seats
    best = pick(map(score, seats))
    return context.tr.listing([context.labels[s] for s in seats if score(s) == best]), best


def _owed(books: Books, seat: Seat) -> int:
    return books.family(seat).owes if isinstance(books, RefereeView) else 0


def _debts(context: BankContext, seat: Seat) -> str:
    tr, books, name = context.tr, context.view, context.labels[seat]
    if not isinstance(books, RefereeView) or not (owed := _owed(books, seat)):
        return tr("euro-answer-owes-nothing", name=name)
    bills = [
        tr(
            "euro-answer-bill",
            amount=write_amount(tr, card.cents),
            **members.values(context, place),
        )
        for place, card in books.family(seat).cards.items()
        if card.cents
    ]
    return tr("euro-answer-owes", name=name, amount=write_amount(tr, owed), bills=tr.listing(bills))


def _members(context: BankContext, seat: Seat) -> str:
    """Which members lack a gift, and which have a Joker. Only the referee knows."""
    if not isinstance(context.view, RefereeView):
        return ""
    family = context.view.family(seat)

    def listed(key: str, numbers: Iterable[int]) -> str:
        names = [members.name(context, member) for member in sorted(numbers)]
        listing = context.tr.listing(names)
        return context.tr(key, count=len(names), members=listing) if names else ""

    return sentences(
        listed("euro-answer-members-missing", set(MEMBERS) - family.gifts),
        listed("euro-answer-members-protected", family.jokers),
    )
