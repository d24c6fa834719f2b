"""The end of the evening. It only ever praises: no gift is named for being unwanted."""

from collections.abc import Iterator

from engine.protocol import Event, Seat
from engine.scrooge import Act, Card, Gift, events
from messages.common import Common, button
from messages.names import shorten
from messages.panel import Button, Line, Panel, Style
from messages.scrooge.cast import Cast
from messages.scrooge.narration import narrate, plainly
from messages.scrooge.prompts import prompt
from messages.stage import Chart, Series

# What is left of one Telegram message after the honours, twelve cards and the party's notices.
_ROOM_FOR_HOLDERS = 2200
_MAX_TIED = 2


def final_board(cast: Cast) -> Panel:
    table, words, ending = cast.table, cast.words, prompt(cast)
    holders = list(_holders(cast))
    if sum(map(len, holders)) > _ROOM_FOR_HOLDERS:
        holders = [shorten(line, _ROOM_FOR_HOLDERS // len(holders)) for line in holders]
    lines: list[Line | str] = [
        *(Line(str(news), Style.NEWS) for news in narrate(cast, cast.scene.history)),
        Line(f"🎄 {ending.headline}", Style.TITLE),
        *holders,
        *(Line(text, Style.NEWS) for text in honours(cast)),
        *_cards(cast),
        Line(ending.detail, Style.ASIDE),
    ]
    hidden = table.rules.cards and not table.revealed
    reveal = [Button(cast.words("scrooge-button-reveal"), Act.REVEAL.value)] if hidden else []
    rows = [
        [*reveal, button(words, Common.AGAIN)],
        [button(words, Common.UNDO), button(words, Common.MENU)],
    ]
    return Panel.of(lines, rows)


def honours(cast: Cast) -> Iterator[str]:
    gifts = cast.table.held.values()
    most = max((gift.steals for gift in gifts), default=0)
    wanted = [cast.where(gift) for gift in gifts if gift.steals == most]
    # With a wide tie, naming the winners would single out the rest.
    if most and len(wanted) <= _MAX_TIED:
        yield cast.words("scrooge-most-wanted", gifts=cast.words.listing(wanted), count=most)
    elif most:
        yield cast.words("scrooge-many-wanted", gifts=len(wanted), count=most)
    if len(chain := _longest_chain(cast)) > 1:
        names = [cast.name(seat) for seat in (chain[0].seat, *(link.former for link in chain))]
        yield cast.words(
            "scrooge-longest-chain", count=len(chain), chain=shorten(" → ".join(names), 200)
        )


def story(cast: Cast) -> Iterator[str]:
    table = cast.table
    first, number = next(iter(table.numbers.items()))
    yield cast.words("scrooge-story-title", count=len(table.seats))
    yield cast.words("scrooge-story-called", number=number, name=cast.name(first))
    for entry in cast.scene.history.oldest_first():
        if told := plainly(narrate(cast, entry)):
            yield f"  {told}"
        for event in entry.events:
            if isinstance(event, events.Called):
                yield cast.words(
                    "scrooge-story-called", number=event.number, name=cast.name(event.seat)
                )
            elif isinstance(event, events.FinalOpened) and event is entry.events[-1]:
                yield cast.words("scrooge-story-final", name=cast.name(event.seat))
    yield ""
    yield prompt(cast).headline
    if table.over:
        yield from (*_holders(cast), *honours(cast), *_cards(cast))
    else:
        yield from (cast.tag(gift) for gift in table.held.values())


def chart(cast: Cast) -> Chart | None:
    """One line a gift, from hand to hand. It advances by one for each move that moves a gift."""
    rows: dict[Seat, int] = {}
    journeys: dict[int, list[tuple[int, int]]] = {}
    moments = [moved for event in _events(cast) if (moved := _new_holders(event))]
    for now, moved in enumerate(moments, 1):
        for gift, seat in moved.items():
            points = journeys.setdefault(gift, [])
            if points and points[-1][0] < now - 1:
                points.append((now - 1, points[-1][1]))
            points.append((now, rows.setdefault(seat, len(rows))))
    if not journeys:
        return None
    end = len(moments) + 1
    series = (
        Series(cast.caption(gift), (*points, (end, points[-1][1])))
        for gift, points in journeys.items()
    )
    y_labels = tuple((row, cast.name(seat)) for seat, row in rows.items())
    return Chart(
        cast.words("scrooge-chart-title"), tuple(series), y_labels, cast.words("scrooge-chart-time")
    )


def _new_holders(event: Event) -> dict[int, Seat]:
    if isinstance(event, events.Unwrapped):
        return {event.gift: event.seat}
    if not isinstance(event, events.Moved):
        return {}
    return {event.gift: event.seat} | ({} if event.given is None else {event.given: event.former})


def _events(cast: Cast) -> Iterator[Event]:
    return (event for entry in cast.scene.history.oldest_first() for event in entry.events)


def _holders(cast: Cast) -> Iterator[str]:
    """A gift with no name has its number, as in the picture, and who unwrapped it."""
    unwrappings = (event for event in _events(cast) if isinstance(event, events.Unwrapped))
    openers = {event.gift: event.seat for event in unwrappings}

    def title(gift: Gift | None) -> str:
        if gift is None:
            return cast.words("scrooge-still-wrapped")
        caption, opener = cast.caption(gift.index), openers[gift.index]
        if cast.bare(gift.index) or opener == gift.holder:
            return caption
        return cast.words("scrooge-opened-by", gift=caption, name=cast.name(opener))

    for seat in cast.alphabetical(cast.table.seats):
        yield f"{cast.name(seat)} · {title(cast.table.held.get(seat))}"


def _cards(cast: Cast) -> Iterator[str]:
    table = cast.table
    if not table.revealed:
        return
    holders = {table.known[seat]: seat for seat in table.seats}
    for card in Card:
        if card in holders and card is not Card.VILLAGER:
            yield f"🃏 {cast.card(card)} · {cast.name(holders[card])}"
    if Card.VILLAGER in holders:
        yield cast.words("scrooge-villagers")


def _longest_chain(cast: Cast) -> list[events.Taken]:
    chains: list[list[events.Taken]] = [[]]
    for event in _events(cast):
        if isinstance(event, events.Taken) and event.link:
            if event.link == 1:
                chains.append([])
            chains[-1].append(event)
        elif isinstance(event, events.Blocked) and event.given is None:
            chains[-1].pop()
    return max(chains, key=len)
