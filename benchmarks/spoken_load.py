"""What room mode costs a real server through constant talk: processor, memory and taps."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from random import Random

from benchmarks.rig import cpu_seconds, megabytes, p95, report, running
from benchmarks.spoken_clips import RATE, as_pcm
from benchmarks.spoken_room import party_talk
from tests.host.web import rooms
from tests.host.web.clients import Phone
from tests.support.room import PostingEar, chunk

ROUND_SECONDS = 15
MOST_SLOWING = 1.5
_TAPS_A_SECOND = 10
_CHUNK_SECONDS = 0.15
"""As the page posts them."""


def measure(model: str | None, part: str, language: str, rounds: int) -> bool:
    """The same game is tapped throughout. Rounds of talk and of quiet take turns."""
    size = int(_CHUNK_SECONDS * RATE)
    minutes = islice(party_talk(part, language), 1 + rounds * ROUND_SECONDS // 60)
    sound = cycle([as_pcm(m[at : at + size]) for m in minutes for at in range(0, len(m), size)])
    quiet, talking, sizes = list[float](), list[float](), list[float]()
    processor, seconds, rng = 0.0, 0.0, Random(0)
    with (
        running(TELEGRAM_BOT_TOKEN=None, VOICE_MODEL=model) as server,
        Phone(server.url, language) as mc,
    ):
        rooms.list_names(mc.host("eurofamily"), ["Zoe", "Tom", "Lila", "Hugo"])
        mc.type("10")
        ear = PostingEar(mc)
        with _listening(ear, sound):
            _tap(mc, rng)  # While the models load.
        for _ in range(rounds):
            quiet += _tap(mc, rng)
            with _listening(ear, sound):
                before, started = cpu_seconds(server), time.monotonic()
                talking += _tap(mc, rng)
                processor += cpu_seconds(server) - before
                seconds += time.monotonic() - started
            sizes.append(megabytes(server))

    print(
        f"\nA server in room mode, {language}: {len(talking)} taps in talk, {len(quiet)} in quiet"
    )
    slow, base, cores = 1000 * p95(talking), 1000 * p95(quiet), processor / seconds
    report("Peak memory after the first round and the last", f"{sizes[0]:.0f}, {sizes[-1]:.0f} MB")
    met = [
        report("Cores used, taps included", f"{cores:.2f}", "under 1", cores < 1),
        report(
            "Taps' p95 in talk / in quiet, ms",
            f"{slow:.1f} / {base:.1f} = {slow / base:.2f}",
            f"at most {MOST_SLOWING}",
            slow <= MOST_SLOWING * base,
        ),
    ]
    return all(met)


def _tap(mc: Phone, rng: Random) -> list[float]:
    """An income and its undo, at random times, for one round. Seconds until each is answered."""
    times, until = [], time.monotonic() + ROUND_SECONDS
    while time.monotonic() < until:
        for label in ("+10", "↩"):
            time.sleep(rng.expovariate(_TAPS_A_SECOND))
            code, before, sent = mc.find(label), mc.page.frame["version"], time.perf_counter()
            reply = mc.send(code)
            times.append(time.perf_counter() - sent)
            assert reply["outcome"] == "done", reply
            mc.page.reach(before + 1)
    return times


@contextmanager
def _listening(ear: PostingEar, sound: Iterator[bytes]) -> Iterator[None]:
    done = threading.Event()

    def send() -> None:
        due = time.monotonic()
        while not done.wait(due - time.monotonic()):
            ear.post(chunk(next(sound), ear.version))
            due += _CHUNK_SECONDS

    ear.switch()
    ear.connect()
    with ThreadPoolExecutor(1) as thread:
        sending = thread.submit(send)
        try:
            yield
        finally:
            done.set()
    sending.result()
    # Either would mean that some of the talk was not listened to.
    assert not [each for each in ear.messages if each["event"] in ("end", "say")], ear.messages[-1]
    ear.switch(on=False)
