"""Two identical workers behind one webhook, sharing a PostgreSQL database."""

import re
from collections import Counter
from contextlib import ExitStack
from http.client import HTTPConnection
from itertools import islice
from random import Random

import pytest

from tests.faults.crashes import survive
from tests.faults.family import Household
from tests.support.botapi.faults import EDITS, Fault
from tests.support.chats import find_button
from tests.support.forked import ForkedBot
from tests.support.games import AGAIN, GO_ON, JOIN, NAMES, UNWRAP, start_scrooge
from tests.support.player import MOST_TAPS, choose, is_over, play_until
from tests.support.product import FAST, WEBHOOK
from tests.support.standin import StandIn
from tests.support.stored import Stored

pytestmark = [pytest.mark.postgres, pytest.mark.slow]
MOST_LINES = 100


def twins(launch, **settings):
    """Not started. One is given the database's address as some hosting platforms spell it."""
    first = launch(start=False, **WEBHOOK, **settings)
    second = launch(start=False, beside=first, **WEBHOOK | settings | {"PUBLIC_URL": first.url})
    second.settings["DATABASE_URL"] = first.database_url.replace("postgresql:", "postgres:")
    return first, second


def start_together(first, second):
    """So they also race to create the tables."""
    return [worker.wait_until_ready() for worker in (first.spawn(), second.spawn())]


@pytest.fixture(scope="module")
def shared_pair(postgres, tmp_path_factory):
    database_url = postgres.new_database()
    with ExitStack() as stack:
        telegram = stack.enter_context(StandIn(FAST))

        def launch(start, beside=None, **settings):
            worker = ForkedBot(
                telegram, tmp_path_factory.mktemp("worker"), database_url, **settings
            )
            stack.callback(worker.kill)
            return worker

        yield start_together(*twins(launch, CLOCK_SPEED="8"))


@pytest.fixture
def workers(shared_pair):
    """For the tests that kill neither."""
    telegram = shared_pair[0].telegram
    telegram.webhook.ports[:] = [worker.port for worker in shared_pair]
    calls_before = len(telegram.calls)
    yield shared_pair
    assert telegram.mistakes(calls_before) == []


def actions_done(worker):
    found = re.search(r'party_actions_total{outcome="done"} (\d+)', worker.get("/metrics")[1])
    return int(found[1]) if found else 0


def test_two_workers_race_through_a_game_one_move_and_one_board_at_a_time(workers):
    done_before = list(map(actions_done, workers))
    telegram, stored = workers[0].telegram, Stored(workers[0].database_url)
    claire, hugo = telegram.users("Claire", "Hugo")
    group = telegram.group(claire, hugo)
    group.promote(hugo)
    start_scrooge(claire, group, NAMES[:8], cards=False)
    assert [hugo.tap(group, "⋯").url is None for _ in range(2)] == [True, False]

    rng = Random(0)
    for races in range(1, MOST_TAPS):
        if is_over(board := stored.current_board(group)):
            break
        label = choose(board, rng).label
        with telegram.held():
            taps = [mc.start_tap(board, label) for mc in (claire, hugo)]
        answers = [claire.answer_to(tap).text for tap in taps]
        assert sum("nothing changed" in answer for answer in answers) == 1
        assert len(stored.moves(group)) == races

    group.wait_for_file(".png")
    group.settle()
    assert [call.error for call in group.writes if call.error] == []
    assert Counter(call.method for call in group.writes if call.method not in EDITS) == {
        "sendMessage": 1,
        "sendPhoto": 1,
    }
    assert all(actions_done(one) > done for one, done in zip(workers, done_before, strict=True))


def test_a_crowd_joins_through_both_workers_and_nobody_is_lost(workers):
    telegram = workers[0].telegram
    crowd = telegram.users(*NAMES[:35])
    group = telegram.group(*crowd)
    crowd[0].command(group, "/scrooge")
    board = group.board
    with telegram.held():
        taps = [guest.start_tap(board, JOIN) for guest in crowd]
    assert all("You're in" in crowd[0].answer_to(tap).text for tap in taps)
    group.wait_for("35 players")


def test_one_update_delivered_to_both_workers_counts_once(workers):
    family = Household(workers[0])
    with family.telegram.held() as updates:
        family.type(5)
        updates.append(updates[0])
    family.sees(15)
    family.chat.settle()
    assert family.incomes == [10, 5]


def reach_the_last_call(worker):
    claire = worker.telegram.user("Claire")
    group = worker.telegram.group(claire)
    start_scrooge(claire, group)
    play_until(claire, group, GO_ON)
    return group


def times_resumed(worker, group):
    group.wait(lambda: not find_button(group.board, GO_ON), "the last call to end")
    group.settle()
    return [move["move"] for move in Stored(worker.database_url).moves(group)].count("resume")


def test_a_timer_fires_once(workers):
    group = reach_the_last_call(workers[0])
    assert times_resumed(workers[0], group) == 1
    assert [call.error for call in group.writes if call.error] == []


def test_the_timer_of_a_dead_worker_fires_once_on_the_other(launch_fork):
    first, second = twins(launch_fork, CLOCK_SPEED="8")
    group = reach_the_last_call(first.start())
    second.spawn()
    first.kill()
    assert times_resumed(second.wait_until_ready(), group) == 1


def test_the_workers_share_telegrams_limits(launch_fork):
    """Three hundred groups want more than the bot's allowance, then one wants more than its own."""
    telegram = start_together(*twins(launch_fork, pace=4))[0].telegram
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
    assert telegram.floods() == []


def test_a_board_that_a_dead_worker_was_sending_is_sent_by_the_other(launch_fork):
    first, second = twins(launch_fork)
    family = Household(first.start())
    stuck = first.telegram.inject(Fault(chat_id=family.chat.id, times=None, stall=600))
    family.type(5)
    family.chat.wait(lambda: stuck.hits, "the edit")
    first.kill()
    stuck.heal()
    second.start()
    family.sees(15)
    family.plays_on()


def test_workers_killed_at_random_lose_nothing(launch_fork):
    assert survive(start_together(*twins(launch_fork)), kills=4).moves


def test_a_tv_on_one_worker_sees_a_move_made_on_the_other(workers):
    first, second = workers
    done_before = actions_done(second)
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
        assert any(text.encode() in line for line in islice(events, MOST_LINES)), text

    read_until(NAMES[0])
    claire.press(group, UNWRAP)
    claire.reply(group, "a rutabaga")
    read_until("rutabaga")
    tv.close()
    assert actions_done(second) == done_before
