"""An MC who plays any game to its end, knowing only what the board's buttons say."""

import re
from contextlib import suppress
from random import Random

from tests.support.botapi.model import Button, Message
from tests.support.chats import Chat, Wanted, contains, find_button, plain
from tests.support.games import AGAIN, BUY, GO_ON, NEXT, UNWRAP, either
from tests.support.users import User

MOST_TAPS = 2000
_ONWARD = (
    NEXT,
    GO_ON,
    either("Hand it over", "Je le donne"),
    either("Declined", "Refusé"),
    either("Keep it and finish", "Je garde, fin de la partie"),
)
_PRICE = 500
_PURCHASE = (re.compile(rf"^€?{_PRICE}( €)?$"), re.compile(r"^🎁 \d$"), BUY)
_WIN = either("No: I win", "Non : j'ai gagné")
_MARKED_BALANCE = re.compile(r"^▶ .*?(?:€([\d,]+)|(\d[\d ]*)(?:,\d\d)? €)", re.MULTILINE)
_ASIDE = re.compile(r"^(🤫|🃏|↩|⋯|‹)")


def is_over(board: Message) -> bool:
    return find_button(board, AGAIN) is not None


def choose(board: Message, chance: Random, steals: float = 0.4) -> Button:
    """A button that takes Scrooge forward. Nobody plays a card, and every trade is declined."""
    for label in _ONWARD:
        if button := find_button(board, label):
            return button
    unwrap = find_button(board, UNWRAP)
    # What is left names people: gifts to steal, or those whom Fred may ask.
    others = [one for one in board.buttons if one != unwrap and not contains(one.label, _ASIDE)]
    if unwrap and not (others and chance.random() < steals):
        return unwrap
    assert others, f"No way forward from:\n{board}"
    return chance.choice(others)


def _take_a_step(mc: User, chat: Chat, board: Message, chance: Random) -> None:
    if not _MARKED_BALANCE.search(plain(board.text)):
        mc.tap(board, choose(board, chance).label)
    elif button := _shop(board):
        mc.tap(board, button.label)
    else:
        mc.reply(chat, str(2 * _PRICE))
    # A tap that was refused, or that came too late, redraws nothing.
    with suppress(AssertionError):
        chat.wait(lambda: chat.boards[-1:] != [board], "a redraw", timeout=2)


def play_until(mc: User, chat: Chat, label: Wanted, seed: int = 0) -> Message:
    """Play on until the board offers this button."""
    chance = Random(seed)
    for _ in range(MOST_TAPS):
        if find_button(board := chat.board, label):
            return board
        _take_a_step(mc, chat, board, chance)
    raise AssertionError(f"No {label!r} after {MOST_TAPS} taps:\n{chat}")


def play_to_the_end(mc: User, chat: Chat, seed: int = 0) -> Message:
    """From any turn of Scrooge, of the till or of the referee. Returns the last board."""
    return play_until(mc, chat, AGAIN, seed)


def _shop(board: Message) -> Button | None:
    """The next tap towards a gift, or None if whoever is up needs an income first."""
    marked = _MARKED_BALANCE.search(plain(board.text))
    assert marked
    euros = int(re.sub(r"\D", "", marked[1] or marked[2]))
    labels = (_WIN, *(_PURCHASE if euros >= _PRICE else ()))
    return next(filter(None, (find_button(board, label) for label in labels)), None)
