"""Whether a move is allowed and by which rule, from the engine's public objections alone."""

from collections.abc import Mapping, Sequence

from engine.protocol import Event, Move, Refused, Seat
from engine.scrooge import Act, Card, ScroogeReason, events, offered, phases, targets
from engine.scrooge.moves import card_of, shape_fault
from engine.scrooge.objections import gift_objection, objection
from messages.answers import sentences
from messages.questions import Question, Term, Topic
from messages.scrooge.answers.gifts import listed
from messages.scrooge.answers.rules import RuleBook, card_in
from messages.scrooge.answers.turns import news, who_went_first, whose_turn
from messages.scrooge.moves import name_move, refusal
from messages.scrooge.wording import Wording

_NEVER_PLAYED = frozenset({Card.GENTLEMAN, Card.MARTHA, Card.VILLAGER, Card.FRED})
# "Why is it frozen?" and "can we swap?" ask for the rule, unlike "was that steal allowed?".
_ASKED_IN_GENERAL = frozenset({Term.FROZEN, Term.SWAP, Term.FINAL_ROUND, Term.LATECOMER})
_TIMING = (ScroogeReason.NOT_NOW, ScroogeReason.NOT_YOUR_TURN)
_TERM_OF_REASON: Mapping[str, Term] = {
    ScroogeReason.FROZEN: Term.FROZEN,
    ScroogeReason.SAFE: Term.SAFE,
    ScroogeReason.JUST_LOST: Term.SAFE,
    ScroogeReason.MUST_UNWRAP: Term.ROUND,
    ScroogeReason.IN_DISPUTE: Term.DISPUTE,
    ScroogeReason.BEING_SHOWN: Term.SHOWING,
    ScroogeReason.CARD_SPENT: Term.CARDS,
    ScroogeReason.TOO_LATE: Term.LATECOMER,
}
_TERM_OF_MOVE: Mapping[str, Term] = {
    Act.UNWRAP: Term.UNWRAP,
    Act.STEAL: Term.STEAL,
    Act.DONE: Term.SHOWING,
    Act.KEEP: Term.FINAL_ROUND,
    Act.HAND_OVER: Term.HANDOVER,
    Act.DECLARE: Term.CARDS,
    Act.JOIN: Term.LATECOMER,
    Act.TRADE: Term.SWAP,
}


def verdict(wording: Wording, question: Question) -> str:
    """On the move asked about; or else on the last one refused; or else on the last one played."""
    table, move = wording.table, question.move
    is_bare_why = question.topic is Topic.WHY and question.gift is None and move is None
    if is_bare_why and question.seats == (table.waiting_for,) and _opens_final_round(wording):
        return who_went_first(wording, question)
    if move and not shape_fault(move):
        return _on_move(wording, move)
    seat = (move and move.by) or next(iter(question.seats), None)
    if card := (move and card_of(move)) or card_in(question):
        return _on_card(wording, seat or table.waiting_for, card)
    if move is None and question.gift is None and len(question.seats) < 2:
        refused = wording.context.last_refused
        if refused and seat in (None, refused.by):
            return _on_move(wording, refused)
        may_swap = seat and question.term == Term.SWAP and isinstance(table.phase, phases.FinalTurn)
        if question.term in _ASKED_IN_GENERAL and not may_swap:
            return RuleBook.of(wording.context).term(question.term)
        if seat is None or _has_just_taken(wording, seat, None):
            # "Why?" may follow a refusal that a hidden card caused, which is not in the context.
            may_be_secret = question.topic is Topic.WHY and table.rules.cards and not table.over
            secret = wording.tr("scrooge-answer-never-a-secret") if may_be_secret else ""
            return sentences(_on_last_move(wording), secret)
    return _on_steal(wording, seat or table.waiting_for, question)


def _opens_final_round(wording: Wording) -> bool:
    table = wording.table
    is_final = isinstance(table.phase, phases.FinalTurn) and not table.chain
    return (
        is_final and table.played[:1] == (table.waiting_for,) and not wording.context.last_refused
    )


def _on_steal(wording: Wording, thief: Seat | None, question: Question) -> str:
    table = wording.table
    if question.gift is not None:
        if thief and _has_just_taken(wording, thief, question.gift):
            return _on_last_move(wording)
        victim = table.gifts[question.gift].holder
        thief = table.waiting_for if thief == victim else thief
    elif len(question.seats) > 1:
        victim = question.seats[1]
    elif table.dispute and thief == table.waiting_for and question.move is None:
        # "Can I take it back?"
        victim = table.dispute.taker
    else:
        return _on_any_steal(wording, thief)
    return _on_move(wording, Move(Act.STEAL, thief or victim, victim))


def _on_any_steal(wording: Wording, thief: Seat | None) -> str:
    tr, table = wording.tr, wording.table
    move = Move(Act.STEAL, thief)
    if holders := targets(table, move):
        gifts = listed(wording, (table.held[seat] for seat in holders))
        allowed = tr("scrooge-answer-may-steal", name=wording.name(thief), gifts=gifts)
        return sentences(allowed, _caveat(wording, move))
    if thief == table.waiting_for and isinstance(table.phase, phases.Turn | phases.FinalTurn):
        return sentences(tr("answer-no"), tr("scrooge-answer-nothing-to-steal"))
    return _no(wording, move, Refused(ScroogeReason.OVER if table.over else ScroogeReason.NOT_NOW))


def _on_move(wording: Wording, move: Move) -> str:
    table = wording.table
    if move.name == Act.DECLARE and (card := card_of(move)):
        return _on_card(wording, move.by, card)
    refused = objection(table, move)
    if refused is None:
        allowed = wording.tr("answer-yes", move=name_move(wording, move))
        return sentences(allowed, _caveat(wording, move) or _rule_of(wording, move))
    gift = table.held.get(move.target or "") if move.name == Act.STEAL else None
    # That a gift is frozen or safe says more than whose turn it is.
    if refused.reason in _TIMING and gift and (reason := gift_objection(table, move, gift)):
        refused = Refused(reason, {"seat": gift.holder})
    return _no(wording, move, refused)


def _on_card(wording: Wording, seat: Seat | None, card: Card) -> str:
    tr, table = wording.tr, wording.table
    rule = RuleBook.of(wording.context).card(card)
    if card in _NEVER_PLAYED or seat is None:
        return rule
    move = Move(Act.DECLARE, seat, None, {"card": card.value})
    refused = objection(table, move)
    if refused and refused.reason == ScroogeReason.CARD_SPENT and _just_played(wording) is card:
        return _on_last_move(wording)
    if refused:
        return _no(wording, move, refused)
    if any(card_of(offer) is card for offer in offered(table, seat)):
        return sentences(tr("scrooge-answer-if-held", name=wording.name(seat)), rule)
    return sentences(tr("scrooge-answer-not-now"), rule)


def _no(wording: Wording, move: Move, refused: Refused) -> str:
    term = _TERM_OF_REASON.get(refused.reason)
    is_plain = refused.reason in (
        ScroogeReason.OVER,
        ScroogeReason.NO_CARDS,
        ScroogeReason.NOT_PLAYING,
    )
    rule = RuleBook.of(wording.context).term(term) if term else _rule_of(wording, move)
    if refused.reason in _TIMING:
        return sentences(wording.tr("scrooge-answer-not-now"), whose_turn(wording), rule)
    why = refusal(wording, move, refused)
    return sentences(wording.tr("answer-no"), why, "" if is_plain else rule)


def _caveat(wording: Wording, move: Move) -> str:
    """Said of everybody alike, so that it unmasks nobody."""
    table = wording.table
    card = card_of(move)
    if card and table.known.get(move.by or "") is not card:
        rule = RuleBook.of(wording.context).card(card)
        return sentences(wording.tr("scrooge-answer-needs-the-card"), rule)
    if move.name == Act.STEAL and table.rules.cards and isinstance(table.step, phases.Turn):
        return wording.tr("scrooge-answer-unless-banned")
    return ""


def _rule_of(wording: Wording, move: Move) -> str:
    book = RuleBook.of(wording.context)
    if move.name in (Act.ACCEPT, Act.DECLINE):
        return book.card(Card.FRED)
    if move.name == Act.STEAL and isinstance(wording.table.step, phases.FinalTurn):
        return book.term(Term.FINAL_ROUND)
    return book.explain(card_of(move), _TERM_OF_MOVE.get(move.name))


def _last_events(wording: Wording) -> tuple[Sequence[Event], str]:
    return next(news(wording), ((), ""))


def _just_played(wording: Wording) -> Card | None:
    played = (e for e in _last_events(wording)[0] if isinstance(e, events.CardPlayed))
    return next((event.card for event in played), None)


def _has_just_taken(wording: Wording, seat: Seat, gift: int | None) -> bool:
    """Whether the last move was this player's steal or card, on this gift if one is given."""
    return any(
        isinstance(event, events.Moved | events.CardPlayed)
        and event.seat == seat
        and gift in (None, event.gift)
        for event in _last_events(wording)[0]
    )


def _on_last_move(wording: Wording) -> str:
    happened, told = _last_events(wording)
    book = RuleBook.of(wording.context)
    if not told:
        return sentences(wording.tr("answer-nothing-yet"), book.term(Term.STEAL))
    return sentences(wording.tr("answer-was-allowed"), told, _rule_behind(book, happened[0]))


def _rule_behind(book: RuleBook, event: Event) -> str:
    match event:
        case events.CardPlayed(_, card) | events.CardDeclared(_, card):
            return book.card(card)
        case events.Asked() | events.Traded() | events.Declined():
            return book.card(Card.FRED)
        case events.Taken(froze=True):
            return book.term(Term.FROZEN)
        case events.Taken(given=None):
            return book.term(Term.STEAL)
        case events.Taken() | events.Kept():
            return book.term(Term.FINAL_ROUND)
        case events.Unwrapped():
            return book.term(Term.UNWRAP)
        case events.HandedOver():
            return book.term(Term.HANDOVER)
        case events.PlayerJoined():
            return book.term(Term.LATECOMER)
        case _:
            return ""
