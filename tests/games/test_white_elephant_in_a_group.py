"""A large white elephant in a group, against a stand-in that enforces Telegram's limits."""

from random import Random

import pytest

from tests.games.scrooge_evening import export_and_replay, gift_of, step, who_is_up
from tests.support.botapi.faults import WRITES
from tests.support.games import JOIN, NAMES, START, UNWRAP, YES
from tests.support.player import is_over


@pytest.mark.slow
def test_thirty_five_people_play_with_one_tap_a_move_and_then_trade(bot, tmp_path):
    telegram, rng = bot.telegram, Random(0)
    floods_before = len(telegram.floods())
    mc, *_ = users = telegram.users(*NAMES[:35])
    players, group = {user.name: user for user in users}, telegram.group(*users)
    mc.command(group, "/whiteelephant")
    for user in users:
        user.tap(group, JOIN)
    group.wait_for("35 players")
    for label in ("Draw numbers", YES, START):
        mc.tap(group, label)
    group.wait_for_button(UNWRAP)
    group.settle()

    def calls():
        kinds = (*WRITES, "deleteMessage")
        return sum(call.chat_id == group.id and call.method in kinds for call in telegram.calls)

    def taps():
        return sum(user.taps for user in users)

    calls_before, taps_before, holders, steals = calls(), taps(), [], {}
    for _ in players:
        up = who_is_up(group)
        takeable = [name for gift, name in enumerate(holders) if steals.get(gift, 0) < 3]
        if takeable and rng.random() < 0.5:
            victim = rng.choice(takeable)
            step(players[up], group, gift_of(victim))
            gift = holders.index(victim)
            holders[gift], steals[gift], up = up, steals.get(gift, 0) + 1, victim
        if rng.random() < 0.3:
            group.bury(3)
        step(players[up], group, UNWRAP)
        holders.append(up)
    moves = len(holders) + sum(steals.values())
    assert taps() - taps_before == moves
    if not is_over(group.board):
        step(mc, group, "Keep it")
    group.wait_for_file(".png")
    group.settle()

    assert calls() - calls_before <= 1.2 * (taps() - taps_before)
    assert len(telegram.floods()) == floods_before

    one, other = holders[3:5] = holders[4], holders[3]
    for label in ("Trade gifts", gift_of(one), gift_of(other)):
        step(mc, group, label)
    assert f"{one} · Gift 4" in group.board.text
    record, result = export_and_replay(mc, group, tmp_path)
    assert (record["game"], record["rules"]["cards"]) == ("scrooge", False)
    assert [move["move"] for move in record["moves"]].count("done") == 35
    assert result["over"] and [gift["holder"] for gift in result["gifts"]] == holders
