import pytest

from messages.intents import Play, SetNotes
from tests.engine.scrooge.room import deal, move
from tests.messages.scrooge.scenes import MC, PRESENTER, context


def showing():
    return deal(ana="", ben="", cleo="").opens("ana").play("ben unwrap")


def names_after(room, text, language="en", *, spoken=False, **screen):
    intent = PRESENTER.conversation.typed(
        context(room.timeline, language, **screen), text, MC, spoken
    )
    return intent.notes["gift_names"] if isinstance(intent, SetNotes) else None


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "robot", "robot"),
        ("en", "box of tea", "box of tea"),
        ("en", "A watering can!", "A watering can"),
        ("en", "it’s a card game", "a card game"),
        ("en", "<b>mug</b> & co", "<b>mug</b> & co"),
        ("fr", "le plaid", "le plaid"),
        ("fr", "un ouvre-bouteille", "un ouvre-bouteille"),
        ("fr", "un t-shirt", "un t-shirt"),
        ("fr", "C'est un jeu de cartes.", "un jeu de cartes"),
    ],
)
def test_a_reply_names_the_gift_that_is_being_shown(language, text, name):
    assert names_after(showing(), text, language) == [None, name]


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
                "c'est moche",
                "la dinde est prête",
            )
        ),
    ],
)
def test_banter_names_nothing(language, text):
    assert names_after(showing(), text, language) is None


def test_a_voice_note_names_nothing():
    assert names_after(showing(), "a robot", spoken=True) is None
    assert names_after(showing(), "a robot", spoken=True, step="fix:1") is None


def test_a_move_is_not_a_name():
    assert PRESENTER.conversation.typed(context(showing().timeline), "next", MC, False) == Play(
        move("ben done")
    )


def test_a_name_may_come_later_or_for_an_earlier_gift():
    room = showing().play("ben done")

    assert names_after(room, "a robot") == [None, "a robot"]
    assert names_after(room, "ana : tea", gifts=[None, "a robot"]) == ["tea", "a robot"]


def test_a_name_is_only_replaced_on_purpose():
    gifts = [None, "a robot"]

    assert names_after(showing(), "bananas", gifts=gifts) is None
    assert names_after(showing(), "a droid", gifts=gifts) == [None, "a droid"]
    assert names_after(showing().play("ben done"), "a droid", gifts=gifts) is None
    assert names_after(showing(), "wow", gifts=gifts, step="fix:2") == [None, "wow"]


def test_names_go_into_a_record_and_come_back_clean():
    extras = PRESENTER.notes.to_record(context(showing().timeline, gifts=["tea"]))
    untrusted = {"gift_names": ["\u202etea", 7, "w" * 500]}

    assert extras == {"gift_names": ["tea", None]}
    assert PRESENTER.notes.from_record(untrusted) == {"gift_names": ["tea", None, "w" * 39 + "…"]}
    assert PRESENTER.notes.from_record({"gift_names": "tea"}) == {}
