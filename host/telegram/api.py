"""The Bot API, and what its errors mean to us."""

import logging
import warnings
from datetime import timedelta
from enum import StrEnum
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError, TimedOut

from host.telegram.transport import Transport

# The library logs the token and whole messages. We log its errors ourselves.
logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)

ALLOWED_UPDATES = ("message", "callback_query", "my_chat_member")


class TokenRejectedError(Exception):
    """Telegram does not know this token."""


class Api(Bot):
    __slots__ = ()

    def __init__(self, token: str, api_url: str) -> None:
        root = api_url.rstrip("/")
        transport = Transport(root)
        super().__init__(token, f"{root}/bot", f"{root}/file/bot", transport, transport)

    async def call(self, method: str, seconds: float | None = None, /, **parameters: Any) -> Any:
        """A call in plain JSON. Building an object for each button would double a tap's cost."""
        return await self._post(method, parameters, read_timeout=seconds)

    def start_link(self, payload: str) -> str:
        return f"https://t.me/{self.username}?start={payload}"


class Fault(StrEnum):
    UNCHANGED = "unchanged"
    DELETED = "deleted"
    """The message is no longer there, or no longer ours to change."""
    SHUT_OUT = "shut_out"
    """Blocked, kicked, muted, or never let in."""
    TOPIC_SHUT = "topic_shut"
    REJECTED = "rejected"
    """The same call would fail again."""
    TIMED_OUT = "timed_out"
    """It may have arrived."""
    AWAY = "away"


_BAD_REQUESTS = {
    "not modified": Fault.UNCHANGED,
    "to edit not found": Fault.DELETED,
    "to delete not found": Fault.DELETED,
    "message_id_invalid": Fault.DELETED,
    "can't be edited": Fault.DELETED,
    "topic_closed": Fault.TOPIC_SHUT,
    "topic_deleted": Fault.TOPIC_SHUT,
    "thread not found": Fault.TOPIC_SHUT,
    "chat not found": Fault.SHUT_OUT,
    "rights": Fault.SHUT_OUT,
    "chat_write_forbidden": Fault.SHUT_OUT,
}


def fault_of(error: TelegramError) -> Fault:
    if isinstance(error, Forbidden):
        return Fault.SHUT_OUT
    if isinstance(error, BadRequest):
        said = error.message.lower()
        return next(
            (fault for sign, fault in _BAD_REQUESTS.items() if sign in said), Fault.REJECTED
        )
    return Fault.TIMED_OUT if isinstance(error, TimedOut) else Fault.AWAY


def seconds_to_wait(error: TelegramError, failures: int) -> float:
    """What Telegram asked for, or else a wait that doubles with each failure in a row."""
    if not isinstance(error, RetryAfter):
        return backoff(failures)
    with warnings.catch_warnings(action="ignore"):
        asked = error.retry_after
    return asked.total_seconds() if isinstance(asked, timedelta) else asked


def backoff(failures: int) -> float:
    return min(0.25 * 2.0 ** min(failures, 10), 15)
