"""The moves of Scrooge that reveal no card."""

from collections.abc import Sequence
from dataclasses import replace

from engine.protocol import Move, Seat
from engine.scrooge import Act, Table, targets
from engine.scrooge.objections import objection
from engine.scrooge.phases import FinalTurn, FredAsks, FredAwaits, Handover, Showing, Turn
from messages.hearing.clause import Clause, Mention, Roles, common_seats
from messages.hearing.scrooge_questions import why_not
from messages.hearing.tags import Gifting, Word
from messages.hearing.verdict import MAX_CHOICES, Guess
from messages.script import Scene

_THING = (Word.GIFT, Gifting.QUALITY)
_TAKING = (Gifting.STEAL, Gifting.ROBBED, Gifting.TAKE, Gifting.SWAP)
_ASKING = (Gifting.OFFER, Gifting.SWAP, Gifting.TAKE)
_OPENING = (Gifting.UNWRAP, Gifting.OPEN)

_REPLIES: dict[type, dict[Act, tuple[str, ...]]] = {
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
    Act.DONE: (Word.MOVE,),
    Act.HAND_OVER: (Word.MOVE,),
    Act.DECLINE: (Gifting.SWAP, Gifting.OFFER, Gifting.FRED),
    Act.ACCEPT: (Gifting.OFFER, Gifting.FRED),
    Act.KEEP: (Gifting.END, Gifting.DONE, Word.NO),
}


def guess_move(scene: Scene[Table], clause: Clause) -> Guess | None:
    table = scene.view
    for act, verbs in _REPLIES.get(type(table.phase), {}).items():
        if clause.has(*verbs):
            return _reply(scene, clause, act, verbs)
    if table.waiting_for is None and clause.has(Gifting.RESUME, Gifting.DONE):
        left_over = clause.unexplained(Gifting.RESUME, Gifting.DONE, Word.NO)
        named = [mention for _, mention in clause.mentions() if not mention.is_me]
        return Guess((Move(Act.RESUME.value),), len(left_over) + len(named))
    if isinstance(table.phase, FredAsks) and clause.has(*_ASKING):
        return _aimed(scene, clause, Act.FRED, _ASKING)
    if clause.has(*_OPENING) and not clause.has(Gifting.STEAL, Gifting.ROBBED):
        return _unwrap(scene, clause)
    if clause.has(Gifting.IDIOM):
        return None
    names_another = any(table.waiting_for not in m.seats for _, m in clause.mentions() if m.seats)
    if clause.has(Gifting.TAKE) and not names_another and not clause.has(Gifting.STEAL):
        return _unwrap(scene, clause)
    if clause.has(*_TAKING):
        return _aimed(scene, clause, Act.STEAL, _TAKING)
    return _without_a_verb(scene, clause)


def among_offers(scene: Scene[Table], moves: Sequence[Move], doubts: int) -> Guess:
    """Those of the moves that are on offer, or else the reason why not."""
    if possible := tuple(move for move in moves if objection(scene.view, move) is None):
        # A name that fits two people stays a question, even if one of them cannot be robbed.
        narrowed = len({move.target for move in moves}) > len({move.target for move in possible})
        return Guess(possible, doubts, confirm=narrowed)
    return Guess(
        doubts=doubts, answer=why_not(scene, moves[0]) if moves else scene.words("hearing-not-now")
    )


def aims(table: Table, roles: Roles, actor: Seat) -> tuple[list[Seat], int]:
    """Whom the move is aimed at, leaving aside what the actor gives in return."""
    others = [mention for mention in roles.others if mention.seats != {actor}]
    named, doubts = common_seats(others)
    if len(named & table.held.keys()) == 1:
        named = named.intersection(table.held) if not doubts else named
    return [seat for seat in table.seats if seat in named - {actor}], doubts


def _actor(table: Table, clause: Clause, roles: Roles, verb: int) -> tuple[Seat | None, int]:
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
        *_TAKING, Gifting.OPEN
    )
    return clause.has(Word.THEY) or not is_advice


def _reply(scene: Scene[Table], clause: Clause, act: Act, verbs: tuple[str, ...]) -> Guess | None:
    table = scene.view
    verb = clause.find(*(tag for tag in verbs if tag not in (Word.YES, Word.NO)))
    only_a_word = verb is None
    verb = len(clause.tokens) if verb is None else verb
    if (roles := clause.roles(verb)) is None:
        return None
    left_over = clause.unexplained(*verbs, *_THING, *_BESIDE_A_REPLY[act])
    # "Yes" and "no" open all sorts of remarks, and a gift's name may be any words at all.
    if left_over and (only_a_word or (act is Act.DONE and roles.subject is None)):
        return None
    actor, doubts = _actor(table, clause, roles, verb)
    if actor is None:
        return None
    doubts += len(left_over) + roles.doubts
    doubts += sum(not mention.seats & _concerned(table) for mention in roles.others)
    doubts += act is Act.DONE and roles.subject is None and any(t.holders for t in clause.tokens)
    doubts += act is Act.DECLINE and clause.has(Gifting.ACCEPT, Word.YES)
    doubts += only_a_word and roles.subject is None and clause.speaker.seat not in (actor, None)
    return among_offers(scene, [Move(act.value, actor)], doubts)


def _concerned(table: Table) -> set[Seat | None]:
    match table.phase:
        case Handover(seat, taking):
            return {seat, taking.taker}
        case FredAwaits(seat, fred):
            return {seat, fred}
        case phase:
            return {phase.seat}


def _unwrap(scene: Scene[Table], clause: Clause) -> Guess | None:
    table = scene.view
    verb = clause.find(*_OPENING, Gifting.TAKE)
    if verb is None or (roles := clause.roles(verb)) is None:
        return None
    which = (Gifting.WRAPPED, Gifting.PLACE, Word.LAST, Gifting.DONE)
    left_over = clause.unexplained(*_OPENING, *_THING, Gifting.TAKE, *which, figures=True)
    if clause.has(Gifting.UNWRAP):
        # What was inside has no name yet, so any words will do for it.
        inside = clause.naming_a_thing(verb, (Word.INDEFINITE,), Gifting.IDIOM, Gifting.QUALITY)
        left_over = [at for at in left_over if at not in inside]
    elif clause.has(Gifting.IDIOM):
        return None
    actor, doubts = _actor(table, clause, roles, verb)
    if actor is None or (left_over and isinstance(table.phase, Showing)):
        return None
    if not clause.has(*_OPENING, Gifting.WRAPPED):
        if left_over or not (clause.has(Word.GIFT) or any(t.figure for t in clause.tokens)):
            return None
        doubts += bool(targets(table, Move(Act.STEAL, actor)))
    doubts += len(left_over) + roles.doubts
    doubts += sum(mention.seats != {actor} for mention in roles.others)
    return among_offers(scene, [Move(Act.UNWRAP.value, actor)], doubts)


def _aimed(scene: Scene[Table], clause: Clause, act: Act, verbs: tuple[str, ...]) -> Guess | None:
    table = scene.view
    verb = clause.find(*verbs)
    assert verb is not None
    if (roles := clause.roles(verb, passive=clause.at(verb).means(Gifting.ROBBED))) is None:
        return None
    actor, doubts = _actor(table, clause, roles, verb)
    if actor is None:
        return None
    seats, unsure = aims(table, roles, actor)
    as_fred = (Gifting.FRED, Word.CARD, Word.PLAY) if act is Act.FRED else ()
    left_over = clause.unexplained(*verbs, *_THING, Gifting.BACK, Word.THAT, *as_fred)
    doubts += len({*left_over} - {*clause.describing_a_gift(), *_telling_which(clause)})
    doubts += roles.doubts + unsure
    if act is Act.STEAL:
        doubts += _doubts_about_a_steal(table, clause, verb)
    if seats:
        return among_offers(scene, [Move(act.value, actor, seat) for seat in seats], doubts)
    if not clause.has(Gifting.STEAL, Gifting.SWAP, Gifting.OFFER) or actor != table.waiting_for:
        return None
    possible = targets(table, Move(act, actor))
    if len(possible) > MAX_CHOICES:
        return Guess(doubts=doubts, answer=scene.words("hearing-whom"))
    return Guess(tuple(Move(act.value, actor, seat) for seat in possible), doubts + 1)


def _telling_which(clause: Clause) -> list[int]:
    """Where a second verb only says which gift is meant: "the robot that Leo opened"."""
    found = []
    for at, token in enumerate(clause.tokens):
        who = at - 1 - clause.at(at - 1).means(Word.AUXILIARY)
        link = clause.at(who - 1)
        is_relative = link.holders or link.means(Word.THAT, Word.GIFT)
        if token.means(*_OPENING) and is_relative and clause.at(who).people:
            found += [] if clause.at(who).after_pause else [at]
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
    is_owned = any(
        clause.follows(at, Word.OF) or clause.at(at + 1).means(Word.OWNS, Word.AUXILIARY)
        for at in people
        if at > verb
    )
    is_some = verb + 2 in gifts and clause.at(verb + 1).means(Word.INDEFINITE, Word.OF)
    return doubts + is_some + (not (gifts or is_owned or clause.has(Word.GIFT)))


def _without_a_verb(scene: Scene[Table], clause: Clause) -> Guess | None:
    """Only "Leo's robot", "a new one", or a verb that we do not know: worth a button at most."""
    table, up = scene.view, scene.view.waiting_for
    if up is None or not isinstance(table.phase, Turn | FinalTurn | FredAsks):
        return None
    mentions: list[Mention] = [mention for _, mention in clause.mentions()]
    left_over = clause.unexplained(*_THING, Gifting.WRAPPED)
    leads = bool(mentions) and up in mentions[0].seats
    if len(left_over) > leads or (clause.has(Word.AUXILIARY) and not (leads or left_over)):
        return None
    act = Act.FRED if isinstance(table.phase, FredAsks) else Act.STEAL
    seats, doubts = aims(table, Roles(None, tuple(mentions), 0), up)
    moves = [Move(act.value, up, seat) for seat in seats]
    if not seats and clause.has(Gifting.WRAPPED) and not left_over:
        moves = [Move(Act.UNWRAP.value, up)]
    return replace(among_offers(scene, moves, doubts + 1 + len(left_over)), answer="")
