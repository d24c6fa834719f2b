"""Fourteen names on the MC's phone."""

import re

import pytest

from messages.translator import translator_for
from tests.games.scrooge_evening import (
    PLAY_A_CARD,
    export_and_replay,
    gift_of,
    offers,
    read_card,
    step,
    who_is_up,
)
from tests.support.chats import plain
from tests.support.games import DEAL, GO_ON, NAMES, NEXT, START, UNWRAP, YES, either, start_scrooge

pytestmark = pytest.mark.slow

GUESTS = NAMES[:14]
ITS_ME = re.compile(r"^(?:It's me|C'est moi), (.+)")
PLAY_NEXT = either("Play next", "Passer en priorité")
ABSENT = either("Absent", "Absence")
NOT_POSSIBLE = {"en": "Not possible right now.", "fr": "Pas possible pour l'instant."}


class McPhone:
    def __init__(self, mc):
        self.mc, self.chat = mc, mc.private

    def tap(self, *labels):
        return [step(self.mc, self.chat, label) for label in labels][-1]

    def card(self, name):
        return self.tap(PLAY_A_CARD, name)

    def call_next(self, name):
        self.tap("⋯", PLAY_NEXT, name)

    def shows(self, text):
        return text in plain(self.chat.board.text)


def pass_the_phone(phone, language):
    """Each card's holder, as the guests alone would know."""
    holders, numbers = {}, []
    phone.tap(either("Pass the phone", "Passer le téléphone"))
    for _ in GUESTS:
        name = ITS_ME.match(phone.chat.board.labels[0])[1]
        pop_up = phone.tap(ITS_ME)
        number, card = read_card(pop_up.text, language)
        assert pop_up.alert
        holders.setdefault(card, []).append(name)
        numbers.append(number)
    assert sorted(numbers) == list(range(1, 15))
    return holders


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "fr"])
def test_every_card_is_played_and_the_record_replays(bot, tmp_path, language):
    phone = McPhone(bot.telegram.user("Claire", language))
    mc, chat, tr = phone.mc, phone.chat, translator_for(language)
    mc.command(chat, "/scrooge")
    mc.reply(chat, ", ".join(GUESTS))
    chat.wait_for(re.compile("14 (players|personnes)"))
    phone.tap(DEAL, YES)
    holders = pass_the_phone(phone, language)
    who = {card: names[0] for card, names in holders.items()}
    assert len(holders) == 13
    assert not [one for one in chat.history if tr("scrooge-card-fezziwig") in str(one)]

    phone.tap(START)
    if (first := who_is_up(chat)) != who["present"]:
        phone.call_next(who["present"])
        phone.tap("⋯", ABSENT, first)

    def opens_before(card):
        phone.tap(UNWRAP)
        phone.call_next(who[card])

    opens_before("scrooge")
    phone.card(who["present"])
    for card in ("belle", "past", "fezziwig"):
        opens_before(card)
        phone.tap(NEXT)

    opens_before("gentleman")
    phone.card(who["fezziwig"])
    phone.tap(gift_of(who["past"]), either("Hand it over", "Je le donne"))

    assert mc.tap(chat, gift_of(who["belle"])).text == NOT_POSSIBLE[language]
    chat.wait_for("👀")
    opens_before("martha")
    phone.tap(NEXT, gift_of(who["scrooge"]))
    phone.card(who["scrooge"])
    phone.card(who["belle"])
    phone.tap(gift_of(who["gentleman"]))
    assert mc.tap(chat, gift_of(who["past"])).text == NOT_POSSIBLE[language]
    opens_before("future")
    phone.tap(NEXT)

    phone.card(who["future"])
    assert phone.shows("close your eyes") or phone.shows("fermez les yeux")
    opens_before("tiny_tim")
    phone.tap(NEXT)
    phone.card(who["tiny_tim"])
    phone.tap(gift_of(who["present"]))
    opens_before("marley")
    phone.tap(NEXT, gift_of(who["future"]))
    phone.card(who["marley"])
    opens_before("bob")
    phone.tap(NEXT)

    phone.call_next(who["fred"])
    phone.card(who["bob"])
    phone.tap(either("Choose my place", "Choisir ma place"), "14")
    assert who_is_up(chat) == who["fred"]
    for answer in ("accept", "decline", "decline", "decline"):
        last_called = who_is_up(chat)
        phone.tap(UNWRAP, NEXT, gift_of(who["martha"]), tr(f"scrooge-button-{answer}"))
    assert last_called == who["bob"]

    phone.card(who["past"])
    phone.tap(gift_of(who["marley"]), GO_ON)
    phone.tap(either("Keep it and finish", "Je garde, fin de la partie"))
    phone.tap(either("Reveal the cards", "Révéler les cartes"))
    assert phone.shows(f"Martha Cratchit · {who['martha']}")

    record, result = export_and_replay(mc, chat, tmp_path)
    cards_played = {move["move"] for move in record["moves"]} & {*record["deal"]["cards"].values()}
    assert len(cards_played) == 9
    assert [move["by"] for move in record["moves"] if move.get("marley")] == [who["marley"]]
    assert (result["over"], result["refused"]) == (True, None)
    assert sorted(gift["holder"] for gift in result["gifts"]) == GUESTS
    assert result["gifts"][0] == {
        "holder": who["tiny_tim"],
        "steals": 1,
        "frozen": True,
        "marley": False,
    }


@pytest.mark.database
def test_a_repair_takes_four_taps_and_is_undone_like_any_move(bot):
    phone = McPhone(bot.telegram.user("Claire"))
    mc, chat = phone.mc, phone.chat
    start_scrooge(mc, chat, cards=False)
    first = who_is_up(chat)
    phone.tap(UNWRAP)
    mc.reply(chat, "a robot")
    chat.wait_for("unwraps the robot")
    phone.tap(NEXT)
    second = who_is_up(chat)
    phone.tap(UNWRAP, NEXT)

    for repair, told in (("2 steals", "2 steals"), ("Freeze", "frozen"), (second, "exchange")):
        taps = mc.taps
        phone.tap("⋯", "Fix a gift", gift_of(first), repair)
        assert mc.taps - taps == 4
        assert phone.shows("Fixed") and phone.shows(told)
    assert phone.shows(f"Frozen: the robot ({second})")

    assert "swap back" in phone.tap("↩").text
    phone.tap("↩")
    assert offers(chat, f"{first} · robot ●●○")


@pytest.mark.database
def test_a_latecomer_a_leaver_and_ending_now(bot):
    phone = McPhone(bot.telegram.user("Claire"))
    mc, chat = phone.mc, phone.chat
    start_scrooge(mc, chat, cards=False)
    first = who_is_up(chat)
    phone.tap(UNWRAP, NEXT)
    thief = who_is_up(chat)
    phone.tap(gift_of(first), "⋯", "Remove someone", thief)
    assert phone.shows(f"{thief} leaves, taking the gift") and who_is_up(chat) == first

    phone.tap("⋯", "Add someone")
    mc.reply(chat, "Gran")
    chat.wait_for("Gran joins us")
    phone.tap("⋯", "Add someone", thief, "⋯", "Shorten")
    assert phone.shows("no final round") and phone.shows("Round 2/5")

    phone.tap("⋯")
    phone.tap("End the game", "Yes, end the game")
    chat.wait_for("Gran · a wrapped gift")
