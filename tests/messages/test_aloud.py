import pytest

from messages.text.aloud import first_sentences, for_the_ear
from messages.translator import translator_for

NAMES = ("Léo", "Jean-Baptiste", "Inès", "JP")


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("en", "No. 5: LÉO, you're up!", "Number 5: Léo, you're up!"),
        ("fr", "N°\xa05\xa0: à toi, JEAN-BAPTISTE\xa0!", "Numéro 5 : à toi, Jean-Baptiste !"),
        ("en", "No. 3 players are left.", "No. 3 players are left."),
        ("en", "An MC gave JP a DVD and a ROBOT", "An MC gave JP a DVD and a Robot."),
        ("en", "Léo · robot ●○○", "Léo, robot."),
        (
            "en",
            "🧊 Frozen: the mug (Inès), a hat 👩‍🎤 (red)",
            "Frozen: the mug with Inès, a hat, red.",
        ),
        ("en", "Ana & Ben: 1,200 + 50 = €1,250", "Ana and Ben: 1,200 plus 50 makes 1,250 euros."),
        ("fr", "1\xa0250,50\xa0€, puis 0\xa0€ et 1\xa0€", "1250 euros 50, puis 0 euro et 1 euro."),
        ("en", "€0.05, €1 or €250,000.", "5 cents, 1 euro or 250,000 euros."),
        (
            "en",
            "Tap ⋯, then “Start ▶”. ↩ undoes.",
            "Tap the menu, then Start. The undo button undoes.",
        ),
        ("fr", "Tour 3/8 · volé 1 fois, pas 21 fois", "Tour 3 sur 8, volé une fois, pas 21 fois."),
        ("en", "Last chance…\n<b>Go</b> *now*", "Last chance. B Go b now."),
        ("en", "Your move, 🎅!", "Your move!"),
        ("en", "🎁 ○○○", ""),
    ],
)
def test_written_text_is_said_as_a_person_would(language, written, said):
    assert for_the_ear(translator_for(language), written, NAMES) == said


def test_a_long_text_stops_at_the_end_of_a_sentence():
    assert first_sentences("One two. Three? Four five.", 16) == "One two. Three?"
    assert first_sentences("One two. Three?", 3) == "One two."
