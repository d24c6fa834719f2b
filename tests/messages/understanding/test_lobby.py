"""Sentences before the deal: house rules, the explanation, and words that are no names."""

import pytest

from messages.catalogue import PRESENTERS
from messages.context import LobbyContext, Speaker
from messages.intents import AddNames, Manage, SetOptions, Task
from messages.translator import translator_for
from messages.understanding.reader import read_in_lobby


def in_lobby(language, text, game="whiteelephant"):
    presenter, labels = PRESENTERS[game], {"s1": "Claire", "s2": "Tom"}
    tr = translator_for(language).for_game(game)
    lobby = LobbyContext(tr, labels, ("Claire",), dict(presenter.first_options))
    return read_in_lobby(presenter, lobby, text, Speaker("s1", True), spoken=False)


@pytest.mark.parametrize(
    ("language", "text", "rule", "value"),
    [
        ("en", "no more than 2 steals in a row", "steals_per_round", 2),
        ("en", "a gift can be stolen twice in the same round", "safe_for_round", False),
        ("en", "only one swap at the end", "final_swaps", 1),
        ("en", "keep the order secret", "public_order", False),
        ("en", "30 seconds per turn", "turn_seconds", 30),
        ("fr", "pas plus de 2 vols de suite", "steals_per_round", 2),
        ("fr", "un cadeau peut être revolé dans le même tour", "safe_for_round", False),
        ("fr", "un seul échange à la fin", "final_swaps", 1),
        ("fr", "garde l'ordre secret", "public_order", False),
        ("fr", "une minute par tour", "turn_seconds", 60),
    ],
)
def test_a_house_rule_is_set_by_a_sentence(language, text, rule, value):
    heard = in_lobby(language, text)
    assert isinstance(heard, SetOptions) and heard.options.get(rule, False) == value


@pytest.mark.parametrize(
    ("language", "text", "task"),
    [
        ("en", "explain the game", Task.EXPLAIN),
        ("en", "skip the explanation", Task.STOP_EXPLAINING),
        ("en", "say that again", Task.REPEAT),
        ("fr", "explique le jeu", Task.EXPLAIN),
        ("fr", "passe les explications", Task.STOP_EXPLAINING),
        ("fr", "tu peux répéter ?", Task.REPEAT),
    ],
)
@pytest.mark.parametrize("game", PRESENTERS)
def test_the_explanation_is_started_skipped_and_repeated(game, language, text, task):
    assert in_lobby(language, text, game) == Manage(task)


@pytest.mark.parametrize(
    ("language", "word"), [("en", "blorp"), ("en", "Thanks"), ("fr", "saucisses"), ("fr", "Bravo")]
)
def test_a_lone_word_that_may_be_no_name_seats_nobody_unasked(language, word):
    heard = in_lobby(language, word)
    assert not isinstance(heard, AddNames) or heard.doubtful


@pytest.mark.parametrize(("language", "text"), [("en", "who's playing?"), ("fr", "qui joue ?")])
def test_who_is_playing_gets_the_names(language, text):
    assert "Tom" in in_lobby(language, text).text
