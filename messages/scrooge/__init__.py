"""Scrooge ton voisin, in words."""

from messages.scrooge.script import ScroogeScript

__all__ = ["ScroogeScript"]
