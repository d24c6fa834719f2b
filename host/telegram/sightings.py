"""What this worker has lately seen in each chat. Losing it costs at most a call or two."""

import time
from collections import OrderedDict
from typing import Generic, TypeVar

from host.telegram.addresses import Place

Key = TypeVar("Key")
Value = TypeVar("Value")

_REMEMBERED = 20_000
_PROMPT_SECONDS = 3


class Recent(Generic[Key, Value]):
    """A mapping that forgets its oldest entries."""

    def __init__(self) -> None:
        self._entries: OrderedDict[Key, Value] = OrderedDict()

    def get(self, key: Key, default: Value) -> Value:
        return self._entries.get(key, default)

    def put(self, key: Key, value: Value) -> None:
        self._entries[key] = value
        self._entries.move_to_end(key)
        if len(self._entries) > _REMEMBERED:
            self._entries.popitem(last=False)


class Sightings:
    def __init__(self) -> None:
        self._newest: Recent[Place, int] = Recent()
        self._prompts: Recent[tuple[int, str], tuple[int, float]] = Recent()
        self._verified: Recent[tuple[int, int], bool] = Recent()

    def saw(self, place: Place, message: int) -> None:
        self._newest.put(place, max(message, self._newest.get(place, 0)))

    def depth(self, place: Place, message: int) -> int:
        """Roughly how many messages stand below this one. Ids count those that we never get."""
        return self._newest.get(place, 0) - message

    def prompt(self, chat: int, party_id: str, message: int) -> None:
        """Somebody has typed here, so the change that follows belongs below their message."""
        self._prompts.put((chat, party_id), (message, time.monotonic() + _PROMPT_SECONDS))

    def is_prompted(self, chat: int, party_id: str, screen: int) -> bool:
        message, until = self._prompts.get((chat, party_id), (0, 0))
        return message > screen and time.monotonic() < until

    def verify(self, chat: int, message: int) -> bool:
        """Note that a message of ours is accounted for. False if it already was."""
        is_new = not self._verified.get((chat, message), False)
        self._verified.put((chat, message), True)
        return is_new
