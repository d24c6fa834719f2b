"""Eurofamily in words: the till's screen, the referee's, the ledger and the recap."""

from messages.eurofamily.presenter import EurofamilyPresenter

__all__ = ["EurofamilyPresenter"]
