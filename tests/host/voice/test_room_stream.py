import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from host.party.room.audio import BYTES_PER_SECOND, CaughtUp, Lagging, Woken
from host.party.voice_notes import NotHeardError
from host.voice.room_stream import CAUGHT_UP_SECONDS, MAX_BACKLOG_SECONDS, ThreadedRoomStream

SECOND = bytes(BYTES_PER_SECOND)


class GatedMicrophone:
    """Wakes at each chunk, and notes its version."""

    def __init__(self):
        self.loaded, self.free = threading.Event(), threading.Event()
        self.versions = []
        self.stream = ThreadedRoomStream(ThreadPoolExecutor(1), self._connect, None)

    def _connect(self, ask, tell):
        assert self.loaded.wait(30)
        self._tell = tell
        return self

    def add(self, pcm, version):
        if version < 0:
            raise ValueError("what somebody said")
        self.versions.append(version)
        self._tell(Woken())
        assert self.free.wait(30)

    def cut(self):
        pass

    async def events_until(self, wanted):
        events = []
        async with asyncio.timeout(30):
            while wanted not in events:
                events.append(await self.stream.next_event())
        return events


def test_while_the_models_load_the_latest_sound_is_kept_with_no_complaint():
    async def run():
        microphone = GatedMicrophone()
        for second in range(30):
            microphone.stream.feed(SECOND, second)
        microphone.loaded.set()
        microphone.free.set()

        assert [await microphone.stream.next_event() for _ in range(5)] == [Woken()] * 5
        assert microphone.versions == [25, 26, 27, 28, 29]

    asyncio.run(run())


def test_a_machine_that_falls_behind_says_so_once_and_then_recovers():
    async def run():
        microphone = GatedMicrophone()
        stream = microphone.stream
        microphone.loaded.set()
        stream.feed(SECOND, 0)
        await microphone.events_until(Woken())
        for _ in range(2 * (MAX_BACKLOG_SECONDS + 1)):
            stream.feed(SECOND, 1)
        microphone.free.set()
        events = []
        for _ in range(CAUGHT_UP_SECONDS + 1):
            stream.feed(SECOND, 2)
            events += await microphone.events_until(Woken())

        assert [each for each in events if each != Woken()] == [Lagging(), CaughtUp()]
        assert 1 not in microphone.versions

    asyncio.run(run())


def test_a_fault_ends_the_stream_and_logs_nothing_that_was_said(caplog):
    async def run():
        microphone = GatedMicrophone()
        microphone.loaded.set()
        microphone.stream.feed(SECOND, -1)

        with pytest.raises(NotHeardError):
            await microphone.events_until(Woken())
        assert microphone.stream.is_closed

    asyncio.run(run())
    assert "ValueError" in caplog.text
    assert "somebody" not in caplog.text
