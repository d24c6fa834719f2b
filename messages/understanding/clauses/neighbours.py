"""What a clause gains from the clauses beside it. Next to a move, a doubtful move is one too."""

from collections.abc import Sequence
from dataclasses import replace

from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.span import IDLE, Span
from messages.understanding.words.lexicon import WordClass
from messages.understanding.words.tokens import Placeholder, Token

_CLEAR = 0.5
_LEANING = 0.7
_STEAL = "steal"
_DOUBTING = (WordClass.UNREAL, WordClass.FRAME, WordClass.MEND)


def leaning_to_moves(pieces: Sequence[Span]) -> list[Span]:
    """In "Paul take the robot, Leo unwraps", the first clause is no advice."""
    if not any(piece.family == "move" and piece.score > _CLEAR for piece in pieces):
        return list(pieces)
    return [_leaning(piece) for piece in pieces]


def _leaning(piece: Span) -> Span:
    verb = next(iter(piece.features.verbs), 0)
    is_weak = piece.intent in IDLE or (piece.family == "move" and piece.score < _CLEAR)
    is_said = verb and piece.part(0, verb).has_person and not piece.tokens[verb].after_pause
    is_said = is_said or (piece.family == "move" and piece.has_subject and not piece.is_acting)
    if not (is_weak and is_said) or _is_doubted(piece):
        return piece
    leaning = replace(piece, leaning=_LEANING)
    return leaning if leaning.family == "move" and leaning.score > _CLEAR / 2 else piece


def implied_steal(pieces: Sequence[Span]) -> Span | None:
    """In "Paul tries for the robot, but Leo blocks", Paul has taken it, whatever the verb."""
    if len(pieces) < 2 or pieces[1].family != "move" or pieces[1].score < _CLEAR:
        return None
    first, verbs = pieces[0], pieces[0].model.lexicon.phrases.get(_STEAL)
    is_open = first.intent in (*IDLE, "fix.holder") or first.score < 0
    is_open |= first.score < _CLEAR and not first.features.verbs
    names = [token for token in first.tokens if token.is_slot]
    words = [token.word for token in names]
    is_about_a_gift = words[:1] == [Placeholder.PERSON] and words[-1] == Placeholder.THING
    if not (verbs and is_open and is_about_a_gift) or _is_doubted(_without_wishes(first)):
        return None
    taker, gift = (replace(token, after_pause=False) for token in (names[0], names[-1]))
    article = first.model.lexicon.phrases[WordClass.ARTICLE][0][0]
    steal = first.with_tokens((taker, *map(Token, (*verbs[0], article)), gift))
    return replace(steal, leaning=_LEANING)


def _without_wishes(span: Span) -> Span:
    return span.without(WordClass.ATTEMPT).without("desire.verb")


def _is_doubted(span: Span) -> bool:
    return span.is_asked or any(label_of(name) in span.features.labels for name in _DOUBTING)
