"""The benchmark's sentences. Failures of the held-out part are counted, and never shown."""

import pytest

from benchmarks.typed import NOTHING, TUNING, Case, Mark, cases, hear, mark, situation
from engine.protocol import Move, Refused
from messages.intents import Reading

CASES = list(cases())


@pytest.fixture(scope="module")
def marks():
    return {case: mark(case, hear(case)) for case in CASES}


@pytest.mark.slow
def test_no_wrong_move_is_played_without_asking(marks):
    wrong = [case for case, given in marks.items() if given is Mark.WRONG]
    assert [case.text for case in wrong if case.part == TUNING] == []
    count = len(wrong)
    assert count == 0


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "en"])
def test_most_moves_are_right(marks, language):
    given = [m for case, m in marks.items() if case.language == language and case.label != NOTHING]
    assert given.count(Mark.RIGHT) / len(given) >= 0.85


def test_every_label_is_a_move_that_the_room_could_see_played():
    for case in CASES:
        for move in case.moves():
            outcome = situation(case.language, case.game, case.after).timeline.play(move)
            assert not isinstance(outcome, Refused) or outcome.hidden, case.label


def test_the_marking_is_strict():
    steal = Case("en", "scrooge", 16, "Paul", "steal by=Paul target=Leo", "", TUNING)
    card = Case("en", "scrooge", 19, "Leo", "scrooge by=Leo", "", TUNING)
    assert mark(steal, Reading(play=Move("steal", "Paul", "Gran"))) is Mark.WRONG
    assert mark(steal, Reading(undo=True)) is Mark.WRONG
    assert mark(steal, Reading(ask=tuple(steal.moves()))) is Mark.ASKED
    assert mark(steal, Reading()) is Mark.MISSED
    assert mark(card, Reading(play=card.moves()[0])) is Mark.WRONG
