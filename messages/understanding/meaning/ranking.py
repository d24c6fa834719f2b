"""Weigh a span's likeliest intents against the game, and say whether the best is beyond doubt."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from messages.context import Speaker
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.clauses.span import CHAT, IDLE, Span
from messages.understanding.meaning.doubts import is_hedged
from messages.understanding.words.lexicon import WordClass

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
_POINTLESS = 0.3
"""Taken off a rival that means nothing at this point of the game."""
CORROBORATED = 2
"""The fit of a move that names a player who may make it now, which talk seldom does by chance."""
_TALK_HANDICAP = 0.6
_SURE_OF_PEOPLE = 0.3
"""To seat, unseat or move somebody, or to make them the winner."""
_ABOUT_PEOPLE = frozenset(
    {"room.add", "room.join", "room.remove", "room.rename", "room.add_mc", "room.play_last"}
)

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
    """`fit` is 1 or more for what the game offers now, -1 for what it refuses, or else 0."""
    scored = [(intent, score + (expected or {}).get(intent, 0)) for intent, score in span.ranked]
    scored.sort(key=lambda each: -each[1])
    readings: list[tuple[Clause, Meaning | None, int]] = []
    for intent, score in scored[:_CONSIDERED]:
        if score >= scored[0][1] - _REACH:
            clause = Clause(span, intent, score, speaker)
            meaning = None if intent in IDLE else interpret(clause)
            fits = -(intent not in IDLE) if meaning is None else fit(clause, meaning)
            readings.append((clause, meaning, fits))
    handicap = _TALK_HANDICAP * any(fits == CORROBORATED for _, _, fits in readings)
    # "Pia needs 200" names a player and a sum, and is still talk.
    handicap *= bool(span.features.verbs) or not span.has(WordClass.UNREAL, WordClass.FRAME)

    def weight(reading: tuple[Clause, Meaning | None, int]) -> float:
        clause, _, fits = reading
        return clause.score + _FIT * min(fits, 1) - handicap * (clause.intent == CHAT)

    best, *others = sorted(readings, key=weight, reverse=True)
    (clause, meaning, fits), score = best, weight(best)
    if meaning is None or score < _FLOOR:
        return None
    rivals = (
        (weight(other) - _POINTLESS * (other[1] is None and other[0].intent not in IDLE), other[1])
        for other in others
        if other[1] != meaning
    )
    rival_score, rival = max(rivals, key=lambda each: each[0], default=(score - _REACH, None))
    is_clear = score - rival_score >= _MARGIN
    # "Leave Tom out for now" may well not unseat him.
    is_clear &= not (clause.intent in _ABOUT_PEOPLE and rival and rival_score > _MARGIN)
    sure = is_clear and clause.score >= _bar(clause, fits) and not is_hedged(clause)
    return Interpretation(clause, meaning, sure, None if is_clear else rival)


def _bar(clause: Clause, fits: int) -> float:
    """The score from which a clause is acted on without a question."""
    # People give reasons for a pause or a latecomer, in any words.
    leeway = 3 if clause.intent.startswith("room.") else 2 if fits == CORROBORATED else 1
    # A wrong sum is easily missed, so money needs more.
    has_sum = any(token.amount for token in clause.slots(SlotRole.AMOUNT))
    bar = _SURE_OF_MONEY if has_sum else _SURE
    is_vague_undo = clause.intent == "room.undo" and not clause.has("undo")
    if clause.intent in (*_ABOUT_PEOPLE, "move.win") or is_vague_undo:
        bar = _SURE_OF_PEOPLE
    bar -= _FIT * (fits == CORROBORATED)
    return bar + _PER_UNEXPLAINED_WORD / leeway * len(clause.unexplained)
