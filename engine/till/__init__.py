"""Eurofamily's till: money and gifts bought, for any seat at any time."""

from engine.till.rules import TILL, WIN, TillView

__all__ = ["TILL", "WIN", "TillView"]
