"""Finds, in a room's talk, the sentences that are said to the host. The rest is forgotten."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from host.party.room.audio import MAX_SENTENCE_SECONDS, Dismissed, RoomEvent, Utterance, Woken
from host.party.voice_notes import Expected, Heard, NotHeardError
from host.voice.audio import Samples
from host.voice.recent_sound import RecentSound, frames
from host.voice.wake import WakeDetector

_STEP = frames(0.6)
"""The sharpest rise in each step is tried as the start of the wake phrase."""
_LEAD_IN = frames(0.12)
_VOICE = frames(0.6)
"""How much of a sentence tells its speaker's level."""
_KEPT = frames(4)
_PAUSE, _SHORT_PAUSE = frames(0.8), frames(0.3)
_USUAL_SENTENCE = frames(6)
"""Past this, a short pause ends it: somebody else is probably talking."""
_PATIENCE = frames(4)
"""For a sentence, after the wake phrase alone."""
_BRIEF_WORD = frames(0.6)
# In decibels.
_FAINTEST = -60.0
_LEAST_RISE = 2.0
_CLEAR_RISE = 4.0
_ABOVE_BACKGROUND = 3.0
_ANSWER_ABOVE_BACKGROUND = 6.0
_SAME_SPEAKER = 5.0


class _Trigger(Enum):
    PHRASE = auto()
    AFTER_PHRASE = auto()
    QUESTION = auto()


@dataclass(frozen=True, slots=True)
class _Sentence:
    trigger: _Trigger
    start: int
    voice: float
    """Its speaker's level."""
    is_mid_talk: bool = False
    """No pause came before it, so the wake phrase may only have been quoted."""


class RoomMicrophone:
    """Blocking. For one thread."""

    def __init__(
        self,
        detector: WakeDetector,
        hear: Callable[[Samples, Expected, str, bool], Heard],
        expect: Callable[[], Expected],
        tell: Callable[[RoomEvent], None],
    ) -> None:
        self._detector, self._hear, self._expect, self._tell = detector, hear, expect, tell
        self._window = frames(detector.window_seconds)
        self._sound = RecentSound()
        self._searched = 0
        self._sentence: _Sentence | None = None
        self._caller: float | None = None
        """The level of whoever said the wake phrase alone, while their sentence is awaited."""
        self._awaited_until = 0
        self._answers = range(0)

    def add(self, pcm: bytes, version: int) -> None:
        self._sound.add(pcm, version)
        while self._finish(self._sentence) if self._sentence else self._search():
            pass
        self._sound.forget_before(self._searched - _KEPT)

    def cut(self) -> None:
        is_awake = self._sentence is not None and self._sentence.trigger is not _Trigger.QUESTION
        if is_awake or self._caller is not None:
            self._tell(Dismissed())
        self._sentence = self._caller = None
        self._searched = self._sound.end

    def expect_answer(self, seconds: float) -> None:
        self._answers = range(self._sound.end, self._sound.end + frames(seconds))

    def _search(self) -> bool:
        """Try one more step. False if its sound has not all come yet."""
        sound, first = self._sound, self._searched
        if sound.end < first + _STEP + self._window - _LEAD_IN:
            return False
        self._searched += _STEP
        if self._caller is not None and first > self._awaited_until:
            self._caller = None
            self._tell(Dismissed())
        start = max(range(first, first + _STEP), key=sound.rise)
        voice, rise = sound.level(start, start + _VOICE), sound.rise(start)
        above = voice - sound.background()
        if voice < _FAINTEST or rise < _LEAST_RISE:
            return True

        window = sound.samples(start - _LEAD_IN, start - _LEAD_IN + self._window)
        if self._detector.begins(window):
            if self._caller is None:
                self._tell(Woken())
            # The phrase is also caught from a little before its start.
            starts = range(start, start + self._window - _LEAD_IN - _VOICE, _LEAD_IN)
            voice = max(sound.level(at, at + _VOICE) for at in starts)
            is_mid_talk = voice - sound.level(start - _SHORT_PAUSE, start) < _CLEAR_RISE
            self._sentence = _Sentence(_Trigger.PHRASE, start, voice, is_mid_talk)
        elif self._caller is not None:
            if voice > self._caller - _SAME_SPEAKER and above > _ABOVE_BACKGROUND:
                self._sentence = _Sentence(_Trigger.AFTER_PHRASE, start, voice)
        elif start in self._answers and above > _ANSWER_ABOVE_BACKGROUND and rise > _CLEAR_RISE:
            self._sentence = _Sentence(_Trigger.QUESTION, start, voice)
        return True

    def _finish(self, sentence: _Sentence) -> bool:
        """Recognise it, once it has ended."""
        sound, start = self._sound, sentence.start
        usual = start + _USUAL_SENTENCE
        pause = sound.pause_after(start + _VOICE // 2, sentence.voice, _PAUSE)
        if pause is not None:
            end = pause + _PAUSE
        elif sound.end > usual and (
            pause := sound.pause_after(usual, sentence.voice, _SHORT_PAUSE)
        ):
            end = pause + _SHORT_PAUSE
        elif sound.end >= start + frames(MAX_SENTENCE_SECONDS):
            pause = end = start + frames(MAX_SENTENCE_SECONDS)
        else:
            return False

        self._sentence = self._caller = None
        heard = self._recognise(sentence, pause, end)
        is_woken = sentence.trigger is not _Trigger.QUESTION
        # A wake phrase may be inside the talk that was taken for an answer.
        self._searched = max(pause, self._searched) if heard or is_woken else self._searched
        if heard is not None:
            self._answers = range(0)
            phrase = frames(self._detector.seconds) if sentence.trigger is _Trigger.PHRASE else 0
            self._tell(Utterance(heard, sound.version_at(start + phrase), is_woken))
        elif sentence.trigger is _Trigger.PHRASE:
            self._caller, self._awaited_until = sentence.voice, pause + _PATIENCE
        elif is_woken:
            self._tell(Dismissed())
        return True

    def _recognise(self, sentence: _Sentence, pause: int, end: int) -> Heard | None:
        length = pause - sentence.start
        # It may well hold nothing for the host, so it gets one model, and must mean something.
        opening, is_tentative = "", sentence.trigger is _Trigger.QUESTION
        if is_tentative and length > _USUAL_SENTENCE:
            return None
        if sentence.trigger is _Trigger.PHRASE:
            is_tentative = length <= frames(self._detector.seconds) + _BRIEF_WORD
            # After a comma, the model would rather invent words than stop.
            opening = self._detector.phrase + ("" if is_tentative else ",")
        expected = self._expect()
        lead_in = _LEAD_IN if opening else 3 * _LEAD_IN
        samples = self._sound.samples(sentence.start - lead_in, end)
        try:
            heard = self._hear(samples, expected, opening, is_tentative)
        except NotHeardError:
            return None
        if is_tentative and expected.meaning(heard.text) is None:
            return None
        if sentence.trigger is _Trigger.QUESTION:
            return heard
        heard = _without_later_talk(heard, expected)
        is_cut = length >= frames(MAX_SENTENCE_SECONDS)
        return replace(heard, doubtful=True) if sentence.is_mid_talk or is_cut else heard


def _without_later_talk(heard: Heard, expected: Expected) -> Heard:
    """Other people may have gone on at once. What they said is not passed on."""
    first, *rest = re.split(r"(?<=[^\W\d_]{2}[.!?])\s+|(?<=\d[.!?])\s+", heard.text)
    if not rest:
        return heard
    whole, alone = expected.meaning(heard.text), expected.meaning(first)
    if whole == alone:
        return replace(heard, text=first)
    # The rest may take the move back, or be somebody else's move.
    return Heard(first if whole is None else heard.text, doubtful=True)
