"""Events, moves and refusals, put into words."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.bank import (
    CANCELLATIONS,
    CORRECTIONS,
    GIFTS,
    MAX_CENTS,
    MAX_SEATS,
    Corrected,
    Entry,
    Kind,
    Posting,
    TurnLost,
    Won,
)
from engine.eurofamily import RefereeView
from engine.open_game import Ended, SeatJoined, SeatLeft
from engine.protocol import END, JOIN, LEAVE, Event, Move, Refused, Seat
from engine.till import WIN
from messages.eurofamily.codes import BankContext
from messages.eurofamily.memory import box, members
from messages.presenter import UndoText
from messages.text.amounts import write_amount, write_figure
from messages.text.names import clean_text
from messages.text.teams import MAX_TEAM_LABEL
from messages.translator import Translator

AmountWriter = Callable[[Translator, int], str]


def name_of(context: BankContext, seat: Seat | None) -> str:
    """A refused record may name somebody who never had a seat."""
    return context.labels.get(seat or "") or clean_text(seat or "", MAX_TEAM_LABEL)


def entry_values(
    context: BankContext, entry: Entry, write: AmountWriter = write_amount
) -> dict[str, str | int]:
    return {
        "name": name_of(context, entry.seat),
        "attacker": name_of(context, entry.attacker),
        **members.values(context, entry.member),
        "amount": write(context.tr, entry.cents),
    }


def describe(context: BankContext, entry: Entry, write: AmountWriter = write_amount) -> str:
    """Tom gets €50"""
    return context.tr(f"euro-does-{slug(entry.kind)}", **entry_values(context, entry, write))


def event_sentence(context: BankContext, event: Event, write: AmountWriter = write_amount) -> str:
    """A sentence with no emoji, so that it can also be read aloud."""
    tr = context.tr
    match event:
        case Entry(kind=Kind.BUY, member=int(member)):
            present = box.presents_of(context, event.seat)[member].name
            values = {**entry_values(context, event, write), "present": present}
            return tr.vary(
                "euro-told-named" if present else "euro-told-for", event.number, **values
            )
        case Entry():
            values = entry_values(context, event, write)
            return tr.vary(f"euro-told-{slug(event.kind)}", event.number, **values)
        case Corrected(was=was, now=None):
            told = tr("euro-told-cancelled", number=was.number, was=describe(context, was, write))
            return told + _debt_is_back(context, was, write)
        case Corrected(was=was, now=Entry() as now):
            before = write(tr, was.cents) if now.seat == was.seat else name_of(context, was.seat)
            after = describe(context, now, write)
            told = tr("euro-told-corrected", number=was.number, now=after, was=before)
            return told if now.seat == was.seat else told + _debt_is_back(context, was, write)
        case TurnLost(seat=seat, reverses=reverses):
            key = "euro-told-reversed" if reverses else "euro-told-skipped"
            return tr(key, name=name_of(context, seat))
        case Won(seat=seat):
            return tr("euro-told-won", name=name_of(context, seat))
        case SeatJoined(seat=seat, returning=returning):
            key = "euro-told-returned" if returning else "euro-told-joined"
            return tr(key, name=name_of(context, seat))
        case SeatLeft(seat=seat):
            return tr("euro-told-left", name=name_of(context, seat))
    return tr("euro-told-ended")


def _debt_is_back(context: BankContext, taken_back: Entry, write: AmountWriter) -> str:
    if taken_back.kind is not Kind.PAY or taken_back.settled_with is None:
        return ""
    return " " + context.tr("euro-told-owes-again", **entry_values(context, taken_back, write))


def postings_of(event: Event) -> tuple[Posting, ...]:
    if isinstance(event, Entry):
        return (Posting(event.seat, event.change, event.balance),)
    return event.postings if isinstance(event, Corrected) else ()


def sums(context: BankContext, event: Event) -> list[str]:
    """Dad: 120 + 50 = €170"""
    return [
        context.tr(
            "euro-sum",
            name=name_of(context, posting.seat),
            before=write_figure(context.tr, posting.balance - posting.change),
            sign="+" if posting.change > 0 else "−",
            change=write_figure(context.tr, abs(posting.change)),
            balance=write_amount(context.tr, posting.balance),
        )
        for posting in postings_of(event)
        if posting.change
    ]


def news(context: BankContext, events: Sequence[Event]) -> list[str]:
    """An income is most of the game, and its sum says it all."""
    lines = []
    for event in events:
        if not (isinstance(event, Entry) and event.kind is Kind.INCOME):
            lines.append(event_sentence(context, event))
        lines += sums(context, event)
    return lines


def name_move(context: BankContext, move: Move) -> str:
    tr, details = context.tr, move.details
    if move.name in CANCELLATIONS:
        return tr("euro-does-cancel", number=str(details["entry"]))
    if move.name in CORRECTIONS:
        cents = details.get("cents")
        changes = [name_of(context, move.target), write_amount(tr, cents) if cents else ""]
        change = ", ".join(filter(None, changes))
        return tr("euro-does-correct", number=str(details["entry"]), change=change)
    if move.name in (WIN, JOIN, LEAVE, END):
        return tr(f"euro-does-{move.name}", name=name_of(context, move.by or move.target))
    return describe(context, as_entry(context, move))


def question_about(context: BankContext, move: Move) -> str:
    """Ask to confirm a move, in words that agree with its button: Tom pays €200, is that right?"""
    if move.name == Kind.INCOME:
        values = entry_values(context, as_entry(context, move))
        return context.tr("euro-is-that-right", name=values["name"], amount=values["amount"])
    was = context.view.correctable(move.details["entry"]) if move.name in CORRECTIONS else None
    named = _name_correction(context, was, move) if was else name_move(context, move)
    return context.tr("euro-is-that-move-right", move=named)


def _name_correction(context: BankContext, was: Entry, move: Move) -> str:
    """Lila gets €15 instead of €50"""
    tr = context.tr
    if move.name in CANCELLATIONS:
        return f"{name_move(context, move)} ({describe(context, was)})"
    now = replace(was, seat=move.target or was.seat, cents=move.details.get("cents", was.cents))
    before = write_amount(tr, was.cents) if now.seat == was.seat else name_of(context, was.seat)
    return tr("euro-does-instead", now=describe(context, now), was=before)


def as_entry(context: BankContext, move: Move) -> Entry:
    # A record's move may carry keys that mean nothing for it, of any type.
    numbers = {key: value for key, value in move.details.items() if type(value) is int}
    kind, by, member = Kind(move.name), move.by or "", numbers.get("member")
    cents = numbers.get("cents", 0)
    if kind is Kind.PAY and isinstance(context.view, RefereeView):
        debt = context.view.family(by).cards.get(member)
        cents = debt.cents if debt else 0
    if kind in (Kind.MISHAP, Kind.PENALTY, Kind.SKIP, Kind.U_TURN):
        return Entry(0, kind, move.target or "", cents, member, attacker=by)
    return Entry(0, kind, by, cents, member)


def refusal(context: BankContext, refused: Refused) -> str:
    details = refused.details
    return context.tr(
        f"euro-refused-{refused.reason}",
        name=name_of(context, details.get("seat")),
        amount=write_amount(context.tr, details.get("cents", MAX_CENTS)),
        seats=MAX_SEATS,
        gifts=GIFTS,
        **members.values(context, details.get("member")),
    )


def undoing(context: BankContext, events: Sequence[Event]) -> UndoText:
    tr = context.tr
    match events[0]:
        case Entry() as entry:
            key = f"euro-hand-back-{slug(entry.kind)}"
            values = entry_values(context, entry)
            before = write_amount(tr, entry.balance - entry.change)
            return UndoText(describe(context, entry), tr(key, before=before, **values))
        case Corrected(was=was):
            return UndoText(tr("euro-undo-correction", number=was.number))
        case Won(seat=seat):
            move = Move(WIN, seat)
        case SeatJoined(seat=seat):
            move = Move(JOIN, target=seat)
        case SeatLeft(seat=seat):
            move = Move(LEAVE, target=seat)
        case other:
            assert isinstance(other, Ended)
            move = Move(END)
    return UndoText(name_move(context, move))


def slug(name: str) -> str:
    return name.replace("_", "-")
