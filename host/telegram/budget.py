"""When a chat may next be written to."""

from dataclasses import dataclass, field
from enum import Enum, auto

from host.party.outbox import Json

# Telegram allows a group 20 a minute. The other two are for saying that the database is down.
GROUP_CALLS = 18
# Past this, the rest of the minute is kept for moves.
LESSER_CALLS = 12
BURST = 3
_MINUTE = 60.0
_LONGEST_MERGE = 5


class Urgency(Enum):
    MOVE = auto()
    """The buttons on screen no longer work."""
    ANSWER = auto()
    COSMETIC = auto()
    """A join, a count, a gift's name: it can wait to be merged with the next one."""


@dataclass(slots=True)
class Budget:
    is_group: bool
    pace: float
    calls: list[float] = field(default_factory=list)
    """When the last ones ended, which is never before Telegram counted them."""
    rested_at: float = 0
    """Each call costs a second of rest. A short burst may be taken on credit."""
    held_until: float = 0
    failures: int = 0

    def as_json(self) -> Json:
        return {
            "calls": self.calls,
            "rested_at": self.rested_at,
            "held_until": self.held_until,
            "failures": self.failures,
        }

    def ready_at(self, urgency: Urgency, now: float) -> float:
        second, minute = 1 / self.pace, _MINUTE / self.pace
        ready = max(self.held_until, self.rested_at - (BURST - 1) * second)
        if not self.is_group:
            return ready
        most = GROUP_CALLS if urgency is Urgency.MOVE else LESSER_CALLS
        if len(self.calls) >= most:
            ready = max(ready, self.calls[-most] + minute)
        used = sum(ended > now - minute for ended in self.calls)
        if urgency is Urgency.COSMETIC and used >= BURST:
            ready = max(ready, self.calls[-1] + min(used, _LONGEST_MERGE) * second)
        return ready

    def spend(self, now: float) -> None:
        self.rested_at = max(self.rested_at, now) + 1 / self.pace
        if self.is_group:
            self.calls = [*self.calls[1 - GROUP_CALLS :], now]
