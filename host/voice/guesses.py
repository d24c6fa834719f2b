"""Chooses among the models' transcripts, and says whether the choice must be confirmed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from host.party.voice_notes import Expected, Heard, NotHeardError, Trouble
from host.voice.repairs import like_sounding, with_other_amounts
from host.voice.sounds import likeness, sound_of
from messages.intents import Ask, Play, Popup, SendPanel
from messages.names import fold
from messages.translator import translator_for

_BEAM_SIZE = 4
_MAX_REPAIRS = 3

# Scores and gaps between scores, set on the tuning clips of benchmarks/spoken.py.
_PLAIN = -1.2
"""A first guess this likely is taken as it is."""
_PLAIN_AMOUNT = -0.7
_CREDIBLE_PER_TOKEN = -0.8
_CREDIBLE_AMOUNT_PER_TOKEN = -0.5
_RIVAL = 1.0
"""A guess this close to the best one might as well be the truth."""
# A misheard name or verb seldom makes another legal move. A misheard amount nearly always does.
_RIVAL_AMOUNT = 2.0
_PLAIN_RIVAL_AMOUNT = 4.0
_WORTH_PLAYING = 4.0
_WORTH_ASKING = 8.0
"""How far a move may be behind a likelier transcript that is no move."""
_SAME_SOUND = 0.75


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    score: float
    """The natural logarithm of its probability."""
    tokens: int
    finished: bool = True
    """False if it ran into the token limit, as a model that repeats itself does."""


class Decoder(Protocol):
    def guess(self, count: int) -> Sequence[Transcript]: ...

    def log_likelihoods(self, texts: Sequence[str]) -> Sequence[float]: ...


@dataclass(frozen=True, slots=True)
class _Reading:
    transcript: Transcript
    meaning: object
    is_offered: bool
    """It means one thing, which the game allows now."""

    @property
    def score(self) -> float:
        return self.transcript.score

    @property
    def sentence(self) -> str:
        return self.transcript.text

    @property
    def has_amount(self) -> bool:
        return any(map(str.isdigit, self.sentence))


def choose(models: Sequence[Callable[[], Decoder]], expected: Expected) -> Heard:
    """Each model is run only if those before it left a doubt. Raises NotHeardError."""
    judge, earlier = _Judge(expected), list[_Reading]()
    for encode in models:
        decoder = encode()
        first = judge.read(decoder.guess(1)[0])
        if not first.sentence:
            raise NotHeardError(Trouble.NO_SPEECH)
        if judge.is_plain(first, earlier, decoder):
            return Heard(first.sentence)
        earlier.append(first)
    return judge.weigh(decoder, earlier)


class _Judge:
    def __init__(self, expected: Expected) -> None:
        self._expected = expected

    def read(self, transcript: Transcript) -> _Reading:
        sentence = transcript.text
        meaning = self._expected.meaning(sentence) if any(map(str.isalnum, sentence)) else None
        if isinstance(meaning, Popup | SendPanel):
            # The game also answers a move that it only half understood.
            is_offered = sentence.rstrip().endswith("?")
        else:
            is_open = meaning is None or isinstance(meaning, Ask)
            is_offered = not (is_open or self._expected.is_refused(meaning))
        return _Reading(transcript, meaning, is_offered)

    def is_plain(self, first: _Reading, earlier: Sequence[_Reading], decoder: Decoder) -> bool:
        if not (first.is_offered and first.transcript.finished):
            return False
        if any(each.is_offered and not _agree(each, first) for each in earlier):
            return False
        is_confirmed = any(_agree(each, first) for each in earlier) and _is_credible(first)
        if not (is_confirmed or first.score >= (_PLAIN_AMOUNT if first.has_amount else _PLAIN)):
            return False
        gap = _RIVAL_AMOUNT if is_confirmed else _PLAIN_RIVAL_AMOUNT
        return _leads(first, self._other_amounts(decoder, first), gap)

    def weigh(self, decoder: Decoder, firsts: Sequence[_Reading]) -> Heard:
        """Every guess so far, a beam's, and their repairs, all scored by the last model."""
        beam = [each for each in decoder.guess(_BEAM_SIZE) if any(map(str.isalnum, each.text))]
        if not beam:
            raise NotHeardError(Trouble.NO_SPEECH)
        readings = [self.read(each) for each in beam]
        best = readings[0]
        others = [each for each in firsts if each.is_offered]
        if not best.is_offered:
            others += self._repairs([best, *firsts])
        known = [each for each in readings if each.is_offered]
        fresh = [each for each in others if not any(_agree(each, other) for other in known)]
        offered = sorted([*known, *_rescored(decoder, best, fresh)], key=lambda each: -each.score)
        if not offered or best.score - offered[0].score > _WORTH_ASKING:
            return Heard(best.sentence, best.meaning is not None and not _is_credible(best))

        chosen = offered[0]
        if not (best.is_offered or self._may_stand_for(chosen, best)):
            if best.meaning is not None or best.score - chosen.score > _WORTH_PLAYING:
                return Heard(best.sentence, best.meaning is not None and not _is_credible(best))
            return Heard(chosen.sentence, doubtful=True)
        rivals = [*offered, *self._other_amounts(decoder, chosen)]
        is_sure = (
            _is_credible(best if best.score > chosen.score else chosen)
            and best.score - chosen.score <= _WORTH_PLAYING
            and _leads(chosen, rivals, _RIVAL_AMOUNT if chosen.has_amount else _RIVAL)
        )
        # An answer changes nothing, so there is nothing to confirm.
        is_answer = isinstance(chosen.meaning, Popup | SendPanel)
        return Heard(chosen.sentence, doubtful=not (is_sure or is_answer))

    def _repairs(self, readings: Sequence[_Reading]) -> list[_Reading]:
        """The nearest in sound for each thing that the game offers."""
        found: list[_Reading] = []
        for reading in {each.sentence: each for each in readings if not each.is_offered}.values():
            for sentence in like_sounding(reading.sentence, self._expected):
                repair = self._reworded(reading, sentence)
                if repair.is_offered and not any(_agree(repair, each) for each in found):
                    found.append(repair)
                if len(found) == _MAX_REPAIRS:
                    return found
        return found

    def _other_amounts(self, decoder: Decoder, reading: _Reading) -> list[_Reading]:
        sentences = with_other_amounts(reading.sentence, self._expected.language)
        others = (self._reworded(reading, sentence) for sentence in sentences)
        return _rescored(decoder, reading, [each for each in others if each.is_offered])

    def _reworded(self, reading: _Reading, sentence: str) -> _Reading:
        return self.read(replace(reading.transcript, text=sentence))

    def _may_stand_for(self, chosen: _Reading, best: _Reading) -> bool:
        """Whether the likeliest transcript is only a misspelling of this one."""
        language = self._expected.language
        guards = set(translator_for(language)("voice-guard-words").split())
        dropped = _words(best.sentence) - _words(chosen.sentence)
        names = {word for name in self._expected.names for word in _words(name) if len(word) > 2}
        is_question = "?" in best.sentence and "?" not in chosen.sentence
        if dropped & guards or dropped & names or is_question:
            return False
        sounds = (sound_of(each.sentence, language) for each in (chosen, best))
        return likeness(*sounds) >= _SAME_SOUND


def _rescored(decoder: Decoder, anchor: _Reading, readings: Sequence[_Reading]) -> list[_Reading]:
    """On the scale of the anchor's score."""
    if not readings:
        return []
    own, *scores = decoder.log_likelihoods([each.transcript.text for each in (anchor, *readings)])
    return [
        replace(each, transcript=replace(each.transcript, score=anchor.score + score - own))
        for each, score in zip(readings, scores, strict=True)
    ]


def _agree(one: _Reading, other: _Reading) -> bool:
    if isinstance(one.meaning, Play) and isinstance(other.meaning, Play):
        return (one.meaning.move, one.meaning.then) == (other.meaning.move, other.meaning.then)
    return one.meaning == other.meaning


def _leads(reading: _Reading, rivals: Sequence[_Reading], gap: float) -> bool:
    return all(_agree(reading, each) or reading.score - each.score > gap for each in rivals)


def _is_credible(reading: _Reading) -> bool:
    floor = _CREDIBLE_AMOUNT_PER_TOKEN if reading.has_amount else _CREDIBLE_PER_TOKEN
    return reading.transcript.finished and reading.score >= floor * (reading.transcript.tokens + 1)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", fold(text)))
