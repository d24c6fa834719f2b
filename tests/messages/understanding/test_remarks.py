"""People say more than the move, and most of what they say is no move at all."""

import pytest

from engine.protocol import Move
from messages.intents import Popup, Undo
from tests.messages.understanding.games import bank, scrooge

STEAL = Move("steal", "Paul", "Leo")
UNWRAP = Move("unwrap", "Paul")


def room(language="en", gifts=None, **more):
    gifts = gifts or {"Leo": "robot", "Gran": {"en": "tea", "fr": "thé"}[language]}
    return scrooge(language, gifts, ["Paul", "Zoe"], **more)


@pytest.mark.parametrize(
    ("language", "text", "move"),
    [
        ("en", "Paul isn't stealing, he unwraps", UNWRAP),
        ("en", "no mercy tonight, Paul steals the robot", STEAL),
        ("en", "Paul steals the robot, sorry Leo", STEAL),
        ("en", "Paul opens the stripy one", UNWRAP),
        ("en", "I'll yoink the robot", STEAL),
        ("en", "Paul steals #1", STEAL),
        ("fr", "Paul ne vole pas, il déballe", UNWRAP),
        ("fr", "sans pitié, Paul vole le robot", STEAL),
        ("fr", "Paul ouvre celui avec les rennes", UNWRAP),
    ],
)
def test_a_remark_does_not_hide_the_move(language, text, move):
    assert room(language).plays(text) == [move]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Paul steals the robot, just kidding"),
        ("en", "Paul steals the robot, or maybe the tea"),
        ("en", "Paul steals the robot, no wait"),
        ("en", "one more word and I steal the robot"),
        ("en", "last year, Paul steals the robot"),
        ("en", "if Paul takes the robot, Leo unwraps"),
        ("en", "if I were you, take the tea"),
        ("en", "Paul switches the robot on"),
        ("en", "Paul steals Leo's thunder"),
        ("fr", "Paul vole le robot, non je rigole"),
        ("fr", "encore un mot et je vole le robot"),
        ("fr", "à ta place, je vole le robot"),
        ("fr", "Paul allume le robot"),
    ],
)
def test_what_did_not_happen_is_not_played(language, text):
    assert room(language).plays(text) == []


def test_an_undo_may_give_its_reason():
    assert room().hears("undo that, wrong person") == Undo()
    assert room().hears("oops, wrong button") == Undo()
    assert room().hears("undo that, just kidding") != Undo()
    assert room().hears("don't undo") is None


def test_an_undo_may_name_only_the_last_move():
    assert room(then=[STEAL]).hears("undo that steal please") == Undo()
    assert room().hears("undo Gran's move") == Undo()
    hint = Popup('I can only take back the last move: say "undo".')
    assert room().hears("undo Leo's move") == hint
    assert bank("fr", ["Zoé", "Tom"]).hears("annule le revenu de Tom") == Undo()
    assert bank("fr", ["Zoé", "Tom"]).hears("annule l'achat de Tom") != Undo()


@pytest.mark.parametrize(
    ("language", "wish", "threat"),
    [
        ("en", "I'd like the robot", "I'm going to steal your robot, Leo"),
        ("fr", "je veux le robot", "Léo, je vais te le voler !"),
    ],
)
def test_a_wish_out_of_turn_and_a_threat_play_nothing(language, wish, threat):
    assert room(language).plays(wish) == [STEAL]
    assert room(language).hears(wish, by="Zoe", is_mc=False) is None
    assert room(language).plays(threat, by="Zoe") == []


def test_an_amount_is_not_played_when_the_rest_was_not_understood():
    assert bank("en").plays("a skateboard would be nice, sixty euros") == []


def test_a_gift_that_nobody_named_can_be_called_anything():
    assert room(gifts={"Leo": None, "Gran": "tea"}).plays("Paul steals Leo's teapot") == [STEAL]


def test_a_gift_may_be_called_by_the_number_that_the_tv_shows():
    assert room("fr").plays("Paul vole le cadeau 2") == [Move("steal", "Paul", "Gran")]
    assert room().plays("Paul steals gift 2 from Leo") == []
    assert room().plays("Paul steals gift 7") == []


@pytest.mark.parametrize("text", ["Paul steals the robot Leo opened", "Paul steals Leo's robot"])
def test_a_second_verb_is_not_always_a_second_move(text):
    assert room().plays(text) == [STEAL]
