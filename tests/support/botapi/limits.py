"""Telegram's rate limits. Sends and edits share them, and answers to taps are free."""

from collections import defaultdict, deque

from tests.support.botapi.model import FloodError

GROUP_PER_MINUTE = 20
BOT_PER_SECOND = 30
CHAT_BURST = 5
"""A chat takes one call a second, after a burst of this many."""
LONGEST_HOLD = 8
"""A flood wait of up to this many seconds passes in silence. Only a longer one gives a 429."""


class RateLimits:
    """`pace` divides every window. `retry_after` stays in whole, real seconds."""

    def __init__(self, pace: float) -> None:
        self.pace = pace
        self._bot: deque[float] = deque(maxlen=BOT_PER_SECOND)
        self._groups: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_PER_MINUTE))
        self._rested_at: dict[int, float] = {}

    def holds(self, flood: FloodError) -> bool:
        return flood.seconds <= LONGEST_HOLD / self.pace

    def spend(self, chat_id: int, now: float) -> None:
        second = 1 / self.pace
        windows = [(self._bot, second)]
        if chat_id < 0:
            windows.append((self._groups[chat_id], 60 * second))
        rested_at = max(self._rested_at.get(chat_id, now), now)
        waits = [rested_at - now - (CHAT_BURST - 1) * second]
        waits += [calls[0] + span - now for calls, span in windows if len(calls) == calls.maxlen]
        if max(waits) > 1e-9:
            raise FloodError(max(waits))
        self._rested_at[chat_id] = rested_at + second
        for calls, _ in windows:
            calls.append(now)
