"""Which of the moves that reveal no card a sentence is about."""

from dataclasses import replace

from engine.protocol import Move
from engine.scrooge import Act, Table
from engine.scrooge.phases import FinalTurn, FredAsks, Turn
from messages.context import RenderContext
from messages.understanding.clause import Clause, Mention, Roles
from messages.understanding.guess import Guess
from messages.understanding.scrooge_replies import REPLIES, guess_reply
from messages.understanding.scrooge_roles import OPENING, TAKING, THING, aims, among_offers
from messages.understanding.scrooge_steal import guess_aimed
from messages.understanding.scrooge_unwrap import guess_unwrap
from messages.understanding.tags import Gifting, Word

_ASKING = (Gifting.OFFER, Gifting.SWAP, Gifting.TAKE)


def guess_move(context: RenderContext[Table], clause: Clause) -> Guess | None:
    table = context.view
    for act, verbs in REPLIES.get(type(table.phase), {}).items():
        if clause.has(*verbs):
            return guess_reply(context, clause, act, verbs)
    if table.waiting_for is None and clause.has(Gifting.RESUME, Gifting.DONE):
        left_over = clause.unexplained(Gifting.RESUME, Gifting.DONE, Word.NO)
        named = [mention for _, mention in clause.mentions() if not mention.is_me]
        return Guess((Move(Act.RESUME.value),), len(left_over) + len(named))
    if isinstance(table.phase, FredAsks) and clause.has(*_ASKING):
        return guess_aimed(context, clause, Act.FRED, _ASKING)
    if clause.has(*OPENING) and not clause.has(Gifting.STEAL, Gifting.ROBBED):
        return guess_unwrap(context, clause)
    if clause.has(Gifting.IDIOM):
        return None
    names_another = any(table.waiting_for not in m.seats for _, m in clause.mentions() if m.seats)
    if clause.has(Gifting.TAKE) and not names_another and not clause.has(Gifting.STEAL):
        return guess_unwrap(context, clause)
    if clause.has(*TAKING):
        return guess_aimed(context, clause, Act.STEAL, TAKING)
    return _without_a_verb(context, clause)


def _without_a_verb(context: RenderContext[Table], clause: Clause) -> Guess | None:
    """Only "Leo's robot", "a new one", or a verb that we do not know: worth a button at most."""
    table, up = context.view, context.view.waiting_for
    if up is None or not isinstance(table.phase, Turn | FinalTurn | FredAsks):
        return None
    mentions: list[Mention] = [mention for _, mention in clause.mentions()]
    left_over = clause.unexplained(*THING, Gifting.WRAPPED)
    leads = bool(mentions) and up in mentions[0].seats
    if len(left_over) > leads or (clause.has(Word.AUXILIARY) and not (leads or left_over)):
        return None
    act = Act.FRED if isinstance(table.phase, FredAsks) else Act.STEAL
    seats, doubts = aims(table, Roles(None, tuple(mentions), 0), up)
    moves = [Move(act.value, up, seat) for seat in seats]
    if not seats and clause.has(Gifting.WRAPPED) and not left_over:
        moves = [Move(Act.UNWRAP.value, up)]
    return replace(among_offers(context, moves, doubts + 1 + len(left_over)), answer="")
