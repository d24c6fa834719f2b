"""Who is up, who follows, what they can do, and what has just happened."""

from engine.bank import Kind
from engine.eurofamily import RefereeView
from messages.answers import sentences, yes_or_no
from messages.eurofamily.answers.accounts import purse
from messages.eurofamily.answers.rules import BankRules
from messages.eurofamily.codes import BankContext
from messages.eurofamily.narration import event_sentence, postings_of
from messages.questions import Question, Topic

_RECENT_MOVES = 2


def whose_turn(context: BankContext, question: Question) -> str:
    tr, books = context.tr, context.view
    if books.over:
        return tr("answer-over")
    key = "answer-turn" if isinstance(books, RefereeView) else "euro-answer-turn-guess"
    paused = tr("answer-paused") if context.paused else ""
    is_asked = question.topic is Topic.TURN and question.is_yes_or_no and question.seats
    is_so = books.marker in question.seats if is_asked and isinstance(books, RefereeView) else None
    return sentences(yes_or_no(tr, is_so), paused, tr(key, name=context.labels[books.marker]))


def who_is_next(context: BankContext, question: Question) -> str:
    tr, books = context.tr, context.view
    if books.over:
        return tr("answer-over")
    seat = question.seats[0] if question.seats else books.marker
    following = books.neighbour(seat, books.direction)
    name = context.labels[following]
    corner = books.family(following).corner if isinstance(books, RefereeView) else None
    loses_turn = corner is not None and corner.kind is not Kind.PENALTY
    return sentences(
        whose_turn(context, question),
        tr("euro-answer-next", before=context.labels[seat], name=name),
        tr("euro-answer-loses-turn", name=name) if loses_turn else "",
    )


def recent(context: BankContext, question: Question) -> str:
    """The last moves, or the last ones on the boards of the people asked about."""
    told: list[str] = []
    for entry in context.history.newest_first():
        concerned = {posting.seat for event in entry.events for posting in postings_of(event)}
        if not question.seats or concerned.intersection(question.seats):
            told.insert(0, sentences(*(event_sentence(context, event) for event in entry.events)))
        if len(told) == _RECENT_MOVES:
            break
    return sentences(*told or [context.tr("answer-nothing-yet")], whose_turn(context, question))


def options(context: BankContext, question: Question) -> str:
    books = context.view
    if books.over:
        return context.tr("euro-answer-options-over")
    seat = question.seats[0] if question.seats else books.marker
    choices = BankRules.in_play(context).say("euro-answer-options")
    return sentences(whose_turn(context, question), purse(context, seat), choices)
