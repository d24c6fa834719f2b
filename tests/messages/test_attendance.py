import pytest

from host.party.views.invitation import ANSWER_LABELS
from messages.phrases.attendance import read_attendance
from messages.translator import languages, translator_for


@pytest.mark.parametrize("language", languages())
def test_each_buttons_label_is_an_answer(language):
    for attendance, key in ANSWER_LABELS.items():
        assert read_attendance(translator_for(language)(key), is_asked=False) == attendance


@pytest.mark.parametrize(
    ("text", "asked", "unasked"),
    [
        ("Yes, count me in! 🎉", "yes", "yes"),
        ("sorry, I cant come", "no", "no"),
        ("Désolée, je ne peux pas venir", "no", "no"),
        ("peut etre", "maybe", "maybe"),
        ("Oui merci", "yes", None),
        ("No", "no", None),
        ("Maybe?", None, None),
        ("Yes, I can't come", None, None),
        ("Gran can't come", None, None),
        ("Thanks", None, None),
        ("Noé", None, None),
    ],
)
def test_only_a_plain_answer_is_read(text, asked, unasked):
    assert read_attendance(text, is_asked=True) == asked
    assert read_attendance(text, is_asked=False) == unasked
