"""Room mode with no microphone and no speech model: words stand in for sound."""

import asyncio
import json
import os
import secrets
import time

from host.party.room.audio import MAX_STREAMS, CaughtUp, Lagging, Utterance, Woken
from host.party.room.wire import CHUNK_HEADER
from host.party.voice_notes import Heard, NotHeardError, Trouble

PATIENCE = float(os.environ.get("TEST_PATIENCE", 60))
SILENCE = bytes(3200)
_MARK = b"words:"


def words(text):
    """Sound that `WordListener` hears as this text."""
    sound = _MARK + json.dumps(text).encode()
    return sound + b" " * (len(sound) % 2)


def chunk(sound, version):
    return CHUNK_HEADER.pack(version, len(sound)) + sound


class WordListener:
    def __init__(self):
        self.streams = []

    async def listen(self, audio, expected):
        return Heard("Who is up?")

    def open_stream(self, language, wake_phrase, expect):
        if len(self.streams) >= MAX_STREAMS:
            raise NotHeardError(Trouble.BUSY)
        self.streams.append(WordStream(self, wake_phrase))
        return self.streams[-1]

    def close(self):
        pass


class WordStream:
    def __init__(self, listener, wake_phrase):
        self.wake_phrase, self.sound, self.expects_answer = wake_phrase, bytearray(), False
        self._listener, self._events = listener, asyncio.Queue()

    def feed(self, pcm, version):
        self.sound += pcm
        if pcm.startswith(_MARK):
            self.hear(json.loads(pcm.removeprefix(_MARK)), version)

    def hear(self, text, version):
        if text in ("(lagging)", "(caught up)"):
            self._events.put_nowait(Lagging() if text == "(lagging)" else CaughtUp())
        elif text.startswith(self.wake_phrase):
            self._events.put_nowait(Woken())
            said = text.removeprefix(self.wake_phrase).strip(", ")
            self._events.put_nowait(Utterance(Heard(said), version))
        elif self.expects_answer:
            self._events.put_nowait(Utterance(Heard(text), version, woken=False))

    def cut(self):
        pass

    def expect_answer(self, seconds=6):
        self.expects_answer = seconds > 0

    async def next_event(self):
        return await self._events.get()

    def close(self):
        self._listener.streams.remove(self)


class PostingEar:
    """The page that listens, as it runs where WebSockets fail. `phone` lends it its cookies."""

    def __init__(self, phone, path=None):
        self.phone, self.path = phone, path or phone.path
        self.key, self.version, self.messages = secrets.token_hex(16), 0, []
        self._stream = None

    def switch(self, on=True):
        return self.phone.post(f"{self.path}/ear", key=self.key, on=on).json()

    def connect(self):
        """Returns the first message: the game's version, or why there is no stream."""
        self._stream, self.messages = None, []
        return self.wait_for("version", "end")

    def post(self, body):
        first, self._stream = self._stream is None, self._stream or secrets.token_hex(4)
        response = self.phone.http.post(
            f"{self.path}/ear/sound",
            params={"stream": self._stream, "first": first},
            headers={"X-Party-Host": "1", "X-Ear-Key": self.key},
            content=body,
        )
        for message in response.json() if response.is_success else ():
            self.version = max(self.version, message.get("version", 0))
            self.messages.append(message)
        return response

    def say(self, text, version=None):
        self.post(chunk(words(text), self.version if version is None else version))

    def ask(self, text, version=None):
        self.messages.clear()
        self.say(text, version)
        return self.wait_for("reply", "end")

    def wait_for(self, *events):
        limit = time.monotonic() + PATIENCE
        while not (found := [each for each in self.messages if each["event"] in events]):
            assert time.monotonic() < limit, self.messages
            self.post(chunk(b"", self.version))
            time.sleep(0.02)
        return found[0]
