"""A move that is told second, but came first: "Leo unwraps because Paul took his robot"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from messages.understanding.clauses.span import Span
from messages.understanding.words.lexicon import WordClass, WordCue
from messages.understanding.words.tokens import Placeholder, Token, split_words

_CLEAR = 0.3


def with_plain_causes(whole: Span, pieces: Sequence[Span]) -> list[Span]:
    """With its link, "after getting 300" would be taken for a condition."""
    return [*pieces[:1], *(as_a_cause(whole, *pair) or pair[1] for pair in pairwise(pieces))]


def as_a_cause(whole: Span, first: Span, second: Span) -> Span | None:
    """The second clause, as it would be said on its own. None if it follows the first."""
    end = _end_of_link(whole, first.tokens[-1].end) if first.family == "move" else None
    if end is None:
        return None
    said = tuple(token for token in second.tokens if token.start >= end)
    if not said:
        return None
    plain = _with_subject_of(first, second.with_tokens(said))
    if second.family == "move":
        return plain if plain.family == "move" else second
    return plain if plain.family == "move" and plain.score > _CLEAR else None


def _end_of_link(whole: Span, start: int) -> int | None:
    """Where "because" or "but first" ends, if it comes at `start`."""
    lexicon = whole.model.lexicon
    links = {*lexicon.phrases[WordClass.BECAUSE], *lexicon.cues[WordCue.EARLIER]}
    rest = whole.with_tokens(tuple(token for token in whole.tokens if token.start >= start))
    if _only_goes_on(rest):
        return None
    # The words as written, since "first" has become a placeholder. One other may come before.
    ends = (
        last.end
        for at, opening in enumerate(rest.tokens[:2])
        for last in rest.tokens[at : at + max(map(len, links))]
        if tuple(split_words(whole.text[opening.start : last.end])) in links
    )
    return max(ends, default=None)


def _only_goes_on(rest: Span) -> bool:
    """ "And after", "after that" and "after, …" all mean then."""
    is_alone = any(token.after_pause for token in rest.tokens[1:2])
    return (
        rest.part(0, 1).has(WordClass.AND)
        or rest.part(0, 3).has_cue(WordCue.THEN)
        or (is_alone and rest.opens_with_cue(WordCue.AFTER))
    )


def _with_subject_of(first: Span, cause: Span) -> Span:
    """In "Tom buys a kite after getting 300", or "after he got 300", it is Tom who gets it."""

    def is_a_subject(token: Token) -> bool:
        return token.word == Placeholder.PERSON or first.is_in(token, WordClass.ME)

    subject = next(filter(is_a_subject, first.before_verb().tokens), None)
    if subject is None or cause.has_subject:
        return cause
    opening, *rest = cause.tokens[cause.is_in(cause.tokens[0], WordClass.THEY) :] or cause.tokens
    return cause.with_tokens((subject, replace(opening, after_pause=False), *rest))
