"""The deck."""

from enum import StrEnum


class Card(StrEnum):
    SCROOGE = "scrooge"
    MARLEY = "marley"
    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"
    BOB = "bob"
    TINY_TIM = "tiny_tim"
    FRED = "fred"
    BELLE = "belle"
    FEZZIWIG = "fezziwig"
    GENTLEMAN = "gentleman"
    MARTHA = "martha"
    VILLAGER = "villager"


ACTION_CARDS = tuple(card for card in Card if card is not Card.VILLAGER)
"""One of each is in the deck."""
