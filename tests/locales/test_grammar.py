"""French joins a value to the word before it, whichever message it is in."""

import pytest
from fluent.runtime import FluentResource

from messages.translator import Translator, translator_for


@pytest.mark.parametrize(
    "said",
    [
        *("d'Inès", "d'Élodie", "d'Hélène", "d'Henri", "d'Yves", "d'Œdipe", "d'ANA", "d'alex 2"),
        *("de Hugo", "de Harry", "de Yann", "de Paul", "de 🎅", "de 8"),
    ],
)
def test_a_name_is_joined_as_people_say_it(said):
    holder = said.removeprefix("d'").removeprefix("de ")

    assert translator_for("fr")("scrooge-theirs", the="le thé", holder=holder) == f"le thé {said}"


@pytest.mark.parametrize(
    ("message", "value", "said"),
    [
        ("Il faut que { $x } joue", "Inès", "Il faut qu'Inès joue"),
        ("Que { $x } joue", "Inès", "Qu'Inès joue"),
        ("Le prix de { $x }", "le robot", "Le prix du robot"),
        ("Pense à { $x }", "les gants", "Pense aux gants"),
        ("Le tour de { $x }", "Le Goff", "Le tour de Le Goff"),
        ("Demande { $x }", "Inès", "Demande Inès"),
        ("Voici { $x }", "la tasse de Inès", "Voici la tasse de Inès"),
    ],
)
def test_only_a_message_s_own_words_are_joined(message, value, said):
    french = Translator("fr")
    french._bundle.add_resource(FluentResource(f"tried = {message}"))

    assert french("tried", x=value) == said


def test_english_is_left_alone():
    assert translator_for("en")("scrooge-theirs", holder="Inès", name="tea") == "Inès's tea"
