"""The album of a finished game. It names a card only once the room has seen it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from engine.protocol import Seat
from engine.scrooge import Card, Gift, events
from engine.scrooge.cards import ACTION_CARDS
from messages.scrooge import honours
from messages.scrooge.emblems import EMBLEMS
from messages.scrooge.journeys import stops_by_gift
from messages.scrooge.wording import Wording
from messages.ui.album import Album, Journey, Takeaway
from messages.ui.emblem import CardFace


def album(wording: Wording) -> Album:
    table, stops = wording.table, stops_by_gift(wording)
    journeys = tuple(
        Journey(
            str(gift.index),
            wording.gift_caption(gift.index),
            _detail(wording, gift),
            wording.name(gift.holder),
            tuple(stops[gift.index]),
        )
        for gift in table.gifts
    )
    # Somebody who left early took their gift home too.
    gifts = {gift.holder: gift for gift in table.gifts}
    seats = wording.alphabetical(list(dict.fromkeys((*table.seats, *gifts))))
    partners = _trading_partners(wording)
    wanted, tie = honours.most_wanted(table), ""
    if len(wanted) > honours.MAX_TIED:
        tie = wording.tr("album-fastest", gifts=len(wanted))
        wanted = [honours.stolen_fastest(wording, wanted)]
    return Album(
        wording.tr("scrooge-full-title"),
        tuple(_takeaway(wording, seat, gifts.get(seat), partners.get(seat, ())) for seat in seats),
        journeys,
        tuple(_results(wording, {seat: gifts.get(seat) for seat in seats}, journeys, partners)),
        most_wanted=tuple(journeys[gift.index] for gift in wanted),
        honours=tuple(filter(None, (tie, honours.longest_chain_line(wording)))),
        cards=tuple(_cards(wording)),
        cards_note=_cards_note(wording),
    )


def _detail(wording: Wording, gift: Gift) -> str:
    """The album does not point out which gifts nobody stole."""
    return wording.tr("scrooge-steals", count=gift.steals) if gift.steals else ""


def _trading_partners(wording: Wording) -> dict[Seat, list[str]]:
    partners: dict[Seat, list[str]] = {}
    for event in honours.all_events(wording):
        if isinstance(event, events.FriendlyTrade):
            partners.setdefault(event.seat, []).append(wording.name(event.former))
            partners.setdefault(event.former, []).append(wording.name(event.seat))
    return {seat: list(dict.fromkeys(names)) for seat, names in partners.items()}


def _takeaway(wording: Wording, seat: Seat, gift: Gift | None, partners: Sequence[str]) -> Takeaway:
    tr, name = wording.tr, wording.name(seat)
    note = tr("album-traded-with", names=tr.listing(partners)) if partners else ""
    if gift is None:
        return Takeaway(name, tr("album-wrapped"), note)
    note = note if gift.in_play else tr("album-left-early")
    return Takeaway(name, wording.gift_caption(gift.index), note, str(gift.index))


def _results(
    wording: Wording,
    gifts: Mapping[Seat, Gift | None],
    journeys: Sequence[Journey],
    partners: Mapping[Seat, Sequence[str]],
) -> Iterator[tuple[str | int, ...]]:
    tr, table = wording.tr, wording.table
    columns = ("player", "gift", "number", "opener", "steals", "traded", "journey")
    has_cards = table.rules.cards and table.revealed
    yield tuple(tr(f"album-csv-{column}") for column in (*columns, *["card"] * has_cards))
    for seat, gift in gifts.items():
        traded = ", ".join(partners.get(seat, ()))
        about: tuple[str | int, ...] = (tr("album-wrapped"), "", "", "", traded, "")
        if gift is not None:
            journey = journeys[gift.index]
            holders = _holders(journey)
            path = " → ".join(holders)
            about = (journey.title, gift.index + 1, holders[0], gift.steals, traded, path)
        card = wording.card(table.known[seat]) if has_cards and seat in table.seats else ""
        yield (wording.name(seat), *about, *[card] * has_cards)


def _holders(journey: Journey) -> list[str]:
    return [name for name, _ in groupby(stop.name for stop in journey.stops)]


def _cards(wording: Wording) -> Iterator[CardFace]:
    table = wording.table
    if not (table.rules.cards and table.revealed):
        return
    holders = {table.known[seat]: seat for seat in table.seats}
    for card in ACTION_CARDS:
        if card in holders:
            yield CardFace(wording.card(card), EMBLEMS[card], wording.name(holders[card]))


def _cards_note(wording: Wording) -> str:
    table = wording.table
    if not table.rules.cards:
        return ""
    if not table.revealed:
        return wording.tr("album-cards-later")
    has_villagers = any(table.known[seat] is Card.VILLAGER for seat in table.seats)
    return wording.tr("scrooge-villagers") if has_villagers else ""
