"""A new game is an engine and a script, and nothing else: here is a whole one, Matches.

Players take one or two matches in turn, and whoever takes the last one wins. Run as a program,
this file is the product with that game added to its catalogue.
"""

import json
import sys
from dataclasses import dataclass, replace

from engine.protocol import END, LEAVE, Applied, Move, Refused, Setup
from messages.catalogue import PRESENTERS
from messages.intents import Play
from messages.presenter import Presenter, UndoText
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Panel


@dataclass(frozen=True)
class Table:
    """Nothing is secret, so the state is its own public view."""

    seats: tuple[str, ...]
    matches: int

    @property
    def over(self):
        return self.matches == 0

    @property
    def waiting_for(self):
        return None if self.over else self.seats[0]


class Matches:
    name, min_players, max_players = "matches", 2, 4

    def set_up(self, players, options, rng):
        return Setup(tuple(players))

    def start(self, setup):
        return Table(setup.players, matches=5)

    def apply(self, table, move):
        if move.name == END:
            return Applied(replace(table, matches=0), (move,))
        if move.name == LEAVE or move.by != table.waiting_for:
            return Refused("not now")
        if move.details["count"] > table.matches:
            return Refused("too many")
        after = Table(table.seats[1:] + table.seats[:1], table.matches - move.details["count"])
        return Applied(after, (move,))

    def public_view(self, table):
        return table

    def for_record(self, moves):
        return moves


class MatchesPresenter(Presenter):
    name, games = "matches", (Matches(),)

    def status(self, context):
        table = context.view
        if table.over:
            return f"{context.labels[table.seats[-1]]} wins"
        return f"{table.matches} left, {context.labels[table.waiting_for]} to play"

    def board(self, context):
        takes = [] if context.view.over else [Button(f"Take {n}", f"take:{n}") for n in (1, 2)]
        always = [button(context.tr, common) for common in (CommonCode.UNDO, CommonCode.MENU)]
        return Panel.of([self.status(context)], [takes, always])

    def tap(self, context, code, speaker):
        count = {"take:1": 1, "take:2": 2}.get(code)
        return count and Play(Move("take", context.view.waiting_for, details={"count": count}))

    def refusal(self, context, move, refused):
        return refused.reason

    def undoing(self, context, events):
        return UndoText(f"{context.labels[events[0].by]} takes matches")


def test_a_third_game_gets_a_board_undo_recovery_the_tv_and_export(
    telegram_api, tmp_path, database_url
):
    from tests.support.process import Bot

    with Bot(telegram_api, tmp_path, database_url, arguments=(__file__, "serve")) as bot:
        ana = telegram_api.user("Ana")
        chat = ana.private
        ana.command(chat, "/start")
        ana.tap(chat, "Matches")
        chat.wait_for("Who's playing?")
        ana.say(chat, "Ana, Ben")
        ana.tap(chat, "Start")
        chat.wait_for("5 left, Ana to play")
        ana.press(chat, "Take 1")
        ana.press(chat, "↩")
        chat.wait_for("Undo: Ana takes matches")
        ana.press(chat, "Take 2")

        bot.restart()
        ana.press(chat, "Take 2")
        assert ana.tap(chat, "Take 2").text == "too many"
        ana.press(chat, "Take 1")
        chat.wait_for("Ana wins")

        ana.command(chat, "/table")
        link = next(word for word in chat.wait_for(bot.url).text.split() if bot.url in word)
        assert "Ana wins" in bot.get(link.removeprefix(bot.url))[1]

        ana.command(chat, "/export")
        moves = json.loads(chat.wait_for_file(".json"))["moves"]
        assert [(move["by"], move["count"]) for move in moves] == [
            ("Ana", 2),
            ("Ben", 2),
            ("Ana", 1),
        ]


if __name__ == "__main__":
    from host.cli import main

    PRESENTERS["matches"] = MatchesPresenter()
    sys.exit(main())
