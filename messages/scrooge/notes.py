"""What is remembered outside the rules: gifts' names, and cards that were shown and then undone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.protocol import Event, Seat
from engine.scrooge import Card, Table
from engine.scrooge.events import CardDeclared, CardPlayed, CardsRevealed
from messages.context import RenderContext
from messages.presenter_parts import NoteKeeper, Notes
from messages.text.names import clean_text

GIFT_NAMES = "gift_names"
MAX_GIFT_NAME = 40
_SEEN = "cards_seen"


def gift_name(notes: Notes, gift: int) -> str:
    names = notes.get(GIFT_NAMES, ())
    return (names[gift] or "") if gift < len(names) else ""


def all_gift_names(notes: Notes, table: Table) -> list[str | None]:
    return [gift_name(notes, gift.index) or None for gift in table.gifts]


def with_gift_name(notes: Notes, table: Table, gift: int, name: str) -> Notes:
    names = all_gift_names(notes, table)
    names[gift] = name
    return {**notes, GIFT_NAMES: names}


class ScroogeNotes(NoteKeeper[Table]):
    def after_undo(self, context: RenderContext[Table], undone: Sequence[Event]) -> Notes:
        """A gift that is wrapped again loses its name. A card cannot be unseen."""
        notes, table = context.notes, context.view
        seen = {**notes.get(_SEEN, {}), **{seat: card.value for seat, card in _shown(undone)}}
        # Somebody whose arrival was undone would be dealt afresh.
        seen = {
            seat: card for seat, card in seen.items() if seat in table.seats or seat in table.gone
        }
        return {GIFT_NAMES: all_gift_names(notes, table), _SEEN: seen}

    def from_record(self, extras: Mapping[str, Any]) -> Notes:
        written = extras.get(GIFT_NAMES)
        if not isinstance(written, list):
            return {}
        names = (
            clean_text(name, MAX_GIFT_NAME) if isinstance(name, str) else "" for name in written
        )
        return {GIFT_NAMES: [name or None for name in names]}

    def to_record(self, context: RenderContext[Table]) -> Mapping[str, Any]:
        return {GIFT_NAMES: all_gift_names(context.notes, context.view)}


def known_cards(notes: Notes, table: Table) -> Mapping[Seat, Card]:
    """The cards that the room has seen, among those who are still playing."""
    known = {**notes.get(_SEEN, {}), **table.known}
    return {seat: Card(card) for seat, card in known.items() if seat in table.seats}


def _shown(events: Sequence[Event]) -> Iterator[tuple[Seat, Card]]:
    for event in events:
        if isinstance(event, CardDeclared | CardPlayed):
            yield event.seat, event.card
        elif isinstance(event, CardsRevealed):
            yield from event.cards
