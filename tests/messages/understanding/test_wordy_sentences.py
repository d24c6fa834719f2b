"""A move amid other words is played, and words that only resemble a move are not."""

import pytest

from engine.protocol import Move
from messages.intents import Undo
from tests.messages.understanding.games import bank, money, scrooge

STEAL, UNWRAP = Move("steal", "Paul", "Leo"), Move("unwrap", "Paul")


def room(language):
    gifts = {"Leo": "robot", "Gran": {"en": "tea", "fr": "thé"}[language]}
    return scrooge(language, gifts, ["Paul", "Zoe"])


@pytest.mark.parametrize(
    ("language", "text", "moves"),
    [
        ("en", "Paul, who has been admiring the robot, steals it", [STEAL]),
        ("en", "instead of stealing, Paul unwraps", [UNWRAP]),
        ("en", "Paul won't take the tea, he is opening a parcel", [UNWRAP]),
        ("en", "Paul takes the tea, no, my eyes are going, the robot", [STEAL]),
        ("en", "Paul takes the tea, no, he wants the robot", [STEAL]),
        ("en", "Leo robs Paul, sorry, the other way round", [STEAL]),
        ("en", "I'd like to steal the robot", [STEAL]),
        ("en", "my son Paul steals the robot", [STEAL]),
        ("en", "Paul robs Leo and takes the robot", [STEAL]),
        (
            "en",
            "Leo lost the robot to Paul and took the tea",
            [STEAL, Move("steal", "Leo", "Gran")],
        ),
        ("fr", "Paul, qui ne recule devant rien, vole le robot", [STEAL]),
        ("fr", "Paul voulait le thé mais il prend le robot", [STEAL]),
        ("fr", "Paul le robot, Leo le thé", [STEAL, Move("steal", "Leo", "Gran")]),
    ],
)
def test_the_move_is_found_amid_other_words(language, text, moves):
    assert room(language).plays(text) == moves


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "did Paul take the robot"),
        ("en", "who took the robot from Leo"),
        ("en", "Zoe wants Paul to take the robot"),
        ("en", "Paul has taken a fancy to the robot"),
        ("fr", "est-ce Paul déballe"),
        ("fr", "s que Paul déballe"),
        ("fr", "je vais pas te prendre ton robot"),
        ("fr", "c'est Gran et non Leo que Paul vole"),
    ],
)
def test_words_that_only_resemble_a_move_play_none(language, text):
    assert STEAL not in room(language).plays(text)
    assert UNWRAP not in room(language).plays(text)


@pytest.mark.parametrize(
    ("language", "text", "moves"),
    [
        ("en", "Tom plus 200, Lily minus 30", [("income", "Tom", 200), ("pay", "Lily", 30)]),
        ("en", "200 for Tom 90 for me", [("income", "Tom", 200), ("income", "Zoe", 90)]),
        ("en", "Tom buys a gift, which comes to 80", [("buy", "Tom", 80)]),
        ("en", "Tom buys a 3 speed bike for 90", [("buy", "Tom", 90)]),
        ("en", "Tom gets 70, no, he pays it", [("pay", "Tom", 70)]),
        ("en", "Tom gets 3 helpings", []),
        ("en", "Zoe would like a thousand euros", []),
        ("en", "land me 50 euros", []),
        ("en", "Tom won 50 euros at bingo", []),
        ("fr", "Tom a gagné 50 euros au loto samedi", []),
        ("en", "the bank owes Tom 20", [("income", "Tom", 20)]),
        ("fr", "Tom me doit vingt euros", []),
        ("fr", "je voudrais 100 euros", []),
        ("fr", "Tom doit payer 20 euros", [("pay", "Tom", 20)]),
        ("fr", "Lily, 9 ans, touche 300", [("income", "Lily", 300)]),
        ("fr", "Tom achète son 2e cadeau à 120", [("buy", "Tom", 120)]),
        ("fr", "Tom paie 3e", [("pay", "Tom", 3)]),
    ],
)
def test_only_the_sum_is_booked(language, text, moves):
    assert bank(language).plays(text) == [money(*move) for move in moves]


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Gran hadn't chosen yet, take it back"), ("fr", "Gran voulait pas jouer ça, annule")],
)
def test_an_undo_may_come_after_its_reason(language, text):
    assert isinstance(room(language).hears(text), Undo)


@pytest.mark.parametrize(
    ("language", "text", "moves"),
    [
        ("en", "Paul steals my gift", [STEAL]),
        ("en", "Paul steals my wife's gift", []),
        ("en", "Paul robs my little brother", []),
        ("fr", "Paul vole mon cadeau", [STEAL]),
        ("fr", "Paul pique le cadeau de ma sœur", []),
        ("fr", "Paul pique le cadeau de ma nuit", []),
    ],
)
def test_the_gift_of_a_relative_is_not_the_speakers(language, text, moves):
    assert room(language).plays(text, by="Leo") == moves


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "whoever takes the robot has to share it"),
        ("en", "Paul's dog stole the robot"),
        ("fr", "le chat déballe un cadeau"),
        ("fr", "la femme de Paul prend le robot"),
        ("fr", "celui qui prend le robot fournit les piles"),
    ],
)
def test_a_move_by_somebody_who_is_no_player_is_not_played(language, text):
    assert not room(language).plays(text)
