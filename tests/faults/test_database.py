"""A database that is locked, full or away: people are told, and nothing is half-written."""

import resource
from contextlib import contextmanager

import pytest

from tests.faults.family import NOT_RECORDED, Family
from tests.support.postgres import Cluster
from tests.support.process import WEBHOOK

pytestmark = pytest.mark.slow


def survives(family, outage):
    def snapshot():
        return [family.stored.party(family.chat, part) for part in ("revision", "version", "room")]

    family.chat.settle()
    before = snapshot()
    with outage:
        answer = family.tap()
        assert NOT_RECORDED in answer.text
        assert answer.alert
        family.type(5)
        family.chat.wait_for(NOT_RECORDED)
    family.telegram.drain()
    assert snapshot() == before
    assert family.incomes == [10]
    family.plays_on()


@contextmanager
def locked(stored):
    with stored.transaction() as connection:
        connection.exec_driver_sql(
            "LOCK TABLE party, move IN ACCESS EXCLUSIVE MODE"
            if stored.is_postgres
            else "BEGIN IMMEDIATE"
        )
        yield


@contextmanager
def failing_halfway(stored):
    """The party's own row has been updated by the time that its move is refused."""
    if stored.is_postgres:
        stored.run(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
            " AS $$ BEGIN RAISE disk_full; END $$"
        )
        action, on_table = "EXECUTE FUNCTION no_room()", "ON move"
    else:
        action, on_table = "BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END", ""
    stored.run(f"CREATE TRIGGER no_room BEFORE INSERT ON move FOR EACH ROW {action}")
    yield
    stored.run(f"DROP TRIGGER no_room {on_table}")


@contextmanager
def disk_full(bot):
    """The system refuses the process's every write to a file, its log included."""
    usual = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("mode", [{}, WEBHOOK], ids=["polling", "webhook"])
def test_a_locked_database(launch, mode):
    family = Family(launch(**mode))
    survives(family, locked(family.stored))


def test_a_transaction_that_fails_halfway(launch):
    family = Family(launch())
    survives(family, failing_halfway(family.stored))


@pytest.mark.sqlite
def test_a_full_disk(launch):
    bot = launch()
    family = Family(bot)
    survives(family, disk_full(bot))
    assert family.stored.run("PRAGMA integrity_check") == ["ok"]


@pytest.mark.postgres
def test_a_database_that_is_briefly_away(launch):
    @contextmanager
    def away():
        cluster.stop()
        assert bot.get("/healthz")[0] == 503
        yield
        cluster.start()

    with Cluster() as cluster:
        bot = launch(DATABASE_URL=cluster.new_database())
        survives(Family(bot), away())
        assert bot.get("/healthz")[0] == 200


def test_every_tap_of_a_crowd_is_answered_in_time_while_the_database_is_locked(launch):
    """Telegram takes an answer for 15 s only, so taps must not wait out the lock one by one."""
    family = Family(launch())
    with locked(family.stored):
        taps = [family.start_tap() for _ in range(10)]
        assert all(NOT_RECORDED in family.mc.answer_to(tap, 20).text for tap in taps)
    family.plays_on()
