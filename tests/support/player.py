"""An MC who plays any game to its end, knowing only what the board's buttons say."""

import re
from random import Random

from tests.support.botapi.model import InlineButton, Message, TapAnswer
from tests.support.chats import Chat, Wanted, contains, find_button, plain
from tests.support.games import AGAIN, BUY, GO_ON, NEXT, UNWRAP, either
from tests.support.users import User

MOST_TAPS = 600
STEALS = 0.4
"""How often a player who could steal does."""
_BACK = either("Back", "Retour")
_ONWARD = (
    NEXT,
    GO_ON,
    either("Hand it over", "Je le donne"),
    either("Declined", "Refusé"),
    either("Keep it and finish", "Je garde, fin de la partie"),
)
_TRIED = re.compile("👀 (Tried|Tenté)")
_PRICE = 500
_MEMBER = re.compile(r"^🎁 (\d|Father|Mother|Son|Daughter|Grandma|Père|Mère|Fils|Fille|Mamie)$")
_PURCHASE = (re.compile(rf"^€?{_PRICE}( €)?$"), _MEMBER, BUY)
_WIN = either("No: I win", "Non : j'ai gagné")
_MARKED_BALANCE = re.compile(r"^▶ .*?(?:€([\d,]+)|(\d[\d ]*)(?:,\d\d)? €)", re.MULTILINE)
_ASIDE = re.compile(r"^(🤫|🃏|↩|⋯|‹)")


def is_over(board: Message) -> bool:
    return find_button(board, AGAIN) is not None


def choose(board: Message, rng: Random, last: TapAnswer | None = None) -> InlineButton:
    """A button that takes Scrooge forward. Nobody plays a card, and every trade is declined.

    `last` is the answer to the tap before: a hidden card that forbade one steal forbids them all.
    """
    # While a failed try is still on the board, the same one would not even redraw it.
    was_stopped = (last and last.alert) or _TRIED.search(board.text)
    retreat = (UNWRAP, _BACK) if was_stopped else ()
    for label in (*_ONWARD, *retreat):
        if button := find_button(board, label):
            return button
    unwrap = find_button(board, UNWRAP)
    # What is left names people: gifts to steal, or those whom Fred may ask.
    others = [one for one in board.buttons if one != unwrap and not contains(one.label, _ASIDE)]
    if unwrap and not (others and rng.random() < STEALS):
        return unwrap
    assert others, f"No way forward from:\n{board}"
    return rng.choice(others)


def play_until(mc: User, chat: Chat, label: Wanted, seed: int = 0) -> Message:
    """Play on until the board offers this button."""
    rng, answer = Random(seed), None
    for _ in range(MOST_TAPS):
        if find_button(board := chat.board, label):
            return board
        if not _MARKED_BALANCE.search(plain(board.text)):
            answer = mc.tap(board, choose(board, rng, answer).label)
        elif button := _shop(board):
            mc.tap(board, button.label)
        else:
            mc.reply(chat, str(2 * _PRICE))
        if not (answer and answer.alert):
            _wait_for_redraw(chat, board)
    raise AssertionError(f"No {label!r} after {MOST_TAPS} taps:\n{chat}")


def _wait_for_redraw(chat: Chat, board: Message) -> None:
    chat.wait(lambda: chat.boards[-1:] != [board], "a redraw")


def play_to_the_end(mc: User, chat: Chat, seed: int = 0) -> Message:
    """From any turn of Scrooge, of the till or of the referee. Returns the last board."""
    return play_until(mc, chat, AGAIN, seed)


def _shop(board: Message) -> InlineButton | None:
    """The next tap towards a gift, or None if whoever is up needs an income first."""
    marked = _MARKED_BALANCE.search(plain(board.text))
    assert marked
    euros = int(re.sub(r"\D", "", marked[1] or marked[2]))
    labels = (_WIN, *(_PURCHASE if euros >= _PRICE else ()))
    return next(filter(None, (find_button(board, label) for label in labels)), None)
