"""The senders' queue, on a real database, with the clock in the test's hands."""

import asyncio
from dataclasses import replace

import pytest

from host.store import leases, outbox, surfaces
from host.store.database import Database
from host.store.leases import LEASE_SECONDS, DeliveryResult, SharedRateLimit
from host.store.outbox import OutboxItem

pytestmark = pytest.mark.database

PLENTY = SharedRateLimit("tg", 30, 1)


class Queue:
    def __init__(self, runner, database):
        self.write = lambda work: runner.run(database.write(work))

    def post(self, channel, now, receipt=None):
        items = [OutboxItem(channel, 0, {})]
        self.write(lambda connection: outbox.enqueue(connection, items, None, receipt, now))

    def exchange(self, now, *results, limit=PLENTY):
        def work(connection):
            leases.record_results(connection, results, now)
            return leases.claim(connection, limit, results, (), 100, now)

        claims = self.write(work)
        self.next_at = claims.next_at
        return [claim.channel for claim in claims.granted]


@pytest.fixture
def queue(database_url):
    database = Database(database_url)
    with asyncio.Runner() as runner:
        runner.run(database.open())
        yield Queue(runner, database)
        runner.run(database.close())


def test_a_leased_channel_goes_to_nobody_else_until_its_sender_is_presumed_dead(queue):
    queue.post("tg:1", 100)

    assert queue.exchange(100) == ["tg:1"]
    queue.post("tg:1", 101)
    assert queue.exchange(102) == []
    assert queue.next_at == 100 + LEASE_SECONDS
    assert queue.exchange(queue.next_at) == ["tg:1"]


def test_an_up_to_date_channel_costs_nothing(queue):
    queue.post("tg:1", 100)
    queue.exchange(100)

    assert queue.exchange(101, DeliveryResult("tg:1", {})) == []
    assert queue.next_at is None


def test_a_change_during_a_delivery_is_not_lost_even_if_the_lease_is_renewed(queue):
    queue.post("tg:1", 100)
    queue.exchange(100)
    queue.post("tg:1", 101)
    queue.write(lambda connection: leases.renew(connection, ["tg:1"], 104))

    assert queue.exchange(108) == []
    assert queue.exchange(109, DeliveryResult("tg:1", {})) == ["tg:1"]


def test_a_change_does_not_wait_for_deferred_work_but_does_for_a_closed_chat(queue):
    queue.post("tg:1", 100)
    queue.exchange(100)
    queue.exchange(100.5, DeliveryResult("tg:1", {}, due_at=150, closed_until=103))

    queue.post("tg:1", 101)

    assert queue.exchange(102) == []
    assert queue.exchange(103) == ["tg:1"]


def test_when_calls_are_short_chats_take_turns(queue):
    two = SharedRateLimit("tg", 2, 1)
    for number in range(5):
        queue.post(f"tg:{number}", 90 + number)
    served, now, back = [], 100.0, []
    while len(served) < 10:
        granted = queue.exchange(now, *back, limit=two)
        served += [(channel, now) for channel in granted]
        back = [DeliveryResult(channel, {}, called_at=now, due_at=now) for channel in granted]
        now += 0.25

    assert sorted(channel for channel, _ in served[:5]) == [f"tg:{n}" for n in range(5)]
    assert [at for _, at in served] == [100, 100, 101, 101, 102, 102, 103, 103, 104, 104]


def test_a_delivery_that_made_no_call_gives_its_turn_back(queue):
    one = SharedRateLimit("tg", 1, 1)
    queue.post("tg:1", 90)
    queue.post("tg:2", 91)

    assert queue.exchange(100, limit=one) == ["tg:1"]
    assert queue.exchange(100.1, DeliveryResult("tg:1", {}), limit=one) == ["tg:2"]


def test_a_late_delivery_to_a_groups_old_name_does_not_undo_the_new_ones_work(queue):
    def only_surface(channel):
        [surface] = queue.write(lambda db: surfaces.of_channels(db, [channel]))[channel]
        return surface

    queue.post("tg:-1", 100)
    queue.exchange(100)
    late = replace(only_surface("tg:-1"), delivery={"message": 7})
    queue.write(lambda connection: outbox.rename_channel(connection, "tg:-1", "tg:-2", 101))

    assert "tg:-2" in queue.exchange(102, DeliveryResult("tg:-1", {}, changed=[late]))
    assert only_surface("tg:-2").delivery == {}


def test_a_receipt_posts_once(queue):
    queue.post("tg:1", 100, "tg:9")
    queue.post("tg:1", 101, "tg:9")

    assert (
        len(queue.write(lambda connection: surfaces.of_channels(connection, ["tg:1"]))["tg:1"]) == 1
    )
