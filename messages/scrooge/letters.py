"""A crowd of names, split into a few alphabetical groups: A–F, G–M, N–Z."""

from collections.abc import Mapping
from itertools import pairwise, takewhile
from math import ceil

from engine.protocol import Seat
from messages.names import fold

_GROUP_SIZE = 10


def by_letters(labels: Mapping[Seat, str]) -> list[tuple[str, list[Seat]]]:
    seats = sorted(labels, key=lambda seat: fold(labels[seat]))
    names = [fold(labels[seat]) for seat in seats]

    def letters_to_tell_apart(cut: int) -> int:
        pairs = zip(names[cut - 1], names[cut], strict=False) if 0 < cut < len(names) else ()
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))) + 1

    count = max(3, ceil(len(names) / _GROUP_SIZE))
    even = (len(names) * part // count for part in range(1, count))
    # A cut moves by one name if that puts it between two initials.
    cuts = [min((cut, cut - 1, cut + 1), key=letters_to_tell_apart) for cut in even]
    groups = []
    for start, stop in pairwise((0, *cuts, len(names))):
        first = names[start][: letters_to_tell_apart(start)].title()
        last = names[stop - 1][: letters_to_tell_apart(stop)].title()
        groups.append((first if first == last else f"{first}–{last}", seats[start:stop]))
    return groups
