"""Sentences about unwrapping a gift."""

from itertools import takewhile

from engine.protocol import Move
from engine.scrooge import Act, Table, targets
from engine.scrooge.phases import Showing
from messages.context import RenderContext
from messages.understanding.clause import Clause
from messages.understanding.guess import Guess
from messages.understanding.scrooge_roles import OPENING, THING, among_offers, find_actor
from messages.understanding.tags import PREPOSITIONS, Gifting, Word


def guess_unwrap(context: RenderContext[Table], clause: Clause) -> Guess | None:
    table = context.view
    verb = clause.find(*OPENING, Gifting.TAKE)
    if verb is None or (roles := clause.roles(verb)) is None:
        return None
    which = (Gifting.WRAPPED, Gifting.PLACE, Word.LAST, Gifting.DONE)
    left_over = clause.unexplained(*OPENING, *THING, Gifting.TAKE, *which, figures=True)
    left_over = [at for at in left_over if at not in _describing_a_parcel(clause, verb)]
    if clause.has(Gifting.UNWRAP):
        # What was inside has no name yet, so any words will do for it.
        inside = clause.naming_a_thing(verb, (Word.INDEFINITE,), Gifting.IDIOM, Word.QUALITY)
        left_over = [at for at in left_over if at not in inside]
    elif clause.has(Gifting.IDIOM):
        return None
    actor, doubts = find_actor(table, clause, roles, verb)
    if actor is None or (left_over and isinstance(table.phase, Showing)):
        return None
    if not clause.has(*OPENING, Gifting.WRAPPED):
        if left_over or not (clause.has(Word.GIFT) or any(t.figure for t in clause.tokens)):
            return None
        doubts += bool(targets(table, Move(Act.STEAL, actor)))
    doubts += len(left_over) + roles.doubts
    doubts += sum(mention.seats != {actor} for mention in roles.others)
    return among_offers(context, [Move(Act.UNWRAP.value, actor)], doubts)


def _describing_a_parcel(clause: Clause, verb: int) -> list[int]:
    """Where strange words say which: "opens the stripy one", "ouvre celui avec les rennes"."""
    nouns = (at for at in range(verb + 1, verb + 5) if clause.at(at).means(Word.GIFT, Gifting.ONE))
    noun = next(nouns, None)
    if noun is None or not clause.has(*OPENING, Gifting.WRAPPED):
        return []
    # "The box of matches" is no gift.
    is_described = clause.at(noun + 1).means(Word.WITH) or not clause.at(noun + 1).means(
        *PREPOSITIONS
    )
    end = noun + 5 if is_described else noun
    words = takewhile(lambda at: not clause.at(at).after_pause, range(verb + 1, end))
    return [at for at in words if clause.at(at).unknown]
