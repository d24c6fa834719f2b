"""Which of a recogniser's guesses to believe, and how far. A question beats a wrong move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from host.party.listening import Heard, NotHeardError, Trouble

_SECOND_LISTEN = 5
"""How many guesses a second listen weighs."""
_PLAIN = -1.0
"""A first guess this likely needs no second listen."""
_CREDIBLE_PER_TOKEN = -0.7
_RIVAL = 1.0
"""A guess this close to the best one might as well be the truth."""
_WORTH_ASKING = 3.0


@dataclass(frozen=True, slots=True)
class Guess:
    text: str
    score: float
    """The natural logarithm of its probability."""
    tokens: int
    finished: bool = True
    """False if it ran into the token limit, as a model that stammers does."""


def choose(guess: Callable[[int], Sequence[Guess]], meaning: Callable[[str], object]) -> Heard:
    """`guess(n)` decodes the note into its n likeliest sentences, best first."""
    (first,) = guess(1)
    if first.finished and first.score >= _PLAIN and meaning(first.text) is not None:
        return Heard(first.text)

    guesses = [each for each in guess(_SECOND_LISTEN) if any(map(str.isalnum, each.text))]
    if not guesses:
        raise NotHeardError(Trouble.NO_SPEECH)
    best = guesses[0]
    understood = [
        (each, meant)
        for each in guesses
        if best.score - each.score <= _WORTH_ASKING and (meant := meaning(each.text)) is not None
    ]
    if not understood:
        return Heard(best.text)
    chosen, meant = understood[0]
    has_rival = any(
        other != meant and chosen.score - each.score <= _RIVAL for each, other in understood
    )
    credible = chosen.finished and chosen.score >= _CREDIBLE_PER_TOKEN * (chosen.tokens + 1)
    return Heard(chosen.text, doubtful=chosen is not best or has_rival or not credible)
