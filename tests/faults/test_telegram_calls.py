"""Telegram refuses, drops or sits on the bot's calls."""

import time
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.faults.family import Household
from tests.support.botapi.faults import Fault
from tests.support.games import JOIN, UNWRAP, start_scrooge

pytestmark = pytest.mark.slow


@pytest.fixture
def short_timeout(monkeypatch):
    monkeypatch.setattr("host.telegram.outbound.chat_writer.WRITE_SECONDS", 0.5)


def test_after_a_429_the_chat_is_left_alone_for_as_long_as_asked(family):
    chat = family.chat
    before = len(chat.writes)
    flood = family.telegram.inject(Fault(chat_id=chat.id, retry_after=1))
    family.type(1)
    chat.wait(lambda: flood.hits, "the 429")
    family.type(2)
    family.type(3)
    family.sees(16)
    refused, retried, *_ = chat.writes[before:]
    assert refused.status == 429
    assert retried.at - refused.at >= 1


@pytest.mark.parametrize(
    "trouble",
    [
        {"status": 500},
        {"status": 502, "times": 2},
        {"hang_up": True},
        {"status": 504, "delivered": True},
        {"stall": 30},
        {"stall": 30, "delivered": True},
    ],
    ids=str,
)
def test_a_failed_edit_is_made_good(request, family, trouble):
    if "stall" in trouble:
        request.getfixturevalue("short_timeout")
    fault = family.telegram.inject(Fault(chat_id=family.chat.id, **trouble))
    family.type(5)
    family.sees(15)
    family.plays_on()
    assert fault.hits == fault.times
    assert family.incomes == [10, 5, 10]
    assert len(family.chat.boards) == 1


def test_an_undo_is_drawn_after_an_edit_that_arrived_unacknowledged(family):
    family.telegram.inject(Fault(chat_id=family.chat.id, delivered=True, hang_up=True))
    family.type(5)
    family.mc.tap(family.sees(15), "↩")
    family.sees(10)


@pytest.mark.parametrize("loss", [{"hang_up": True}, {"stall": 30}], ids=str)
def test_a_board_sent_twice_is_harmless_and_retired_when_tapped(request, bot, loss):
    if "stall" in loss:
        request.getfixturevalue("short_timeout")
    claire, paul = bot.telegram.users("Claire", "Paul")
    group = bot.telegram.group(claire, paul)
    bot.telegram.inject(Fault(chat_id=group.id, delivered=True, **loss))
    claire.command(group, "/scrooge")
    twin, board = group.wait(lambda: group.boards[1:] and group.boards, "the second board")
    paul.tap(twin, JOIN)
    group.wait(lambda: [one.id for one in group.boards] == [board.id], "the twin to be retired")
    assert group.wait_for("Paul").id == board.id


def test_a_move_stands_when_its_answer_cannot_be_given(family):
    fault = family.telegram.inject(Fault(["answerCallbackQuery"], times=None))
    family.start_tap()
    family.telegram.drain()
    family.stored.current_board(family.chat)
    family.chat.wait(lambda: fault.hits, "the answer")
    assert family.incomes == [10, 10]
    fault.heal()
    family.plays_on()


@pytest.mark.parametrize(
    "trouble",
    [
        {"status": 502},
        pytest.param({"retry_after": 1}, marks=pytest.mark.slow),
        {"hang_up": True, "delivered": True},
    ],
    ids=str,
)
def test_polling_outlives_its_failures(family, trouble):
    fault = family.telegram.inject(Fault(["getUpdates"], times=2, **trouble))
    family.type(1)
    family.chat.wait(lambda: fault.hits == 2, "two failed polls")
    family.type(2)
    family.sees(13)
    assert family.incomes == [10, 1, 2]


def test_a_second_poller_is_reported_and_outlived(bot, family):
    telegram = bot.telegram
    before = len(telegram.calls)
    direct = build_opener(ProxyHandler({}))
    deadline = time.monotonic() + 60
    while not any(call.status == 409 for call in telegram.calls[before - 5 :]):
        assert time.monotonic() < deadline
        direct.open(f"{telegram.url}/bot{telegram.token}/getUpdates").close()
        time.sleep(0.05)
    family.plays_on()
    assert "Another program is polling" in bot.log


@pytest.mark.parametrize(
    "trouble", [{"retry_after": 600}, {"status": 502}, {"stall": 600}], ids=str
)
def test_a_failing_chat_does_not_delay_another(launch, trouble):
    """Measured in the failing chat's retries, not in seconds, which a busy machine would spoil."""
    bot = launch()
    family, unlucky = Household(bot), Household(bot)
    fault = bot.telegram.inject(Fault(chat_id=unlucky.chat.id, times=None, **trouble))
    unlucky.type(5)
    unlucky.chat.wait(lambda: fault.hits, "the fault")
    for _ in range(12):
        family.plays_on()
    assert fault.hits < 12
    unlucky.tap()
    assert unlucky.incomes == [10, 5, 10]
    fault.heal()


def test_a_flood_of_slow_updates_in_one_chat_does_not_delay_another(bot, family):
    """Each of these taps makes the bot ask Telegram about admins, and Telegram does not answer."""
    claire, prankster = bot.telegram.users("Claire", "Max")
    office = bot.telegram.group(claire, prankster)
    start_scrooge(claire, office)
    fault = bot.telegram.inject(Fault(["getChatAdministrators"], office.id, times=None, stall=600))
    for _ in range(150):
        prankster.start_tap(office, "⋯")
    family.plays_on()
    assert fault.hits < 5
    claire.press(office, UNWRAP)
