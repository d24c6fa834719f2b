import pytest

from messages.text.names import MAX_LABEL, clean_text, name_key, unique_label


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\u200b", "\u200d\ufe0f", "\u202e \u0301"])
def test_an_invisible_name_is_no_name(blank):
    assert clean_text(blank, MAX_LABEL) == ""


def test_a_name_loses_its_tricks_and_its_excess():
    assert clean_text("\u202eZo\u200bé\x00\n B", MAX_LABEL) == "Zoé B"
    assert clean_text("x" * 200, MAX_LABEL) == "x" * 23 + "…"
    assert len(clean_text("x" + "\u0316" * 50, MAX_LABEL)) == 4


def test_labels_stay_unique_and_short():
    taken = []
    for _ in range(12):
        taken.append(unique_label("Alex", taken, "Martin"))
        taken.append(unique_label("x" * MAX_LABEL, taken))
    assert taken[:8:2] == ["Alex", "Alex M.", "Alex Martin", "Alex 2"]
    assert len(set(taken)) == 24
    assert max(map(len, taken)) == MAX_LABEL


@pytest.mark.parametrize(
    ("one", "other"), [("O'Neil", "O’Neil"), ("Jean-Luc", "jean luc"), ("Zoé", "ZOE"), ("🦊", "🦊")]
)
def test_names_that_sound_alike_are_namesakes(one, other):
    assert name_key(one) == name_key(other)
    assert unique_label(other, [one]) == f"{other} 2"


def test_different_names_are_not_namesakes():
    names = ["Alex", "Alex M.", "Alex 2", "🦊", "🐻", "...", "-"]

    assert len(set(map(name_key, names))) == len(names)
