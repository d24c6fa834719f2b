"""Scrooge ton voisin: a gift exchange with steals, secret numbers and secret cards."""

from engine.scrooge.cards import Card
from engine.scrooge.game import SCROOGE, Secret
from engine.scrooge.moves import Act, ScroogeReason
from engine.scrooge.offers import offered, targets
from engine.scrooge.table import Gift, Table
from engine.scrooge.white_elephant import WHITE_ELEPHANT

__all__ = [
    "SCROOGE",
    "WHITE_ELEPHANT",
    "Act",
    "Card",
    "Gift",
    "ScroogeReason",
    "Secret",
    "Table",
    "offered",
    "targets",
]
