"""Keeps every open page in step with its party, and records who has a page open."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from itertools import count

from cachetools import TTLCache

from host import clock
from host.party.links import Links
from host.party.service import PartyService
from host.party.state import Phase
from host.store.errors import StoreError, UnreadablePartyError
from host.web.errors import RequestRefusedError
from host.web.rendering.frames import Frame, PartySnapshot, Viewpoint
from host.web.visitor import PREFIX

MAX_PAGES = 200
"""Of each kind, per party and worker, so that a TV's link cannot crowd the players out."""
PING_SECONDS = 15
_PRESENT_SECONDS = 3 * PING_SECONDS
_RETRY_SECONDS = 1
_TURNS_TO_SEND = 10
"""Turns of the event loop that take a frame through FastAPI's queues to its socket."""

log = logging.getLogger(__name__)


class Subscriber:
    """One page's stream. It holds the latest frame only, so a slow reader builds no queue."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        self.viewpoint = viewpoint
        self.is_phone = viewpoint.person is not None
        self.drawn = 0
        """Orders a party's pages by when they were last drawn."""
        self._frame: Frame = {}
        self._closed = False
        self._wake = asyncio.Event()

    def offer(self, frame: Frame) -> None:
        # A change that this page cannot see must not even move its next ping.
        if frame != self._frame:
            self._frame = frame
            self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._wake.set()

    async def changes(self) -> AsyncIterator[Frame]:
        """The parts of the frame that have changed. Empty after `PING_SECONDS` with no change."""
        sent: Frame = {}
        while not self._closed:
            if not await _wait_and_clear(self._wake, PING_SECONDS):
                yield {}
            elif changes := {k: v for k, v in self._frame.items() if sent.get(k, ...) != v}:
                sent = self._frame
                yield changes


class PartyStream:
    """The pages of one party on this worker. They share one watch and one load per change."""

    def __init__(self, hub: "StreamHub", party_id: str) -> None:
        self.subscribers: set[Subscriber] = set()
        self.polling: TTLCache[str, bool] = TTLCache(MAX_PAGES, PING_SECONDS)
        """The people whose page has lately fetched its frame, for want of a stream."""
        self._hub = hub
        self._party_id = party_id
        self._changed = asyncio.Event()
        self._draws = count(1)
        self._present: frozenset[str] = frozenset()
        self._stored: frozenset[str] = frozenset()
        """Those whom the store may hold as present, since a write can be cancelled halfway."""
        self._presence_changed = asyncio.Event()

    def redraw(self) -> None:
        self._changed.set()

    async def run(self) -> None:
        """Redraw after each change, until the last page has gone."""
        presence = asyncio.create_task(self._renew_presence())
        try:
            with self._hub.parties.watch(self._party_id) as self._changed:
                while self.subscribers or self.polling:
                    self._changed.clear()
                    try:
                        await self._draw()
                    except UnreadablePartyError:
                        break
                    except StoreError:
                        await asyncio.sleep(_RETRY_SECONDS)
                    else:
                        await _wait_and_clear(self._changed, PING_SECONDS)
        except Exception:
            log.exception("A party's pages could not be drawn")
        finally:
            del self._hub.by_party[self._party_id]
            self.close()
            presence.cancel()
        await self._store_presence(frozenset(), self._stored)

    def close(self) -> None:
        self.polling.clear()
        for subscriber in self.subscribers:
            subscriber.close()

    async def _draw(self) -> None:
        snapshot = await self._hub.snapshot(self._party_id)
        if snapshot is None:
            self.close()
            return
        # The room is watching the TV, so it is drawn, and sent, before the phones.
        for subscriber in sorted(self.subscribers, key=lambda one: (one.is_phone, one.drawn)):
            subscriber.offer(snapshot.frame(subscriber.viewpoint))
            subscriber.drawn = next(self._draws)
            for _ in range(_TURNS_TO_SEND):
                await asyncio.sleep(0)
            if subscriber.is_phone and self._changed.is_set():
                # The TV does not wait for the other phones. They come first in the next pass.
                break
        party = snapshot.party
        people = (*self.polling, *(one.viewpoint.person for one in self.subscribers))
        present = frozenset(person for person in people if person and party.is_member(person))
        if present != self._present:
            self._present = present
            self._presence_changed.set()
        if present and party.home.startswith(PREFIX):
            await self._hub.parties.shown(party.id, party.version)

    async def _renew_presence(self) -> None:
        """Presence is a row that lapses, so every worker sees it and a dead one leaves none."""
        while True:
            await _wait_and_clear(self._presence_changed, PING_SECONDS)
            present, before = self._present, self._stored
            self._stored = present | before
            await self._store_presence(present, before)
            self._stored = present

    async def _store_presence(self, present: frozenset[str], before: frozenset[str]) -> None:
        store, now = self._hub.links.store, clock.now()
        with suppress(StoreError):
            await store.mark_present(self._party_id, present, now + _PRESENT_SECONDS)
            await store.mark_present(self._party_id, before - present, now)
            if present != before:
                await self._hub.parties.announce(self._party_id)


class StreamHub:
    """This worker's `PartyStream`s. Each starts with its party's first page."""

    def __init__(self, parties: PartyService, links: Links) -> None:
        self.parties = parties
        self.links = links
        self.by_party: dict[str, PartyStream] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    async def snapshot(self, party_id: str) -> PartySnapshot | None:
        party, (present, on_tv) = await asyncio.gather(
            self.parties.load(party_id), self.links.store.presence(party_id, clock.now())
        )
        if party is None:
            return None
        poster = None
        if on_tv and party.phase is Phase.LOBBY:
            poster = await self.links.invitation(party_id)
        elif on_tv:
            # Asked for one lobby, it must not come back by itself in the next.
            await self.links.show_invitation(party_id, shown=False)
        return PartySnapshot(party, present, poster)

    @contextmanager
    def subscribe(self, party_id: str, viewpoint: Viewpoint) -> Iterator[Subscriber]:
        stream = self._stream_of(party_id)
        subscriber = Subscriber(viewpoint)
        if sum(one.is_phone == subscriber.is_phone for one in stream.subscribers) >= MAX_PAGES:
            raise RequestRefusedError(HTTPStatus.TOO_MANY_REQUESTS, "crowded")
        stream.subscribers.add(subscriber)
        stream.redraw()
        try:
            yield subscriber
        finally:
            stream.subscribers.discard(subscriber)
            stream.redraw()

    def note_poll(self, party_id: str, person: str) -> None:
        """A page with no stream also counts as connected, and also starts the game's clocks."""
        stream = self._stream_of(party_id)
        if person not in stream.polling:
            stream.redraw()
        stream.polling[person] = True

    def close(self) -> None:
        self._closed = True
        for stream in self.by_party.values():
            stream.close()
            stream.redraw()

    def _stream_of(self, party_id: str) -> PartyStream:
        if self._closed:
            raise RequestRefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "away")
        if party_id not in self.by_party:
            self.by_party[party_id] = PartyStream(self, party_id)
            task = asyncio.create_task(self.by_party[party_id].run())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return self.by_party[party_id]


async def _wait_and_clear(event: asyncio.Event, seconds: float) -> bool:
    """False if the time ran out first."""
    try:
        async with asyncio.timeout(seconds):
            await event.wait()
    except TimeoutError:
        return False
    event.clear()
    return True
