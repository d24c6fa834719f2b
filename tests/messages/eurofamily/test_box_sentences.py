import pytest

from messages.eurofamily.memory import box, families
from messages.intents import OpenStep
from tests.messages.eurofamily.counter import PRESENTER, Counter

SAID = {
    "en": {
        "family": "Ana takes the Music family",
        "first": "Ana buys a guitar for her daughter for 120",
        "mishap": "a 15 euro mishap on Ana's daughter",
        "goal": "Ana is saving for the guitar",
        "known": ("Ana buys the guitar", "a mishap on Ana's daughter"),
        "name": ("the father's present is a kite", "kite"),
        "counting": ("turn on counting mode for Tom", "counting mode off"),
        "talk": ("I love the music", "my son is late"),
    },
    "fr": {
        "family": "Ana prend la famille Musique",
        "first": "Ana achète une guitare pour sa fille à 120",
        "mishap": "un imprévu de 15 euros sur la fille d'Ana",
        "goal": "Ana économise pour la guitare",
        "known": ("Ana achète la guitare", "un imprévu sur la fille d'Ana"),
        "name": ("le cadeau du père est un tricot", "tricot"),
        "counting": ("active le mode monnaie pour Tom", "désactive le mode monnaie"),
        "talk": ("j'adore la musique", "ma fille est en retard"),
    },
}
BOTH = pytest.mark.parametrize("language", SAID)


@BOTH
def test_a_second_game_needs_no_price_said(language):
    said, counter = SAID[language], Counter(("Ana", "Tom"), language, referee=True)
    counter.type(said["family"], "200", "200", said["first"], said["mishap"])
    again = counter.next_game()
    again.type(said["goal"])
    assert PRESENTER.tv(again.context).tiles[0].purse.crest.key == "music"
    assert "120" in PRESENTER.tv(again.context).tiles[0].purse.goal.missing
    again.type("200", "200", *said["known"])
    assert again.timeline.moves() == counter.timeline.moves()
    assert [move.details.get("member") for move in again.timeline.moves()] == [None, None, 4, 4]


@BOTH
def test_names_and_counting_are_set_by_sentence_and_never_by_talk(language):
    said, counter = SAID[language], Counter(("Ana", "Tom"), language)
    counter.type("200", "Ana")
    assert [counter.type(text) for text in said["talk"]] == [None, None]
    counter.type(said["name"][0])
    assert box.presents_of(counter.context, "s1")[1].name == said["name"][1]
    for text, counts in zip(said["counting"], (True, False), strict=True):
        counter.type(text)
        assert families.choices(counter.context)["s2"].counts is counts


def test_an_unknown_price_is_asked_for_and_never_invented():
    counter = Counter(("Ana", "Tom"), referee=True)
    counter.type("200", "200")
    assert isinstance(counter.type("Ana buys a present for her mum"), OpenStep)
    assert counter.type("45").move.details == {"member": 2, "cents": 4500}


def test_at_the_till_a_third_gift_is_no_member_and_a_nice_one_has_no_name():
    counter = Counter(("Ana", "Tom"))
    counter.type("200", "Ana buys her third gift for 10", "Ana buys a nice present for 20")
    assert [move.details for move in counter.timeline.moves()[1:]] == [
        {"cents": 1000},
        {"cents": 2000},
    ]
    assert not any(each.name for each in box.presents_of(counter.context, "s1").values())
