"""Anybody's name must work, as any gift's must, however like a word of the game it is."""

import pytest

from engine.protocol import Move
from tests.messages.understanding.games import bank, money, scrooge

NAMES = """
    Will, Bill, Rob, Nick, Mark, May, Hope, Grant, Chance, Penny, Sue, Pat, Drew, Max, Don, Ben,
    Jo, Al, Ed, Eli, Ana, Lou, Dev, Kai, Fay, Tim, Bob, Fred, Belle, Marley, Martha, Jack, Robin,
    Pierre, Rose, Blanche, Noël, Aimé, Désirée, Sacha, Maud, Jean-Luc, Anne-So, N'Golo, O'Brien,
    Tante Jo, Uncle Bill, Le Chef, Big Tom, Maman, Papi, Mum, Øyvind, Łukasz, Nguyễn, Дима, 李明,
    Yasmine, Gaëlle, Côme, Lætitia, Ulysse, Victoire, Prune, Sam 2, R2D2, DJ, Les Dupont, Zoé 🎄
"""
NAMES = [name.strip() for name in NAMES.split(",")]
SAYINGS = {
    "fr": ("{0} vole le robot de {1}", "{0} pique le cadeau à {1}", "{1} se fait voler par {0}"),
    "en": ("{0} steals {1}'s robot", "{0} takes the gift from {1}", "{1} is robbed by {0}"),
}
GIFTS = {
    "fr": ["thé", "vin", "jeu de cartes", "carte cadeau", "bouteille de vin", "ouvre-bouteille",
           "verre à bière", "CD de Bob Marley", "bon d'achat", "puzzle 1000 pièces", "porte-clés"],
    "en": ["tea", "wine", "deck of cards", "gift card", "bottle of wine", "can opener",
           "photo frame", "Bob Marley CD", "keep cup", "1000 piece puzzle", "No. 5 perfume"],
}  # fmt: skip


@pytest.mark.parametrize("language", SAYINGS)
@pytest.mark.slow
def test_every_name_can_steal_and_be_robbed(language):
    misread = []
    for name in NAMES:
        for thief, victim in ((name, "Hector"), ("Hector", name)):
            room = scrooge(language, {victim: "robot", "Irma": "mug"}, [thief, "Gustave"])
            texts = (saying.format(thief, victim) for saying in SAYINGS[language])
            steal = Move("steal", thief, victim)
            misread += [text for text in texts if room.plays(text, by="Irma") != [steal]]
    assert misread == []


@pytest.mark.parametrize(
    ("language", "gets", "pays"), [("fr", "reçoit", "paie"), ("en", "gets", "pays")]
)
@pytest.mark.slow
def test_every_name_can_use_the_till(language, gets, pays):
    misread = []
    for name in NAMES:
        room = bank(language, ["Hector", name])
        for verb, kind in ((gets, "income"), (pays, "pay")):
            if room.plays(f"{name} {verb} 50") != [money(kind, name, 50)]:
                misread.append(f"{name} {verb}")
    assert misread == []


@pytest.mark.parametrize(("language", "takes"), [("fr", "Paul prend le"), ("en", "Paul takes the")])
def test_every_gift_can_be_taken_by_its_name(language, takes):
    for gift in GIFTS[language]:
        room = scrooge(language, {"Léo": gift, "Irma": "mug"}, ["Paul"])
        assert room.plays(f"{takes} {gift}") == [Move("steal", "Paul", "Léo")], gift


def test_a_gift_is_any_gift_even_beside_a_gift_card():
    room = scrooge("en", {"Leo": "gift card", "Irma": "mug"}, ["Paul"])
    assert {move.target for move in room.offers("Paul steals a gift")} == {"Leo", "Irma"}


def test_near_names_are_told_apart_when_exact_and_asked_about_when_not():
    room = scrooge("fr", {"Léo": "robot", "Léa": "mug"}, ["Paul"])
    assert room.plays("Paul vole Lea") == [Move("steal", "Paul", "Léa")]
    assert {move.target for move in room.offers("Paul vole Lée")} == {"Léo", "Léa"}
    assert room.plays("Paul vole le mug de Lée") == [Move("steal", "Paul", "Léa")]


def test_plain_alex_may_be_either_alex():
    room = scrooge("en", {"Alex": "robot", "Alex M.": "mug"}, ["Paul"])
    assert {move.target for move in room.offers("Paul steals from Alex")} == {"Alex", "Alex M."}
    assert room.plays("Paul steals Alex's robot") == [Move("steal", "Paul", "Alex")]
    assert room.plays("Paul steals from Alex M.") == [Move("steal", "Paul", "Alex M.")]


def test_a_name_and_a_gift_that_disagree_are_both_offered():
    room = scrooge("en", {"Leo": "robot", "Gran": "tea"}, ["Paul"])
    assert {move.target for move in room.offers("Paul steals Gran's robot")} == {"Leo", "Gran"}


def test_a_player_whose_name_is_a_word_is_not_lost_among_the_words():
    french = scrooge("fr", {"Léo": "robot"}, ["Paul", "Ben"])
    assert french.plays("Ben vole le robot") == [Move("steal", "Ben", "Léo")]
    assert french.plays("bon ben Paul vole le robot") == [Move("steal", "Paul", "Léo")]
    english = scrooge("en", {"Leo": "robot"}, ["Will", "Paul"])
    assert english.plays("Paul will steal the robot") == []
    assert english.plays("I will steal the robot", by="Paul") == []


@pytest.mark.parametrize(
    ("language", "seat", "text"),
    [("en", "Gran", "Paul steals from Grandma"), ("fr", "Mamie", "Paul vole le cadeau de mémé")],
)
def test_a_grandmother_has_many_names(language, seat, text):
    room = scrooge(language, {"Leo": "robot", seat: "tea"}, ["Paul"])
    assert room.plays(text) == [Move("steal", "Paul", seat)]


def test_a_name_that_is_also_a_filler_gets_its_own_money():
    till = bank("fr", ["Lila", "Zoé & Ben"])
    assert till.plays("Ben gagne 500") == [money("income", "Zoé & Ben", 500)]
    assert till.plays("ben Lila gagne 500") == [money("income", "Lila", 500)]


def test_a_nickname_yields_to_a_player_of_that_name():
    room = scrooge("en", {"Gran": "robot", "Grandma": "tea"}, ["Paul"])
    assert room.plays("Paul steals from Grandma") == [Move("steal", "Paul", "Grandma")]
