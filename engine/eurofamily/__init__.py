"""Eurofamily's referee: turns, mishaps, the red corner, Jokers and the win."""

from engine.eurofamily.family import JOKERS, Family, RefereeView
from engine.eurofamily.rules import EUROFAMILY

__all__ = ["EUROFAMILY", "JOKERS", "Family", "RefereeView"]
