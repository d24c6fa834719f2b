"""The end of the evening. It only ever praises: no gift is named for being unwanted."""

from collections.abc import Iterator
from dataclasses import replace

from engine.protocol import Event, Seat
from engine.scrooge import Act, Card, Gift, Table, events
from messages.context import RenderContext
from messages.presenter_parts import Recap
from messages.scrooge.album import album
from messages.scrooge.codes import code
from messages.scrooge.honours import all_events, honours
from messages.scrooge.narration import narrate, without_icons
from messages.scrooge.screens.prompts import prompt
from messages.scrooge.wording import Wording
from messages.text.lengths import utf16_length
from messages.text.names import MAX_LABEL, shorten
from messages.ui.album import Album
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Answer, Button, Line, Panel, Style
from messages.ui.tv import Chart, Series

# What is left of one Telegram message after the honours, twelve cards and the party's notices.
_CHARACTERS_FOR_HOLDERS = 2200
# Where a message's length is counted in UTF-16, the lines after the holders give way instead.
_UTF16_UNITS_FOR_HOLDERS = 3600


def final_board(wording: Wording) -> Panel:
    table, tr, ending = wording.table, wording.tr, prompt(wording)
    lines: list[Line | str] = [
        *(Line(str(news), Style.NEWS) for news in narrate(wording, wording.context.history)),
        Line(f"🎄 {ending.headline}", Style.TITLE),
        *_cut_to_fit(list(_holders(wording))),
        *(Line(text, Style.NEWS) for text in honours(wording)),
        *_cards(wording),
        Line(ending.detail, Style.ASIDE),
    ]
    hidden = table.rules.cards and not table.revealed
    reveal = [Button(wording.tr("scrooge-button-reveal"), Act.REVEAL.value)] if hidden else []
    rows = [
        [*reveal, button(tr, CommonCode.AGAIN)],
        # A page keeps this row in sight, however long the list of players.
        [button(tr, each) for each in (CommonCode.ALBUM, CommonCode.UNDO, CommonCode.MENU)],
    ]
    return Panel.of(lines, rows)


def _cut_to_fit(lines: list[str]) -> list[str]:
    """Only the longest lines are cut, and never inside the name that starts them."""
    cut = lines
    for length in range(max(map(len, lines), default=0), MAX_LABEL, -1):
        cut = [shorten(line, length) for line in lines]
        text = "".join(cut)
        if len(text) <= _CHARACTERS_FOR_HOLDERS and utf16_length(text) <= _UTF16_UNITS_FOR_HOLDERS:
            break
    return cut


def reveal_question(wording: Wording) -> Panel:
    tr = wording.tr
    yes = Button(tr("scrooge-button-reveal-yes"), code(Act.REVEAL, Answer.YES), answer=Answer.YES)
    no = replace(button(tr, CommonCode.BACK), answer=Answer.NO)
    lines = [Line(tr("scrooge-reveal"), Style.TITLE), Line(tr("scrooge-reveal-detail"))]
    return Panel.of(lines, [[no, yes]])


def _story(wording: Wording) -> Iterator[str]:
    table = wording.table
    first, number = next(iter(table.numbers.items()))
    yield wording.tr("scrooge-story-title", count=len(table.seats))
    yield wording.tr("scrooge-story-called", number=number, name=wording.name(first))
    for entry in wording.context.history.oldest_first():
        if told := without_icons(narrate(wording, entry)):
            yield f"  {told}"
        for event in entry.events:
            if isinstance(event, events.Called):
                yield wording.tr(
                    "scrooge-story-called", number=event.number, name=wording.name(event.seat)
                )
            elif isinstance(event, events.FinalOpened) and event is entry.events[-1]:
                yield wording.tr("scrooge-story-final", name=wording.name(event.seat))
    yield ""
    yield prompt(wording).headline
    if table.over:
        yield from (*_holders(wording), *honours(wording), *_cards(wording))
    else:
        yield from (wording.gift_button_label(gift) for gift in table.held.values())


def _chart(wording: Wording) -> Chart | None:
    """One line a gift, from hand to hand. It advances by one for each move that moves a gift."""
    rows: dict[Seat, int] = {}
    journeys: dict[int, list[tuple[int, int]]] = {}
    moments = [moved for event in all_events(wording) if (moved := _new_holders(event))]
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
        Series(wording.gift_caption(gift), (*points, (end, points[-1][1])))
        for gift, points in journeys.items()
    )
    y_labels = tuple((row, wording.name(seat)) for seat, row in rows.items())
    return Chart(
        wording.tr("scrooge-chart-title"), tuple(series), y_labels, wording.tr("scrooge-chart-time")
    )


def _new_holders(event: Event) -> dict[int, Seat]:
    if isinstance(event, events.Unwrapped):
        return {event.gift: event.seat}
    if not isinstance(event, events.Moved):
        return {}
    return {event.gift: event.seat} | ({} if event.given is None else {event.given: event.former})


def _holders(wording: Wording) -> Iterator[str]:
    """A gift with no name has its number, as in the picture, and who unwrapped it."""
    unwrappings = (event for event in all_events(wording) if isinstance(event, events.Unwrapped))
    openers = {event.gift: event.seat for event in unwrappings}

    def title(gift: Gift | None) -> str:
        if gift is None:
            return wording.tr("scrooge-still-wrapped")
        caption, opener = wording.gift_caption(gift.index), openers[gift.index]
        if wording.gift_name(gift.index) or opener == gift.holder:
            return caption
        return wording.tr("scrooge-opened-by", gift=caption, name=wording.name(opener))

    for seat in wording.alphabetical(wording.table.seats):
        yield f"{wording.name(seat)} · {title(wording.table.held.get(seat))}"


def _cards(wording: Wording) -> Iterator[str]:
    table = wording.table
    if not table.revealed:
        return
    holders = {table.known[seat]: seat for seat in table.seats}
    for card in Card:
        if card in holders and card is not Card.VILLAGER:
            yield f"🃏 {wording.card(card)} · {wording.name(holders[card])}"
    if Card.VILLAGER in holders:
        yield wording.tr("scrooge-villagers")


class ScroogeRecap(Recap[Table]):
    has_album = True

    def album(self, context: RenderContext[Table]) -> Album:
        return album(Wording(context))

    def story(self, context: RenderContext[Table]) -> list[str]:
        return list(_story(Wording(context)))

    def chart(self, context: RenderContext[Table]) -> Chart | None:
        return _chart(Wording(context))
