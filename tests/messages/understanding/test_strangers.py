"""Names that are no card's, that two players share, or that are a part of a team's."""

import pytest

from engine.protocol import Move
from messages.intents import Manage, Task
from tests.messages.understanding.games import bank, scrooge
from tests.messages.understanding.test_lobby import in_lobby

TEAMS = ("Zoe & Ben", "Tom & Lila")


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "what does the Rudolph card do?"), ("fr", "que fait la carte Rudolph ?")],
)
def test_a_card_that_does_not_exist_gets_the_list_of_those_that_do(language, text):
    answers = (
        scrooge(language, {"Leo": "robot"}, ["Paul", "Zoe"]).hears(text),
        bank(language).hears(text),
    )
    for answer, card in zip(answers, ("Fezziwig", "Joker"), strict=True):
        told = getattr(answer, "panel", answer).text
        assert "Rudolph" in told and card in told


def test_a_first_name_that_two_players_share_is_asked_about():
    game = scrooge("en", {"Sam K": "robot", "Sam B": "tea"}, ["Paul"])
    offered = game.offers("Paul steals from Sam")
    assert sorted(move.target for move in offered) == ["Sam B", "Sam K"]
    assert game.plays("Paul takes Sam's tea") == [Move("steal", "Paul", "Sam B")]


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [("en", "Don't forget Gran", "Gran"), ("fr", "N'oublie pas Mamie", "Mamie")],
)
def test_somebody_not_to_forget_is_seated_in_a_lobby(language, text, name):
    assert in_lobby(language, text).names == (name,)


@pytest.mark.parametrize(
    ("language", "text", "seat", "label", "asks"),
    [
        ("fr", "renomme Ben en Benoît", TEAMS[0], "Zoe & Benoît", False),
        ("fr", "ajoute Léo à l'équipe de Tom", TEAMS[1], "Tom & Lila & Léo", True),
        ("en", "Leo joins Tom's team", TEAMS[1], "Tom & Lila & Leo", True),
        ("en", "Ben has gone home", TEAMS[0], "Zoe", True),
    ],
)
def test_a_member_changes_only_their_part_of_a_team(language, text, seat, label, asks):
    assert bank(language, TEAMS).hears(text) == Manage(Task.RENAME, seat, (label,), asks)


def test_a_strangers_move_that_the_rules_refuse_is_answered_with_their_name():
    assert "Kevin" in bank("fr").hears("Kevin paie 900").text


def test_a_gift_in_the_place_of_a_player_is_asked_about():
    game = scrooge("fr", {"Léo": "robot", "Zoé": "livre"}, ["Paul"])
    assert game.offers("Paul a volé le cadeau de livre") == [Move("steal", "Paul", "Zoé")]
