"""The moves of Scrooge that answer a wait: next, hand over, accept, decline and keep."""

from engine.protocol import Move, Seat
from engine.scrooge import Act, Table
from engine.scrooge.phases import FinalTurn, FredAwaits, Handover, Showing
from messages.context import RenderContext
from messages.understanding.clause import Clause
from messages.understanding.guess import Guess
from messages.understanding.scrooge_roles import THING, among_offers, find_actor
from messages.understanding.tags import Gifting, Word

REPLIES: dict[type, dict[Act, tuple[str, ...]]] = {
    Showing: {Act.DONE: (Gifting.DONE, Gifting.RESUME, Gifting.KEEP)},
    Handover: {Act.HAND_OVER: (Gifting.HAND_OVER, Gifting.ACCEPT, Word.YES)},
    FredAwaits: {
        Act.DECLINE: (Gifting.DECLINE, Gifting.KEEP, Word.NO),
        Act.ACCEPT: (Gifting.ACCEPT, Gifting.SWAP, Word.YES),
    },
    FinalTurn: {Act.KEEP: (Gifting.KEEP,)},
}
"""The words for each move that has no target, in the phase that waits for it."""

_BESIDE_A_REPLY: dict[Act, tuple[str, ...]] = {
    Act.DONE: (Word.MOVE, Gifting.PLACE),
    Act.HAND_OVER: (Word.MOVE, Gifting.SWAP),
    Act.DECLINE: (Gifting.SWAP, Gifting.OFFER, Gifting.FRED),
    Act.ACCEPT: (Gifting.OFFER, Gifting.FRED),
    Act.KEEP: (Gifting.END, Gifting.DONE, Word.NO),
}


def guess_reply(
    context: RenderContext[Table], clause: Clause, act: Act, verbs: tuple[str, ...]
) -> Guess | None:
    table = context.view
    verb = clause.find(*(tag for tag in verbs if tag not in (Word.YES, Word.NO)))
    only_a_word = verb is None
    verb = len(clause.tokens) if verb is None else verb
    if (roles := clause.roles(verb)) is None:
        return None
    left_over = clause.unexplained(*verbs, *THING, *_BESIDE_A_REPLY[act])
    # "Yes" and "no" open all sorts of remarks, and a gift's name may be any words at all.
    if left_over and (only_a_word or (act is Act.DONE and roles.subject is None)):
        return None
    actor, doubts = find_actor(table, clause, roles, verb)
    if actor is None:
        return None
    doubts += len(left_over) + roles.doubts
    doubts += sum(not mention.seats & _concerned(table) for mention in roles.others)
    doubts += act is Act.DONE and roles.subject is None and any(t.holders for t in clause.tokens)
    doubts += act is Act.DECLINE and clause.has(Gifting.ACCEPT, Word.YES)
    doubts += only_a_word and roles.subject is None and clause.speaker.seat not in (actor, None)
    return among_offers(context, [Move(act.value, actor)], doubts)


def _concerned(table: Table) -> set[Seat | None]:
    match table.phase:
        case Handover(seat, taking):
            return {seat, taking.taker}
        case FredAwaits(seat, fred):
            return {seat, fred}
        case phase:
            return {phase.seat}
