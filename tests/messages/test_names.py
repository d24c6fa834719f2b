import pytest

from messages.names import MAX_LABEL, clean_text, split_names, unique_label


@pytest.mark.parametrize(
    "typed",
    [
        "Claire, Jean-Paul, Mamie Jo, Léo",
        "Claire,Jean-Paul,Mamie Jo,Léo,",
        "Claire\r\nJean-Paul\r\n\r\nMamie Jo\r\nLéo\r\n",
        "Claire, Jean-Paul, Mamie Jo et Léo.",
        "Claire, Jean-Paul, Mamie Jo, and Léo!",
        "Claire ; Jean-Paul ; Mamie Jo & Léo",
        "Claire / Jean-Paul / Mamie Jo + Léo",
        "Claire - Jean-Paul - Mamie Jo - Léo",
        "1. Claire\n2. Jean-Paul\n3) Mamie Jo\n4 - Léo",
        "1. Claire 2. Jean-Paul 3. Mamie Jo 4. Léo",
        "1 Claire\n2 Jean-Paul\n3-Mamie Jo\n10.Léo",
        "- Claire\n* Jean-Paul\n• Mamie Jo\n– Léo",
        "Claire\tJean-Paul\tMamie Jo\tLéo",
        "Les invités : Claire, Jean-Paul, Mamie Jo ET Léo",
        "\ufeffClaire,\xa0Jean-Paul, Mamie\xa0Jo, Le\u0301o",
    ],
)
def test_a_list_is_read_however_it_is_typed(typed):
    assert split_names(typed) == ["Claire", "Jean-Paul", "Mamie Jo", "Léo"]


@pytest.mark.parametrize(
    "name",
    ["<b>Zoé</b> & co", "Alex M.", "Étienne", "Andy", "=1+1", "R2D2", "👨\u200d👩\u200d👧", "李明"],
)
def test_an_odd_name_stays_one_name(name):
    assert split_names(f"Ana, {name}") == ["Ana", name]


def test_spaces_part_names_only_when_nothing_else_does():
    assert split_names("Zoé Tom Alex M. et Papa", spaces=True) == ["Zoé", "Tom", "Alex M.", "Papa"]
    assert split_names("Mamie Jo, Tom", spaces=True) == ["Mamie Jo", "Tom"]
    assert split_names("Claire Paul Mamie Léo") == ["Claire", "Paul", "Mamie", "Léo"]
    assert split_names("Anne Marie de la Tour") == ["Anne Marie de la Tour"]
    assert split_names("Mamie Jo et Tonton Marc") == ["Mamie Jo", "Tonton Marc"]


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
