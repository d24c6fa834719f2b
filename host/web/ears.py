"""This worker's streams from rooms, and what a page is told about becoming the ear."""

import asyncio
from dataclasses import dataclass

from fastapi import FastAPI, Request

from host.party.links import Links, derive_token
from host.party.room.audio import RoomListener
from host.party.room.session import RoomSession
from host.party.room.wake_phrase import MAX_PHRASE_LENGTH
from host.party.room.wire import StreamEnd
from host.party.service import PartyService
from host.party.views import room
from host.party.voice_notes import Listener
from host.web.ports import local_address, secure_address
from host.web.rate_limit import AddressRateLimit

MAX_SCREEN_REQUESTS = 10
_SECONDS_TO_STOP = 2


@dataclass(frozen=True, slots=True)
class _Running:
    name: str
    session: RoomSession
    task: asyncio.Task[None]


@dataclass(frozen=True, slots=True)
class MicrophoneOffer:
    """For a page's template."""

    secure_url: str | None
    local_url: str | None
    max_phrase: int = MAX_PHRASE_LENGTH


def ear_of(key: str) -> str:
    return derive_token("ear", key)


class Ears:
    def __init__(self, parties: PartyService, links: Links, listener: Listener | None) -> None:
        self.has_voice = listener is not None
        self.listener = listener if isinstance(listener, RoomListener) else None
        self.screen_requests = AddressRateLimit(MAX_SCREEN_REQUESTS, "too-many-screens")
        self._parties, self._links = parties, links
        self._running: dict[str, _Running] = {}
        """By party."""
        self._closed = False

    async def open(
        self, party_id: str, key: str, language: str, name: str = ""
    ) -> RoomSession | StreamEnd:
        """A new stream for the page that holds this key, in place of its last."""
        while True:
            party = await self._parties.load(party_id)
            ear = room.ear(party) if party is not None else None
            if party is None or ear is None or ear.id != ear_of(key):
                return StreamEnd.OFF
            if self.listener is None or self._closed:
                return StreamEnd.LOST if self._closed else StreamEnd.BROKEN
            older = self._running.get(party_id)
            if older is None or older.task.done():
                break
            # The recogniser has few places, and the older stream holds one.
            older.session.end(StreamEnd.REPLACED)
            await asyncio.wait([older.task])
        session = RoomSession(self._parties, self._links, self.listener, party, language)
        running = _Running(name, session, asyncio.create_task(session.run()))
        self._running[party_id] = running
        running.task.add_done_callback(lambda _: self._forget_soon(party_id, running))
        return session

    def find(self, party_id: str, key: str, name: str) -> RoomSession | None:
        running = self._running.get(party_id)
        is_theirs = running and running.name == name and running.session.ear == ear_of(key)
        return running.session if running and is_theirs else None

    def close(self) -> None:
        self._closed = True
        for running in self._running.values():
            running.session.end(StreamEnd.LOST)

    async def until_closed(self) -> None:
        if tasks := [running.task for running in self._running.values()]:
            await asyncio.wait(tasks, timeout=_SECONDS_TO_STOP)

    def _forget_soon(self, party_id: str, running: _Running) -> None:
        """A page that posts its sound learns of the end from its next post."""

        def forget() -> None:
            if self._running.get(party_id) is running:
                del self._running[party_id]

        asyncio.get_running_loop().call_later(_SECONDS_TO_STOP, forget)


def ears_of(app: FastAPI) -> Ears:
    ears: Ears = app.state.ears
    return ears


def microphone_offer(request: Request) -> MicrophoneOffer | None:
    """None with voice off."""
    if not ears_of(request.app).has_voice:
        return None
    path = request.url.path
    return MicrophoneOffer(secure_address(request, path), local_address(request, path))
