"""Keeps every open page in step with its party, by server-sent events."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from http import HTTPStatus

from host.party.links import Links, StoreError
from host.party.service import PartyService
from host.party.state import Phase
from host.web.frames import Frame, Moment, Viewpoint
from host.web.guards import TurnedAwayError
from host.web.visitor import PREFIX

MAX_PAGES = 200
"""Of each kind, per party and worker, so that a TV's link cannot crowd the players out."""
PING_SECONDS = 15
_PRESENT_SECONDS = 3 * PING_SECONDS
_RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Subscriber:
    """One open page. It holds the latest frame only, so a slow reader builds no queue."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        self.viewpoint = viewpoint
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

    async def events(self) -> AsyncIterator[str]:
        sent: Frame = {}
        yield _ping()
        while not self._closed:
            if not await _happens(self._wake, PING_SECONDS):
                yield _ping()
            elif changes := {k: v for k, v in self._frame.items() if sent.get(k, ...) != v}:
                sent = self._frame
                yield f"data: {json.dumps(changes, ensure_ascii=False, separators=(',', ':'))}\n\n"


class PartyStream:
    """The pages of one party on this worker. They share one watch and one load per change."""

    def __init__(self, live: "Live", party_id: str) -> None:
        self.windows: set[Subscriber] = set()
        self._live = live
        self._party_id = party_id
        self._changed = asyncio.Event()
        self._here: frozenset[str] = frozenset()
        self._here_changed = asyncio.Event()

    def redraw(self) -> None:
        self._changed.set()

    async def run(self) -> None:
        """Until the last page has gone."""
        register = asyncio.create_task(self._keep_register())
        try:
            with self._live.parties.watch(self._party_id) as self._changed:
                while self.windows:
                    self._changed.clear()
                    try:
                        await self._draw()
                    except StoreError:
                        await asyncio.sleep(_RETRY_SECONDS)
                    else:
                        await _happens(self._changed, PING_SECONDS)
        except Exception:
            log.exception("A party's pages could not be drawn")
        finally:
            del self._live.audiences[self._party_id]
            self.close()
            register.cancel()
        await self._sign(frozenset(), self._here)

    def close(self) -> None:
        for window in self.windows:
            window.close()

    async def _draw(self) -> None:
        moment = await self._live.moment(self._party_id)
        if moment is None:
            self.close()
            return
        # The room is watching the TV, so it is drawn, and sent, before the phones.
        for window in sorted(self.windows, key=lambda window: window.viewpoint.person or ""):
            window.offer(moment.frame(window.viewpoint))
            await asyncio.sleep(0)
        party = moment.party
        people = (window.viewpoint.person for window in self.windows)
        here = frozenset(person for person in people if person and party.is_member(person))
        if here != self._here:
            self._here = here
            self._here_changed.set()
        if here and party.home.startswith(PREFIX):
            await self._live.parties.shown(party.id, party.version)

    async def _keep_register(self) -> None:
        """Presence is a row that lapses, so every worker sees it and a dead one leaves none."""
        signed: frozenset[str] = frozenset()
        while True:
            await _happens(self._here_changed, PING_SECONDS)
            here = self._here
            await self._sign(here, signed)
            signed = here

    async def _sign(self, here: frozenset[str], before: frozenset[str]) -> None:
        store, now = self._live.links.store, time.time()
        with suppress(StoreError):
            await store.mark_present(self._party_id, here, now + _PRESENT_SECONDS)
            await store.mark_present(self._party_id, before - here, now)
            if here != before:
                await self._live.parties.announce(self._party_id)


class Live:
    def __init__(self, parties: PartyService, links: Links) -> None:
        self.parties = parties
        self.links = links
        self.audiences: dict[str, PartyStream] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    async def moment(self, party_id: str) -> Moment | None:
        party, (present, on_tv) = await asyncio.gather(
            self.parties.load(party_id), self.links.store.glance(party_id, time.time())
        )
        if party is None:
            return None
        poster = None
        if on_tv and party.phase is Phase.LOBBY:
            poster = await self.links.invitation(party_id)
        elif on_tv:
            # Asked for one lobby, it must not come back by itself in the next.
            await self.links.show_invitation(party_id, shown=False)
        return Moment(party, present, poster)

    def stream(self, party_id: str, viewpoint: Viewpoint) -> AsyncIterator[str]:
        if self._closed:
            raise TurnedAwayError(HTTPStatus.SERVICE_UNAVAILABLE, "away")
        if audience := self.audiences.get(party_id):
            is_tv = viewpoint.person is None
            alike = sum((window.viewpoint.person is None) == is_tv for window in audience.windows)
            if alike >= MAX_PAGES:
                raise TurnedAwayError(HTTPStatus.TOO_MANY_REQUESTS, "crowded")
        return self._events(party_id, Subscriber(viewpoint))

    def close(self) -> None:
        self._closed = True
        for audience in self.audiences.values():
            audience.close()

    async def _events(self, party_id: str, window: Subscriber) -> AsyncIterator[str]:
        if party_id not in self.audiences:
            self.audiences[party_id] = PartyStream(self, party_id)
            task = asyncio.create_task(self.audiences[party_id].run())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        audience = self.audiences[party_id]
        audience.windows.add(window)
        audience.redraw()
        try:
            async for event in window.events():
                yield event
        finally:
            audience.windows.discard(window)
            audience.redraw()


def _ping() -> str:
    """Tells a page that the line is alive, and sets its countdown by our clock."""
    return f"event: ping\ndata: {time.time():.3f}\n\n"


async def _happens(event: asyncio.Event, seconds: float) -> bool:
    """Wait for an event and clear it. False if the time ran out."""
    try:
        async with asyncio.timeout(seconds):
            await event.wait()
    except TimeoutError:
        return False
    event.clear()
    return True
