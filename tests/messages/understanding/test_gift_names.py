import pytest

from engine.protocol import Move
from messages.intents import Manage, SetNotes, Task, Undo
from tests.messages.understanding.games import scrooge

UNWRAP, DONE = Move("unwrap", "Ben"), Move("done", "Ben")


def showing(language="en", then=(UNWRAP,)):
    return scrooge(language, {"Ana": None}, ["Ben", "Cleo"], then=then)


def names_after(room, text, gifts=(), **how):
    intent = room.hears(text, notes={"gift_names": list(gifts)}, **how)
    return intent.notes["gift_names"] if isinstance(intent, SetNotes) else None


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "robot", "robot"),
        ("en", "box of tea", "box of tea"),
        ("en", "A watering can!", "A watering can"),
        ("en", "it’s a card game", "a card game"),
        ("en", "a good book", "a good book"),
        ("en", "a Guess Who game", "a Guess Who game"),
        ("en", "a Lord of the Rings chess set", "a Lord of the Rings chess set"),
        ("en", "a Bob Marley CD", "a Bob Marley CD"),
        ("en", "an inflatable flamingo", "an inflatable flamingo"),
        ("fr", "un bon d'achat", "un bon d'achat"),
        ("fr", "un pull de Noël très moche", "un pull de Noël très moche"),
        ("fr", "le plaid", "le plaid"),
        ("fr", "un ouvre-bouteille", "un ouvre-bouteille"),
        ("fr", "un t-shirt", "un t-shirt"),
        ("fr", "C'est un jeu de cartes.", "un jeu de cartes"),
    ],
)
def test_a_reply_names_the_gift_that_is_being_shown(language, text, name):
    assert names_after(showing(language), text) == [None, name]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(
            ("en", text)
            for text in ("hahaha", "wow!", "a robot?", "I want it", "😂😂", "12", "Ana")
        ),
        *(("en", text) for text in ("the turkey is ready", "someone pass the wine", "Ben: lol")),
        *(
            ("fr", text)
            for text in (
                "trop bien",
                "Ana triche",
                "au voleur",
                "mdr",
                "un instant",
                "c'est moche",
                "la dinde est prête",
            )
        ),
    ],
)
def test_banter_names_nothing(language, text):
    assert names_after(showing(language), text) is None


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "Ben unwraps a teapot", "a teapot"),
        ("fr", "Ben ouvre un cadeau, c'est un robot", "un robot"),
        ("en", "Ben opens a big present", None),
    ],
)
def test_one_sentence_unwraps_and_names(language, text, name):
    heard = showing(language, then=()).hears(text)
    assert (heard.move, heard.then) == (UNWRAP, ())
    assert heard.notes == (name and {"gift_names": [None, name]})


def test_a_word_to_the_host_is_not_a_name():
    assert showing().plays("next") == [DONE]
    assert showing().hears("pause") == Manage(Task.PAUSE)
    assert showing().hears("undo") == Undo()


def test_a_name_can_be_undone():
    assert showing().hears("a robot").undo_label == 'the name "a robot"'


def test_a_name_may_come_later_or_for_an_earlier_gift():
    room = showing(then=(UNWRAP, DONE))
    assert names_after(room, "a robot") == [None, "a robot"]
    assert names_after(room, "ana : tea", [None, "a robot"]) == ["tea", "a robot"]


def test_a_name_is_only_replaced_on_purpose():
    gifts = [None, "a robot"]
    assert names_after(showing(), "bananas", gifts) is None
    assert names_after(showing(), "a real bargain", gifts) is None
    assert names_after(showing(), "no, it's a droid", gifts) == [None, "a droid"]
    assert names_after(showing(), "<b>wow</b>", gifts, step="fix:2") == [None, "<b>wow</b>"]


def test_names_go_into_a_record_and_come_back_clean():
    game = scrooge("en", {"Ana": "tea"}, ["Ben", "Cleo"], then=[UNWRAP]).game
    notes, untrusted = game.presenter.notes, {"gift_names": ["\u202etea", 7, "w" * 500]}

    assert notes.to_record(game.context) == {"gift_names": ["tea", None]}
    assert notes.from_record(untrusted) == {"gift_names": ["tea", None, "w" * 39 + "…"]}
    assert notes.from_record({"gift_names": "tea"}) == {}


@pytest.mark.parametrize(("language", "text"), [("en", "Ball unwraps."), ("fr", "Bol déballe.")])
def test_a_misheard_player_and_the_verb_are_no_name(language, text):
    game = scrooge(language, {"Leo": "robot"}, ["Paul", "Claire"], cards=False)

    (play,) = game.hears(text, by="Claire", spoken=True).plays

    assert (play.move.name, play.move.by, play.notes) == ("unwrap", "Paul", None)


def test_a_question_spelt_as_it_sounds_unwraps_nothing():
    game = scrooge("fr", {"Leo": "robot"}, ["Paul", "Claire"], cards=False)

    assert game.plays("Esque Paul déballe.", by="Claire", spoken=True) == []
