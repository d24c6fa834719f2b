"""Every move's entry as it stands today, found or changed at the same cost however old it is."""

from dataclasses import dataclass
from typing import Any

from engine.bank.events import Entry

_PAGE = 16
_SPANS = (_PAGE * _PAGE, _PAGE, 1)


@dataclass(frozen=True, slots=True)
class Journal:
    """A shallow tree of tuples, so that a change copies one path and shares the rest."""

    length: int = 0
    _tree: tuple[Any, ...] = ()

    def get(self, number: int) -> Entry | None:
        """None for a move that has left nothing to correct."""
        if not 1 <= number <= self.length:
            return None
        volume, rest = divmod(number - 1, _SPANS[0])
        page, line = divmod(rest, _PAGE)
        entry: Entry | None = self._tree[volume][page][line]
        return entry

    def add(self, entry: Entry | None) -> "Journal":
        return Journal(self.length + 1, _put(self._tree, self.length, entry, _SPANS))

    def put(self, number: int, entry: Entry | None) -> "Journal":
        return Journal(self.length, _put(self._tree, number - 1, entry, _SPANS))


def _put(
    node: tuple[Any, ...], index: int, entry: Entry | None, spans: tuple[int, ...]
) -> tuple[Any, ...]:
    place, rest = divmod(index, spans[0])
    child: object = entry
    if spans[1:]:
        child = _put(node[place] if place < len(node) else (), rest, entry, spans[1:])
    return (*node[:place], child, *node[place + 1 :])
