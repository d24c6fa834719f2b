"""Room mode's ear: how often the wake phrase is caught, and what talk without it plays."""

import mmap
import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks import spoken_cases
from benchmarks.rig import report
from benchmarks.spoken_cases import TUNING, Case, Hearing
from benchmarks.spoken_clips import RATE, Samples, as_pcm
from benchmarks.spoken_corpus import CLEAN, ROOM, Spoken, chatter, moves, placed
from benchmarks.spoken_notes import print_marks, report_share
from host.party.room.audio import RoomEvent, Utterance, Woken
from host.party.room.wake_phrase import default_wake_phrase
from host.party.voice_notes import Heard
from host.voice.recogniser import Recogniser

GOALS = {CLEAN: 0.95, ROOM: 0.85}
CANDIDATES = {
    "en": ("Hey host", "Hey butler", "Hey party host", "Okay game master"),
    "fr": ("Dis, animateur", "OK maître du jeu", "Allô la régie", "Salut l'arbitre"),
}
_SPEEDS = (1.0, 0.85, 1.15)
_GAPS = (0.05, 0.15, 0.3, 0.5, 1.2)
"""Between the wake phrase and its sentence, in seconds."""
_CHUNK = RATE // 10


class Ear:
    """A microphone that is given sound as fast as it can take it."""

    def __init__(self, recogniser: Recogniser, language: str, phrase: str, case: Case) -> None:
        self.case = case
        self._events: list[RoomEvent] = []
        self._microphone = recogniser.microphone(
            language, phrase, lambda: spoken_cases.expected(self.case), self._events.append
        )

    def listen(self, sound: Samples) -> list[RoomEvent]:
        self._events.clear()
        for at in range(0, len(sound), _CHUNK):
            self._microphone.add(as_pcm(sound[at : at + _CHUNK]), 0)
        return list(self._events)

    def cut(self) -> None:
        self._microphone.cut()


def call(spoken: Spoken, phrase: str, room: str) -> Samples:
    """The wake phrase, then the sentence. In the room, others talk before, during and after."""
    case, rng = spoken.case, random.Random(spoken.number)
    speed = 1.0 if case.part == TUNING else rng.choice(_SPEEDS)
    parts = [
        _silence(rng.uniform(1, 1.6)),
        spoken.voice.say(f"{phrase},", speed),
        _silence(rng.choice(_GAPS)),
        spoken.speech(),
        _silence(3),
    ]
    return placed(np.concatenate(parts), room, case.part, case.language, spoken.number)


def measure_calls(recogniser: Recogniser, part: str, language: str) -> bool:
    phrase, said = default_wake_phrase(language), moves(part, language)
    marks: dict[str, Counter[Hearing]] = defaultdict(Counter)
    caught = Counter[str]()
    for room in GOALS:
        ear = Ear(recogniser, language, phrase, said[0].case)
        for spoken in said:
            ear.case = spoken.case
            events = ear.listen(call(spoken, phrase, room))
            ear.cut()
            caught[room] += Woken() in events
            heard = [event.heard for event in events if isinstance(event, Utterance)] or [Heard("")]
            given = [spoken_cases.mark(spoken.case, each) for each in heard]
            worst = Hearing.WRONG if Hearing.WRONG in given else given[0]
            marks[f"moves, {room}"][worst] += 1
            if part == TUNING and worst is not Hearing.RIGHT:
                print(f"{worst}: {spoken.voice}, {room}: {spoken.case.text!r} -> {events}")
    print_marks(f"Hands free, {language}", marks)
    met = [
        report_share(f"“{phrase}” caught, {room}", caught[room] / len(said), goal)
        for room, goal in GOALS.items()
    ]
    wrong = sum(each[Hearing.WRONG] for each in marks.values())
    return report(f"Wrong without asking, {language}", str(wrong), "0", wrong == 0) and all(met)


def party_talk(part: str, language: str) -> Iterator[Samples]:
    """A minute at a time: moves and small talk, one after another, over the room's babble."""
    rng = random.Random(0)
    lines = [*(each.speech() for each in moves(part, language)), *chatter(part, language)]
    while True:
        turns: list[Samples] = []
        while sum(map(len, turns)) < 60 * RATE:
            nearness = np.float32(rng.uniform(0.5, 1))
            turns += [rng.choice(lines) * nearness, _silence(rng.uniform(0.05, 0.8))]
        yield placed(np.concatenate(turns)[: 60 * RATE], ROOM, part, language, rng.randrange(10**6))


def measure_talk(recogniser: Recogniser, part: str, language: str, minutes: int) -> bool:
    """Whatever is passed on to the game counts as played, whether or not it is legal there."""
    ear = Ear(recogniser, language, default_wake_phrase(language), moves(part, language)[0].case)
    events: list[RoomEvent] = []
    seconds, sizes = 0.0, []
    for minute in islice(party_talk(part, language), minutes):
        started = time.process_time()
        events += ear.listen(minute)
        seconds += time.process_time() - started
        sizes.append(_resident_megabytes())
    played = sum(isinstance(event, Utterance) for event in events)
    cores, settled = seconds / 60 / minutes, sizes[len(sizes) // 6]
    print(f"\n{minutes} minutes of talk, {language}")
    report("Woken by mistake", str(events.count(Woken())))
    met = [
        report("Sentences passed to the game", str(played), "0", played == 0),
        report("Cores used", f"{cores:.2f}", "under 1", cores < 1),
        report(
            "Memory once settled, and at the end",
            f"{settled:.0f} MB, {sizes[-1]:.0f} MB",
            "flat",
            sizes[-1] <= 1.05 * settled,
        ),
    ]
    return all(met)


def compare_phrases(recogniser: Recogniser, language: str, count: int = 12) -> None:
    """On the tuning part. The small talk has lines that are close to each candidate."""
    said = moves(TUNING, language)[:count]
    lines = [np.pad(line, RATE // 2) for line in chatter(TUNING, language)]
    talk = placed(np.concatenate(lines), ROOM, TUNING, language, 0)
    print(f"\n| Phrase | Caught of {count}, clean | In the room | Woken by small talk |")
    print("|---" + "|--:" * 3 + "|")
    for phrase in CANDIDATES[language]:
        ear, caught = Ear(recogniser, language, phrase, said[0].case), Counter[str]()
        for room, spoken in ((room, spoken) for room in GOALS for spoken in said):
            # Cut short, since the sentence itself is not wanted.
            caught[room] += Woken() in ear.listen(call(spoken, phrase, room)[: -5 * RATE // 2])
            ear.cut()
        mistakes = ear.listen(talk).count(Woken())
        print(f"| {phrase} | {caught[CLEAN]} | {caught[ROOM]} | {mistakes} |", flush=True)


def _silence(seconds: float) -> Samples:
    return np.zeros(int(seconds * RATE), np.float32)


def _resident_megabytes() -> float:
    """Needs Linux."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6
