"""Creates the Bot API client, and classifies its errors."""

import logging
import warnings
from datetime import timedelta
from enum import StrEnum

from telegram import Bot, Update
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError, TimedOut

from host.telegram.transport import AiohttpTransport

# The library logs the token and whole messages. We log its errors ourselves.
logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)

ALLOWED_UPDATES = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
)


def create_client(token: str, api_url: str) -> Bot:
    """The one client of `serve` and `doctor`. Raises UnsupportedProxyError."""
    root = api_url.rstrip("/")
    transport = AiohttpTransport(root)
    return Bot(token, f"{root}/bot", f"{root}/file/bot", transport, transport)


def start_link(client: Bot, party_id: str) -> str:
    """Opens this party in the private chat of whoever follows it."""
    return f"https://t.me/{client.username}?start={party_id}"


class CallFailure(StrEnum):
    """The values are labels of the `telegram_calls` metric."""

    UNCHANGED = "unchanged"
    DELETED = "deleted"
    """The message is gone, or may not be changed."""
    FORBIDDEN = "shut_out"
    """The bot is blocked, kicked or muted, or was never let in."""
    TOPIC_CLOSED = "topic_shut"
    REJECTED = "rejected"
    """The same call would fail again."""
    TIMED_OUT = "timed_out"
    """The call may have taken effect."""
    UNAVAILABLE = "away"


TRANSIENT = (CallFailure.UNAVAILABLE, CallFailure.TIMED_OUT)

_BAD_REQUESTS = {
    "not modified": CallFailure.UNCHANGED,
    "to edit not found": CallFailure.DELETED,
    "to delete not found": CallFailure.DELETED,
    "to react not found": CallFailure.DELETED,
    "message_id_invalid": CallFailure.DELETED,
    "can't be edited": CallFailure.DELETED,
    "topic_closed": CallFailure.TOPIC_CLOSED,
    "topic_deleted": CallFailure.TOPIC_CLOSED,
    "thread not found": CallFailure.TOPIC_CLOSED,
    "chat not found": CallFailure.FORBIDDEN,
    "rights": CallFailure.FORBIDDEN,
    "chat_write_forbidden": CallFailure.FORBIDDEN,
}


def classify(error: TelegramError) -> CallFailure:
    if isinstance(error, Forbidden):
        return CallFailure.FORBIDDEN
    if isinstance(error, BadRequest):
        description = error.message.lower()
        known = (failure for words, failure in _BAD_REQUESTS.items() if words in description)
        return next(known, CallFailure.REJECTED)
    return CallFailure.TIMED_OUT if isinstance(error, TimedOut) else CallFailure.UNAVAILABLE


def seconds_to_wait(error: TelegramError, failures: int) -> float:
    """What Telegram asked for, or else a wait that doubles with each failure in a row."""
    if not isinstance(error, RetryAfter):
        return backoff(failures)
    with warnings.catch_warnings(action="ignore"):
        return in_seconds(error.retry_after)


def in_seconds(period: int | timedelta) -> float:
    """The library gives either, depending on PTB_TIMEDELTA, and warns when it gives a number."""
    return period.total_seconds() if isinstance(period, timedelta) else period


def backoff(failures: int) -> float:
    return min(0.25 * 2.0 ** min(failures, 10), 15)
