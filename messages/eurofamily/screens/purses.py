"""A seat as a child sees it: five portraits, notes and coins, a goal, and where the money went."""

from collections import Counter

from engine.bank import GIFTS, MEMBERS, Kind
from engine.eurofamily import Family, RefereeView
from engine.protocol import Seat
from messages.eurofamily import cash
from messages.eurofamily.codes import BankContext
from messages.eurofamily.memory import box, families, goals, members
from messages.eurofamily.screens.symbols import NO_GIFT, SYMBOLS
from messages.text.amounts import write_amount
from messages.ui.panel import Line
from messages.ui.purse import Crest, Goal, MoneyFlow, Portrait, Purse, Share

_KEPT = "kept"
_SHARE_SYMBOLS: dict[str, str] = {_KEPT: "🐷", **{kind.value: SYMBOLS[kind] for kind in SYMBOLS}}


def purse(context: BankContext, seat: Seat) -> Purse:
    tr, view = context.tr, context.view
    amount, shown = write_amount(tr, view.balances[seat]), portraits(context, seat)
    corner, symbol = _board(context, seat).corner, standing(context, seat)
    owed = write_amount(tr, corner.cents) if corner and corner.cents and seat in view.seats else ""
    return Purse(
        context.labels[seat],
        crest_of(context, seat),
        tuple(shown.values()),
        amount,
        cash.drawn(tr, view.balances[seat]),
        f"{symbol} {owed}".strip(),
        _goal(context, seat, shown),
        money_flows(context)[seat] if view.over else None,
        tr("euro-purse", amount=amount, count=view.gift_count(seat), gifts=GIFTS),
    )


def standing(context: BankContext, seat: Seat) -> str:
    """The symbol of a winner, of a leaver, or of the card in the red corner."""
    if seat == context.view.winner:
        return "🏆"
    if seat not in context.view.seats:
        return "💤"
    corner = _board(context, seat).corner
    return SYMBOLS[corner.kind] if corner else ""


def crest_of(context: BankContext, seat: Seat) -> Crest:
    return families.crest(context.tr, families.family_of(context, seat))


def portraits(context: BankContext, seat: Seat) -> dict[int, Portrait]:
    tr, board, goal = context.tr, _board(context, seat), goals.goal_of(context, seat)
    bought = box.purchases_by_member(context, seat)

    def portrait(member: int, present: str) -> Portrait:
        card, name = board.cards.get(member), members.title(context, member)
        mishap = write_amount(tr, card.cents) if card else ""
        has_joker, is_goal = member in board.jokers, goal is not None and goal.member == member
        state = "joker" if has_joker else "mishap" if card else "gift" if member in bought else "no"
        told = tr("euro-portrait", who=name, state="goal" if is_goal else state, amount=mishap)
        description = f"{told} ({present})" if present else told
        face = members.face(context, member)
        return Portrait(
            name, face, member in bought, present, mishap, has_joker, is_goal, description
        )

    return {m: portrait(m, each.name) for m, each in box.presents_of(context, seat).items()}


def marks(context: BankContext, seat: Seat) -> list[str]:
    """The symbol of what lies on each member."""
    board, shown = _board(context, seat), dict[int | None, str]()
    for kind, places in (
        (Kind.BUY, box.purchases_by_member(context, seat)),
        (Kind.MISHAP, board.cards),
        (Kind.JOKER, board.jokers),
    ):
        shown.update(dict.fromkeys(places, SYMBOLS[kind]))
    return [shown.get(member, NO_GIFT) for member in MEMBERS]


def in_emoji(context: BankContext, seat: Seat) -> list[Line]:
    """The purse, for a chat."""
    faces = (members.emoji(context, member) for member in MEMBERS)
    family = "  ".join(face + mark for face, mark in zip(faces, marks(context, seat), strict=True))
    texts = (family, cash.written(context.tr, context.view.balances[seat]))
    return [Line(text, drawn=True) for text in texts if text]


def money_flows(context: BankContext) -> dict[Seat, MoneyFlow]:
    """From the entries as corrected."""
    journal = context.view.journal
    totals = Counter[tuple[Seat, str]]()
    for entry in filter(None, map(journal.get, range(1, journal.length + 1))):
        totals[entry.seat, entry.kind] += abs(entry.change)
    totals.update({(seat, _KEPT): cents for seat, cents in context.view.balances.items()})
    return {seat: _money_flow(context, seat, totals) for seat in context.view.balances}


def _money_flow(context: BankContext, seat: Seat, totals: Counter[tuple[Seat, str]]) -> MoneyFlow:
    tr, name = context.tr, context.labels[seat]

    def shares(*keys: str) -> tuple[Share, ...]:
        return tuple(
            Share(
                str(key),
                _SHARE_SYMBOLS[key],
                tr(f"euro-flow-{key}"),
                cents,
                write_amount(tr, cents),
            )
            for key in keys
            if (cents := totals[seat, key])
        )

    sources, uses = shares(Kind.INCOME, Kind.CHANCE), shares(Kind.BUY, Kind.PAY, _KEPT)
    came, went = (", ".join(f"{s.label} {s.amount}" for s in side) for side in (sources, uses))
    told = tr("euro-flow" if sources else "euro-flow-none", name=name, sources=came, uses=went)
    titles = tr("euro-flow-sources"), tr("euro-flow-uses")
    return MoneyFlow(name, crest_of(context, seat), sources, uses, *titles, told)


def _goal(context: BankContext, seat: Seat, shown: dict[int, Portrait]) -> Goal | None:
    tr, goal = context.tr, goals.goal_of(context, seat)
    if goal is None:
        return None
    return Goal(
        shown[goal.member],
        (goal.price - goal.missing) * 100 // goal.price,
        write_amount(tr, goal.price),
        write_amount(tr, goal.missing) if goal.missing else "",
        cash.drawn(tr, goal.missing),
        goals.progress(context, goal),
    )


def _board(context: BankContext, seat: Seat) -> Family:
    """The till sees no card on a board."""
    return context.view.family(seat) if isinstance(context.view, RefereeView) else Family()
