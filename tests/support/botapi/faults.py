"""Faults to inject into the bot's calls."""

import asyncio
import time
from collections.abc import Collection
from dataclasses import dataclass
from http import HTTPStatus

from tests.support.botapi.model import ApiError, Call, FloodError

SENDS = ("sendMessage", "sendPhoto", "sendDocument")
EDITS = ("editMessageText", "editMessageReplyMarkup")
WRITES = SENDS + EDITS
"""The calls that spend a chat's budget."""


@dataclass(slots=True, eq=False)
class Fault:
    """Spoils the next `times` calls that match, or all of them until `heal` if that is None.

    Fault(retry_after=2)             a 429
    Fault(status=502)                a server error
    Fault(delivered=True, stall=30)  the message arrives, and the bot times out
    Fault(hang_up=True)              the connection drops, and nothing arrives
    Fault(hold=7)                    the call waits in silence, then succeeds
    """

    methods: Collection[str] = WRITES
    chat_id: int | None = None
    times: int | None = 1
    status: int = 502
    retry_after: int = 0
    delivered: bool = False
    """The call takes effect, whatever the bot is told."""
    stall: float = 0
    """Seconds before any response."""
    hang_up: bool = False
    hits: int = 0
    hold: float = 0
    description: str = ""
    is_healed: bool = False

    def strikes(self, call: Call) -> bool:
        spent = self.times is not None and self.hits >= self.times
        if spent or call.method not in self.methods or self.chat_id not in (None, call.chat_id):
            return False
        self.hits += 1
        return True

    def heal(self) -> None:
        """It strikes no more, and lets go of the calls that it is stalling."""
        self.times, self.is_healed = 0, True

    async def delay(self) -> None:
        until = time.monotonic() + (self.hold or self.stall)
        while not self.is_healed and (left := until - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(left, 0.02))

    def error(self) -> ApiError:
        if self.retry_after:
            return FloodError(self.retry_after)
        return ApiError(self.status, self.description or HTTPStatus(self.status).phrase)
