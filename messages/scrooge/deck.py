"""The cards and numbers to print, for a game on paper."""

from engine.scrooge import Card
from engine.scrooge.cards import ACTION_CARDS
from engine.scrooge.deal import FRED_CROWD
from messages.scrooge.emblems import EMBLEMS
from messages.scrooge.wording import card_key, card_name
from messages.translator import Translator
from messages.ui.emblem import CardFace, Deck


def printable_deck(tr: Translator, players: int) -> Deck:
    """The deck that the host itself would deal from."""
    notes = [tr("deck-scrooge")]
    cards: list[Card] = list(ACTION_CARDS)
    if players < len(cards):
        notes.append(tr("deck-scrooge-fewer", count=players - 1))
    elif players > FRED_CROWD:
        notes.append(tr("deck-scrooge-crowd"))
        cards.remove(Card.FRED)
    cards += [Card.VILLAGER] * (players - len(cards))
    faces = (CardFace(card_name(tr, card), EMBLEMS[card], _text(tr, card)) for card in cards)
    return Deck(" ".join(notes), tuple(faces))


def _text(tr: Translator, card: Card) -> str:
    """Some cards' advice counts on the host, which paper does not have."""
    key = card_key(card)
    return tr.optional(f"scrooge-paper-{key}") or tr(f"scrooge-secret-{key}")
