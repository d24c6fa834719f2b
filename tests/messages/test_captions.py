import pytest

from messages.photos import Subject
from messages.phrases.captions import Caption, read_caption

LABELS = {"s1": "Léo", "s2": "Ana", "s3": "Jean-Luc", "s4": "Tom", "s5": "Zoé"}
SUBJECTS = [
    Subject("0", 1, "s1", "", "un robot"),
    Subject("1", 2, "s2", "", "red candle"),
    Subject("2", 3, "s3", ""),
    Subject("3", 4, "s4", ""),
]


def read(text):
    return read_caption(text, SUBJECTS, LABELS, "s2")


@pytest.mark.parametrize(
    ("text", "key", "name"),
    [
        ("leo", "0", ""),
        ("Le robot", "0", ""),
        ("le robot de Léo", "0", ""),
        ("le cadeau d’Ana", "1", ""),
        ("mine!", "1", ""),
        ("Jean Luc's gift", "2", ""),
        ("#3", "2", ""),
        ("cadeau n° 3", "2", ""),
        ("Jean-Luc : une théière", "2", "une théière"),
        ("3 - socks 🧦", "2", "socks"),
        ("Tom's scarf", "3", "scarf"),
        ("la boîte de chocolats de Tom", "3", "la boîte de chocolats"),
    ],
)
def test_a_caption_points_at_one_gift(text, key, name):
    assert read(text) == Caption((key,), name=name)


@pytest.mark.parametrize(
    "text", ["Zoé", "9", "from Léo", "Ana and Tom", "a robot", "candle", "Léo adore", "2, 3"]
)
def test_a_caption_that_may_mean_another_gift_is_doubtful(text):
    assert read(text).is_doubtful


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a teapot!", "a teapot"),
        ("des chaussettes", "des chaussettes"),
        ("woolly hat", "woolly hat"),
        ("Trop beau !", ""),
        ("best gift ever", ""),
        ("who brought that?", ""),
        ("😂😂", ""),
        ("a " + "very " * 300, ""),
    ],
)
def test_any_other_caption_is_a_name_unless_it_is_a_remark(text, name):
    assert read(text) == Caption(name=name)
