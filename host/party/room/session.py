"""One stream from the room's ear, whatever carries it: sound comes in, and messages go out."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial

from host import clock
from host.party.draft import Draft
from host.party.handlers import room_mode
from host.party.handlers.talk.room_sentences import RoomSentence
from host.party.links import Links
from host.party.party import Party
from host.party.room.audio import (
    ANSWER_SECONDS,
    CaughtUp,
    Dismissed,
    Lagging,
    RoomListener,
    RoomStream,
    Utterance,
    Woken,
)
from host.party.room.reading import board_asks, read_room
from host.party.room.replies import reply_to
from host.party.room.state import ROOM, EarStatus, presence_of
from host.party.room.wire import OVER_OWN_VOICE, Message, SoundReader, SoundRefusedError, StreamEnd
from host.party.service import PartyService
from host.party.speech import Spoken
from host.party.views import explanation, room
from host.party.voice_notes import Expected, NotHeardError, Trouble, expected_of
from host.store.errors import StoreError
from messages.translator import translator_for

logger = logging.getLogger(__name__)

SILENCE_SECONDS = 5.0
"""A page that sends nothing for this long is lost."""
SHOWN_SECONDS = 30.0
IDLE_SECONDS = 3600.0
_TICK_SECONDS = 1.0
_PRESENT_SECONDS = 45
_COMPLAIN_EVERY_SECONDS = 120
_MAX_WAITING_MESSAGES = 32


class RoomSession:
    def __init__(
        self,
        parties: PartyService,
        links: Links,
        listener: RoomListener,
        party: Party,
        language: str,
    ) -> None:
        assert party.state.room.ear is not None
        self.ear = party.state.room.ear.id
        self.ending: StreamEnd | None = None
        self._parties, self._links, self._listener = parties, links, listener
        self._party, self._language = party, language
        self._connection = secrets.token_hex(4)
        self._ended = asyncio.Event()
        self._outbox: deque[Message] = deque(maxlen=_MAX_WAITING_MESSAGES)
        self._has_mail = asyncio.Event()
        self._stream: RoomStream | None = None
        self._sound = SoundReader()
        self._active_at = time.monotonic()
        self._shown_at: float | None = self._active_at
        self._complained_at = self._active_at - _COMPLAIN_EVERY_SECONDS
        self._is_speaking = False

    def receive(self, message: bytes) -> None:
        try:
            for version, pcm in self._sound.chunks(message):
                self._feed(pcm, version)
        except SoundRefusedError as refusal:
            self.end(refusal.ending)

    def end(self, reason: StreamEnd) -> None:
        if self.ending is None:
            self.ending = reason
            self._send(reason.message(self._language))
            self._ended.set()

    def take_messages(self) -> list[Message]:
        messages = list(self._outbox)
        self._outbox.clear()
        self._has_mail.clear()
        return messages

    async def next_messages(self) -> list[Message]:
        await self._has_mail.wait()
        return self.take_messages()

    async def run(self) -> None:
        """Until the stream ends, for any reason."""
        try:
            await self._listen_until_ended()
        except* NotHeardError as troubles:
            is_busy = any(getattr(e, "trouble", None) is Trouble.BUSY for e in troubles.exceptions)
            self.end(StreamEnd.BUSY if is_busy else StreamEnd.BROKEN)
        except* StoreError:
            self.end(StreamEnd.LOST)
        except* Exception as faults:
            # Not its message, which could quote what was said.
            logger.error("Room mode failed: %s", [type(each) for each in faults.exceptions])
            self.end(StreamEnd.LOST)
        finally:
            self._close_stream()
        with suppress(StoreError):
            if self.ending in (StreamEnd.OFF, StreamEnd.IDLE, StreamEnd.BROKEN):
                await self._change(self._turn_off)
            elif self.ending is not StreamEnd.REPLACED:
                await self._set_status(EarStatus.LOST)

    async def _listen_until_ended(self) -> None:
        self._open_stream()
        await self._mark_present()
        await self._change(partial(room_mode.connect, ear=self.ear, connection=self._connection))
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._follow()), group.create_task(self._tick())]
            await self._ended.wait()
            for task in tasks:
                task.cancel()

    async def _follow(self) -> None:
        """Keeps the party at hand, and a recogniser that suits its language and wake phrase."""
        with self._parties.watch(self._party.id) as changed:
            async with asyncio.TaskGroup() as group:
                hearing = group.create_task(self._hear())
                while True:
                    changed.clear()
                    before = self._party
                    await self._reload()
                    if _settings_of(self._party) != _settings_of(before):
                        hearing.cancel()
                        await asyncio.wait([hearing])
                        self._open_stream()
                        hearing = group.create_task(self._hear())
                    await changed.wait()

    async def _reload(self) -> None:
        party = await self._parties.load(self._party.id)
        ear = room.ear(party) if party is not None else None
        if party is None or ear is None or ear.id != self.ear:
            return self.end(StreamEnd.OFF)
        if ear.connection != self._connection:
            return self.end(StreamEnd.REPLACED)
        if party.version != self._party.version:
            self._active_at = time.monotonic()
            # A move by a tap is announced too, and may end on a question.
            if self._stream is not None and board_asks(party):
                self._stream.expect_answer()
        self._party = party
        return self._send({"event": "version", "version": party.version})

    async def _tick(self) -> None:
        marked_at = time.monotonic()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            now = time.monotonic()
            # It also tells the page that the connection is alive.
            self._send({"event": "version", "version": self._party.version})
            if now - self._sound.read_at > SILENCE_SECONDS:
                self.end(StreamEnd.LOST)
            elif now - self._active_at > IDLE_SECONDS:
                self.end(StreamEnd.IDLE)
            elif self._shown_at is not None and now - self._shown_at > SHOWN_SECONDS:
                self._shown_at = None
                await self._change(room_mode.forget_exchange)
            elif now - marked_at > _PRESENT_SECONDS / 3:
                marked_at = now
                await self._mark_present()

    async def _hear(self) -> None:
        stream = self._stream
        assert stream is not None
        while True:
            match await stream.next_event():
                case Woken() if not self._is_speaking:
                    self._send({"event": "woken"})
                case Dismissed():
                    self._send({"event": "dismissed"})
                case Utterance() as utterance:
                    await self._answer(stream, utterance)
                case Lagging():
                    await self._set_status(EarStatus.LAGGING)
                    self._complain()
                case CaughtUp():
                    await self._set_status(EarStatus.LISTENING)

    async def _answer(self, stream: RoomStream, utterance: Utterance) -> None:
        sentence = RoomSentence(utterance, self._connection)
        reply = await reply_to(self._parties, self._party, sentence)
        if reply is None:
            return self._send({"event": "dismissed"})
        stream.expect_answer(ANSWER_SECONDS if reply.asks else 0)
        self._active_at = self._shown_at = time.monotonic()
        return self._send({"event": "reply", **asdict(reply)})

    def _feed(self, pcm: bytes, version: int) -> None:
        """The host is deaf while it speaks, but for a request to skip its explanation."""
        if self._stream is None or self.ending is not None:
            return
        was_speaking, self._is_speaking = self._is_speaking, version == OVER_OWN_VOICE
        if explanation.current(self._party) is not None:
            self._stream.feed(pcm, OVER_OWN_VOICE)
            return
        if self._is_speaking != was_speaking:
            self._stream.cut()
        if not self._is_speaking:
            self._stream.feed(pcm, version)

    def _complain(self) -> None:
        now, language = time.monotonic(), self._party.language
        if now - self._complained_at >= _COMPLAIN_EVERY_SECONDS:
            self._complained_at = now
            spoken = Spoken(translator_for(language)("room-say-lagging"), language)
            self._send({"event": "say", "spoken": asdict(spoken)})

    def _open_stream(self) -> None:
        self._close_stream()
        self._stream = self._listener.open_stream(*_settings_of(self._party), self._expect)

    def _close_stream(self) -> None:
        if self._stream is not None:
            self._stream.close()
        self._stream = None

    async def _expect(self) -> Expected:
        party = await self._parties.load(self._party.id) or self._party
        return replace(expected_of(party, ROOM), meaning=lambda text: read_room(party, text).intent)

    def _turn_off(self, draft: Draft) -> None:
        ear = draft.party.state.room.ear
        if ear is not None and (ear.connection == self._connection or not ear.connection):
            room_mode.turn_off(draft, self.ear)

    async def _mark_present(self) -> None:
        until = clock.now() + _PRESENT_SECONDS
        await self._links.store.mark_present(self._party.id, [presence_of(self.ear)], until)

    async def _set_status(self, status: EarStatus) -> None:
        await self._change(
            partial(room_mode.set_status, connection=self._connection, status=status)
        )

    async def _change(self, decide: Callable[[Draft], None]) -> None:
        await self._parties.change(self._party.id, decide)

    def _send(self, message: Message) -> None:
        self._outbox.append(message)
        self._has_mail.set()


def _settings_of(party: Party) -> tuple[str, str]:
    return party.language, room.wake_phrase(party)
