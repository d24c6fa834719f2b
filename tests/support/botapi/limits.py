"""Telegram's rate limits. Sends and edits share them, and answers to taps are free."""

import math
from collections import defaultdict, deque

from tests.support.botapi.model import ApiError

GROUP_PER_MINUTE = 20
BOT_PER_SECOND = 30
CHAT_BURST = 5
"""A chat takes one call a second, after a burst of this many."""


class RateLimits:
    """`pace` divides every window. `retry_after` stays in whole, real seconds."""

    def __init__(self, pace: float) -> None:
        self.pace = pace
        self._bot: deque[float] = deque(maxlen=BOT_PER_SECOND)
        self._groups: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_PER_MINUTE))
        self._rested_at: dict[int, float] = {}

    def spend(self, chat_id: int, now: float) -> None:
        second = 1 / self.pace
        windows = [(self._bot, second)]
        if chat_id < 0:
            windows.append((self._groups[chat_id], 60 * second))
        rested_at = max(self._rested_at.get(chat_id, now), now)
        waits = [rested_at - now - (CHAT_BURST - 1) * second]
        waits += [calls[0] + span - now for calls, span in windows if len(calls) == calls.maxlen]
        if max(waits) > 1e-9:
            raise ApiError.flood(math.ceil(max(waits)))
        self._rested_at[chat_id] = rested_at + second
        for calls, _ in windows:
            calls.append(now)
