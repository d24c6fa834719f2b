"""An evening of Scrooge, played by reading the board, in either language."""

import io
import json
import re
from argparse import ArgumentParser
from contextlib import redirect_stdout

from engine.scrooge import Card
from host.cli import replay
from messages.scrooge.emblems import EMBLEMS
from messages.scrooge.wording import card_name
from messages.translator import translator_for
from tests.support.chats import find_button, plain
from tests.support.games import either

MY_CARD = either("My card", "Ma carte")
PLAY_A_CARD = either("Play a card", "Jouer une carte")
_UP = re.compile(r"· (?:No\. \d+: (.+), you're up|Your move, (.+)!|.*[àÀ] toi, (.+) !)")


def step(user, chat, label):
    """Tap, and wait for the buttons to change, so that the next tap is never stale."""
    before = chat.wait_for_button(label)
    answer = user.tap(before, label)

    def redrawn():
        return chat.boards and chat.boards[-1].rows != before.rows

    chat.wait(redrawn, f"new buttons after {label!r}, which was answered {answer.text!r}")
    return answer


def gift_of(name):
    return re.compile(rf"^{name}\b")


def who_is_up(chat):
    return next(filter(None, _UP.search(plain(chat.board.text)).groups())).title()


def offers(chat, label):
    return find_button(chat.board, label) is not None


def read_card(pop_up, language):
    """The number and the card, from the first line of a pop-up."""
    number, name = re.match(r"\D+(\d+) · (.+)", pop_up).groups()
    tr = translator_for(language)
    names = {f"{card_name(tr, card)} {EMBLEMS[card].emoji}": card for card in Card}
    return int(number), names[name]


def export_and_replay(mc, chat, directory):
    """The record, and what `replay --json` makes of it."""
    mc.command(chat, "/export")
    path = directory / "game.json"
    path.write_bytes(chat.wait_for_file(".json"))
    replay.add_arguments(parser := ArgumentParser())
    with redirect_stdout(io.StringIO()) as printed:
        assert replay.run(parser.parse_args(["--json", str(path)])) == 0
    return json.loads(path.read_bytes()), json.loads(printed.getvalue())
