"""Playing a card. It is always confirmed, and read alike whoever really holds the card."""

from dataclasses import replace

from engine.protocol import Move, Seat
from engine.scrooge import Act, Table, targets
from engine.scrooge.moves import AIMED
from engine.scrooge.phases import Declared, FredAsks, Showing
from messages.context import RenderContext
from messages.understanding.clause import Clause, Roles
from messages.understanding.guess import MAX_CHOICES, Guess
from messages.understanding.scrooge_roles import aims, among_offers
from messages.understanding.tags import Gifting, Word

_NAMED = (
    *(Gifting.SCROOGE, Gifting.MARLEY, Gifting.PAST, Gifting.PRESENT, Gifting.FUTURE),
    *(Gifting.BOB, Gifting.TINY_TIM, Gifting.BELLE, Gifting.FEZZIWIG, Gifting.FRED),
)
_BY_EFFECT = {Gifting.BLOCK: Act.SCROOGE, Gifting.FREEZE: Act.PRESENT, Gifting.PEEK: Act.FUTURE}
_VERBS = (
    *(Word.PLAY, Gifting.ADD, Gifting.STEAL, Gifting.TAKE, Gifting.SWAP, Gifting.OFFER),
    *_BY_EFFECT,
)
_EXPLAINED = (
    *_NAMED,
    *_VERBS,
    *(Word.CARD, Word.GIFT, Word.NO, Word.LAST, Gifting.GHOST, Gifting.PLACE, Word.QUALITY),
    *(Gifting.KEEP, Gifting.DECLINE, Gifting.PRESENT_OR_GIFT),
)


def guess_card(context: RenderContext[Table], clause: Clause) -> Guess | None:
    table, act = context.view, _card_named(context.view, clause)
    if table.declared and act in (None, Act.DECLARE, table.declared.card.value):
        return _complete(context, clause, table.declared)
    if act is None or (act is Act.FRED and isinstance(table.phase, FredAsks)):
        return None
    verb = clause.find(*_VERBS)
    named_at = clause.find(*_NAMED, Gifting.PRESENT_OR_GIFT, Word.CARD)
    roles = clause.roles(next(at for at in (verb, named_at, 0) if at is not None))
    left_over = clause.unexplained(*_EXPLAINED, figures=act is Act.BOB)
    # With no verb, anything more than the card's name is a remark, or a name for a gift.
    is_remark = verb is None and (left_over or clause.has(Word.INDEFINITE))
    if roles is None or is_remark:
        return None
    doubts = len(left_over) + roles.doubts
    guesses = []
    for actor in _actors(table, clause, roles):
        seats, unsure = aims(table, roles, actor)
        guess = among_offers(context, _moves(table, clause, act, actor, seats), doubts + unsure)
        guesses.append(guess)
    possible = [guess for guess in guesses if guess.moves]
    if not possible:
        is_explicit = roles.subject is not None and verb is not None
        return guesses[0] if guesses and is_explicit else None
    if roles.subject and not roles.subject.is_me:
        moves = tuple(move for guess in possible for move in guess.moves)
        return replace(possible[0], moves=moves, confirm=True)
    return replace(possible[0], confirm=True)


def _complete(context: RenderContext[Table], clause: Clause, declared: Declared) -> Guess | None:
    """The card is already face up, and only waits for its target or its place."""
    table, act = context.view, Act(declared.card.value)
    mentions = tuple(mention for _, mention in clause.mentions())
    seats, doubts = aims(table, Roles(None, mentions, 0), declared.seat)
    moves = _moves(table, clause, act, declared.seat, seats)
    if act is not Act.BOB and not seats:
        return None
    left_over = clause.unexplained(*_EXPLAINED, figures=act is Act.BOB)
    doubts += len(left_over) + clause.has(Word.NO, Gifting.DECLINE, Gifting.KEEP)
    return among_offers(context, [move for move in moves if move.name == act], doubts)


def _card_named(table: Table, clause: Clause) -> Act | None:
    if (at := clause.find(*_NAMED)) is not None:
        return next(Act(tag) for tag in _NAMED if clause.at(at).means(tag))
    if clause.has(Gifting.PRESENT_OR_GIFT) and clause.has(Word.PLAY, Word.CARD, Gifting.GHOST):
        return Act.PRESENT
    for effect, act in _BY_EFFECT.items():
        if clause.has(effect):
            return act
    is_own = clause.has(Word.CARD, Gifting.GHOST) and clause.has(Word.PLAY)
    return Act.DECLARE if is_own and not isinstance(table.phase, FredAsks) else None


def _actors(table: Table, clause: Clause, roles: Roles) -> list[Seat]:
    """Whoever is named. If nobody is, the speaker, and then those for whom an MC could speak."""
    subject = roles.subject
    if subject and subject.seats:
        return [seat for seat in table.seats if seat in subject.seats]
    thief = table.dispute.taker if table.dispute else None
    likely = [clause.speaker.seat, *([table.waiting_for, thief] if clause.speaker.is_mc else [])]
    if clause.has(Gifting.MARLEY) and not clause.has(Gifting.STEAL, Gifting.TAKE) and thief:
        likely.insert(0, thief)
    return [seat for seat in likely if seat is not None]


def _moves(table: Table, clause: Clause, act: Act, actor: Seat, seats: list[Seat]) -> list[Move]:
    details = {}
    if act is Act.MARLEY and not isinstance(table.phase, Showing):
        if table.dispute and table.dispute.taker == actor:
            return [Move(Act.LATE_MARLEY.value, actor)]
        act, details = Act.STEAL, {"marley": True}
    declare = Move(Act.DECLARE.value, actor, None, {"card": act.value})
    if act is Act.BOB:
        places = [int(token.figure) for token in clause.tokens if token.figure.isdigit()]
        places = places or ([len(table.seats)] if clause.has(Word.LAST) else [])
        # With no place said, he is announced and chooses it in private.
        return [Move(act.value, actor, None, {"place": at}) for at in places] or [declare]
    if act not in AIMED:
        return [Move(act.value, actor)]
    seats = seats or list(targets(table, Move(act, actor, None, details)))
    if len(seats) > MAX_CHOICES and not details:
        return [declare]
    return [Move(act.value, actor, seat, details) for seat in seats]
