from dataclasses import replace
from random import Random

import pytest

from benchmarks.typed import cases, situation
from engine.protocol import Move, Refused
from engine.record import Record
from engine.scrooge import offered
from engine.scrooge.moves import card_of
from messages.context import Speaker
from messages.intents import Reading
from messages.replay import replay
from messages.understanding.lexicon import lexicon_for
from messages.understanding.scrooge import vocabulary
from messages.understanding.tags import Gifting
from tests.messages.understanding.tables import scrooge

GIFTS = {"Leo": "robot", "Gran": "tea"}
STEAL = Move("steal", "Paul", "Leo")


@pytest.fixture
def room():
    return scrooge("en", GIFTS, ["Paul", "Zoe"])


def test_a_player_speaks_only_for_their_own_seat(room):
    assert room.hears("I steal the robot", is_mc=False).play == STEAL
    for_another = room.hears("Paul steals the robot", by="Zoe", is_mc=False)
    assert for_another == Reading(answer="Only Paul or an MC can make that move.")
    assert room.hears("I steal the robot", by="Zoe", is_mc=False) == Reading(answer="Paul is up.")
    assert room.hears("Gran plays her card", by="Zoe", is_mc=False).ask == ()


def test_an_mc_who_says_i_is_asked_whether_the_player_spoke(room):
    room.speaker = None
    assert room.hears("I steal the robot") == Reading(ask=(STEAL,))
    assert room.hears("I'll unwrap") == Reading(ask=(Move("unwrap", "Paul"),))
    assert room.hears("Paul steals the robot").play == STEAL


def test_a_clear_move_that_is_not_on_offer_is_explained():
    room = scrooge("en", GIFTS, ["Paul", "Zoe"], then=[STEAL])
    assert "already stolen this round" in room.hears("Leo steals the robot").answer
    assert room.hears("Leo steals from Zoe").answer == "Zoe has no gift."
    assert room.hears("Zoe unwraps").answer == "Leo is up."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("whose turn is it?", "Paul is up."),
        ("who has the tea", "Tea: Gran has it."),
        ("what does Zoe have?", "Zoe has no gift."),
        ("how many gifts are left", "2 gifts are still wrapped."),
        ("how many times has the robot been stolen?", "Robot: never stolen."),
        ("what's frozen?", "Nothing is frozen."),
        ("what can I steal?", "Up for stealing: robot and tea."),
    ],
)
def test_questions_are_answered(room, question, answer):
    assert room.hears(question) == Reading(answer=answer)


def test_undo_may_name_only_the_last_move(room):
    assert room.hears("oops, undo that") == Reading(undo=True)
    assert room.hears("undo Gran's move") == Reading(undo=True)
    assert "only take back the last move" in room.hears("undo Leo's move").answer
    assert room.hears("don't undo") == Reading()


def test_a_card_that_is_face_up_takes_its_target_without_a_second_question():
    declared = [Move("declare", "Leo")]
    room = scrooge("en", GIFTS, ["Paul"], cards={"Leo": "past"}, then=declared)
    assert room.hears("I swap with Gran", by="Leo").play == Move("past", "Leo", "Gran")
    assert room.hears("not Gran", by="Leo") == Reading()


def test_bob_is_announced_without_a_place_unless_he_says_one(room):
    declare = Move("declare", "Zoe", details={"card": "bob"})
    assert room.hears("I am Bob", by="Zoe") == Reading(ask=(declare,))


@pytest.mark.parametrize("name", ["a robot", "a deck of cards", "a Bob Marley CD", "keep cup"])
def test_a_name_for_the_gift_being_shown_is_left_alone(name):
    room = scrooge("en", GIFTS, ["Paul", "Zoe"], then=[Move("unwrap", "Paul")])
    assert room.hears(name) == Reading()


def test_a_crowd_gets_a_question_rather_than_a_wall_of_buttons():
    room = scrooge("en", {f"Guest {number}": None for number in range(1, 30)}, ["Paul"])
    assert room.hears("Paul steals") == Reading(answer="From whom? Say their name, or the gift's.")
    assert room.hears("Paul steals from Guest 17").play == Move("steal", "Paul", "Guest 17")
    assert len(vocabulary(room.game.context).split()) < 60


def test_a_long_text_is_refused_even_if_it_starts_with_a_move(room):
    reading = room.hears("Paul steals the robot" + " then" * 100_000)
    assert reading.play is None
    assert "too long" in reading.answer


@pytest.mark.parametrize("language", ["fr", "en"])
def test_no_sentence_of_the_recognisers_prompt_is_a_move(language):
    room = scrooge(language, GIFTS, ["Paul", "Zoe"])
    prompt = vocabulary(room.game.context)
    assert all(word in prompt for word in ("Paul", "Gran", "robot"))
    assert not any(room.hears(sentence).play for sentence in prompt.split("."))


def test_readings_do_not_depend_on_hidden_cards():
    rng = Random(5)
    twins = {}
    for case in (case for case in cases() if case.game == "scrooge"):
        game = situation(case.language, case.game, case.after)
        if (case.language, case.after) not in twins:
            twins[case.language, case.after] = _with_hidden_cards_shuffled(game, rng)
        twin, speaker = twins[case.language, case.after], Speaker(case.speaker, is_mc=True)
        first, second = (
            g.presenter.conversation.understand(g.context, case.text, speaker) for g in (game, twin)
        )
        assert first == second, case.text


def test_a_steal_is_read_alike_from_the_gentleman_who_may_not_make_it():
    room = scrooge("en", GIFTS, ["Paul"], cards={"Paul": "gentleman"})
    assert isinstance(room.game.timeline.play(STEAL), Refused)
    assert room.hears("Paul steals the robot").play == STEAL


@pytest.mark.parametrize("language", ["fr", "en"])
def test_word_soup_only_ever_gives_moves_on_offer_and_never_plays_a_card(language):
    rng = Random(7)
    phrases = sorted(" ".join(phrase) for phrase in lexicon_for(language, Gifting).phrases)
    plays = 0
    for _ in range(1500):
        game = situation(language, "scrooge", rng.randrange(35))
        table = game.context.view
        things = [
            table.waiting_for or "",
            *table.seats[:3],
            "robot",
            "12",
            "0",
            "٣",
            "'",
            "\0",
            "🎁",
        ]
        text = " ".join(rng.choice(rng.choice([phrases, things])) for _ in range(3))
        speaker = Speaker(rng.choice([*table.seats, None]), is_mc=rng.random() < 0.8)
        reading = game.presenter.conversation.understand(game.context, text, speaker)
        if move := reading.play:
            plays += 1
            assert move in offered(table, move.by), text
            assert card_of(move) in (None, "fred"), text
        moves = filter(None, (reading.play, *reading.ask))
        assert speaker.is_mc or all(move.by == speaker.seat for move in moves), text
    assert plays


def _with_hidden_cards_shuffled(game, rng):
    setup, known = game.timeline.setup, game.context.view.known
    cards = setup.deal["cards"]
    # Fred's card would come to light in an earlier round, which makes it another game.
    hidden = [seat for seat in cards if seat not in known and cards[seat] != "fred"]
    shuffled = rng.sample([cards[seat] for seat in hidden], len(hidden))
    deal = {**setup.deal, "cards": cards | dict(zip(hidden, shuffled, strict=True))}
    record = Record(
        "scrooge", replace(setup, deal=deal), tuple(game.timeline.moves()), game.context.notes
    )
    twin = replay(record, game.context.tr.language)
    if twin.refused_at is not None:
        return _with_hidden_cards_shuffled(game, rng)
    assert deal != setup.deal
    return twin
