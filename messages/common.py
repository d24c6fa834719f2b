"""The buttons that every game shares. `host/party` answers them, so a script only places them."""

from enum import StrEnum

from messages.panel import Button
from messages.words import Words


class Common(StrEnum):
    JOIN = "JOIN"
    SAME_NAMES = "SAME"
    """Seat the players of this chat's last game, and start if typed names would."""
    ADD_MC = "MC"
    REMOVE = "REMOVE"
    RENAME = "RENAME"
    MY_CARD = "CARD"
    PASS_PHONE = "PASS"
    START = "START"
    UNDO = "UNDO"
    MENU = "MENU"
    BACK = "BACK"
    """Drop the half-finished choice, and show the board again."""
    HOLD = "HOLD"
    """Stop the clock."""
    AGAIN = "AGAIN"


_SYMBOLS = {Common.UNDO: "↩", Common.MENU: "⋯"}


def button(words: Words, common: Common, *, primary: bool = False) -> Button:
    label = words(f"button-{common.name.lower().replace('_', '-')}")
    if common in _SYMBOLS:
        return Button(_SYMBOLS[common], common.value, hint=label)
    return Button(label, common.value, primary=primary)
