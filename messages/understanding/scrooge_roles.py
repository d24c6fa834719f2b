"""Who makes a move of Scrooge, whom it is aimed at, and whether it is on offer."""

from collections.abc import Sequence

from engine.protocol import Move, Seat
from engine.scrooge import Table
from engine.scrooge.objections import objection
from messages.context import RenderContext
from messages.understanding.clause import Clause, Roles, common_seats
from messages.understanding.guess import Guess
from messages.understanding.scrooge_questions import why_not
from messages.understanding.tags import Gifting, Word

THING = (Word.GIFT, Word.QUALITY)
TAKING = (Gifting.STEAL, Gifting.ROBBED, Gifting.TAKE, Gifting.SWAP)
OPENING = (Gifting.UNWRAP, Gifting.OPEN)


def among_offers(context: RenderContext[Table], moves: Sequence[Move], doubts: int) -> Guess:
    """Those of the moves that are on offer, or else the reason why not."""
    if possible := tuple(move for move in moves if objection(context.view, move) is None):
        # A name that fits two people stays a question, even if one of them cannot be robbed.
        narrowed = len({move.target for move in moves}) > len({move.target for move in possible})
        return Guess(possible, doubts, confirm=narrowed)
    return Guess(
        doubts=doubts, answer=why_not(context, moves[0]) if moves else context.tr("hearing-not-now")
    )


def aims(table: Table, roles: Roles, actor: Seat) -> tuple[list[Seat], int]:
    """Whom the move is aimed at, leaving aside what the actor gives in return."""
    others = [mention for mention in roles.others if mention.seats != {actor}]
    named, doubts = common_seats(others)
    holders = named.intersection(table.held)
    if len(holders) == 1 and not doubts:
        named = holders
    return [seat for seat in table.seats if seat in named - {actor}], doubts


def find_actor(table: Table, clause: Clause, roles: Roles, verb: int) -> tuple[Seat | None, int]:
    """Who makes a move that only the awaited player could make, and the doubts about it."""
    up, subject = table.waiting_for, roles.subject
    if subject is None:
        return up, int(up in roles.called or not _goes_without_saying(table, clause, verb))
    if up in subject.seats:
        return up, 0
    if subject.is_me and clause.speaker.is_mc:
        # The player may be talking into the MC's phone.
        return up, 1
    named = next((seat for seat in table.seats if seat in subject.seats), None)
    return named, int(not subject.sure)


def _goes_without_saying(table: Table, clause: Clause, verb: int) -> bool:
    """Whether a sentence that names no actor can only be about the player who is up."""
    before = clause.tokens[:verb]
    if clause.at(verb).means(Gifting.ROBBED):
        # "Leo gets robbed", but neither "the candle is stolen" nor "Gran lost her tea".
        return clause.at(verb).size > 1 and any(t.people or t.means(Word.ME) for t in before)
    if any(
        t.holders or t.means(Word.GIFT, Word.ARTICLE, Word.INDEFINITE)
        for t in before
        if not t.means(Word.FILLER)
    ):
        return False
    # From somebody else, "take the robot" may be advice.
    is_bystander = clause.speaker.seat not in (table.waiting_for, None)
    is_advice = (is_bystander or clause.has(Word.ASIDE)) and clause.at(verb).means(
        *TAKING, Gifting.OPEN
    )
    return clause.has(Word.THEY) or not is_advice
