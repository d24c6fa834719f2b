"""What the recap and the album praise. No gift is named for being unwanted."""

import math
from collections.abc import Iterator, Sequence

from engine.protocol import Event
from engine.scrooge import Gift, Table, events
from messages.scrooge.wording import Wording
from messages.text.names import shorten

MAX_TIED = 2
"""With a wider tie, naming the winners would single out the rest."""


def honours(wording: Wording) -> Iterator[str]:
    return filter(None, (most_wanted_line(wording), longest_chain_line(wording)))


def most_wanted(table: Table) -> list[Gift]:
    most = max((gift.steals for gift in table.gifts), default=0)
    return [gift for gift in table.gifts if most and gift.steals == most]


def stolen_fastest(wording: Wording, gifts: Sequence[Gift]) -> Gift:
    """The one with the fewest unwraps and steals between its opening and its last steal."""
    opened: dict[int, int] = {}
    taken: dict[int, int] = {}
    turns = (one for one in all_events(wording) if isinstance(one, events.Unwrapped | events.Taken))
    for turn, event in enumerate(turns):
        (opened if isinstance(event, events.Unwrapped) else taken)[event.gift] = turn
    # An MC's correction can give steals to a gift that was never taken.
    return min(gifts, key=lambda gift: taken.get(gift.index, math.inf) - opened[gift.index])


def most_wanted_line(wording: Wording) -> str:
    tr, wanted = wording.tr, most_wanted(wording.table)
    if not wanted:
        return ""
    if len(wanted) > MAX_TIED:
        return tr("scrooge-many-wanted", gifts=len(wanted), count=wanted[0].steals)
    gifts = tr.listing([wording.gift_with_holder(gift) for gift in wanted])
    return tr("scrooge-most-wanted", gifts=gifts, count=wanted[0].steals)


def longest_chain_line(wording: Wording) -> str:
    if len(chain := _longest_chain(wording)) < 2:
        return ""
    names = [wording.name(seat) for seat in (chain[0].seat, *(link.former for link in chain))]
    return wording.tr(
        "scrooge-longest-chain", count=len(chain), chain=shorten(" → ".join(names), 200)
    )


def all_events(wording: Wording) -> Iterator[Event]:
    return (event for entry in wording.context.history.oldest_first() for event in entry.events)


def _longest_chain(wording: Wording) -> list[events.Taken]:
    chains: list[list[events.Taken]] = [[]]
    for event in all_events(wording):
        if isinstance(event, events.Taken) and event.link:
            if event.link == 1:
                chains.append([])
            chains[-1].append(event)
        elif isinstance(event, events.Blocked) and event.given is None:
            chains[-1].pop()
    return max(chains, key=len)
