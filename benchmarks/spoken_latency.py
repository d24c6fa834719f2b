"""From a 3 s note's bytes to its move in the database, beside stock faster-whisper."""

import io
import statistics
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from faster_whisper import WhisperModel

from benchmarks.rig import report
from benchmarks.spoken_clips import RATE, Voice, encode
from host.party.actions import Action, Home, Person, Typed
from host.party.service import PartyService
from host.party.voice_notes import Expected, Heard, Listener, act_on_note
from host.store.database import Database
from host.voice import WhisperListener, open_listener
from host.voice.models import Model
from messages.catalogue import PRESENTERS

NOTE_SECONDS = 3
_NAMES = "Tom, Paul, Claire, Hugo"
_SENTENCES = (
    ("en", Voice("pico2wave", "en-GB"), "Tom gets {} euros."),
    ("fr", Voice("pico2wave", "fr-FR"), "Paul reçoit {} euros."),
)
_AMOUNTS = (150, 40, 120, 75, 200)


class Stock:
    def __init__(self, folder: Path, *, told_language: bool) -> None:
        self._model = WhisperModel(str(folder))
        self._told_language = told_language

    def hear(self, audio: bytes, expected: Expected) -> Heard:
        language = expected.language if self._told_language else None
        segments, _ = self._model.transcribe(io.BytesIO(audio), language=language)
        return Heard("".join(segment.text for segment in segments).strip())


@dataclass(slots=True)
class Runner:
    name: str
    listener: Listener
    seconds: list[float] = field(default_factory=list)
    processor_seconds: list[float] = field(default_factory=list)
    played: int = 0


async def measure(model: Model, count: int) -> bool:
    ours = open_listener(model.name)
    assert ours is not None
    stock = partial(Stock, model.folder)
    runners = [
        Runner("stock faster-whisper", WhisperListener(partial(stock, told_language=False))),
        Runner("stock, told the language", WhisperListener(partial(stock, told_language=True))),
        Runner("party-host", ours),
    ]
    with TemporaryDirectory() as folder:
        database = Database(f"sqlite:///{folder}/party.db")
        await database.open()
        parties = PartyService(database, PRESENTERS)
        for runner in runners:
            await _time_note(parties, Runner(f"warming {runner.name}", runner.listener), 0)
        # Taking turns shares the machine's moods fairly.
        for number in range(count):
            for runner in runners:
                await _time_note(parties, runner, number)
        await database.close()

    baseline = statistics.median(runners[0].seconds)
    print(
        f"\n| From a {NOTE_SECONDS} s note to its move | Median | Slowest | Ratio | CPU | Played |"
    )
    print("|---" + "|--:" * 5 + "|")
    for runner in runners:
        median = statistics.median(runner.seconds)
        print(
            f"| {runner.name} | {median:.2f} s | {max(runner.seconds):.2f} s"
            f" | {median / baseline:.2f} | {statistics.median(runner.processor_seconds):.2f} s"
            f" | {runner.played}/{count} |"
        )
    ratio = statistics.median(runners[-1].seconds) / baseline
    return report("Our time / stock's", f"{ratio:.2f}", "at most 0.5", ratio <= 0.5)


async def _time_note(parties: PartyService, runner: Runner, number: int) -> None:
    language, voice, sentence = _SENTENCES[number % len(_SENTENCES)]
    speech = voice.say(sentence.format(_AMOUNTS[number % len(_AMOUNTS)]))
    spare = NOTE_SECONDS * RATE - len(speech)
    audio = encode(np.pad(speech, (spare // 2, spare - spare // 2)))
    mc = Person("web:mc", "Claire", language)
    home = Home(f"web:{runner.name}:{number}", has_board=False)
    party_id = (await parties.open("eurofamily", mc, home, language)).party_id
    assert party_id is not None
    await parties.act(Action(party_id, mc, Typed(_NAMES)))

    started, processor_started = time.perf_counter(), time.process_time()
    await act_on_note(parties, runner.listener, party_id, mc, audio, version=None)
    runner.seconds.append(time.perf_counter() - started)
    runner.processor_seconds.append(time.process_time() - processor_started)
    party = await parties.load(party_id)
    assert party is not None and party.timeline is not None
    runner.played += len(party.timeline)
