"""The taps that take each game from its command to its first turn, in French or English."""

import re
from collections.abc import Sequence

from tests.support.botapi.model import Message
from tests.support.chats import Chat
from tests.support.users import User

_GUESTS = """
Agathe Bruno Camille Diego Elsa Farid Gaspard Hana Igor Jade Karim Louise Malo Nina Oscar Pia
Quentin Rose Sacha Theo Ugo Vera Walid Xenia Yann Zelie Alban Bianca Cyril Daphne Emile Flora
Gabin Hector Iris Jonas Kenza Leon Maya Noam Olga Pablo Quitterie Remi Salome Tiago Ursula
Victor Wendy Xavier Yasmine Zack Aurore Basile Celeste Dorian Eden Felix Garance Hugo
"""
NAMES = _GUESTS.split()
"""Sixty guests."""


def either(*labels: str) -> re.Pattern[str]:
    """A button's label in any of its languages, whatever symbols surround it."""
    return re.compile(rf"^\W*({'|'.join(map(re.escape, labels))})\W*$")


JOIN = either("I'm in", "Je joue")
DEAL = either("Deal", "Distribuer")
YES = either("Yes", "Oui")
START = either("Start", "C'est parti")
UNWRAP = either("Unwrap", "Déballer")
NEXT = either("Next", "Au suivant")
GO_ON = either("Go on", "On continue")
AGAIN = either("Play again", "Rejouer", "Rematch", "Revanche")
BUY = either("Buy", "J'achète")


def start_scrooge(
    mc: User,
    chat: Chat,
    guests: Sequence[str] = NAMES[:4],
    players: Sequence[User] = (),
    *,
    cards: bool = True,
) -> Message:
    """`players` join from their own phones. The MC plays only if among them."""
    mc.command(chat, "/scrooge")
    for player in players:
        player.tap(chat, JOIN)
    if guests:
        mc.reply(chat, ", ".join(guests))
    chat.wait_for(re.compile(rf"\b{len(guests) + len(players)} (players|personnes)"))
    if not cards:
        mc.tap(chat, either("Settings", "Réglages"))
        mc.tap(chat, re.compile("Classi"))
    mc.tap(chat, DEAL)
    mc.tap(chat, YES)
    mc.tap(chat, START)
    return chat.wait_for_button(UNWRAP)


def start_till(mc: User, chat: Chat, names: Sequence[str] = ("Tom", "Lila")) -> Message:
    mc.command(chat, "/eurofamily")
    mc.reply(chat, ", ".join(names))
    return chat.wait_for_button(BUY)


def balance(name: str, euros: int) -> re.Pattern[str]:
    """Matches a seat's line on the till's board."""
    amount = f"{euros:,}".replace(",", "[ ,]?")
    return re.compile(rf"(?im)^\W*{name}\W+€?{amount}\b(?![ ,]\d)")
