"""People say more than the move, and call each other by other names."""

import pytest

from engine.protocol import Move
from messages.intents import Reading
from tests.messages.understanding.tables import bank, scrooge

STEAL = Move("steal", "Paul", "Leo")
UNWRAP = Move("unwrap", "Paul")


def room(language="en", gifts=None):
    return scrooge(language, gifts or {"Leo": "robot", "Gran": "tea"}, ["Paul", "Zoe"])


@pytest.mark.parametrize(
    ("language", "text", "move"),
    [
        ("en", "Paul isn't stealing, he unwraps", UNWRAP),
        ("en", "no mercy tonight, Paul steals the robot", STEAL),
        ("en", "Paul opens the stripy one", UNWRAP),
        ("fr", "Paul ne vole pas, il déballe", UNWRAP),
        ("fr", "sans pitié, Paul vole le robot", STEAL),
        ("fr", "Paul ouvre celui avec les rennes", UNWRAP),
    ],
)
def test_a_remark_does_not_hide_the_move(language, text, move):
    assert room(language).hears(text) == Reading(play=move)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Paul steals the robot, just kidding"),
        ("en", "Paul steals the robot, or maybe the tea"),
        ("en", "one more word and I steal the robot"),
        ("en", "last year, Paul steals the robot"),
        ("en", "if I were you, take the tea"),
        ("fr", "Paul vole le robot, non je rigole"),
        ("fr", "encore un mot et je vole le robot"),
        ("fr", "à ta place, je vole le robot"),
    ],
)
def test_a_remark_can_take_the_move_back(language, text):
    assert room(language).hears(text).play is None


def test_an_undo_may_give_its_reason():
    assert room().hears("undo that, wrong person") == Reading(undo=True)
    assert not room().hears("undo that, just kidding").undo


def test_an_undo_may_name_the_kind_of_the_last_move():
    robbed = scrooge("en", {"Leo": "robot"}, ["Paul", "Zoe"], then=[STEAL])
    assert robbed.hears("undo that steal please") == Reading(undo=True)
    assert not room().hears("undo that steal please").undo
    assert bank("fr", ["Zoé", "Tom"]).hears("annule le revenu de Tom") == Reading(undo=True)
    assert not bank("fr", ["Zoé", "Tom"]).hears("annule l'achat de Tom").undo


@pytest.mark.parametrize(
    ("language", "wish", "threat"),
    [
        ("en", "I'd like to steal the robot", "I'm going to steal your robot, Leo"),
        ("fr", "je veux le robot", "Léo, je vais te le voler !"),
    ],
)
def test_a_wish_gets_a_button_and_a_threat_nothing(language, wish, threat):
    assert room(language).hears(wish) == Reading(ask=(STEAL,))
    assert room(language).hears(wish, by="Zoe") == Reading()
    assert room(language).hears(threat) == Reading()


def test_an_amount_is_not_played_when_the_rest_was_not_understood():
    till = bank("en", ["Zoe", "Tom"])
    assert till.hears("a skateboard would be nice, sixty euros").play is None
    payment = Move("pay", "Zoe", details={"cents": 20_00})
    assert till.hears("take twenty out of my account").ask[0] == payment


def test_a_gift_that_nobody_named_can_be_called_anything():
    unnamed = room(gifts={"Leo": None, "Gran": "tea"})
    assert unnamed.hears("Paul steals Leo's teapot") == Reading(play=STEAL)
    assert room().hears("Paul steals Leo's thunder").play is None


def test_a_gift_may_be_called_by_the_number_that_the_tv_shows():
    assert room().hears("Paul steals gift 1") == Reading(play=STEAL)
    assert room("fr").hears("Paul vole le cadeau 2").play == Move("steal", "Paul", "Gran")
    assert room().hears("Paul steals gift 2 from Leo").play is None
    assert room().hears("Paul steals gift 7").play is None


@pytest.mark.parametrize(
    ("language", "seat", "text"),
    [("en", "Gran", "Paul steals from Grandma"), ("fr", "Mamie", "Paul vole le cadeau de mémé")],
)
def test_a_grandmother_has_many_names(language, seat, text):
    heard = room(language, {"Leo": "robot", seat: "tea"}).hears(text)
    assert heard == Reading(play=Move("steal", "Paul", seat))


def test_a_nickname_yields_to_a_player_of_that_name():
    heard = room(gifts={"Gran": "robot", "Grandma": "tea"}).hears("Paul steals from Grandma")
    assert heard == Reading(play=Move("steal", "Paul", "Grandma"))


def test_fred_may_put_his_question_as_a_question():
    asking = scrooge("en", {"Leo": "tea", "Hugo": "soap"}, ["Paul"], cards={"Hugo": "fred"})
    question = "Leo, will you trade with me?"
    assert asking.hears(question, by="Hugo") == Reading(play=Move("fred", "Hugo", "Leo"))
    assert asking.hears(question, by="Paul").play is None


def test_thousands_in_slang():
    income = Move("income", "Tom", details={"cents": 2000_00})
    assert bank("en", ["Zoe", "Tom"]).hears("Tom gets two grand").play == income
