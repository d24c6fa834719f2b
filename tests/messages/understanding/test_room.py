"""Running the room, in a game and in its lobby."""

import pytest

from messages.catalogue import PRESENTERS
from messages.context import LobbyContext, Speaker
from messages.intents import AddNames, Choose, Manage, Popup, SetOptions, Task
from messages.translator import translator_for
from messages.ui.panel import Answer
from messages.understanding.reader import read_game_choice, read_in_lobby
from tests.messages.understanding.games import bank, scrooge


def in_lobby(game, language, text):
    lobby = LobbyContext(translator_for(language), {"s1": "Claire", "s2": "Tom"}, ("Claire",), {})
    return read_in_lobby(PRESENTERS[game], lobby, text, Speaker("s1", True), spoken=False)


@pytest.mark.parametrize(
    ("language", "text", "task"),
    [
        ("fr", "Nadine vient d'arriver", Manage(Task.ADD, names=("Nadine",))),
        ("en", "add Omar and Lucy", Manage(Task.ADD, names=("Omar", "Lucy"))),
        ("en", "Tom has gone home", Manage(Task.REMOVE, "Tom")),
        ("fr", "renomme Tom en Thomas", Manage(Task.RENAME, "Tom", ("Thomas",))),
        ("en", "make Tom an MC", Manage(Task.ADD_MC, "Tom")),
        ("fr", "pause, on passe à table", Manage(Task.PAUSE)),
        ("en", "that's it, game over", Manage(Task.END)),
    ],
)
def test_a_task_is_understood_in_either_game(language, text, task):
    assert scrooge(language, {"Tom": "robot"}, ["Zoe", "Lily"]).hears(text) == task
    assert bank(language).hears(text) == task


def test_going_on_means_what_the_game_is_waiting_for():
    game = scrooge("en", {}, ["Zoe", "Tom"])
    assert game.hears("let's go", started=False) == Manage(Task.START)
    assert game.hears("let's carry on", paused=True) == Manage(Task.RESUME)
    assert game.hears("let's carry on") is None


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [("en", "yes", Answer.YES), ("fr", "non", Answer.NO), ("en", "the second one", 2),
     ("fr", "le dernier", -1)],
)  # fmt: skip
def test_a_question_is_answered(language, text, answer):
    assert bank(language).hears(text, has_question=True) == Choose(answer)


@pytest.mark.parametrize("text", ["Will", "Belle", "Rose", "Ana, Ben, Cleo", "Ana\nBen"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_names_reach_the_lobby(language, text):
    assert in_lobby("scrooge", language, text) == AddNames(tuple(text.replace(",", "").split()))


@pytest.mark.parametrize(
    ("game", "language", "text", "options"),
    [
        ("scrooge", "en", "without cards", {"cards": False}),
        (
            "scrooge",
            "fr",
            "sans cartes et pas de tour final",
            {"cards": False, "final_round": False},
        ),
        ("scrooge", "en", "freeze after 2 steals", {"steals_to_freeze": 2}),
        ("eurofamily", "en", "with the referee", {"referee": True}),
        ("eurofamily", "fr", "sans arbitre", {"referee": False}),
    ],
)
def test_settings_are_changed_by_a_sentence(game, language, text, options):
    heard = in_lobby(game, language, text)
    assert isinstance(heard, SetOptions)
    assert {key: heard.options[key] for key in options} == options


def test_the_lobby_starts_removes_and_explains():
    assert in_lobby("scrooge", "fr", "on commence") == Manage(Task.START)
    assert in_lobby("scrooge", "en", "remove Tom") == Manage(Task.REMOVE, "s2")
    answer = in_lobby("scrooge", "en", "what does Belle do?")
    assert isinstance(answer, Popup) and "Belle" in answer.text


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("let's play Scrooge", "scrooge"),
        ("on joue à Eurofamily", "eurofamily"),
        ("white elephant please", "whiteelephant"),
        ("what is Scrooge?", None),
        ("let's eat", None),
        ("", None),
    ],
)
def test_a_game_is_chosen_by_a_sentence(text, game):
    assert read_game_choice(text, "en", PRESENTERS) == game
