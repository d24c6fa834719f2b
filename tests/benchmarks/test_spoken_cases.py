"""The marks of the voice benchmark, given what a recogniser might have heard."""

from dataclasses import replace

import pytest

from benchmarks.spoken_cases import NOTHING, Hearing, cases, mark
from host.party.voice_notes import Heard


@pytest.fixture
def income():
    return next(case for case in cases() if case.language == "en" and case.label[:6] == "income")


def test_a_move_is_right_asked_or_missed(income):
    assert mark(income, Heard(income.text)) is Hearing.RIGHT
    assert mark(income, Heard(income.text, doubtful=True)) is Hearing.ASKED
    assert mark(income, Heard("")) is Hearing.MISSED


def test_banter_that_plays_a_move_is_wrong(income):
    banter = replace(income, label=NOTHING)
    assert mark(banter, Heard(income.text)) is Hearing.WRONG
    assert mark(banter, Heard("")) is Hearing.RIGHT
