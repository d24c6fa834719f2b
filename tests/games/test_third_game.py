"""A new game is its rules and a small presenter. Here is a whole one, which works everywhere.

In Matches, players take one or two matches in turn, and whoever takes the last one wins.
"""

# ruff: noqa: F811 (the fixture `party_host` is imported)
import json
from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from engine.house_rules import declared_in, house_rule
from engine.open_game import OpenGame, OpenState
from engine.protocol import Applied, Move, Refused
from messages.catalogue import PRESENTERS
from messages.intents import Play
from messages.presenter import Presenter
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Panel
from tests.host.cli.conftest import party_host  # noqa: F401
from tests.host.web.clients import Phone


@dataclass(frozen=True, kw_only=True)
class Pile(OpenState):
    matches: int = house_rule(5, values=(5, 7, 21))

    @property
    def waiting_for(self):
        return None if self.over else self.seats[0]


class Matches(OpenGame):
    name, min_players, max_players = "matches", 2, 4
    house_rules = declared_in(Pile)
    players_moves: ClassVar = {"take": ("by", "count")}

    def first_state(self, players, rules):
        return Pile(seats=players, **rules)

    def play(self, pile, seat, move):
        count = move.details["count"]
        if count not in (1, 2) or count > pile.matches:
            return Refused("too-many")
        pile = replace(pile, matches=pile.matches - count, seats=(*pile.seats[1:], seat))
        return Applied(pile if pile.matches else replace(pile, over=True, winner=seat), (move,))


class MatchesPresenter(Presenter):
    name, games = "matches", (Matches(),)

    def status(self, context):
        pile = context.view
        if pile.over:
            return f"{context.labels.get(pile.winner, 'Nobody')} wins"
        return f"{pile.matches} left, {context.labels[pile.waiting_for]} to play"

    def board(self, context):
        takes = [] if context.view.over else [Button(f"Take {n}", f"take:{n}") for n in (1, 2)]
        always = [button(context.tr, common) for common in (CommonCode.UNDO, CommonCode.MENU)]
        return Panel.of([self.status(context)], [takes, always])

    def tap(self, context, code, speaker):
        count = {"take:1": 1, "take:2": 2}.get(code)
        return count and Play(Move("take", context.view.waiting_for, details={"count": count}))


HOUSE_RULE = "Matches: 5 by default, or 7, 21."


@pytest.fixture(autouse=True)
def in_the_catalogue(monkeypatch):
    monkeypatch.setitem(PRESENTERS, "matches", MatchesPresenter())


def record_file(tmp_path, *moves, **keys):
    path = tmp_path / "matches.json"
    record = {"format": 1, "game": "matches", "players": ["Ana", "Ben"], "moves": moves, **keys}
    path.write_text(json.dumps(record))
    return path


def take(by, count):
    return {"by": by, "move": "take", "count": count}


def test_in_telegram_with_undo_a_restart_comings_and_goings_and_export(
    launch, party_host, tmp_path
):
    bot = launch()
    ana = bot.telegram.user("Ana")
    chat = ana.private
    ana.command(chat, "/rules matches")
    chat.wait_for(HOUSE_RULE)
    ana.command(chat, "/start")
    ana.tap(chat, "Matches")
    chat.wait_for("Who's playing?")
    ana.say(chat, "Ana, Ben")
    chat.wait_for("Ana, Ben")
    for label in ("Settings", "7", "Back", "Start", "Take 1", "↩"):
        ana.press(chat, label)
    chat.wait_for("Undo: Ana · take 1")
    ana.press(chat, "Take 2")

    bot.restart()
    for label in ("⋯", "Add someone"):
        ana.press(chat, label)
    ana.say(chat, "Cleo")
    chat.wait_for_button("Take 2")
    for label in ("⋯", "Remove someone", "Ben"):
        ana.press(chat, label)
    chat.wait_for("5 left, Ana to play")
    ana.press(chat, "Take 2")
    ana.press(chat, "Take 2")
    assert ana.tap(chat, "Take 2").text == "Not possible right now."
    ana.press(chat, "Take 1")
    chat.wait_for("Ana wins")

    ana.command(chat, "/export")
    exported = tmp_path / "exported.json"
    exported.write_bytes(chat.wait_for_file(".json"))
    bot.stop()
    assert party_host("replay", exported).out.splitlines() == [
        "Matches",
        "1. Ana · take 2",
        "2. Cleo joins",
        "3. Ben leaves",
        "4. Ana · take 2",
        "5. Cleo · take 2",
        "6. Ana · take 1",
        "Ana wins",
    ]


def test_in_the_browser_on_the_tv_and_on_the_rules_page(launch):
    with Phone(launch().url) as phone:
        assert "Matches" in phone.http.get("/").text
        assert HOUSE_RULE in phone.http.get("/rules").text
        phone.host("matches", "Ana").type("Ana, Ben")
        phone.page.wait_for("Ben")
        phone.press("Start")
        with phone.tv() as tv:
            phone.press("Take 2")
            tv.wait_for("3 left, Ben to play")
            assert "Ana" in tv.text
            phone.press("Take 1")
            phone.press("Take 2")
            tv.wait_for("Ana wins")


def test_its_records_are_replayed_and_checked(party_host, tmp_path):
    won = record_file(tmp_path, take("Ana", 2), take("Ben", 2), take("Ana", 1))
    result = json.loads(party_host("replay", "--json", won).out)
    assert result == {"over": True, "waiting_for": None, "winner": "Ana", "refused": None}

    out_of_turn = party_host("replay", record_file(tmp_path, take("Ben", 1)))
    assert out_of_turn.status == 1 and "It's Ana's turn." in out_of_turn.out
    assert '"count"' in party_host("replay", record_file(tmp_path, take("Ana", "two"))).err
    assert "5, 7 or 21" in party_host("replay", record_file(tmp_path, rules={"matches": 6})).err


def test_a_sentence_about_it_is_read(party_host, tmp_path):
    record = record_file(tmp_path, take("Ana", 2))
    status, out, _ = party_host("understand", "--record", record, "--as", "Ben", "--json", "nice!")

    assert (status, json.loads(out)["play"]) == (0, None)


def test_the_demo_plays_it_to_the_end(party_host):
    status, out, _ = party_host("demo", "--game", "matches", "--speed", "1e9")

    assert status == 0
    assert "5 left, Claire to play" in out and " wins" in out
