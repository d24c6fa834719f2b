"""Each gift's way from hand to hand, told one stop at a time."""

from collections.abc import Iterator

from engine.protocol import Event, Seat
from engine.scrooge import Card, events
from messages.scrooge.wording import Wording
from messages.ui.album import Stop, StopKind

_TAKING_CARDS = (Card.PAST, Card.TINY_TIM, Card.BELLE, Card.FEZZIWIG)


def stops_by_gift(wording: Wording) -> dict[int, list[Stop]]:
    stops: dict[int, list[Stop]] = {gift.index: [] for gift in wording.table.gifts}
    for entry in wording.context.history.oldest_first():
        played = [event.card for event in entry.events if isinstance(event, events.CardPlayed)]
        for event in entry.events:
            for gift, seat, deed, kind in _stops(wording, event, played):
                stops[gift].append(Stop(wording.name(seat), deed, kind))
    return stops


def _stops(
    wording: Wording, event: Event, played: list[Card]
) -> Iterator[tuple[int, Seat, str, StopKind]]:
    tr = wording.tr

    def with_card(deed: str, card: Card | None) -> str:
        return tr("album-with-card", deed=deed, card=wording.card(card)) if card else deed

    match event:
        case events.Unwrapped(seat, gift):
            yield gift, seat, tr("album-unwraps"), StopKind.OPEN
        case events.Taken(seat, former, gift, given):
            how = "steals" if given is None else "swaps"
            deed = tr(f"album-{how}-and-freezes" if event.froze else f"album-{how}")
            card = next((card for card in played if card in _TAKING_CARDS), None)
            kind = StopKind.FREEZE if event.froze else StopKind.STEAL
            yield gift, seat, with_card(deed, card), kind
            if given is not None:
                yield given, former, tr("album-gets-in-exchange"), StopKind.SWAP
        case events.Blocked(seat, former, gift, given):
            yield gift, seat, with_card(tr("album-takes-back"), Card.SCROOGE), StopKind.OTHER
            if given is not None:
                yield given, former, tr("album-gets-back"), StopKind.OTHER
        case events.Moved(seat, former, gift, given):
            deed = tr(_DEEDS[type(event)])
            yield gift, seat, deed, StopKind.SWAP
            if given is not None:
                yield given, former, deed, StopKind.SWAP
        case events.CardPlayed(seat, Card.PRESENT, int(gift)):
            yield gift, seat, with_card(tr("album-freezes"), Card.PRESENT), StopKind.FREEZE
        case events.CardPlayed(seat, Card.MARLEY, int(gift)):
            yield gift, seat, with_card(tr("album-never-freezes"), Card.MARLEY), StopKind.OTHER


_DEEDS: dict[type, str] = {
    events.Traded: "album-gets-in-trade",
    events.FriendlyTrade: "album-gets-in-friendly-trade",
    events.Given: "album-is-given",
}
