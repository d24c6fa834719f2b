"""Sentences aimed at somebody's gift: a steal, a final swap, and Fred's question."""

from engine.protocol import Move, Seat
from engine.scrooge import Act, Table, targets
from engine.scrooge.phases import FredAsks, Turn
from messages.context import RenderContext
from messages.understanding.clause import Clause, Roles
from messages.understanding.guess import MAX_CHOICES, Guess
from messages.understanding.scrooge_questions import gift_names
from messages.understanding.scrooge_roles import OPENING, THING, aims, among_offers, find_actor
from messages.understanding.tags import Gifting, Word


def guess_aimed(
    context: RenderContext[Table], clause: Clause, act: Act, verbs: tuple[str, ...]
) -> Guess | None:
    table = context.view
    verb = clause.find(*verbs)
    assert verb is not None
    if (roles := clause.roles(verb, passive=clause.at(verb).means(Gifting.ROBBED))) is None:
        return None
    actor, doubts = find_actor(table, clause, roles, verb)
    if actor is None:
        return None
    seats, unsure = aims(table, roles, actor)
    numbered = _by_its_number(table, clause)
    if numbered:
        holders = [*numbered.values()]
        unsure += len(holders) > 1 or bool(seats and seats != holders)
        seats = list(dict.fromkeys([*holders, *seats]))
    as_fred = (Gifting.FRED, Word.CARD, Word.PLAY) if act is Act.FRED else ()
    left_over = clause.unexplained(*verbs, *THING, Gifting.BACK, Word.THAT, *as_fred)
    about_the_gift = {
        *numbered,
        *clause.describing_a_gift(),
        *_telling_which(clause),
        *_naming_an_unnamed_gift(context, clause, seats),
    }
    doubts += len({*left_over} - about_the_gift)
    doubts += roles.doubts + unsure
    if act is Act.STEAL:
        doubts += _doubts_about_a_steal(table, clause, verb)
    if seats:
        return among_offers(context, [Move(act.value, actor, seat) for seat in seats], doubts)
    if not clause.has(Gifting.STEAL, Gifting.SWAP, Gifting.OFFER) or actor != table.waiting_for:
        return None
    possible = targets(table, Move(act, actor))
    if len(possible) > MAX_CHOICES:
        return Guess(doubts=doubts, answer=context.tr("hearing-whom"))
    return Guess(tuple(Move(act.value, actor, seat) for seat in possible), doubts + 1)


def guess_freds_question(context: RenderContext[Table], clause: Clause) -> Guess | None:
    """The one move that is a question: "Leo, will you trade with me?"."""
    table = context.view
    is_fred = isinstance(table.phase, FredAsks) and clause.speaker.seat == table.waiting_for
    is_asked = clause.question_mark or any(
        t.size > 2 and t.means(Gifting.INVITE) for t in clause.tokens
    )
    if not (is_fred and is_asked and clause.has(Gifting.INVITE)):
        return None
    mentions = tuple(mention for _, mention in clause.mentions())
    assert table.waiting_for is not None
    seats, doubts = aims(table, Roles(None, mentions, 0), table.waiting_for)
    doubts += len(clause.unexplained(Gifting.INVITE, Gifting.SWAP, Gifting.FRED, *THING))
    moves = [Move(Act.FRED.value, table.waiting_for, seat) for seat in seats]
    return among_offers(context, moves, doubts) if moves else None


def _by_its_number(table: Table, clause: Clause) -> dict[int, Seat]:
    """Where a gift is called as on the TV, "steals gift 4", and who holds it."""
    holders = {str(gift.index + 1): seat for seat, gift in table.held.items()}
    return {
        at: holders[token.figure]
        for at, token in enumerate(clause.tokens)
        if token.figure in holders and clause.at(at - 1).means(Word.GIFT)
    }


def _naming_an_unnamed_gift(
    context: RenderContext[Table], clause: Clause, seats: list[Seat]
) -> list[int]:
    """Names are optional, so "steals Leo's robot" is clear even if nobody has said "robot"."""
    if len(seats) != 1 or seats[0] in gift_names(context) or not clause.has(Gifting.STEAL):
        return []
    strange = [at for at, token in enumerate(clause.tokens) if token.unknown]
    # "One of Leo's crisps" is no gift.
    if not strange or strange[-1] - strange[0] > 1 or clause.has(Gifting.ONE):
        return []
    before, after = clause.at(strange[0] - 1), clause.at(strange[-1] + 1)
    is_theirs = before.means(Word.OWNS, Word.MY) or (
        before.means(Word.ARTICLE) and after.means(Word.OF, Word.TO)
    )
    return strange if is_theirs else []


def _telling_which(clause: Clause) -> list[int]:
    """Where a second verb only says which gift is meant: "the robot that Leo opened"."""
    found = []
    for at, token in enumerate(clause.tokens):
        who = at - 1 - clause.at(at - 1).means(Word.AUXILIARY)
        link = clause.at(who - 1)
        is_relative = link.holders or link.means(Word.THAT, Word.GIFT)
        opener = clause.at(who)
        if token.means(*OPENING) and is_relative and opener.people and not opener.after_pause:
            found.append(at)
    return found


def _doubts_about_a_steal(table: Table, clause: Clause, verb: int) -> int:
    if clause.has(Gifting.SWAP):
        # Before the final round, a swap takes a card or is a private arrangement.
        return isinstance(table.phase, Turn)
    people = [at for at, token in enumerate(clause.tokens) if token.people]
    gifts = [at for at, token in enumerate(clause.tokens) if token.holders]
    doubts = sum(clause.follows(at, Word.WITH) for at in people)
    if clause.has(Gifting.STEAL) or (clause.at(verb).size > 1 and clause.has(Gifting.ROBBED)):
        return doubts
    # "Take" and "lose" mean many things, so they need a gift: not "Paul takes on Leo", nor
    # "Paul prend du thé".
    is_owned = any(token.means(Word.MY, Word.YOUR) for token in clause.tokens[verb:][-1:])
    is_owned = is_owned or any(
        clause.follows(at, Word.OF) or clause.at(at + 1).means(Word.OWNS, Word.AUXILIARY)
        for at in people
        if at > verb
    )
    is_some = verb + 2 in gifts and clause.at(verb + 1).means(Word.INDEFINITE, Word.OF)
    doubts += clause.at(verb).means(Gifting.VAGUE)
    return doubts + is_some + (not (gifts or is_owned or clause.has(Word.GIFT)))
