"""Whether a move is allowed, and by which rule. The bank has no secrets, so the engine is asked."""

from collections.abc import Mapping

from engine.bank import BankReason, Entry, Kind, TurnLost
from engine.protocol import Move, Refused
from messages.answers import sentences
from messages.eurofamily.answers.accounts import afford
from messages.eurofamily.answers.rules import BankRules
from messages.eurofamily.codes import BankContext, rules_of
from messages.eurofamily.narration import event_sentence, name_move, refusal
from messages.questions import Question, Term

_RULE_OF_REASON: Mapping[str, str] = {
    BankReason.PROTECTED: "euro-answer-card-joker",
    BankReason.CORNER_TAKEN: "euro-answer-term-corner",
    BankReason.TOO_POOR: "euro-answer-no-overdraft",
    BankReason.GIFTS_MISSING: "euro-answer-ending",
    BankReason.NOT_YOUR_TURN: "euro-answer-one-move",
}
_NEED_NO_RULE = frozenset({BankReason.GAME_OVER, BankReason.NOT_PLAYING, BankReason.BAD_AMOUNT})


def verdict(context: BankContext, question: Question) -> str:
    """On the move asked about; or else on the last one refused; or else on the last one played."""
    rules = BankRules.in_play(context)
    if question.term == Term.LOAN:
        return sentences(context.tr("answer-no"), rules.explain(None, Term.LOAN))
    move = question.move or _move_in(context, question)
    if move and (judged := _on_move(context, move)):
        return judged
    card, cents = (move.name, move.details.get("cents")) if move else (None, question.cents)
    if cents and card in (None, Kind.BUY, Kind.PAY):
        seat = (move and move.by) or next(iter(question.seats), context.view.marker)
        return sentences(afford(context, seat, cents), rules.say("euro-answer-no-overdraft"))
    if rule := rules.explain(card, question.term):
        return rule
    refused = context.last_refused
    return (refused and _on_move(context, refused)) or _on_last_move(context)


def _move_in(context: BankContext, question: Question) -> Move | None:
    """The move that the slots describe, which may lack some of its keys."""
    if question.card is None:
        return None
    by, *others = question.seats or (context.view.marker,)
    numbers = {"member": question.member, "cents": question.cents}
    details = {key: value for key, value in numbers.items() if value is not None}
    return Move(question.card, by, others[0] if others else None, details)


def _on_move(context: BankContext, move: Move) -> str:
    """Empty for a move that is incomplete, or that this way of banking does not follow."""
    tr, rules = context.tr, BankRules.in_play(context)
    outcome = rules_of(context.view).apply(context.view, move)
    rule = rules.explain(move.name, None)
    if not isinstance(outcome, Refused):
        return sentences(tr("answer-yes", move=name_move(context, move)), rule)
    if outcome.reason == BankReason.UNKNOWN_MOVE:
        return ""
    if key := _RULE_OF_REASON.get(outcome.reason):
        rule = rules.say(key)
    why = refusal(context, outcome)
    return sentences(tr("answer-no"), why, "" if outcome.reason in _NEED_NO_RULE else rule)


def _on_last_move(context: BankContext) -> str:
    rules, events = BankRules.in_play(context), context.history.events
    if not events:
        return sentences(context.tr("answer-nothing-yet"), rules.say("euro-answer-one-move"))
    # A lost turn is more surprising than the move before it.
    cards = [event.card for event in events if isinstance(event, TurnLost)]
    cards += [event.kind for event in events if isinstance(event, Entry)]
    return sentences(
        context.tr("answer-was-allowed"),
        *(event_sentence(context, event) for event in events),
        rules.explain(next(iter(cards), None), None),
    )
