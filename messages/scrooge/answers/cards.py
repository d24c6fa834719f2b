"""The cards that the room has seen. No hand is ever consulted."""

from collections.abc import Sequence

from engine.protocol import Seat
from engine.scrooge import Card, events
from messages.answers import sentences, short_list
from messages.questions import Question
from messages.scrooge.answers.rules import RuleBook, card_in
from messages.scrooge.honours import all_events
from messages.scrooge.notes import known_cards
from messages.scrooge.wording import Wording, card_name


def known(wording: Wording, question: Question) -> str:
    tr, table = wording.tr, wording.table
    if not table.rules.cards:
        return tr("scrooge-answer-no-cards")
    seen = known_cards(wording.context.notes, table)
    if (card := card_in(question)) and card is not Card.VILLAGER:
        holder = next((seat for seat, held in seen.items() if held is card), None)
        return _about_card(wording, card, holder)
    if question.seats:
        return sentences(*(_about_seat(wording, seat, seen.get(seat)) for seat in question.seats))
    holders = {card: seat for seat, card in seen.items()}

    def listed(key: str, cards: Sequence[Card]) -> str:
        items = [_with_holder(wording, card, holders.get(card)) for card in cards]
        return tr(key, cards=short_list(tr, items)) if items else ""

    played = [card for card in Card if is_played(wording, card)]
    shown = [card for card in holders if card not in played and card is not Card.VILLAGER]
    return sentences(
        listed("scrooge-answer-cards-played", played) or tr("scrooge-answer-no-card-played"),
        listed("scrooge-answer-cards-shown", shown),
    )


def no_such_card(book: RuleBook, name: str) -> str:
    tr = book.tr
    if not book.options.rules.cards:
        return tr("scrooge-answer-no-cards")
    names = [card_name(tr, card) for card in Card if not book.is_out_of_deck(card)]
    return tr("scrooge-answer-no-such-card", name=name, cards=tr.listing(names))


def is_played(wording: Wording, card: Card) -> bool:
    """Fred is never spent, so only the history says that he has been played."""
    if card is not Card.FRED:
        return card in wording.table.spent
    played = (event for event in all_events(wording) if isinstance(event, events.CardPlayed))
    return any(event.card is card for event in played)


def _with_holder(wording: Wording, card: Card, holder: Seat | None) -> str:
    return f"{wording.card(card)} ({wording.name(holder)})" if holder else wording.card(card)


def _about_card(wording: Wording, card: Card, holder: Seat | None) -> str:
    tr, name = wording.tr, wording.card(card)
    if holder:
        return _about_seat(wording, holder, card)
    if is_played(wording, card):
        return tr("scrooge-answer-card-played", card=name)
    if wording.table.revealed or RuleBook.of(wording.context).is_out_of_deck(card):
        return tr("scrooge-answer-card-nobody", card=name)
    return tr("scrooge-answer-card-unplayed", card=name)


def _about_seat(wording: Wording, seat: Seat, card: Card | None) -> str:
    if card is None:
        return wording.tr("scrooge-answer-hand-secret", name=wording.name(seat))
    key = "scrooge-answer-hand-played" if is_played(wording, card) else "scrooge-answer-hand-known"
    return wording.tr(key, name=wording.name(seat), card=wording.card(card))
