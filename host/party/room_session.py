"""One stream from the room's ear, whatever carries it: sound comes in, and messages go out."""

import asyncio
import logging
import secrets
import struct
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from enum import StrEnum
from functools import partial
from typing import Any, TypeAlias

from host import clock
from host.party.actions import Outcome, Reply
from host.party.draft import Draft
from host.party.handlers import room_mode
from host.party.handlers.context import RefusalError
from host.party.handlers.room_sentences import (
    IGNORED,
    OVER_OWN_VOICE,
    RoomSentence,
    expects_answer,
)
from host.party.links import Links
from host.party.party import Party
from host.party.room_audio import (
    BYTES_PER_SECOND,
    CaughtUp,
    Dismissed,
    Lagging,
    RoomListener,
    RoomStream,
    Utterance,
    Woken,
)
from host.party.room_reading import read_room
from host.party.room_state import ROOM, EarStatus
from host.party.service import PartyService, not_recorded
from host.party.speech import Spoken, spoken_reply
from host.party.views import explanation, room
from host.party.voice_notes import Expected, NotHeardError, Trouble, expected_of
from host.store.errors import StoreError
from messages.translator import translator_for

logger = logging.getLogger(__name__)

Message: TypeAlias = dict[str, Any]

CHUNK_HEADER = struct.Struct("<iI")
"""The version that the page knew, or OVER_OWN_VOICE; then how many bytes of samples follow."""
MAX_MESSAGE_BYTES = 64 * 1024
MAX_SPEED = 1.5
"""Seconds of sound a second."""
BURST_SECONDS = 10
SILENCE_SECONDS = 5.0
"""A page that sends nothing for this long is lost."""
SHOWN_SECONDS = 30.0
IDLE_SECONDS = 3600.0
_LEAST_CHUNK_SECONDS = 0.02
_TICK_SECONDS = 1.0
_PRESENT_SECONDS = 45
_COMPLAIN_EVERY_SECONDS = 120
_MAX_WAITING_MESSAGES = 32


class StreamEnd(StrEnum):
    """Each is worded by the message `room-end-<value>`."""

    OFF = "off"
    REPLACED = "replaced"
    IDLE = "idle"
    BROKEN = "broken"
    LOST = "lost"
    BUSY = "busy"
    TOO_FAST = "too-fast"
    UNREADABLE = "unreadable"

    @property
    def may_retry(self) -> bool:
        return self not in (StreamEnd.OFF, StreamEnd.REPLACED, StreamEnd.IDLE, StreamEnd.BROKEN)

    def message(self, language: str) -> Message:
        text = translator_for(language)(f"room-end-{self}")
        return {"event": "end", "reason": self.value, "text": text, "retry": self.may_retry}


def presence_of(ear: str) -> str:
    """Under this name, an ear has a row that lapses if its worker dies."""
    return f"ear:{ear}"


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
        self._allowance: float = BURST_SECONDS
        self._fed_at = self._active_at = time.monotonic()
        self._shown_at: float | None = self._fed_at
        self._complained_at = self._fed_at - _COMPLAIN_EVERY_SECONDS
        self._is_speaking = False

    def receive(self, message: bytes) -> None:
        """One or more chunks, each after its header."""
        now = time.monotonic()
        self._allowance = min(self._allowance + (now - self._fed_at) * MAX_SPEED, BURST_SECONDS)
        self._fed_at = now
        try:
            for version, pcm in _chunks(message):
                self._allowance -= max(len(pcm) / BYTES_PER_SECOND, _LEAST_CHUNK_SECONDS)
                if self._allowance < 0:
                    self.end(StreamEnd.TOO_FAST)
                if self.ending is not None:
                    return
                self._feed(pcm, version)
        except ValueError:
            self.end(StreamEnd.UNREADABLE)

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
                await self._apply(self._turn_off)
            elif self.ending is not StreamEnd.REPLACED:
                await self._set_status(EarStatus.LOST)

    async def _listen_until_ended(self) -> None:
        self._open_stream()
        await self._mark_present()
        await self._apply(partial(room_mode.connect, ear=self.ear, connection=self._connection))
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
        self._party = party
        return self._send({"event": "version", "version": party.version})

    async def _tick(self) -> None:
        marked_at = time.monotonic()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            now = time.monotonic()
            # It also tells the page that the connection is alive.
            self._send({"event": "version", "version": self._party.version})
            if now - self._fed_at > SILENCE_SECONDS:
                self.end(StreamEnd.LOST)
            elif now - self._active_at > IDLE_SECONDS:
                self.end(StreamEnd.IDLE)
            elif self._shown_at is not None and now - self._shown_at > SHOWN_SECONDS:
                self._shown_at = None
                await self._apply(room_mode.forget_exchange)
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
        sentence, drafts = RoomSentence(utterance, self._connection), list[Draft]()
        is_refused = False

        def decide(draft: Draft) -> Reply:
            nonlocal is_refused
            drafts.append(draft)
            try:
                is_refused = False
                return sentence.decide(draft)
            except RefusalError:
                is_refused = True
                raise

        try:
            reply = await self._apply(decide)
            if is_refused and reply.outcome is Outcome.REFUSED:
                await self._apply(partial(sentence.show_refusal, reply=reply))
        except StoreError as error:
            reply, is_refused = not_recorded(self._party.language, error), True
        if reply.outcome in (IGNORED.outcome, Outcome.GONE):
            return self._send({"event": "dismissed"})

        before = drafts[-1].before if drafts else self._party
        party = before if is_refused else drafts[-1].party
        asks = expects_answer(before, party)
        if asks:
            stream.expect_answer()
        else:
            stream.expect_answer(0)
        self._active_at = self._shown_at = time.monotonic()
        last = None if is_refused else room.exchange(party)
        is_shown = reply.outcome is Outcome.REFUSED or (last and last.heard == sentence.text)
        return self._send(
            {
                "event": "reply",
                "outcome": reply.outcome,
                "heard": sentence.text,
                "text": reply.text,
                "shown": bool(is_shown),
                "asks": asks,
                "version": party.version,
                "spoken": asdict(_spoken(before, party, reply)),
            }
        )

    def _feed(self, pcm: bytes, version: int) -> None:
        """The host is deaf while it speaks, but for a request to skip its explanation."""
        if self._stream is None:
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
        await self._apply(partial(room_mode.set_status, connection=self._connection, status=status))

    async def _apply(self, decide: Callable[[Draft], Reply | None]) -> Reply:
        return await self._parties.change(self._party.id, decide)

    def _send(self, message: Message) -> None:
        self._outbox.append(message)
        self._has_mail.set()


def _settings_of(party: Party) -> tuple[str, str]:
    return party.language, room.wake_phrase(party)


def _spoken(before: Party, party: Party, reply: Reply) -> Spoken:
    """An open question is read out when it is new, and not after every other answer."""
    language, step = party.language, party.state.steps.get(ROOM)
    is_new = step != before.state.steps.get(ROOM)
    if is_new and room.awaits_mc(party):
        return Spoken(translator_for(language).vary("room-say-tap", party.version), language)
    return spoken_reply(party, ROOM if is_new or reply.repeats else "", reply, language)


def _chunks(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Raises ValueError."""
    if not 0 < len(message) <= MAX_MESSAGE_BYTES:
        raise ValueError
    start = 0
    while start < len(message):
        if start + CHUNK_HEADER.size > len(message):
            raise ValueError
        version, length = CHUNK_HEADER.unpack_from(message, start)
        start += CHUNK_HEADER.size + length
        if start > len(message) or length % 2:
            raise ValueError
        yield version, message[start - length : start]
