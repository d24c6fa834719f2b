import pytest

from engine.protocol import Move
from messages.intents import OpenStep
from tests.messages.understanding.games import bank, money


@pytest.mark.parametrize(
    ("language", "text", "euros"),
    [
        ("fr", "quatre-vingt-dix", 90),
        ("fr", "septante et un euros", 71),
        ("fr", "douze euros cinquante.", 12.5),
        ("fr", "douze virgule cinq", 12.5),
        ("fr", "euh, mille cinq cents", 1500),
        ("fr", "cinquante centimes", 0.5),
        ("fr", "un euro", 1),
        ("fr", "Zoe reçoit 2 mille", 2000),
        ("fr", "Zoe reçoit 1 250,50 €", 1250.5),
        ("en", "a hundred and fifty", 150),
        ("en", "twelve fifty", 12.5),
        ("en", "£150.", 150),
        ("en", "1.5k", 1500),
        ("en", "Zoe gets 1.5k", 1500),
        ("en", "Zoe gets 2 thousand", 2000),
        ("en", "Zoe gets two grand", 2000),
    ],
)
def test_an_amount(language, text, euros):
    assert bank(language).plays(text) == [money("income", "Zoe", euros)]


@pytest.mark.parametrize(
    ("language", "text"),
    [("fr", "un"), ("fr", "il est 20"), ("fr", "cent ?"), ("en", "about fifty"), ("en", "9" * 200)],
)
def test_no_amount(language, text):
    assert bank(language).plays(text) == []


@pytest.mark.parametrize(
    ("text", "euros"),
    [("one fifty", [150, 1.5]), ("1.000", [1000, 1]), ("Zoe gets €20 and €50", [70, 20, 50])],
)
def test_an_unclear_amount_is_asked_about(text, euros):
    assert bank("en").offers(text) == [money("income", "Zoe", each) for each in euros]


@pytest.mark.parametrize("name", ["Sam1", "Alex 2"])
def test_a_digit_in_a_name_never_joins_an_amount(name):
    till = bank("en", ["Alex", "Sam1", "Alex 2"])
    assert till.plays(f"give {name} 100") == [money("income", name, 100)]
    assert till.plays(f"{name} pays 100") == [money("pay", name, 100)]


@pytest.mark.parametrize(
    ("language", "text"),
    [("fr", "Zoe met 20 dans la cagnotte"), ("en", "Zoe lends Tom 20"), ("en", "Zoe pays Tom 20")],
)
def test_a_loan_or_a_pot_is_refused_with_its_reason(language, text):
    assert {"en": "bank", "fr": "banque"}[language] in bank(language).hears(text).text


def test_a_guest_who_names_nobody_speaks_for_their_own_seat():
    heard = bank("en").hears("I get fifty", by="Tom", is_mc=False)
    assert (heard.move, heard.mc_only) == (money("income", "Tom", 50), True)


@pytest.mark.parametrize("text", ["Kevin gets 90", "Tim gets 90"])
def test_money_never_goes_to_a_guessed_name(text):
    assert bank("en").plays(text) == []


def test_a_missing_or_impossible_amount_is_named():
    till = bank("en")
    assert till.hears("Tom buys a gift") == OpenStep("buy:Tom", "Tom", any_version=True)
    assert "more than zero" in till.hears("Tom gets zero").text
    assert "€100,000" in till.hears("Tom gets 100001").text


def test_at_the_till_a_pass_moves_the_marker_on():
    assert bank("fr").hears("Zoe passe son tour") == OpenStep("seat:Tom", "Tom", any_version=True)


def test_the_fifth_gift_is_answered_by_yes_or_no():
    till = bank("en", then=[money("buy", "Tom", 10)] * 5)
    assert till.plays("no") == till.plays("Tom has no more debts") == [Move("win", "Tom")]
    assert "still_owes" in till.hears("yes").notes


@pytest.mark.parametrize(
    ("language", "text", "correction"),
    [
        ("fr", "non c'était 15 pas 150", Move("correct", details={"entry": 4, "cents": 15_00})),
        ("en", "that was for Lily, not Zoe", Move("correct", None, "Lily", {"entry": 5})),
        ("en", "cancel Tom's purchase", Move("cancel", details={"entry": 4})),
    ],
)
def test_a_correction_finds_its_entry_and_asks_first(language, text, correction):
    till = bank(language, then=[money("buy", "Tom", 150), money("income", "Zoe", 20)])
    (play,) = till.hears(text).plays
    assert (play.move, play.mc_only) == (correction, True)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I buy gift 3 for 120", money("buy", "Zoe", 120, member=3)),
        ("Zoe buys a guitar for the son for 120", money("buy", "Zoe", 120, member=3)),
        ("a 500 penalty for Tom", money("penalty", "Zoe", 500, "Tom")),
        ("Zoe skips Lily", Move("skip", "Zoe", "Lily")),
        ("I discard", Move("discard", "Zoe")),
        ("chance 50", money("chance", "Zoe", 50)),
    ],
)
def test_the_referee(text, move):
    members = ["the father", "the mother", "the son", "the daughter", "the baby"]
    assert bank("en", game="eurofamily", members=members).plays(text) == [move]


def test_the_referee_asks_for_what_the_boards_cannot_tell():
    referee = bank("en", game="eurofamily")
    assert [m.details["member"] for m in referee.offers("I buy a gift for 200")] == [1, 2, 3, 4, 5]
    assert [m.details["cents"] for m in referee.offers("a penalty for Tom")] == [500_00, 1000_00]
    assert referee.hears("I buy gift 2") == OpenStep("buy:Zoe::2", "Zoe")
