"""In a lobby, people list the players as they would aloud."""

import pytest

from messages.catalogue import PRESENTERS
from messages.context import LobbyContext, Speaker
from messages.intents import AddNames
from messages.lists import NameList
from messages.lists.sentences import read_sentence_of_names
from messages.translator import translator_for
from messages.understanding.reader import read_in_lobby


def in_lobby(game, language, text, name="Claire"):
    lobby = LobbyContext(translator_for(language), {}, ("Claire",), {})
    return read_in_lobby(PRESENTERS[game], lobby, text, Speaker(None, True, name), spoken=False)


@pytest.mark.parametrize("game", ["whiteelephant", "eurofamily"])
@pytest.mark.parametrize(
    ("language", "text", "names"),
    [
        ("en", "there's me, Gran, Leo and Priya", "Claire Gran Leo Priya"),
        ("en", "Leo and I are playing", "Leo Claire"),
        ("en", "ok so it's Ana, Will and Cleo", "Ana Will Cleo"),
        ("en", "Ana and Ben will be playing with Cleo", "Ana Ben Cleo"),
        ("en", "Ana goes first, then Ben, then Cleo", "Ana Ben Cleo"),
        ("en", "Ana versus Ben", "Ana Ben"),
        ("en", "Ana, Ben and their kids Leo and Mia", "Ana Ben Leo Mia"),
        ("fr", "Zoé et Tom jouent, avec Lila", "Zoé Tom Lila"),
        ("fr", "Zoé, Tom et moi", "Zoé Tom Claire"),
        ("fr", "on va jouer à trois Zoé Tom et Lila", "Zoé Tom Lila"),
        ("fr", "d'abord Zoé, ensuite Jean-Luc et enfin Lila.", "Zoé Jean-Luc Lila"),
        ("fr", "mon fils Léo et ma fille Mia", "Léo Mia"),
    ],
)
def test_everybody_in_the_sentence_is_seated_in_order(game, language, text, names):
    assert in_lobby(game, language, text) == AddNames(tuple(names.split()))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("we have Alex A, Alex B and Uncle Bob", ("Alex A", "Alex B", "Uncle Bob")),
        ("on a Marie Le Gall et Tom", ("Marie Le Gall", "Tom")),
        ("we have Ana, Tom and Do Yun", ("Ana", "Tom", "Do Yun")),
    ],
)
def test_a_name_keeps_the_words_that_could_be_phrasing(text, names):
    assert read_sentence_of_names(text, "").names == names


@pytest.mark.parametrize(
    "text",
    [
        "Ana, Ben and Cleo",
        "we are Ana & Ben, Cleo & Dev",
        "Ana and Ben are not playing",
        "are Ana and Ben playing?",
        "thanks Ana and Ben",
        "with crackers and stilton",
        "we have Ana, Do and Tom",
        "ok Tom",
    ],
)
def test_plain_lists_teams_and_other_talk_are_left_to_the_other_readers(text):
    assert read_sentence_of_names(text, "Claire") == NameList()


def test_it_asks_first_when_the_speaker_has_no_name_or_there_may_be_teams():
    assert in_lobby("scrooge", "en", "me, Ana and Ben", name="") == AddNames(("Ana", "Ben"), True)
    assert in_lobby("eurofamily", "en", "Ana and Ben against Cleo and Dev").doubtful


@pytest.mark.parametrize(
    "text", ["opens a pair of slippers", "Leo juggles a heap of slippers", "pass the salt"]
)
def test_a_remark_is_never_seated_as_one_long_name(text):
    intent = in_lobby("scrooge", "en", text)

    assert not isinstance(intent, AddNames) or intent.doubtful


def test_me_is_whoever_wrote_it(bot):
    claire = bot.telegram.user("Claire")
    claire.command(claire.private, "/whiteelephant")
    claire.say(claire.private, "there's me, Gran and Leo")

    assert "Claire, Gran, Leo" in claire.private.wait_for("3 players").text


def test_a_lobby_that_could_start_says_how_when_it_does_not_follow(bot):
    claire = bot.telegram.user("Claire")
    claire.command(claire.private, "/whiteelephant")
    claire.say(claire.private, "Gran, Leo, Sam")
    claire.say(claire.private, "the turkey is nearly ready")

    assert "let's start" in claire.private.wait_for("nothing has changed").text
