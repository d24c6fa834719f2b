"""The buttons that every game shares. A presenter places them, and `host/party` answers them."""

from enum import StrEnum

from messages.translator import Translator
from messages.ui.panel import Button


class CommonCode(StrEnum):
    JOIN = "JOIN"
    SAME_NAMES = "SAME"
    """Seat the players of this chat's last game, and start if typed names would."""
    ADD_MC = "MC"
    REMOVE = "REMOVE"
    RENAME = "RENAME"
    RELEASE = "RELEASE"
    """Take a seat back from whoever claimed it."""
    CANCEL = "CANCEL"
    """Close the lobby, after a question."""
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
    ALBUM = "ALBUM"
    EXPLAIN = "EXPLAIN"


_SYMBOLS = {CommonCode.UNDO: "↩", CommonCode.MENU: "⋯"}


def button(tr: Translator, common: CommonCode, *, primary: bool = False) -> Button:
    label = tr(f"button-{common.name.lower().replace('_', '-')}")
    if common in _SYMBOLS:
        return Button(_SYMBOLS[common], common.value, hint=label)
    return Button(label, common.value, primary=primary)
