from random import Random

import pytest

from benchmarks.typed import situation
from engine.protocol import Move
from messages.context import Speaker
from messages.intents import Reading
from messages.understanding.lexicon import lexicon_for
from messages.understanding.money import amount_alone, understand, vocabulary
from messages.understanding.tags import Banking
from tests.messages.understanding.tables import bank

PLAYERS = ["Zoe", "Tom", "Lily"]


@pytest.mark.parametrize(
    ("language", "text", "cents"),
    [
        ("fr", "quatre-vingt-dix", (90_00,)),
        ("fr", "septante et un euros", (71_00,)),
        ("fr", "douze euros cinquante.", (12_50,)),
        ("fr", "douze virgule cinq", (12_50,)),
        ("fr", "euh, mille cinq cents", (1500_00,)),
        ("fr", "cinquante centimes", (50,)),
        ("fr", "un euro", (1_00,)),
        ("fr", "un", ()),
        ("fr", "il est 20", ()),
        ("fr", "cent ?", ()),
        ("en", "a hundred and fifty", (150_00,)),
        ("en", "twelve fifty", (12_50,)),
        ("en", "one fifty", (150_00, 1_50)),
        ("en", "£150.", (150_00,)),
        ("en", "1.000", (1000_00, 1_00)),
        ("en", "about fifty", ()),
        ("en", "Tom gets fifty", ()),
        ("en", "9" * 5000, ()),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_amount_alone(language, text, cents):
    assert amount_alone(text, language) == cents


def test_a_child_speaks_only_for_their_own_seat():
    room = bank("en", PLAYERS)
    own = Move("income", "Tom", details={"cents": 50_00})
    assert room.hears("I get fifty", by="Tom", is_mc=False).play == own
    refused = Reading(answer="Only Tom or an MC can make that move.")
    assert room.hears("Tom gets fifty", by="Lily", is_mc=False) == refused


@pytest.mark.parametrize("text", ["So, gets 90.", "Kevin gets 90", "Tim gets 90"])
def test_money_never_goes_to_a_guessed_name(text):
    reading = bank("en", PLAYERS).hears(text)
    assert reading.play is None
    assert Move("income", "Tom", details={"cents": 90_00}) in reading.ask


def test_a_missing_or_impossible_amount_is_named():
    room = bank("en", PLAYERS)
    assert room.hears("Tom buys a gift").answer.startswith("How much?")
    assert "more than zero" in room.hears("Tom gets zero").answer
    assert "€100,000" in room.hears("Tom gets 100001").answer


def test_a_balance_is_told_with_the_referees_debts():
    game = situation("en", "eurofamily", 9)
    reading = understand(game.context, "how much do I owe?", Speaker("Tom", is_mc=False))
    assert reading.answer == "Tom: €1,900, 1 gift. Owes €515."


def test_the_referee_asks_for_what_the_boards_cannot_tell():
    room = bank("en", PLAYERS, "eurofamily")
    assert [m.details["member"] for m in room.hears("I buy a gift for 200").ask] == [1, 2, 3, 4, 5]
    assert [m.details["cents"] for m in room.hears("a penalty for Tom").ask] == [500_00, 1000_00]
    assert room.hears("Tom gets 50") == Reading(answer="Zoe is up.")


@pytest.mark.parametrize("game_name", ["till", "eurofamily"])
@pytest.mark.parametrize("language", ["fr", "en"])
def test_word_soup_only_ever_gives_well_formed_moves(language, game_name):
    rng, game = Random(3), situation(language, game_name, 9)
    phrases = sorted(" ".join(phrase) for phrase in lexicon_for(language, Banking).phrases)
    things = [*game.context.labels, "2", "15", "500", "0", "1.000", "1,2,3", "9" * 60, "-", "½"]
    assert all(name in vocabulary(game.context) for name in game.context.labels)
    moves = []
    for _ in range(700):
        text = " ".join(rng.choice(rng.choice([phrases, things])) for _ in range(4))
        speaker = Speaker(rng.choice(["Tom", None]), is_mc=rng.random() < 0.8)
        reading = understand(game.context, text, speaker)
        said = list(filter(None, (reading.play, *reading.ask)))
        assert speaker.is_mc or all(move.by == speaker.seat for move in said), text
        moves += said
    assert moves
    for move in moves:
        game.timeline.game.check_shape(move)
