"""Several moves in one sentence, and a slip mended in the same breath."""

import pytest

from engine.protocol import Move
from messages.intents import Popup
from tests.messages.understanding.games import bank, money, scrooge

ROBOT, TEA = Move("steal", "Paul", "Leo"), Move("steal", "Paul", "Gran")


def room(language="en", waiting=("Paul", "Zoe", "Tom"), **more):
    gifts = {"Leo": "robot", "Gran": {"en": "tea", "fr": "thé"}[language]}
    return scrooge(language, gifts, waiting, **more)


@pytest.mark.parametrize(
    ("language", "text", "moves"),
    [
        ("en", "Paul takes the robot, so Leo unwraps", [ROBOT, Move("unwrap", "Leo")]),
        ("en", "paul robs leo who takes the tea", [ROBOT, Move("steal", "Leo", "Gran")]),
        ("fr", "Paul vole le robot de Leo, qui déballe", [ROBOT, Move("unwrap", "Leo")]),
        ("en", "Paul steals the robot, no the tea", [TEA]),
        ("en", "Paul steals Leo's robot, sorry, I mean Gran's tea", [TEA]),
        ("en", "Zoe, no, Paul steals the tea", [TEA]),
        ("en", "Paul steals the robot, no wait, he unwraps", [Move("unwrap", "Paul")]),
        ("fr", "Paul pique le robot, euh non, le thé", [TEA]),
        ("fr", "Paul prend le thé, pas le robot", [TEA]),
    ],
)
def test_scrooge(language, text, moves):
    assert room(language).plays(text) == moves


@pytest.mark.parametrize(
    ("language", "text", "moves"),
    [
        ("en", "Tom gets 200 and buys a gift for 80", [("income", "Tom", 200), ("buy", "Tom", 80)]),
        ("en", "Tom pays 20, Zoe 30", [("pay", "Tom", 20), ("pay", "Zoe", 30)]),
        ("en", "100 each", [("income", name, 100) for name in ("Zoe", "Tom", "Lily")]),
        ("en", "Tom gets 50, no, 60", [("income", "Tom", 60)]),
        ("fr", "Tom reçoit 50 puis il paie 20", [("income", "Tom", 50), ("pay", "Tom", 20)]),
        ("fr", "Tom touche 60, pardon, c'est Lily", [("income", "Lily", 60)]),
    ],
)
def test_the_till(language, text, moves):
    assert bank(language).plays(text) == [money(*move) for move in moves]


def test_freds_question_and_its_answer():
    asking = scrooge("fr", {"Mamie": "thé", "Julie": "mug"}, ["Paul"], cards={"Julie": "fred"})
    moves = [Move("fred", "Julie", "Mamie"), Move("decline", "Mamie")]
    assert asking.plays("Julie demande à Mamie, qui refuse") == moves


def test_with_cards_the_showing_stops_a_chain_and_the_host_says_so():
    heard = room().hears("Paul unwraps a teapot, then Zoe steals it")
    assert (heard.move, heard.then) == (Move("unwrap", "Paul"), ())
    assert heard.notes == {"gift_names": ["robot", "tea", "a teapot"]}
    assert "card" in heard.remark


def test_without_cards_a_chain_goes_through_the_showing():
    moves = [Move("unwrap", "Paul"), Move("done", "Paul"), Move("steal", "Zoe", "Paul")]
    assert room(cards=False).plays("Paul unwraps a teapot, then Zoe steals it") == moves


@pytest.mark.parametrize("named", ["Tom", "Leo"])
def test_a_refusal_does_not_name_whoever_is_secretly_next(named):
    heard = room(cards=False).hears(f"Paul unwraps and {named} steals the tea")
    assert isinstance(heard, Popup) and "nothing was played" in heard.text
    assert "Zoe" not in heard.text


def test_a_pronoun_does_not_stand_for_whoever_is_secretly_next():
    heard = room(cards=False).hears("Paul unwraps and then she steals the tea")
    assert {move.by for move in (heard.move, *heard.then)} == {"Paul"}
    assert "secret" in heard.remark


def test_a_chain_with_a_refused_move_plays_none_and_keeps_its_reason():
    refusal = room().hears("Paul takes the robot and Leo takes it back")
    assert refusal.text.startswith("Nothing was played")
    assert "safe" in room().hears("why?", last_why=refusal.why).panel.text


def test_a_card_in_a_chain_asks_about_the_whole():
    (play,) = room().hears("Paul steals the robot but Leo plays Scrooge").plays
    assert (play.move, play.then) == (ROBOT, (Move("scrooge", "Leo"),))


def test_the_limits_are_named():
    five = ", ".join(["Tom gets 10", "Zoe pays 20"] * 2 + ["Lily gets 5"])
    assert len(bank("en").plays(five)) == 5
    assert "5 moves at most" in bank("en").hears(f"{five}, Tom pays 5").text
    assert "300 characters" in room().hears("Paul steals the robot" + " then" * 100_000).text
