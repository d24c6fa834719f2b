"""Answers about a game of Scrooge. All of them could be read off the board."""

from collections.abc import Iterable

from engine.protocol import Move, Seat
from engine.scrooge import Act, Reason, Table, targets
from engine.scrooge.objections import objection
from engine.scrooge.phases import Showing
from messages.hearing.clause import Clause, common_seats
from messages.hearing.tags import Gifting, Word
from messages.hearing.verdict import who_is_up
from messages.names import shorten
from messages.script import Scene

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


def gift_names(scene: Scene[Table]) -> dict[Seat, str]:
    """By holder, for the gifts that have one."""
    names = dict(enumerate(scene.notes.get("gift_names", ())))
    held = scene.view.held.items()
    return {seat: name for seat, gift in held if (name := names.get(gift.index))}


def answer(scene: Scene[Table], clause: Clause) -> str:
    if not clause.has(*_QUESTIONS) or (clause.has(Gifting.FREEZE) and not clause.is_question):
        return ""
    verbs = (Gifting.STEAL, Gifting.TAKE, Gifting.ROBBED, Gifting.UNWRAP, Gifting.OPEN)
    is_asked = clause.is_question or clause.has(Gifting.ASK_LEFT, Gifting.ASK_STEALS)
    around = (*_AROUND_A_QUESTION, *(verbs if is_asked else ()))
    if not clause.asks(_QUESTIONS, *around):
        return ""
    return _as_sentence(shorten(_answer(scene, clause), _LONGEST_ANSWER))


def why_not(scene: Scene[Table], move: Move) -> str:
    """Why a move that was clearly said is not on offer."""
    table, refused = scene.view, objection(scene.view, move)
    reason = refused.reason if refused else None
    if reason in (Reason.FROZEN, Reason.SAFE) and refused:
        text = scene.words(f"hearing-is-{reason}", gift=_gift(scene, refused.details["seat"]))
    elif reason == Reason.NO_GIFT and refused:
        text = scene.words("hearing-no-gift", name=scene.labels[refused.details["seat"]])
    elif isinstance(table.phase, Showing) and move.name in (Act.STEAL, Act.UNWRAP):
        text = scene.words("hearing-still-showing", name=scene.labels[table.phase.seat])
    elif reason == Reason.NOT_YOUR_TURN:
        text = who_is_up(scene, table.waiting_for)
    else:
        text = scene.words("hearing-not-now")
    return _as_sentence(text)


def _answer(scene: Scene[Table], clause: Clause) -> str:
    table, words = scene.view, scene.words
    named, _ = common_seats([mention for _, mention in clause.mentions()])
    seats = [seat for seat in table.seats if seat in named]
    if clause.has(Word.ASK_TURN):
        return who_is_up(scene, table.waiting_for)
    if clause.has(Gifting.ASK_FROZEN):
        return _listing(scene, "frozen", (s for s, gift in table.held.items() if gift.frozen))
    if clause.has(Gifting.ASK_TAKEABLE):
        return _listing(scene, "takeable", targets(table, Move(Act.STEAL, table.waiting_for)))
    if clause.has(Gifting.ASK_STEALS, Gifting.ASK_LEFT) and seats:
        counts = ((seat, table.held[seat].steals) for seat in seats if seat in table.held)
        return " ".join(words("hearing-steals", gift=_gift(scene, s), count=n) for s, n in counts)
    if clause.has(Gifting.ASK_LEFT):
        return words("hearing-wrapped", count=table.wrapped)
    if clause.has(Gifting.ASK_EVERYTHING):
        seats = list(table.held) or [*table.seats[:1]]
    return " ".join(_holding(scene, seat) for seat in seats)


def _holding(scene: Scene[Table], seat: Seat) -> str:
    name = scene.labels[seat]
    if gift := gift_names(scene).get(seat):
        return _as_sentence(scene.words("hearing-holder", gift=gift, name=name))
    has_gift = seat in scene.view.held
    return scene.words("hearing-holds-unnamed" if has_gift else "hearing-no-gift", name=name)


def _listing(scene: Scene[Table], kind: str, holders: Iterable[Seat]) -> str:
    if gifts := [_gift(scene, seat) for seat in holders]:
        return scene.words(f"hearing-{kind}", gifts=scene.words.listing(gifts))
    return scene.words(f"hearing-none-{kind}")


def _gift(scene: Scene[Table], holder: Seat) -> str:
    unnamed = scene.words("hearing-gift-of", name=scene.labels[holder])
    return gift_names(scene).get(holder, unnamed)


def _as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
