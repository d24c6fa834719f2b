"""How often one address may try a TV code, or start a game."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

from cachetools import TTLCache

from host.web.errors import RequestRefusedError

MAX_WRONG_CODES = 10
MAX_NEW_GAMES = 30
LIMIT_SECONDS = 600
_MAX_ADDRESSES = 20_000


@dataclass(slots=True)
class _Tally:
    """Changed in place, since storing a value again would restart its time to live."""

    count: int = 0


class AddressRateLimit:
    """At most `allowed` events per address, in a period that starts at the first."""

    def __init__(
        self, allowed: int, reason: str, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._allowed = allowed
        self._reason = reason
        self._tallies: TTLCache[str, _Tally] = TTLCache(_MAX_ADDRESSES, LIMIT_SECONDS, now)

    def spend(self, address: str) -> None:
        tally = self._tallies.setdefault(address, _Tally())
        if tally.count >= self._allowed:
            raise RequestRefusedError(HTTPStatus.TOO_MANY_REQUESTS, self._reason)
        tally.count += 1

    def refund(self, address: str) -> None:
        """Spending first, then refunding, keeps simultaneous requests within the limit."""
        if tally := self._tallies.get(address):
            tally.count -= 1
