"""The updates that wait for the bot, and long polling."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from tests.support.botapi.model import ApiError, Json

TAP_LIFETIME = 150
MESSAGE_LIFETIME = 24 * 3600
MAX_WAIT = 50
MAX_BATCH = 100
REPEATED_OFFSET_SECONDS = 0.5
"""A poll with the same offset as the one before, this soon after it, gets one update at most."""


@dataclass(slots=True, eq=False)
class Pending:
    update: Json
    expires_at: float
    is_repeat: bool = False
    """It was confirmed already, and comes once more all the same."""

    @property
    def queue(self) -> tuple[str, int]:
        """A webhook gets one update at a time from each queue."""
        if tap := self.update.get("callback_query"):
            return "user", tap["from"]["id"]
        content = next(value for value in self.update.values() if isinstance(value, dict))
        return "chat", content["chat"]["id"]


class Updates:
    """`pending` belongs to the stand-in's event loop: other threads go through `BotApi`."""

    def __init__(self, on_confirm: Callable[[], None]) -> None:
        self.next_id = 500_000
        self.allowed: list[str] = []
        self.unconfirmed: set[int] = set()
        self.pending: list[Pending] = []
        self.on_arrival: Callable[[], None] | None = None
        self._on_confirm = on_confirm
        self._poll: asyncio.Future[None] | None = None
        self._last_offset, self._last_polled_at = 0, float("-inf")

    @property
    def is_polled(self) -> bool:
        return self._poll is not None and not self._poll.done()

    def stamp(self, kind: str, content: Json) -> Json:
        self.next_id += 1
        return {"update_id": self.next_id - 1, kind: content}

    def wants(self, update: Json) -> bool:
        return not self.allowed or any(kind in update for kind in self.allowed)

    def add(self, updates: list[Json], is_repeat: bool = False) -> None:
        for update in updates:
            lifetime = TAP_LIFETIME if "callback_query" in update else MESSAGE_LIFETIME
            self.pending.append(Pending(update, time.monotonic() + lifetime, is_repeat))
        if self.on_arrival:
            self.on_arrival()
        if self._poll and not self._poll.done():
            self._poll.set_result(None)

    def confirm(self, is_done: Callable[[Pending], bool]) -> None:
        now = time.monotonic()
        kept = []
        for entry in self.pending:
            if is_done(entry) or entry.expires_at < now:
                self.unconfirmed.discard(entry.update["update_id"])
            else:
                kept.append(entry)
        self.pending = kept
        self._on_confirm()

    def interrupt_poll(self, rival: str) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_exception(ApiError(409, f"terminated by {rival}"))

    async def poll(self, offset: int, limit: int, wait: float) -> list[Json]:
        self.interrupt_poll(
            "other getUpdates request; make sure that only one bot instance is running"
        )
        now = time.monotonic()
        if offset == self._last_offset and now < self._last_polled_at + REPEATED_OFFSET_SECONDS:
            limit = 1
        self._last_offset, self._last_polled_at = offset, now
        # An offset from before the ids started afresh confirms nothing.
        confirmed_below = offset if offset <= self.next_id + 10 else 0
        self.confirm(
            lambda entry: not entry.is_repeat and entry.update["update_id"] < confirmed_below
        )
        if not self.pending and wait:
            self._poll = asyncio.get_running_loop().create_future()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._poll, min(wait, MAX_WAIT))
        batch = self.pending[: max(1, min(limit, MAX_BATCH))]
        for entry in batch:
            entry.is_repeat = False
        return [entry.update for entry in batch]
