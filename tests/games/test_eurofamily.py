"""Whole games of Eurofamily, through the real bot and the Bot API stand-in."""

import csv
import io
import json
import re
from dataclasses import dataclass

import pytest

from engine.record import read_record
from messages.replay import replay
from tests.support.chats import Chat, contains, find_button
from tests.support.users import User

pytestmark = pytest.mark.slow

LABELS = {
    "en": {
        "who": "Who's playing?",
        "buy": "Buy",
        "pay": "Pay a bill",
        "win": "No: I win!",
        "cheer": "Well done, Zoé: a gift for everyone!",
        "rematch": "Rematch",
        "referee": "Referee",
        "mishap": "Mishap",
        "discard": "Discard",
        "skip": "Skip a turn",
        "members": ("Father", "Mother", "Son", "Daughter", "Grandma"),
        "euros": "€{}",
    },
    "fr": {
        "who": "Qui joue ?",
        "buy": "J'achète",
        "pay": "Je règle",
        "win": "Non : j'ai gagné !",
        "cheer": "Bravo Zoé, toute ta famille est gâtée !",
        "rematch": "Revanche",
        "referee": "Arbitre",
        "mishap": "Imprévu",
        "discard": "Je défausse",
        "skip": "Passer son tour",
        "members": ("Père", "Mère", "Fils", "Fille", "Mamie"),
        "euros": "{} €",
    },
}
EVERY_WAY = pytest.mark.parametrize(
    ("language", "in_group"),
    [
        ("fr", False),
        ("en", True),
        pytest.param("en", False, marks=pytest.mark.slow),
        pytest.param("fr", True, marks=pytest.mark.slow),
    ],
)


@dataclass
class Bank:
    mc: User
    chat: Chat
    labels: dict

    @classmethod
    def open(cls, bot, language="en", in_group=False, others=()):
        mc = bot.telegram.user("Maman", language)
        bank = cls(
            mc, bot.telegram.group(mc, *others) if in_group else mc.private, LABELS[language]
        )
        mc.command(bank.chat, "/eurofamily")
        bank.chat.wait_for(bank.labels["who"])
        return bank

    def euros(self, amount):
        return self.labels["euros"].format(amount)

    def redrawn(self, act):
        """Do something, and wait for the board to say something else."""
        before = str(self.chat.board)
        outcome = act()
        self.chat.wait(lambda: self.chat.boards and str(self.chat.board) != before, "a new board")
        return outcome

    def type(self, *texts, by=None):
        for text in texts:
            self.redrawn(lambda text=text: (by or self.mc).reply(self.chat, text))

    def tap(self, *labels, by=None):
        """Returns the number of taps that it took."""
        user = by or self.mc
        before = user.taps
        for label in labels:
            label = self.labels.get(label, label)
            self.redrawn(lambda label=label: user.tap(self.chat.board, label))
        return user.taps - before

    def holds(self, name, euros):
        line = re.compile(rf"(?im)^\W*{name} +{re.escape(self.euros(euros))} ")
        return self.chat.wait(lambda: contains(self.chat.board.text, line), f"{name}: {euros}")

    def export(self):
        self.mc.command(self.chat, "/export")
        return self.chat.wait_for_file(".json"), self.chat.wait_for_file(".csv")


@pytest.mark.database
@EVERY_WAY
def test_a_whole_game_at_the_till(bot, language, in_group):
    bank = Bank.open(bot, language, in_group)
    bank.type("Zoé Tom", "150")
    assert bank.tap("+150") == 1
    assert bank.tap("+150") == 1
    bank.chat.wait_for(f"150 + 150 = {bank.euros(300)}")

    bank.tap("pay")
    assert contains(bank.mc.tap(bank.chat, bank.euros(500)).text, bank.euros(350))
    bank.type("20")
    bank.tap("buy")
    bank.type("50")
    assert bank.tap("pay", bank.euros(20)) == 2
    assert bank.tap("buy", bank.euros(50)) == 2
    for _ in range(3):
        bank.tap("Zoé", "buy", bank.euros(50))
    assert bank.tap("win") == 1
    bank.chat.wait_for(bank.labels["cheer"])

    record, sheet = bank.export()
    assert replay(read_record(record), language).timeline.result() == {
        "over": True,
        "winner": "Zoé",
        "seats": {"Zoé": {"cents": 5000, "gifts": 5}, "Tom": {"cents": 11000, "gifts": 0}},
    }
    assert json.loads(record)["moves"][0]["recorded_by"] == "Maman"
    lines = io.StringIO(sheet.decode("utf-8-sig"))
    assert len(list(csv.reader(lines, delimiter=";" if language == "fr" else ","))) == 1 + 10

    assert bank.tap("rematch") == 1
    bank.holds("Zoé", 0)
    assert bank.tap("+150") == 1
    bank.holds("Zoé", 150)


@EVERY_WAY
def test_a_whole_refereed_game(bot, language, in_group):
    bank = Bank.open(bot, language, in_group)
    bank.tap("referee")
    bank.type("Zoé Tom", "150")
    assert not find_button(bank.chat.board, bank.labels["buy"])
    assert bank.tap("+150") == 1
    first, *others, _ = bank.labels["members"]
    bank.tap("buy", first)
    bank.type("20")
    bank.tap("mishap", first)
    bank.type("15")
    assert bank.tap("mishap", "skip") == 2
    for member in others:
        assert bank.tap("buy", member, bank.euros(20)) == 3
        assert bank.tap("discard") == 1
    assert bank.tap("buy", bank.euros(20)) == 2
    bank.tap("discard")
    assert bank.tap("pay", bank.euros(15)) == 2
    bank.chat.wait_for(bank.labels["cheer"])

    result = replay(read_record(bank.export()[0]), language).timeline.result()
    assert result["winner"] == "Zoé"
    assert result["seats"]["Zoé"] == {
        "cents": 3500,
        "owes": 0,
        "gifts": [1, 2, 3, 4, 5],
        "jokers": [],
    }


@pytest.mark.database
def test_a_double_tap_pays_once_and_a_quick_hand_is_never_dropped(bot):
    bank = Bank.open(bot)
    bank.type("Zoé Tom", "50", "20")
    board = bank.chat.board
    queries = [bank.mc.start_tap(board, label) for label in ("+50", "+50", "+20")]
    answers = [bank.mc.answer_to(query).text for query in queries]
    assert all(answers)
    assert sum("already" in answer.lower() for answer in answers) == 1
    bank.holds("Zoé", 120)


def test_players_spend_only_their_own_money(bot):
    zoe, tom = bot.telegram.users("Zoé", "Tom")
    bank = Bank.open(bot, in_group=True, others=(zoe, tom))
    bank.tap("I'm in", by=zoe)
    bank.tap("I'm in", by=tom)
    bank.tap("Start")
    bank.type("600", "Tom +600")
    assert zoe.tap(bank.chat, "+600").alert
    bank.tap("pay", by=tom)
    assert zoe.tap(bank.chat, "€500").alert
    bank.tap("€500", by=tom)
    bank.holds("Tom", 100)
    bank.holds("Zoé", 600)
    tom.command(bank.chat, "/ledger")
    bank.chat.wait_for("Bill paid · −€500 → €100 · by Tom")


@pytest.mark.parametrize("in_group", [False, True])
def test_an_old_entry_is_corrected_in_four_taps(bot, in_group):
    bank = Bank.open(bot, in_group=in_group)
    bank.type("Zoé Tom", "51", "50")
    for _ in range(12):
        bank.tap("+50")
    before = bank.mc.taps
    answer = bank.mc.tap(bank.chat, "⋯")
    console = bank.mc.follow(answer.url) if in_group else bank.chat
    for label in ("Entries 1–2", "1. Zoé +51"):
        bank.mc.tap(console, label)
    bank.mc.tap(console.wait_for("Entry 1: Zoé gets €51"), "+50")
    assert bank.mc.taps - before == 4
    bank.holds("Zoé", 350)
    assert "+51" not in bank.chat.board.labels


def test_a_payment_confirmed_by_a_question_is_counted_too_and_recorded_once(bot):
    bank = Bank.open(bot)
    bank.type("Ana & Ben, Tom")
    bank.tap("Sport", "Counting mode")
    bank.type("1000", "Ben -1.000")
    bank.tap("pay €1,000", "💶 500", "✅ Pay")
    bank.chat.wait_for("Not enough yet")
    bank.tap("💶 500")
    board = bank.chat.board
    for query in [bank.mc.start_tap(board, "✅ Pay") for _ in range(2)]:
        bank.mc.answer_to(query)
    bank.holds("Ana & Ben", 0)

    record = json.loads(bank.export()[0])
    assert [(move["move"], move["cents"]) for move in record["moves"]] == [
        ("income", 100_000),
        ("pay", 100_000),
    ]
    assert record["members"][2] == "the son"


def test_the_box_and_the_families_outlast_the_party(bot):
    bank = Bank.open(bot)
    bank.type("Zoé Tom")
    bank.tap("Sport", "Music")
    bank.type("200", "Zoé buys a guitar for her son for 120")
    bank.mc.command(bank.chat, "/stop")
    bank.chat.wait_for("The bank is closed")
    bank.redrawn(lambda: bank.mc.command(bank.chat, "/eurofamily"))
    bank.type("Tom Zoé", "Zoé +200")
    assert bank.tap("Zoé", "👦 guitar · €120") == 2
    bank.holds("Zoé", 80)


def test_retyping_an_unusual_price_still_buys_the_gift(bot):
    bank = Bank.open(bot)
    bank.type("Zoé Tom", *["300"] * 9)
    bank.tap("Zoé", "buy")
    bank.type("1500")
    bank.chat.wait_for("Zoé buys a gift for €1,500, is that right?")
    bank.type("150")
    bank.holds("Zoé", "1,350")


@pytest.mark.database
def test_a_child_goes_to_bed_and_the_next_game_has_the_same_names(bot):
    bank = Bank.open(bot)
    bank.type("Zoé Tom Lila", "50")
    bank.tap("⋯", "Remove someone", "Tom")
    bank.chat.wait_for("How much does Lila get?")
    bank.tap("⋯", "Add someone", "Tom")
    bank.chat.wait_for("Tom is back")
    bank.tap("⋯")
    bank.tap("End the game", "Yes, end the game")
    bank.chat.wait_for("The bank is closed")
    replayed = replay(read_record(bank.export()[0]), "en")
    assert [move.name for move in replayed.timeline.moves()] == ["income", "leave", "join", "end"]
    bank.mc.command(bank.chat, "/eurofamily")
    bank.chat.wait_for_button("Same as last time")
    assert bank.tap("Same as last time", "+50") == 2
    bank.holds("Zoé", 50)
    bank.holds("Lila", 0)


@pytest.mark.database
def test_a_game_resumes_after_a_restart(launch):
    bot = launch()
    bank = Bank.open(bot, "fr")
    bank.type("Zoé Tom", "12,50", "12,50")
    bank.tap("buy")
    bot.restart()
    bank.type("10")
    bank.holds("Zoé", "2,50")
    assert bank.tap("+12,50") == 1
    bank.holds("Tom", 25)
