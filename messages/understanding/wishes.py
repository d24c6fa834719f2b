"""A move put politely: "I'd like to steal the torch", "je vais en déballer un".

It may be only a wish, so it is never played. Whoever could make it now gets a button.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from messages.understanding.clause import Clause
from messages.understanding.guess import Guess
from messages.understanding.tags import ORDERS, Gifting, Word
from messages.understanding.tokens import Token


def as_a_wish(sentence: Clause, guess_at: Callable[[Clause], Guess | None]) -> Guess | None:
    # "I'm going to steal yours" is a threat.
    if not sentence.has(Word.WISH) or sentence.has(Word.YOU, Word.YOUR, Word.FRAME):
        return None
    guess = guess_at(replace(sentence, tokens=tuple(_granted(sentence))))
    if guess is None or guess.doubts:
        return None
    own = tuple(move for move in guess.moves if move.by == sentence.speaker.seat)
    return Guess(own, doubts=1) if own else None


def _granted(sentence: Clause) -> Iterator[Token]:
    """The sentence without its wish. In "I want the scarf", wanting stands for taking."""
    has_verb = any(token.means(*ORDERS) and not token.means(Word.WISH) for token in sentence.tokens)
    for token in sentence.tokens:
        if not token.means(Word.WISH):
            yield token
        elif not has_verb:
            yield replace(token, tags=frozenset({Gifting.TAKE}))
