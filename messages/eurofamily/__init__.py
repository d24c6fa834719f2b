"""Eurofamily in words: the till's screen, the referee's, the ledger and the recap."""

from messages.eurofamily.script import EurofamilyScript

__all__ = ["EurofamilyScript"]
