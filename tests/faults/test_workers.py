"""Two identical workers behind one webhook, sharing a PostgreSQL database."""

import re
from collections import Counter
from http.client import HTTPConnection
from random import Random

import pytest

from tests.faults.crashes import survive
from tests.faults.family import Family
from tests.support.botapi.faults import EDITS, Fault
from tests.support.chats import find_button
from tests.support.games import AGAIN, GO_ON, JOIN, NAMES, UNWRAP, start_scrooge
from tests.support.player import choose, is_over, play_until
from tests.support.process import WEBHOOK
from tests.support.stored import Stored

pytestmark = [pytest.mark.postgres, pytest.mark.slow]


@pytest.fixture
def pair(launch_process):
    """Both start at once, so they also race to create the tables."""

    def pair(**settings):
        first = launch_process(start=False, **WEBHOOK, **settings)
        shared = WEBHOOK | settings | {"PUBLIC_URL": first.url}
        second = launch_process(start=False, beside=first, **shared)
        second.settings["DATABASE_URL"] = first.database_url.replace("postgresql:", "postgres:")
        return [worker.wait_until_ready() for worker in (first.spawn(), second.spawn())]

    return pair


def actions_done(worker):
    found = re.search(r'party_actions_total{outcome="done"} (\d+)', worker.get("/metrics")[1])
    return int(found[1]) if found else 0


def test_two_workers_race_through_a_game_one_move_and_one_board_at_a_time(pair):
    workers = pair()
    telegram, stored = workers[0].telegram, Stored(workers[0].database_url)
    claire, hugo = telegram.users("Claire", "Hugo")
    group = telegram.group(claire, hugo)
    group.promote(hugo)
    start_scrooge(claire, group, NAMES[:8], cards=False)
    assert [hugo.tap(group, "⋯").url is None for _ in range(2)] == [True, False]

    rng, races = Random(0), 0
    while not is_over(board := stored.current_board(group)):
        label = choose(board, rng).label
        with telegram.held():
            taps = [mc.start_tap(board, label) for mc in (claire, hugo)]
        answers = [claire.answer_to(tap).text for tap in taps]
        races += 1
        assert sum("nothing changed" in answer for answer in answers) == 1
        assert len(stored.moves(group)) == races

    group.wait_for_file(".png")
    group.settle()
    assert [call.error for call in group.writes if call.error] == []
    assert Counter(call.method for call in group.writes if call.method not in EDITS) == {
        "sendMessage": 1,
        "sendPhoto": 1,
    }
    assert all(actions_done(worker) for worker in workers)


def test_a_crowd_joins_through_both_workers_and_nobody_is_lost(pair):
    telegram = pair()[0].telegram
    crowd = telegram.users(*NAMES[:35])
    group = telegram.group(*crowd)
    crowd[0].command(group, "/scrooge")
    board = group.board
    with telegram.held():
        taps = [guest.start_tap(board, JOIN) for guest in crowd]
    assert all("You're in" in crowd[0].answer_to(tap).text for tap in taps)
    group.wait_for("35 players")


def test_one_update_delivered_to_both_workers_counts_once(pair):
    family = Family(pair()[0])
    with family.telegram.held() as updates:
        family.type(5)
        updates.append(updates[0])
    family.sees(15)
    family.chat.settle()
    assert family.incomes == [10, 5]


@pytest.mark.parametrize("death", [False, True], ids=["both alive", "its worker dies"])
def test_a_timer_fires_once(pair, death):
    first, second = pair(CLOCK_SPEED="8")
    telegram, stored = first.telegram, Stored(first.database_url)
    claire = telegram.user("Claire")
    group = telegram.group(claire)
    if death:
        second.kill()
    start_scrooge(claire, group)
    play_until(claire, group, GO_ON)
    if death:
        second.spawn()
        first.kill()
    group.wait(lambda: not find_button(group.board, GO_ON), "the last call to end")
    group.settle()
    assert [move["move"] for move in stored.moves(group)].count("resume") == 1
    assert [call.error for call in group.writes if call.error and not death] == []


def test_the_workers_share_telegrams_limits(pair):
    """Three hundred groups want more than the bot's allowance, then one wants more than its own."""
    telegram = pair(pace=4)[0].telegram
    hosts = telegram.users(*NAMES)
    groups = [telegram.group(host) for host in hosts for _ in range(5)]
    with telegram.held():
        for number, group in enumerate(groups):
            hosts[number // 5].command(group, "/scrooge")
    assert all(group.board for group in groups)

    busy = groups[0]
    start_scrooge(hosts[0], busy, NAMES[:10], cards=False)
    play_until(hosts[0], busy, AGAIN)
    assert len(busy.writes) > 20
    assert [call for call in telegram.calls if call.status == 429] == []


def test_a_board_that_a_dead_worker_was_sending_is_sent_by_the_other(pair):
    first, second = pair()
    second.kill()
    family = Family(first)
    stuck = first.telegram.inject(Fault(chat_id=family.chat.id, times=None, stall=600))
    family.type(5)
    family.chat.wait(lambda: stuck.hits, "the edit")
    first.kill()
    stuck.heal()
    second.start()
    family.sees(15)
    family.plays_on()


def test_workers_killed_at_random_lose_nothing(pair):
    assert survive(pair(), kills=4).moves


def test_a_tv_on_one_worker_sees_a_move_made_on_the_other(pair):
    first, second = pair()
    telegram = first.telegram
    telegram.webhook.ports[:] = [first.port]
    claire = telegram.user("Claire")
    group = telegram.group(claire)
    start_scrooge(claire, group)
    claire.command(group, "/table")
    path = re.search(r"/tv/\S+", group.wait_for("/tv/").text)[0]

    tv = HTTPConnection("127.0.0.1", second.port, timeout=60)
    tv.request("GET", f"{path}/events")
    events = tv.getresponse()
    assert events.status == 200

    def read_until(text):
        while text not in (line := events.readline().decode()):
            assert line, "the stream has ended"

    read_until(NAMES[0])
    claire.press(group, UNWRAP)
    claire.reply(group, "a rutabaga")
    read_until("rutabaga")
    tv.close()
    assert actions_done(second) == 0
