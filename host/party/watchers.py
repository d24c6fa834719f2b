"""Who, in this process, is waiting for a party to change."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Watchers:
    def __init__(self) -> None:
        self._events: dict[str, set[asyncio.Event]] = {}

    @contextmanager
    def watch(self, party_id: str) -> Iterator[asyncio.Event]:
        event = asyncio.Event()
        self._events.setdefault(party_id, set()).add(event)
        try:
            yield event
        finally:
            self._events[party_id].discard(event)
            if not self._events[party_id]:
                del self._events[party_id]

    def wake(self, party_id: str | None) -> None:
        """None wakes everybody."""
        watched = self._events.values() if party_id is None else [self._events.get(party_id, set())]
        for events in watched:
            for event in events:
                event.set()
