"""Chooses among a recogniser's transcripts, and says whether the choice must be confirmed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from host.party.voice_notes import Heard, NotHeardError, Trouble

_BEAM_SIZE = 5
"""How many guesses the second decoding weighs."""

# Scores and gaps between scores, set on the tuning clips of benchmarks/spoken.py.
_PLAIN = -0.7
"""A first guess this likely outweighs all the others together: no second decoding."""
_WORTH_ASKING = 3.0
_CREDIBLE_PER_TOKEN = -0.8
_RIVAL = 1.0
"""A guess this close to the best one might as well be the truth."""
# A misheard name or verb seldom makes another legal move. A misheard amount nearly always does.
_CREDIBLE_AMOUNT = -2.5
_RIVAL_AMOUNT = 2.5


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    score: float
    """The natural logarithm of its probability."""
    tokens: int
    finished: bool = True
    """False if it ran into the token limit, as a model that repeats itself does."""


def choose(guess: Callable[[int], Sequence[Transcript]], meaning: Callable[[str], object]) -> Heard:
    """`guess(n)` decodes the note into its n likeliest sentences, best first."""
    (first,) = guess(1)
    if first.finished and first.score >= _PLAIN and meaning(first.text) is not None:
        return Heard(first.text)

    guesses = [each for each in guess(_BEAM_SIZE) if any(map(str.isalnum, each.text))]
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
    rivals = [each for each, other in understood if other != meant]
    return Heard(chosen.text, doubtful=chosen is not best or not _stands_out(chosen, rivals))


def _stands_out(guess: Transcript, rivals: Sequence[Transcript]) -> bool:
    if any(map(str.isdigit, guess.text)):
        floor, gap = _CREDIBLE_AMOUNT, _RIVAL_AMOUNT
    else:
        floor, gap = _CREDIBLE_PER_TOKEN * (guess.tokens + 1), _RIVAL
    unrivalled = all(guess.score - rival.score > gap for rival in rivals)
    return guess.finished and guess.score >= floor and unrivalled
