"""When a chat may next be written to."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

# Telegram allows a group 20 a minute. The other two are for saying that the database is down.
GROUP_CALLS = 18
# Past this, the rest of the minute is kept for moves.
LESSER_CALLS = 12
# However quiet the board is, conversation leaves it ten calls a minute.
ANSWER_CALLS = 8
REACTION_CALLS = 3
BURST = 3
_MINUTE = 60.0
_LONGEST_MERGE = 5


class Urgency(Enum):
    MOVE = auto()
    """The buttons on screen are out of date."""
    ANSWER = auto()
    COSMETIC = auto()
    """A join, a count, a gift's name: it can wait to be merged with the next one."""
    REACTION = auto()


_CONVERSATION_CALLS = {Urgency.ANSWER: ANSWER_CALLS, Urgency.REACTION: REACTION_CALLS}


@dataclass(slots=True)
class ChatRateLimit:
    """The fields after `pace` are stored with the chat, under these names."""

    is_group: bool
    pace: float
    calls: list[float] = field(default_factory=list)
    """When the last ones ended, which is never before Telegram counted them."""
    rested_at: float = 0
    """Each call costs a second of rest. A short burst may be taken on credit."""
    held_until: float = 0
    failures: int = 0
    answers: list[float] = field(default_factory=list)
    """Those of the last calls that were answers or reactions."""

    def as_json(self) -> dict[str, Any]:
        return {
            "calls": self.calls,
            "rested_at": self.rested_at,
            "held_until": self.held_until,
            "failures": self.failures,
            **({"answers": self.answers} if self.answers else {}),
        }

    def ready_at(self, urgency: Urgency, now: float) -> float:
        second = 1 / self.pace
        ready = max(self.held_until, self.rested_at - (BURST - 1) * second)
        if not self.is_group:
            return ready
        most = GROUP_CALLS if urgency is Urgency.MOVE else LESSER_CALLS
        ready = max(ready, self._has_room_at(self.calls, most))
        if urgency in _CONVERSATION_CALLS:
            # The last call of a burst is the board's.
            ready = max(ready, self.rested_at - (BURST - 2) * second)
            return max(ready, self._has_room_at(self.answers, _CONVERSATION_CALLS[urgency]))
        if urgency is Urgency.COSMETIC and (used := self._this_minute(self.calls, now)) >= BURST:
            ready = max(ready, self.calls[-1] + min(used, _LONGEST_MERGE) * second)
        return ready

    def answers_left(self, now: float) -> int:
        """How many more answers a group may get this minute."""
        return min(
            ANSWER_CALLS - self._this_minute(self.answers, now),
            LESSER_CALLS - self._this_minute(self.calls, now),
        )

    def spend(self, urgency: Urgency, now: float) -> None:
        self.rested_at = max(self.rested_at, now) + 1 / self.pace
        if self.is_group:
            self.calls = [*self.calls[1 - GROUP_CALLS :], now]
            if urgency in _CONVERSATION_CALLS:
                self.answers = [*self.answers[1 - ANSWER_CALLS :], now]

    def _has_room_at(self, calls: list[float], most: int) -> float:
        return calls[-most] + _MINUTE / self.pace if len(calls) >= most else 0

    def _this_minute(self, calls: list[float], now: float) -> int:
        return sum(ended > now - _MINUTE / self.pace for ended in calls)
