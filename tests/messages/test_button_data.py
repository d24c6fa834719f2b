"""Button data is untrusted and may be stale: no code, at any state, makes a presenter fail."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bank import CORRECTIONS, Kind
from engine.eurofamily import EUROFAMILY
from engine.protocol import Refused
from engine.scrooge import Act
from engine.till import TILL
from messages.catalogue import PRESENTERS
from messages.context import LobbyContext, RenderContext, Speaker
from messages.eurofamily.codes import BankStep
from messages.intents import Confirm, OpenStep, Play, SetNotes, SetOptions
from messages.scrooge.codes import ScroogeCode
from messages.translator import translator_for
from tests.engine.bank.table import NAMES
from tests.engine.bank.test_properties import played
from tests.engine.examples import quickly
from tests.engine.scrooge.room import random_game

SEATS = [*NAMES, *(f"s{number}" for number in range(1, 30))]
NUMBERS = ["0", "1", "2", "5", "11", "50000", "999999999", "-1", "²", "1" * 30]
ARGUMENTS = st.lists(
    st.sampled_from(["", "", "s1", "s2", "Ana", "Ben", "yes", *NUMBERS]), max_size=6
)
LOBBY_WORDS = ["check", "count", "deal", "deck", "house", "limit", "on", "preset", "rule", "simple"]
WORDS = {
    "scrooge": [*Act, *ScroogeCode],
    "eurofamily": [*Kind, *BankStep, *sorted(CORRECTIONS), "win", "join", "leave", "end"],
}
SPEAKERS = st.builds(Speaker, st.sampled_from([None, "s1", "Ana"]), st.booleans())


def codes(words):
    shaped = st.builds(
        lambda word, rest: ":".join([word, *rest]), st.sampled_from(words), ARGUMENTS
    )
    return st.lists(shaped | st.text("abs1:_ é", max_size=12), min_size=6, max_size=6)


@cache
def moments(name):
    if name == "scrooge":
        games = (random_game(seed, players=6, hosted=True, options={}) for seed in range(4))
    else:
        games = (played(game, Random(3).randbytes(240)) for game in (TILL, EUROFAMILY))
    return [timeline for game in games for timeline in game]


def follow(presenter, timeline, context, code):
    """Tap, then do what the party would do with the intent, and draw the result."""
    intent = presenter.tap(context, code, context.viewer)
    intent = intent.play if isinstance(intent, Confirm) else intent
    if isinstance(intent, OpenStep):
        context = replace(context, step=intent.step)
    elif isinstance(intent, SetNotes):
        context = replace(context, notes=intent.notes)
    elif isinstance(intent, Play):
        outcome = timeline.play(intent.move)
        if isinstance(outcome, Refused):
            assert presenter.refusal(context, intent.move, outcome)
        else:
            context = replace(context, view=outcome.public_view(), history=outcome.history)
            assert presenter.undoing(context, outcome.history.events).label
    assert presenter.board(context).text and presenter.status(context) and presenter.tv(context)


@pytest.mark.parametrize("name", WORDS)
@quickly(50)
@given(data=st.data())
def test_no_code_makes_a_board_fail(name, data):
    presenter, timelines = PRESENTERS[name], moments(name)
    timeline, earlier = (timelines[data.draw(st.integers(0, 9999)) % len(timelines)] for _ in "12")
    context, stale = (
        RenderContext(
            translator_for("fr"),
            each.public_view(),
            {seat: seat for seat in SEATS},
            each.history,
            viewer=data.draw(SPEAKERS),
        )
        for each in (timeline, earlier)
    )
    of_another_board = [button.code for row in presenter.board(stale).rows for button in row]
    for code in (*data.draw(codes(WORDS[name])), *of_another_board):
        follow(presenter, timeline, context, code)


@pytest.mark.parametrize("name", WORDS)
@quickly(30)
@given(codes(LOBBY_WORDS), st.integers(0, 3))
def test_no_code_makes_a_lobby_fail(name, tapped, players):
    screen, labels = PRESENTERS[name].lobby, {f"s{n + 1}": NAMES[n] for n in range(players)}
    lobby = LobbyContext(translator_for("en"), labels, ("Ana",), {})
    for code in tapped:
        intent = screen.tap(lobby, code)
        if isinstance(intent, SetOptions):
            lobby = replace(lobby, options=intent.options)
        assert screen.draw(replace(lobby, step=getattr(intent, "step", ""))).text
