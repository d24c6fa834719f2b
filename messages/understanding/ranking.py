"""Weigh a span's likeliest intents against the game, and say whether the best is beyond doubt."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from messages.context import Speaker
from messages.understanding.clause import IDLE, Clause, SlotRole, Span

_CONSIDERED = 4
_REACH = 0.9
"""How far below the best score an intent may be, and still be weighed."""
_FLOOR = -0.55
"""Below this, a span means nothing."""
_SURE = -0.1
_SURE_OF_MONEY = 0.1
_MARGIN = 0.45
_PER_UNEXPLAINED_WORD = 0.3
_FIT = 0.2

Meaning = TypeVar("Meaning")


@dataclass(frozen=True, slots=True)
class Interpretation(Generic[Meaning]):
    clause: Clause
    meaning: Meaning
    sure: bool
    rival: Meaning | None = None
    """Another meaning within the margin."""


def best_meaning(
    span: Span,
    speaker: Speaker,
    interpret: Callable[[Clause], Meaning | None],
    fit: Callable[[Clause, Meaning], int] = lambda _clause, _meaning: 0,
    expected: Mapping[str, float] | None = None,
) -> Interpretation[Meaning] | None:
    """`fit` is 1 for what the game offers now, -1 for what it refuses, and otherwise 0."""
    scored = [(intent, score + (expected or {}).get(intent, 0)) for intent, score in span.ranked]
    scored.sort(key=lambda each: -each[1])
    weighed: list[tuple[float, Clause, Meaning | None]] = []
    for intent, score in scored[:_CONSIDERED]:
        if score >= scored[0][1] - _REACH:
            clause = Clause(span, intent, score, speaker)
            meaning = None if intent in IDLE else interpret(clause)
            if meaning is not None:
                score += _FIT * fit(clause, meaning)
            elif intent not in IDLE:
                score -= _FIT
            weighed.append((score, clause, meaning))
    (score, clause, meaning), *others = sorted(weighed, key=lambda each: -each[0])
    if meaning is None or score < _FLOOR:
        return None
    rivals = ((other, rival) for other, _, rival in others if rival != meaning)
    rival_score, rival = next(rivals, (score - _REACH, None))
    is_clear = score - rival_score >= _MARGIN
    # People give reasons for a pause or a latecomer, in any words.
    per_word = _PER_UNEXPLAINED_WORD / (3 if clause.intent.startswith("room.") else 1)
    # A wrong sum is easily missed, so money needs more.
    bar = _SURE_OF_MONEY if any(token.amount for token in clause.slots(SlotRole.AMOUNT)) else _SURE
    is_high = clause.score >= bar + per_word * len(clause.unexplained)
    sure = is_clear and is_high and not clause.is_hedged
    return Interpretation(clause, meaning, sure, None if is_clear else rival)
