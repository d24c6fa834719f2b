"""The white elephant, from its lobby to its trades."""

import json

import pytest

from engine.record import read_record
from engine.scrooge import WHITE_ELEPHANT
from host.party.actions import Home, Outcome, Verb
from host.party.views import screens
from messages.replay import replay


@pytest.fixture
def lobby(evening):
    """Claire runs it and plays, Paul has a phone, and Gran and Leo have none."""
    claire, paul = evening.people("Claire", "Paul")
    claire.open("whiteelephant")
    claire.tap("I'm in")
    paul.tap("I'm in")
    claire.type("Gran, Leo")
    return claire, paul


def start(claire, *settings):
    if settings:
        claire.tap("Settings", *settings)
    claire.tap("Draw numbers", "Yes", "Start")


def order(evening):
    party = evening.party
    return [party.label_of(seat) for seat in party.timeline.setup.deal["order"]]


def finish(claire):
    start(claire)
    claire.tap(*["Unwrap"] * 4, "Keep it")


def exported(claire):
    return claire.command(Verb.EXPORT).documents[0].content


def test_the_draw_shows_the_order_and_then_every_screen_says_who_is_next(evening, lobby):
    claire, _ = lobby
    claire.tap("Draw numbers", "Yes")
    first, second, third, fourth = order(evening)

    assert evening.board.text.split()[-8:] == ["1.", first, "2.", second, "3.", third, "4.", fourth]
    assert claire.labels == ["Start ▶", "⋯"]
    assert [tile.label for tile in screens.tv(evening.party).tiles] == order(evening)

    claire.tap("Start", "Unwrap")
    shown = screens.tv(evening.party)
    assert f"Next: {third}, {fourth}" in evening.board.text
    assert f"Next: {third}, {fourth}" in shown.prompt
    assert [tile.badge for tile in shown.tiles] == ["", "", "No. 3", "No. 4"]
    assert claire.labels == ["🎁 Unwrap", f"{first} ○○○", "↩", "⋯"]

    claire.type("Nadine just arrived")
    assert f"Next: {third}, {fourth}, Nadine" in evening.board.text


def test_a_secret_order_is_on_no_screen(evening, lobby):
    claire, paul = lobby
    start(claire, "Everyone sees the order")
    shown = screens.tv(evening.party)

    assert evening.party.view.upcoming is None
    assert not any(name in evening.board.text + shown.prompt for name in order(evening)[1:])
    assert [(tile.label, tile.badge) for tile in shown.tiles] == [(n, "") for n in evening.labels]
    assert paul.tap("My number").text.startswith(f"No. {order(evening).index('Paul') + 1} ")
    assert claire.command(Verb.EXPORT).outcome is Outcome.REFUSED


@pytest.mark.parametrize("way", ["tap", "typed", "spoken"])
def test_an_unwrap_ends_the_round_and_one_undo_takes_it_all_back(evening, lobby, way):
    claire, _ = lobby
    start(claire)
    first, second, *_ = order(evening)
    if way == "tap":
        claire.tap("Unwrap")
    else:
        claire.type(f"{first} unwraps a robot", spoken=way == "spoken")

    assert f"No. 2: {second.upper()}" in evening.board.text
    assert [move["move"] for move in json.loads(exported(claire))["moves"]] == ["unwrap", "done"]
    assert f"{first} unwraps a gift. Put the" in claire.tap("↩").text
    assert json.loads(exported(claire))["moves"] == []


def test_a_gift_is_named_at_once_later_or_after_the_end(evening, lobby):
    claire, paul = lobby
    start(claire)
    first, second, third, _ = order(evening)
    claire.tap("Unwrap")
    paul.type("a robot")
    claire.tap("Unwrap", "Unwrap", "Unwrap")
    paul.type(f"{second}: a teapot")
    claire.tap("Keep it")
    claire.menu("Name a gift", third)
    claire.own.type("Woolly socks")

    for line in (f"{first} · robot", f"{second} · teapot", f"{third} · Woolly socks"):
        assert line in evening.board.text


def test_the_settings_say_each_rule_reach_the_game_and_are_kept_for_this_chat(evening, lobby):
    claire, _ = lobby
    claire.tap("Settings", "Steals in a row", "1", "Final swaps", "2", "safe for the round")
    claire.tap("Steals per gift", "No limit")
    assert "Whoever is robbed must unwrap." in evening.board.text
    claire.tap("Draw numbers", "Yes", "Start", "Unwrap")

    assert evening.party.timeline.setup.rules == {
        "steals_to_freeze": None,
        "final_round": True,
        "cards": False,
        "steals_per_round": 1,
        "safe_for_round": False,
        "final_swaps": 2,
    }
    claire.tap("Unwrap", order(evening)[0])
    assert claire.labels == ["🎁 Unwrap", "↩", "⋯"]
    assert "No more steals this round" in evening.board.text

    claire.command(Verb.STOP)
    claire.open("scrooge")
    assert evening.party.state.options == {}
    claire.command(Verb.STOP)
    claire.open("whiteelephant")
    assert "The final round stops after 2 swaps." in evening.board.text
    claire.open("whiteelephant", Home("chat:elsewhere", shared=True))
    assert "swaps" not in evening.board.text


def test_every_house_rule_of_the_engine_is_in_the_settings(evening, lobby):
    lobby[0].tap("Settings")
    codes = " ".join(button.code for row in evening.board.rows for button in row)

    assert [rule.name for rule in WHITE_ELEPHANT.house_rules if rule.name not in codes] == []


@pytest.mark.parametrize("evening", [1000.0], indirect=True)
def test_the_timer_says_that_the_time_is_up_and_plays_nothing(evening, lobby):
    claire, _ = lobby
    start(claire, "Turn timer", "15 s")
    evening.run(evening.parties.shown(evening.party_id, evening.party.version))

    evening.wait_until(lambda: f"Time's up, {order(evening)[0]}!" in evening.board.text)
    assert (evening.moves, evening.party.clock) == ([], None)
    claire.tap("Unwrap")
    assert "Time's up" not in evening.board.text
    assert evening.party.clock.seconds == 15 and "15 seconds to play" in evening.board.text


def test_a_trade_changes_the_recap_and_the_record_until_it_is_undone(evening, lobby):
    claire, _ = lobby
    finish(claire)
    first, second, *_ = order(evening)

    claire.tap("Trade gifts", first, second)

    assert f"{first} · Gift 2, unwrapped by {second}" in evening.board.text
    assert "wrap" not in screens.tv(evening.party).speech
    replayed = replay(read_record(exported(claire)), "en")
    assert replayed.presenter.name == "whiteelephant" and replayed.refused_at is None
    assert replayed.timeline.last_move.as_json().items() >= {"by": first, "move": "trade"}.items()

    assert "swap back" in claire.tap("↩").text
    assert evening.party.over and f"{first} · Gift 1" in evening.board.text


def test_a_player_trades_only_their_own_gift(evening, lobby):
    claire, paul = lobby
    finish(claire)
    claire.tap("Trade gifts", "Gran")
    assert paul.tap("Leo").outcome is Outcome.REFUSED
    claire.tap("Back")

    paul.own.tap("Trade gifts")
    assert "Paul trades with" in paul.own.screen.text
    paul.own.tap("Leo")

    assert evening.moves[-2:] == ["keep", "trade"]
