"""What this worker has lately seen in each chat. Losing it costs at most a call or two."""

from collections.abc import Hashable

from cachetools import LRUCache, TTLCache

from host.telegram.addresses import Place

CACHE_SIZE = 20_000
BURIED_UNDER = 8
"""This many later messages push a message off the screen."""
_TYPED_SECONDS = 3


class Cooldown:
    """Lets each key through once in so many seconds."""

    def __init__(self, seconds: float) -> None:
        self._passed: TTLCache[Hashable, bool] = TTLCache(CACHE_SIZE, seconds)

    def passes(self, key: Hashable) -> bool:
        if key in self._passed:
            return False
        self._passed[key] = True
        return True


class RecentMessages:
    def __init__(self) -> None:
        self._newest: LRUCache[Place, list[int]] = LRUCache(CACHE_SIZE)
        self._typed: TTLCache[tuple[int, str], int] = TTLCache(CACHE_SIZE, _TYPED_SECONDS)
        self._tracked: LRUCache[tuple[int, int], bool] = LRUCache(CACHE_SIZE)

    def saw(self, place: Place, message: int) -> None:
        self._newest[place] = sorted({*self._newest.get(place, ()), message})[-BURIED_UNDER:]

    def is_buried(self, place: Place, message: int) -> bool:
        later = [other for other in self._newest.get(place, ()) if other > message]
        if later and place.is_supergroup:
            # Only a supergroup has ids of its own, whose gaps are the messages hidden from us.
            return later[-1] - message >= BURIED_UNDER
        return len(later) >= BURIED_UNDER

    def saw_typed(self, chat: int, party_id: str, message: int) -> None:
        """The party's next change belongs below this message."""
        self._typed[chat, party_id] = message

    def is_typed_below(self, chat: int, party_id: str, message: int) -> bool:
        return self._typed.get((chat, party_id), 0) > message

    def track(self, chat: int, message: int) -> bool:
        """Note that the outbox looks after this message's buttons. False if it already did."""
        is_new = not self._tracked.get((chat, message))
        self._tracked[chat, message] = True
        return is_new
