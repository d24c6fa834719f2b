"""The routes that stream server-sent events."""

import json
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.sse import EventSourceResponse, ServerSentEvent

from host import clock
from host.web.dependencies import InvitedPartyId, KnownVisitor, Language, SiteDep, WatchedPartyId
from host.web.frames import Viewpoint
from host.web.streams import Subscriber

router = APIRouter(default_response_class=EventSourceResponse)


async def _tv_subscriber(
    party_id: WatchedPartyId, language: Language, site: SiteDep
) -> AsyncIterator[Subscriber]:
    with site.streams.subscribe(party_id, Viewpoint(language)) as subscriber:
        yield subscriber


async def _phone_subscriber(
    party_id: InvitedPartyId, visitor: KnownVisitor, site: SiteDep
) -> AsyncIterator[Subscriber]:
    with site.streams.subscribe(party_id, Viewpoint(visitor.language, visitor.id)) as subscriber:
        yield subscriber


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
