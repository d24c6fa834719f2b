"""The referee's moves. What a sentence leaves out is filled in from the boards, or asked."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine.bank import MEMBERS, PENALTIES, Kind, TurnLost
from engine.eurofamily import EUROFAMILY, RefereeView
from engine.protocol import Move, Refused, Seat
from messages.amounts import Amount
from messages.context import RenderContext
from messages.understanding.clause import Clause, common_seats
from messages.understanding.figures import UNITS, amount_in, figures_in
from messages.understanding.guess import Guess
from messages.understanding.tags import Banking, Word
from messages.understanding.till import DEBTS, VERBS, priced, read_dealing
from messages.understanding.verdict import who_is_up

_ATTACKS = (Banking.U_TURN, Banking.SKIP, Banking.PENALTY, Banking.MISHAP)
_ATTACKING = (Word.PLAY, Banking.GIVE, Banking.HIT)
_ON_A_BOARD = (
    Word.PLAY,
    Word.CARD,
    Word.GIFT,
    Banking.MEMBER,
    Banking.RELATIVE,
    Banking.HIT,
    Word.QUALITY,
    Word.LAST,
)


def guess_for_referee(context: RenderContext[Any], clause: Clause) -> Guess | None:
    if clause.has(Banking.JOKER):
        return _own_board(
            context, clause, Kind.JOKER, (Banking.JOKER, *DEBTS, Banking.PAY, Word.UNDO)
        )
    if clause.has(Banking.DISCARD) and not clause.has(*DEBTS):
        return _own_board(context, clause, Kind.DISCARD, (Banking.DISCARD,))
    if clause.has(*_ATTACKS) and not clause.has(Banking.PAY):
        return _attack(context, clause)
    if clause.has(Banking.PAY) and not clause.has(Banking.BANK, Word.GIFT, Banking.BUY):
        return _own_board(context, clause, Kind.PAY, (Banking.PAY, *DEBTS, *UNITS))
    return _with_the_bank(context, clause)


def _members(clause: Clause, *, has_price: bool) -> dict[int, int]:
    """The members that are named, by where: "gift 3", "the third", "joker on 2"."""
    figures = figures_in(clause)
    found = {}
    for at, token in enumerate(clause.tokens):
        is_small = token.figure in map(str, MEMBERS) and (at in figures or token.ordinal)
        if not is_small or clause.at(at + 1).means(*UNITS) or clause.at(at - 1).text in "€$£":
            continue
        is_labelled = token.ordinal or clause.at(at - 1).means(Banking.MEMBER, Word.GIFT)
        stands_apart = len(figures) > 1 and not {at - 1, at + 1, at - 2} & {*figures}
        if is_labelled or stands_apart or not has_price:
            found[at] = int(token.figure)
    return found


def _possible(view: RefereeView, moves: Iterable[Move]) -> list[Move]:
    """Those that the boards allow. If none, the first, whose refusal will say why."""
    tried = list(moves)
    priced_tries = (replace(move, details={"cents": 1, **move.details}) for move in tried)
    outcomes = (EUROFAMILY.apply(view, move) for move in priced_tries)
    allowed = [m for m, outcome in zip(tried, outcomes, strict=True) if not _refused(outcome)]
    return allowed or tried[:1]


def _refused(outcome: object) -> bool:
    return isinstance(outcome, Refused)


def _out_of_turn(context: RenderContext[RefereeView], doubts: int) -> Guess:
    return Guess(doubts=doubts, answer=who_is_up(context, context.view.marker))


def _own_board(
    context: RenderContext[RefereeView], clause: Clause, kind: Kind, verbs: tuple[str, ...]
) -> Guess | None:
    view, up = context.view, context.view.marker
    verb = clause.find(Word.PLAY, *verbs)
    if verb is None or (roles := clause.roles(verb)) is None:
        return None
    named, doubts = common_seats([*filter(None, [roles.subject]), *roles.others])
    doubts += roles.doubts + len(clause.unexplained(*verbs, *_ON_A_BOARD, figures=True))
    # "Tom is a joker" and "I have a joker" play nothing.
    if (
        kind is Kind.JOKER
        and not clause.has(Word.PLAY)
        and clause.at(verb - 2).means(Word.AUXILIARY)
    ):
        return None
    if named and up not in named:
        return _out_of_turn(context, doubts)
    if kind is Kind.DISCARD:
        return Guess((Move(kind.value, up),), doubts)
    members = _members(clause, has_price=False)
    places: list[int | None] = [*members.values()] or [*MEMBERS]
    if kind is Kind.PAY:
        if not members and clause.has(Banking.PENALTY):
            places = [None]
        elif not members and not clause.has(Banking.MEMBER, Banking.RELATIVE, Banking.MISHAP):
            places.append(None)
        amount, cards = amount_in(clause, apart_from=members), view.family(up).cards
        if amount is not None:
            readings = amount.readings if isinstance(amount, Amount) else ()
            matching = [at for at in places if at in cards and cards[at].cents in readings]
            places, doubts = matching or places, doubts + (not matching)
    moves = (Move(kind.value, up, None, {"member": at} if at else {}) for at in places)
    return Guess(tuple(_possible(view, moves)), doubts)


def _attack(context: RenderContext[Any], clause: Clause) -> Guess | None:
    view, up = context.view, context.view.marker
    kind = next(Kind(tag) for tag in _ATTACKS if clause.has(tag))
    verb = clause.find(*_ATTACKING, *_ATTACKS, Banking.GET)
    if verb is None or (roles := clause.roles(verb)) is None:
        return None
    explained = (
        kind.value,
        *_ATTACKING,
        *_ON_A_BOARD,
        *UNITS,
        Banking.GET,
        Banking.MISHAP,
        Banking.PENALTY,
    )
    doubts = roles.doubts + len(clause.unexplained(*explained, figures=True))
    subject = roles.subject
    victims = [other for other in roles.others if other.seats != {up}]
    if subject and subject.seats and up not in subject.seats:
        if victims or clause.has(*_ATTACKING) or (subject.is_me and not clause.has(Banking.GET)):
            return _out_of_turn(context, doubts)
        # "Dad misses a turn" names the victim, and may only be telling what has just happened.
        victims = [subject]
        doubts += clause.at(verb).means(*_ATTACKS) and clause.at(verb).size == 1
        doubts += any(isinstance(event, TurnLost) for event in context.history.events)
    elif subject and not victims and not clause.has(*_ATTACKING):
        return None
    named, unsure = common_seats(victims)
    seats: list[Seat] = [s for s in view.seats if s != up and (s in named or not named)]
    doubts += unsure + (not named and len(seats) > 1)
    moves = [Move(kind.value, up, seat) for seat in seats]
    if kind in (Kind.SKIP, Kind.U_TURN):
        return Guess(tuple(_possible(view, moves)), doubts + len(figures_in(clause)))
    if kind is Kind.PENALTY:
        if not figures_in(clause):
            either = (replace(m, details={"cents": cents}) for m in moves for cents in PENALTIES)
            return Guess(tuple(_possible(view, either)), doubts)
        return priced(context, clause, moves, doubts)
    return _on_a_member(context, clause, moves, doubts)


def _on_a_member(
    context: RenderContext[Any], clause: Clause, moves: list[Move], doubts: int
) -> Guess:
    members = _members(clause, has_price=True)
    placed = (
        replace(m, details={"member": at}) for m in moves for at in members.values() or MEMBERS
    )
    # In "member 1 150", the space could also be that of 1 150 euros.
    doubts += any(
        " " in token.figure and clause.at(at - 1).means(Banking.MEMBER, Word.GIFT)
        for at, token in enumerate(clause.tokens)
    )
    return priced(context, clause, _possible(context.view, placed), doubts, apart_from=members)


def _with_the_bank(context: RenderContext[Any], clause: Clause) -> Guess | None:
    view = context.view
    if (dealing := read_dealing(view, clause)) is None:
        return None
    if view.marker not in dealing.seats:
        return _out_of_turn(context, dealing.doubts)
    doubts = dealing.doubts + (len(dealing.kinds) > 1)
    if dealing.kinds[0] is Kind.PAY:
        verbs = (*VERBS, *DEBTS, *UNITS, Banking.BANK)
        guess = _own_board(context, clause, Kind.PAY, verbs)
        return guess and replace(guess, doubts=max(guess.doubts, doubts))
    if dealing.kinds[0] is Kind.BUY:
        return _on_a_member(context, clause, [Move(Kind.BUY.value, view.marker)], doubts)
    kind = Kind.CHANCE if clause.has(Banking.CHANCE) else Kind.INCOME
    return priced(context, clause, [Move(kind.value, view.marker)], doubts)
