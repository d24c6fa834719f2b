"""Answers about a game of Scrooge. All of them could be read off the board."""

from collections.abc import Iterable

from engine.protocol import Move, Seat
from engine.scrooge import Act, Reason, Table, targets
from engine.scrooge.objections import objection
from engine.scrooge.phases import Showing
from messages.context import RenderContext
from messages.names import shorten
from messages.understanding.clause import Clause, common_seats
from messages.understanding.tags import Gifting, Word
from messages.understanding.verdict import who_is_up

_QUESTIONS = (
    Word.ASK_TURN,
    Gifting.ASK_HOLDER,
    Gifting.ASK_HELD,
    Gifting.ASK_EVERYTHING,
    Gifting.ASK_LEFT,
    Gifting.ASK_FROZEN,
    Gifting.ASK_STEALS,
    Gifting.ASK_TAKEABLE,
)
_AROUND_A_QUESTION = (
    *(Word.GIFT, Word.PLAY, Word.MOVE, Word.QUESTION, Word.OPENER, Word.HEDGE),
    *(Gifting.ABOUT_GIFTS, Gifting.WRAPPED, Word.QUALITY),
)
_LONGEST_ANSWER = 200


def gift_names(context: RenderContext[Table]) -> dict[Seat, str]:
    """By holder, for the gifts that have one."""
    names = dict(enumerate(context.notes.get("gift_names", ())))
    held = context.view.held.items()
    return {seat: name for seat, gift in held if (name := names.get(gift.index))}


def answer(context: RenderContext[Table], clause: Clause) -> str:
    if not clause.has(*_QUESTIONS) or (clause.has(Gifting.FREEZE) and not clause.is_question):
        return ""
    verbs = (Gifting.STEAL, Gifting.TAKE, Gifting.ROBBED, Gifting.UNWRAP, Gifting.OPEN)
    is_asked = clause.is_question or clause.has(Gifting.ASK_LEFT, Gifting.ASK_STEALS)
    around = (*_AROUND_A_QUESTION, *(verbs if is_asked else ()))
    if not clause.asks(_QUESTIONS, *around):
        return ""
    return _as_sentence(shorten(_answer(context, clause), _LONGEST_ANSWER))


def why_not(context: RenderContext[Table], move: Move) -> str:
    """Why a move that was clearly said is not on offer."""
    table, refused = context.view, objection(context.view, move)
    reason = refused.reason if refused else None
    if reason in (Reason.FROZEN, Reason.SAFE) and refused:
        text = context.tr(f"hearing-is-{reason}", gift=_gift(context, refused.details["seat"]))
    elif reason == Reason.NO_GIFT and refused:
        text = context.tr("hearing-no-gift", name=context.labels[refused.details["seat"]])
    elif isinstance(table.phase, Showing) and move.name in (Act.STEAL, Act.UNWRAP):
        text = context.tr("hearing-still-showing", name=context.labels[table.phase.seat])
    elif reason == Reason.NOT_YOUR_TURN:
        text = who_is_up(context, table.waiting_for)
    else:
        text = context.tr("hearing-not-now")
    return _as_sentence(text)


def _answer(context: RenderContext[Table], clause: Clause) -> str:
    table, words = context.view, context.tr
    named, _ = common_seats([mention for _, mention in clause.mentions()])
    seats = [seat for seat in table.seats if seat in named]
    if clause.has(Word.ASK_TURN):
        return who_is_up(context, table.waiting_for)
    if clause.has(Gifting.ASK_FROZEN):
        return _listing(context, "frozen", (s for s, gift in table.held.items() if gift.frozen))
    if clause.has(Gifting.ASK_TAKEABLE):
        return _listing(context, "takeable", targets(table, Move(Act.STEAL, table.waiting_for)))
    if clause.has(Gifting.ASK_STEALS, Gifting.ASK_LEFT) and seats:
        counts = ((seat, table.held[seat].steals) for seat in seats if seat in table.held)
        return " ".join(words("hearing-steals", gift=_gift(context, s), count=n) for s, n in counts)
    if clause.has(Gifting.ASK_LEFT):
        return words("hearing-wrapped", count=table.wrapped)
    if clause.has(Gifting.ASK_EVERYTHING):
        seats = list(table.held) or [*table.seats[:1]]
    return " ".join(_holding(context, seat) for seat in seats)


def _holding(context: RenderContext[Table], seat: Seat) -> str:
    name = context.labels[seat]
    if gift := gift_names(context).get(seat):
        return _as_sentence(context.tr("hearing-holder", gift=gift, name=name))
    has_gift = seat in context.view.held
    return context.tr("hearing-holds-unnamed" if has_gift else "hearing-no-gift", name=name)


def _listing(context: RenderContext[Table], kind: str, holders: Iterable[Seat]) -> str:
    if gifts := [_gift(context, seat) for seat in holders]:
        return context.tr(f"hearing-{kind}", gifts=context.tr.listing(gifts))
    return context.tr(f"hearing-none-{kind}")


def _gift(context: RenderContext[Table], holder: Seat) -> str:
    unnamed = context.tr("hearing-gift-of", name=context.labels[holder])
    return gift_names(context).get(holder, unnamed)


def _as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
