"""Correcting or cancelling an earlier entry. It is always asked about first."""

from engine.bank import Entry, Kind, correcting_move
from messages.eurofamily.codes import BankContext, play
from messages.eurofamily.sentences.moves import amount_said
from messages.eurofamily.sentences.offers import offer
from messages.intents import Intent, Popup
from messages.text.amounts import Amount
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.words.lexicon import WordClass

_LOOKED_BACK = 60
_LIKE = {Kind.CHANCE: Kind.INCOME}


def interpret(context: BankContext, clause: Clause) -> Intent | None:
    amount = amount_said(clause)
    readings = amount.readings if isinstance(amount, Amount) else ()
    entry = _entry_meant(context, clause, () if clause.kind == "amount" else readings)
    if entry is None:
        return Popup(context.tr("euro-refused-no-such-entry"))
    view, number = context.view, entry.number
    if clause.kind == "amount":
        moves = [correcting_move(view, number, cents=cents) for cents in readings]
    elif clause.kind == "seat":
        moves = [correcting_move(view, number, seat=seat) for seat in clause.people()]
    else:
        moves = [correcting_move(view, number, cancel=True)]
    if not moves:
        return None
    return offer(context, moves, ask=True) if clause.speaker.is_mc else play(context, moves[0])


def of_an_earlier_entry(context: BankContext, clause: Clause) -> Intent | None:
    """ "Undo Tom's purchase" is an undo if that was the last move, and else a cancellation."""
    amount = amount_said(clause)
    entry = _entry_meant(context, clause, amount.readings if isinstance(amount, Amount) else ())
    is_specific = (
        clause.keys(SlotRole.BY) or amount or clause.number(SlotRole.NUMBER)
    ) and not clause.has("holds")
    if not is_specific or (entry and entry.number == context.view.journal.length):
        return None
    return interpret(context, clause)


def _entry_meant(context: BankContext, clause: Clause, readings: tuple[int, ...]) -> Entry | None:
    """The latest that agrees with all that was said of it."""
    view = context.view
    if number := clause.number(SlotRole.NUMBER):
        return view.correctable(number)
    wrong = (token.amount for token in clause.slots(SlotRole.WRONG_AMOUNT))
    sums = [cents for each in wrong if isinstance(each, Amount) for cents in each.readings]
    seats = (
        clause.keys(SlotRole.WRONG_PERSON)
        if clause.kind == "seat"
        else clause.keys(SlotRole.BY, SlotRole.PERSON)
    )
    if not seats and clause.kind == "amount" and clause.has(WordClass.MY) and clause.speaker.seat:
        seats = [clause.speaker.seat]
    kind = clause.value("entry")
    last = view.journal.length
    entries = (view.correctable(number) for number in range(last, max(last - _LOOKED_BACK, 0), -1))
    fitting = [
        entry
        for entry in entries
        if entry
        and (not seats or entry.seat in seats or entry.attacker in seats)
        and (not (sums or readings) or entry.cents in (sums or readings))
    ]
    is_strict = kind is not None and not sums and not readings
    exact = (entry for entry in fitting if _LIKE.get(entry.kind, entry.kind) == kind)
    return next(exact, None if is_strict else next(iter(fitting), None))
