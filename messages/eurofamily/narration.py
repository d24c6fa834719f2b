"""Events, moves and refusals, put into words."""

from collections.abc import Callable, Sequence

from engine.bank import (
    CANCEL,
    CORRECT,
    GIFTS,
    JOIN,
    MAX_CENTS,
    MAX_SEATS,
    Corrected,
    Ended,
    Entry,
    Joined,
    Kind,
    Left,
    Posting,
    TurnLost,
    Won,
)
from engine.eurofamily import RefereeView
from engine.protocol import END, LEAVE, Event, Move, Refused, Seat
from engine.till import WIN
from messages.amounts import write_amount, write_figure
from messages.eurofamily.drafts import BankScene
from messages.names import MAX_LABEL, clean_text
from messages.script import Undoing
from messages.words import Words

AmountWriter = Callable[[Words, int], str]


def name_of(scene: BankScene, seat: Seat | None) -> str:
    """A refused record may name somebody who never had a seat."""
    return scene.labels.get(seat or "") or clean_text(seat or "", MAX_LABEL)


def entry_values(
    scene: BankScene, entry: Entry, write: AmountWriter = write_amount
) -> dict[str, str | int]:
    return {
        "name": name_of(scene, entry.seat),
        "attacker": name_of(scene, entry.attacker),
        "member": entry.member or 0,
        "amount": write(scene.words, entry.cents),
    }


def describe(scene: BankScene, entry: Entry, write: AmountWriter = write_amount) -> str:
    """Tom gets €50"""
    return scene.words(f"euro-does-{slug(entry.kind)}", **entry_values(scene, entry, write))


def tell(scene: BankScene, event: Event, write: AmountWriter = write_amount) -> str:
    """A sentence with no emoji, so that it can also be read aloud."""
    words = scene.words
    match event:
        case Entry():
            values = entry_values(scene, event, write)
            return words.vary(f"euro-told-{slug(event.kind)}", event.number, **values)
        case Corrected(was=was, now=None):
            return words("euro-told-cancelled", number=was.number, was=describe(scene, was, write))
        case Corrected(was=was, now=Entry() as now):
            before = write(words, was.cents) if now.seat == was.seat else name_of(scene, was.seat)
            after = describe(scene, now, write)
            return words("euro-told-corrected", number=was.number, now=after, was=before)
        case TurnLost(seat=seat, reverses=reverses):
            key = "euro-told-reversed" if reverses else "euro-told-skipped"
            return words(key, name=name_of(scene, seat))
        case Won(seat=seat):
            return words("euro-told-won", name=name_of(scene, seat))
        case Joined(seat=seat, returning=returning):
            key = "euro-told-returned" if returning else "euro-told-joined"
            return words(key, name=name_of(scene, seat))
        case Left(seat=seat):
            return words("euro-told-left", name=name_of(scene, seat))
    return words("euro-told-ended")


def postings_of(event: Event) -> tuple[Posting, ...]:
    if isinstance(event, Entry):
        return (Posting(event.seat, event.change, event.balance),)
    return event.postings if isinstance(event, Corrected) else ()


def sums(scene: BankScene, event: Event) -> list[str]:
    """Dad: 120 + 50 = €170"""
    return [
        scene.words(
            "euro-sum",
            name=name_of(scene, posting.seat),
            before=write_figure(scene.words, posting.balance - posting.change),
            sign="+" if posting.change > 0 else "−",
            change=write_figure(scene.words, abs(posting.change)),
            balance=write_amount(scene.words, posting.balance),
        )
        for posting in postings_of(event)
        if posting.change
    ]


def news(scene: BankScene, events: Sequence[Event]) -> list[str]:
    """An income is most of the game, and its sum says it all."""
    lines = []
    for event in events:
        if not (isinstance(event, Entry) and event.kind is Kind.INCOME):
            lines.append(tell(scene, event))
        lines += sums(scene, event)
    return lines


def name_move(scene: BankScene, move: Move) -> str:
    words, details = scene.words, move.details
    if move.name in (CORRECT, CANCEL):
        cents = details.get("cents")
        changes = [name_of(scene, move.target), write_amount(words, cents) if cents else ""]
        change = ", ".join(filter(None, changes))
        return words(f"euro-does-{move.name}", number=str(details["entry"]), change=change)
    if move.name in (WIN, JOIN, LEAVE, END):
        return words(f"euro-does-{move.name}", name=name_of(scene, move.by or move.target))
    return describe(scene, as_entry(scene, move))


def as_entry(scene: BankScene, move: Move) -> Entry:
    # A record's move may carry keys that mean nothing for it, of any type.
    numbers = {key: value for key, value in move.details.items() if type(value) is int}
    kind, by, member = Kind(move.name), move.by or "", numbers.get("member")
    cents = numbers.get("cents", 0)
    if kind is Kind.PAY and isinstance(scene.view, RefereeView):
        debt = scene.view.family(by).cards.get(member)
        cents = debt.cents if debt else 0
    if kind in (Kind.MISHAP, Kind.PENALTY, Kind.SKIP, Kind.U_TURN):
        return Entry(0, kind, move.target or "", cents, member, attacker=by)
    return Entry(0, kind, by, cents, member)


def refusal(scene: BankScene, refused: Refused) -> str:
    details = refused.details
    return scene.words(
        f"euro-refused-{refused.reason}",
        name=name_of(scene, details.get("seat")),
        member=details.get("member") or 0,
        amount=write_amount(scene.words, details.get("cents", MAX_CENTS)),
        seats=MAX_SEATS,
        gifts=GIFTS,
    )


def undoing(scene: BankScene, events: Sequence[Event]) -> Undoing:
    words = scene.words
    match events[0]:
        case Entry() as entry:
            key = f"euro-hand-back-{slug(entry.kind)}"
            values = entry_values(scene, entry)
            before = write_amount(words, entry.balance - entry.change)
            return Undoing(describe(scene, entry), words(key, before=before, **values))
        case Corrected(was=was):
            return Undoing(words("euro-undo-correction", number=was.number))
        case Won(seat=seat):
            move = Move(WIN, seat)
        case Joined(seat=seat):
            move = Move(JOIN, target=seat)
        case Left(seat=seat):
            move = Move(LEAVE, target=seat)
        case other:
            assert isinstance(other, Ended)
            move = Move(END)
    return Undoing(name_move(scene, move))


def slug(name: str) -> str:
    return name.replace("_", "-")
