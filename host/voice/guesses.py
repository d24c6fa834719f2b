"""Chooses among the models' transcripts, and says whether the choice must be confirmed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from host.party.voice_notes import Expected, Heard, NotHeardError, Trouble
from host.voice.repairs import like_sounding, with_other_amounts, with_other_names, with_runners_up
from host.voice.sounds import likeness, sound_of
from host.voice.transcript import Decoder, Transcript
from messages.intents import Ask, Manage, Play, Popup, SendPanel, Undo
from messages.text.names import fold, words_of
from messages.translator import translator_for

_BEAM_SIZE = 4
_MAX_REPAIRS = 3

# Scores and gaps between scores, set on the tuning clips of benchmarks/spoken.py.
_PLAIN_PER_TOKEN, _CREDIBLE_PER_TOKEN = -0.4, -0.8
_PLAIN_SENTENCE, _PLAIN_NAMES = -1.0, -1.2
# A misheard name or verb seldom makes another legal move. A misheard amount nearly always does.
_PLAIN_DETAIL, _CONFIRMED_DETAIL = -0.2, -0.5
"""For an amount, or a name that sounds like another."""
_GARBLED = -2.0
_RIVAL, _RIVAL_DETAIL = 2.0, 3.0
"""A guess this close to the best one might as well be the truth."""
_DISPUTED = 5.0
"""The same, for a move that another model heard."""
_WORTH_PLAYING = 4.0
_WORTH_ASKING = 8.0
"""How far a move may be behind a likelier transcript that is no move."""
_SAME_SOUND = 0.75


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
    def score_per_token(self) -> float:
        transcript = self.transcript
        return transcript.score / (transcript.tokens + 1) if transcript.finished else -math.inf

    @property
    def is_move(self) -> bool:
        return self.is_offered and isinstance(self.meaning, Play | Undo)

    @property
    def figures(self) -> str:
        return "".join(filter(str.isdigit, self.sentence))

    @property
    def has_amount(self) -> bool:
        move = self.meaning.move.as_json() if isinstance(self.meaning, Play) else {}
        return "cents" in move or bool(self.figures)


def choose(models: Sequence[Callable[[], Decoder]], expected: Expected) -> Heard:
    """Each model is run only if those before it left a doubt. Raises NotHeardError."""
    judge, earlier = _Judge(expected), list[_Reading]()
    for encode in models:
        decoder = encode()
        first = judge.respelt(judge.read(decoder.guess(1)[0]))
        if not first.sentence:
            raise NotHeardError(Trouble.NO_SPEECH)
        if judge.is_plain(first, earlier):
            return Heard(first.sentence)
        earlier.append(first)
    return judge.weigh(decoder, earlier)


class _Judge:
    def __init__(self, expected: Expected) -> None:
        self._expected = expected
        self._names = {word for name in expected.names for word in _words(name) if len(word) > 2}

    def read(self, transcript: Transcript) -> _Reading:
        sentence = transcript.text
        meaning = self._expected.meaning(sentence) if any(map(str.isalnum, sentence)) else None
        if isinstance(meaning, Popup | SendPanel):
            # The game also answers a move that it only half understood.
            is_offered = sentence.rstrip().endswith("?")
        else:
            is_open = (
                meaning is None
                or isinstance(meaning, Ask)
                or (isinstance(meaning, Manage) and meaning.doubtful)
            )
            is_offered = not (is_open or self._expected.is_refused(meaning))
        return _Reading(transcript, meaning, is_offered)

    def respelt(self, reading: _Reading) -> _Reading:
        """The one move that sounds just the same, such as "Éva encaisse" for "Éva on caisse"."""
        if reading.is_move:
            return reading
        sentences = like_sounding(reading.sentence, self._expected, exactly=True)
        repairs = (self._reworded(reading, sentence) for sentence in sentences)
        moves = [each for each in repairs if each.is_move and self._may_stand_for(each, reading)]
        return moves[0] if moves and all(_agree(each, moves[0]) for each in moves) else reading

    def is_plain(self, first: _Reading, earlier: Sequence[_Reading]) -> bool:
        """A doubt about spelling is harmless. One about a name or an amount is not."""
        if isinstance(first.meaning, Ask) and len(first.meaning.plays) == 1:
            # A card is offered as a button however well it is heard.
            return first.score >= _PLAIN_SENTENCE and not first.has_amount
        if not first.is_offered or any(e.is_offered and not _agree(e, first) for e in earlier):
            return False
        is_confirmed = _is_among(first, earlier)
        if first.score_per_token < (_CREDIBLE_PER_TOKEN if is_confirmed else _PLAIN_PER_TOKEN):
            return False
        words = first.transcript.words
        least = _CONFIRMED_DETAIL if is_confirmed else _PLAIN_DETAIL
        if first.has_amount:
            if any(each.figures not in ("", first.figures) for each in earlier):
                return False
            figures = [word.score for word in words if _has_digit(word.text)] or [first.score]
            if sum(figures) < least or _may_have_lost_figures(first):
                return False
        if not first.is_move:
            return is_confirmed or first.score >= _PLAIN_SENTENCE
        if self._rivals(first, with_runners_up(words, self._expected)):
            return False
        names = sum(word.score for word in words if _words(word.text) & self._names)
        if self._rivals(first, with_other_names(first.sentence, self._expected)):
            return names >= least
        return is_confirmed or names >= _PLAIN_NAMES

    def weigh(self, decoder: Decoder, firsts: Sequence[_Reading]) -> Heard:
        """Every guess so far, a beam's, and their repairs, all scored by the last model."""
        beam = [each for each in decoder.guess(_BEAM_SIZE) if any(map(str.isalnum, each.text))]
        if not beam:
            raise NotHeardError(Trouble.NO_SPEECH)
        # A beam can lose what the greedy search found.
        readings = [*(self.respelt(self.read(each)) for each in beam), firsts[-1]]
        best = max(readings, key=lambda each: each.score)
        others = [each for each in firsts if each.is_offered]
        if not best.is_move:
            others += self._repairs([best, *firsts])
        known = [each for each in readings if each.is_offered]
        fresh = [each for each in others if not _is_among(each, known)]
        offered = sorted([*known, *_rescored(decoder, best, fresh)], key=lambda each: -each.score)
        as_heard = Heard(best.sentence, best.meaning is not None and not _is_credible(best))
        if not offered or best.score - offered[0].score > _WORTH_ASKING:
            return as_heard

        chosen = offered[0]
        behind = best.score - chosen.score
        if isinstance(best.meaning, Ask) and len(best.meaning.plays) > 1 and behind > 0:
            # What was likeliest said leaves a choice, and only the speaker can make it.
            return as_heard
        if not (best.is_offered or self._may_stand_for(chosen, best)):
            is_remark = best.meaning is not None or self._drops_a_guard(chosen, best)
            if is_remark or behind > _WORTH_PLAYING:
                return as_heard
            return Heard(chosen.sentence, doubtful=True)
        # An answer changes nothing, so there is nothing to confirm.
        is_sure = isinstance(chosen.meaning, Popup | SendPanel) or (
            _is_credible(best if behind > 0 else chosen)
            and behind <= _WORTH_PLAYING
            and self._stands_out(decoder, chosen, offered, firsts)
        )
        return Heard(chosen.sentence, doubtful=not is_sure)

    def _stands_out(
        self,
        decoder: Decoder,
        chosen: _Reading,
        offered: Sequence[_Reading],
        firsts: Sequence[_Reading],
    ) -> bool:
        if chosen.has_amount and _may_have_lost_figures(firsts[-1]):
            return False
        if chosen.figures and all(each.figures != chosen.figures for each in firsts):
            # In noise, a beam makes up an amount, often the prompt's.
            return False
        if self._is_suspect(chosen) and not _is_among(chosen, firsts):
            return False
        alike = with_other_amounts(chosen.sentence, self._expected.language)
        alike += with_other_names(chosen.sentence, self._expected)
        rivals = [*offered, *_rescored(decoder, chosen, self._rivals(chosen, alike))]
        moves = [each for each in firsts if each.is_move and _is_credible(each)]
        figures = {each.figures for each in firsts} - {"", chosen.figures}
        disputed = [each for each in rivals if _is_among(each, moves) or each.figures in figures]
        gap = _RIVAL_DETAIL if chosen.has_amount or alike else _RIVAL
        return _leads(chosen, rivals, gap) and _leads(chosen, disputed, _DISPUTED)

    def _is_suspect(self, reading: _Reading) -> bool:
        """In noise, a beam repeats the prompt, or finds a request about people in any words."""
        return not reading.is_move or fold(reading.sentence) in fold(self._expected.vocabulary)

    def _repairs(self, readings: Sequence[_Reading]) -> list[_Reading]:
        """The nearest in sound for each thing that the game offers."""
        found: list[_Reading] = []
        for reading in {each.sentence: each for each in readings if not each.is_move}.values():
            for sentence in like_sounding(reading.sentence, self._expected):
                repair = self._reworded(reading, sentence)
                if repair.is_move and not _is_among(repair, found):
                    found.append(repair)
                if len(found) == _MAX_REPAIRS:
                    return found
        return found

    def _rivals(self, reading: _Reading, sentences: Sequence[str]) -> list[_Reading]:
        others = (self._reworded(reading, sentence) for sentence in sentences)
        return [each for each in others if each.is_move and not _agree(each, reading)]

    def _reworded(self, reading: _Reading, sentence: str) -> _Reading:
        return self.read(replace(reading.transcript, text=sentence))

    def _may_stand_for(self, chosen: _Reading, best: _Reading) -> bool:
        """Whether the likeliest transcript is only a misspelling of this one."""
        dropped = _words(best.sentence) - _words(chosen.sentence)
        if dropped & self._names or self._drops_a_guard(chosen, best):
            return False
        sounds = (sound_of(each.sentence, self._expected.language) for each in (chosen, best))
        return likeness(*sounds) >= _SAME_SOUND

    def _drops_a_guard(self, chosen: _Reading, best: _Reading) -> bool:
        guards = set(translator_for(self._expected.language)("voice-guard-words").split())
        is_question = "?" in best.sentence and "?" not in chosen.sentence
        return is_question or bool(guards & _words(best.sentence) - _words(chosen.sentence))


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


def _is_among(reading: _Reading, others: Sequence[_Reading]) -> bool:
    return any(_agree(reading, other) for other in others)


def _leads(reading: _Reading, rivals: Sequence[_Reading], gap: float) -> bool:
    return all(_agree(reading, each) or reading.score - each.score > gap for each in rivals)


def _is_credible(reading: _Reading) -> bool:
    return reading.score_per_token >= _CREDIBLE_PER_TOKEN


def _may_have_lost_figures(reading: _Reading) -> bool:
    """A garbled word after a figure may be the rest of it: « 100 vers » for « cent vingt »."""
    pairs = pairwise(reading.transcript.words)
    return any(_has_digit(word.text) and after.score < _GARBLED for word, after in pairs)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _words(text: str) -> set[str]:
    return set(words_of(text))
