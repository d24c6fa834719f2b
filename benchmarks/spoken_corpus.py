"""Who says what in the voice benchmark. The tuning and held-out parts share no voice."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle

from benchmarks import spoken_cases
from benchmarks.spoken_cases import HELD_OUT, NOTHING, SENTENCES, TUNING, Case
from benchmarks.spoken_clips import Samples, Voice, in_a_room, padded

LANGUAGES = ("en", "fr")
CLEAN, ROOM = "clean", "room"
# Kokoro has one French voice. Averaged with a foreign one, it sounds like somebody else.
_VOICES = {
    (TUNING, "en"): "af_bella am_michael bf_emma bm_george af_sarah am_puck",
    (TUNING, "fr"): "ff_siwis+if_sara ff_siwis+em_alex ff_siwis+hm_omega ff_siwis+hf_alpha",
    (HELD_OUT, "en"): "af_heart am_fenrir bf_isabella bm_daniel af_kore am_eric af_nova am_liam",
    (HELD_OUT, "fr"): "ff_siwis ff_siwis+im_nicola ff_siwis+ef_dora ff_siwis+em_santa",
}


@dataclass(frozen=True, slots=True)
class Spoken:
    case: Case
    voice: Voice
    number: int

    def speech(self) -> Samples:
        return self.voice.say(self.case.text)

    def note(self, room: str) -> Samples:
        clip = padded(self.speech())
        return placed(clip, room, self.case.part, self.case.language, self.number)


def voices(part: str, language: str) -> list[Voice]:
    return [Voice("kokoro", name) for name in _VOICES[part, language].split()]


def sentences(part: str, language: str) -> Iterator[Spoken]:
    """In a fixed random order, with the voices taking turns."""
    cases = [c for c in spoken_cases.cases() if (c.part, c.language) == (part, language)]
    random.Random(0).shuffle(cases)
    for number, (case, voice) in enumerate(zip(cases, cycle(voices(part, language)))):
        yield Spoken(case, voice, number)


def moves(part: str, language: str) -> list[Spoken]:
    return [each for each in sentences(part, language) if each.case.label != NOTHING]


@cache
def chatter(part: str, language: str) -> list[Samples]:
    """Banter, and small talk with words that are close to a wake phrase."""
    talk = json.loads((SENTENCES / language / "talk.json").read_bytes())[part]
    banter = [each.speech() for each in sentences(part, language) if each.case.label == NOTHING]
    return banter + [voice.say(text) for voice, text in zip(cycle(voices(part, language)), talk)]


def placed(clip: Samples, room: str, part: str, language: str, seed: int) -> Samples:
    return clip if room == CLEAN else in_a_room(clip, chatter(part, language), seed)
