"""The routes that stream server-sent events."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from anyio import BrokenResourceError
from fastapi import APIRouter, Depends
from fastapi.sse import EventSourceResponse, ServerSentEvent

from host import clock
from host.store.errors import StoreError
from host.web.dependencies import (
    InvitedPartyId,
    KnownVisitor,
    Language,
    Site,
    SiteDep,
    WatchedPartyId,
)
from host.web.rendering.frames import Viewpoint
from host.web.streams import Subscriber
from host.web.visitor import Visitor


async def _allow_leaving() -> AsyncIterator[None]:
    """FastAPI raises this when a page leaves while events are still queued for it."""
    try:
        yield
    except* BrokenResourceError:
        pass


router = APIRouter(
    default_response_class=EventSourceResponse, dependencies=[Depends(_allow_leaving)]
)


async def _tv_subscriber(
    party_id: WatchedPartyId, language: Language, site: SiteDep
) -> AsyncIterator[Subscriber]:
    with site.streams.subscribe(party_id, Viewpoint(language)) as subscriber:
        yield subscriber


async def _phone_subscriber(
    party_id: InvitedPartyId, visitor: KnownVisitor, site: SiteDep
) -> AsyncIterator[Subscriber]:
    with site.streams.subscribe(party_id, Viewpoint(visitor.language, visitor.id)) as subscriber:
        if visitor.acts_for is None:
            yield subscriber
            return
        closing = asyncio.create_task(_close_once_revoked(site, party_id, visitor, subscriber))
        try:
            yield subscriber
        finally:
            closing.cancel()


async def _close_once_revoked(
    site: Site, party_id: str, visitor: Visitor, subscriber: Subscriber
) -> None:
    """If the database cannot say, the page reconnects, and is checked then."""
    with suppress(StoreError), site.parties.watch(party_id) as changed:
        while await site.browser_links.person_behind(visitor.link, visitor.browser_id):
            await changed.wait()
            changed.clear()
    subscriber.close()


@router.get("/tv/{token}/events")
async def tv_events(
    subscriber: Annotated[Subscriber, Depends(_tv_subscriber)],
) -> AsyncIterator[ServerSentEvent]:
    async for event in _events(subscriber):
        yield event


@router.get("/play/{token}/events")
async def phone_events(
    subscriber: Annotated[Subscriber, Depends(_phone_subscriber)],
) -> AsyncIterator[ServerSentEvent]:
    async for event in _events(subscriber):
        yield event


async def _events(subscriber: Subscriber) -> AsyncIterator[ServerSentEvent]:
    yield _ping()
    is_first = True
    async for changes in subscriber.changes():
        if changes:
            # FastAPI's own encoding escapes every accent and emoji, and walks the frame twice.
            data = json.dumps(changes, ensure_ascii=False, separators=(",", ":"))
            yield ServerSentEvent(raw_data=data)
        # A page trusts its stream once this second ping arrives: a buffering proxy holds it back.
        if is_first or not changes:
            yield _ping()
        is_first = False


def _ping() -> ServerSentEvent:
    """Tells a page that the connection is alive, and sets its countdown by our clock."""
    return ServerSentEvent(event="ping", raw_data=f"{clock.now():.3f}")
