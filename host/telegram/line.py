"""One visit's line to a chat: at most one call, within the chat's budget."""

import logging
import time
from typing import Any

from prometheus_client import Counter
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from host.telegram.api import Api, Fault, fault_of, seconds_to_wait
from host.telegram.budget import Budget, Urgency

logger = logging.getLogger(__name__)

_CALLS = Counter("telegram_calls", "Sends, edits and deletions, by result.", ["result"])
_MOST_FAILURES = 8
PASSING = (Fault.AWAY, Fault.TIMED_OUT)


class ChatLine:
    def __init__(self, api: Api, chat: int, budget: Budget) -> None:
        self.chat = chat
        self.budget = budget
        self.called_at: float | None = None
        self.due_at: float | None = None
        self.migrated_to: int | None = None
        self._api = api

    @property
    def keeps_failing(self) -> bool:
        """Time to drop a letter or a picture, in case that is what holds the board up."""
        return self.budget.failures >= _MOST_FAILURES

    def come_back(self, moment: float) -> None:
        self.due_at = moment if self.due_at is None else min(self.due_at, moment)

    def allows(self, urgency: Urgency) -> bool:
        """Whether a call may be made now. If not, the chat is visited again when it may."""
        now = time.time()
        ready = self.budget.ready_at(urgency, now)
        if ready <= now and self.called_at is None:
            return True
        self.come_back(max(ready, now))
        return False

    async def call(self, method: str, **parameters: Any) -> Any | Fault:
        """The result, or what went wrong. After a passing fault the chat rests, then is retried."""
        failure = None
        try:
            result = await self._api.call(method, **parameters)
        except TelegramError as error:
            failure, result = error, fault_of(error)
        self.called_at = now = time.time()
        # Tidying a private chat is not writing to it, and must not slow down somebody who types.
        if self.budget.is_group or method != "deleteMessage":
            self.budget.spend(now)

        if isinstance(failure, ChatMigrated):
            self.migrated_to = failure.new_chat_id
        elif failure is not None and result in PASSING:
            self.budget.held_until = now + seconds_to_wait(failure, self.budget.failures)
            self.budget.failures += 1
            self.come_back(self.budget.held_until)
        else:
            self.budget.failures = 0
        if failure is not None and result in (*PASSING, Fault.REJECTED):
            logger.warning("Telegram did not take %s: %s", method, type(failure).__name__)
        limited = isinstance(failure, RetryAfter)
        _CALLS.labels("limited" if limited else result if failure else "done").inc()
        return result
