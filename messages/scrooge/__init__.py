"""Scrooge ton voisin, in words."""

from messages.scrooge.presenter import ScroogePresenter

__all__ = ["ScroogePresenter"]
