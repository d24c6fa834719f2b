"""A database that fails: people are told, and nothing is half-written."""

import resource
from contextlib import contextmanager

import pytest

from host.store.tables import MoveRow, PartyRow
from tests.faults.family import NOT_RECORDED, Household
from tests.host.store.accidents import suspended
from tests.support.product import WEBHOOK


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
    assert bot.get("/healthz") == (503, "the database is full\n")
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.slow
@pytest.mark.parametrize("mode", [{}, WEBHOOK], ids=["polling", "webhook"])
def test_a_locked_database(launch, mode):
    family = Household(launch(**mode))
    survives(family, locked(family.stored))


def test_a_transaction_that_fails_halfway(launch):
    family = Household(launch())
    survives(family, failing_halfway(family.stored))


@pytest.mark.sqlite
def test_a_full_disk(launch_fork):
    bot = launch_fork()
    family = Household(bot)
    survives(family, disk_full(bot))
    assert family.stored.run("PRAGMA integrity_check") == ["ok"]


@pytest.mark.sqlite
def test_a_file_that_is_moved_away_and_back(launch, tmp_path):
    bot = launch()
    family = Household(bot)
    family.chat.settle()
    aside = (tmp_path / "party-host.db").rename(tmp_path / "aside")
    assert NOT_RECORDED in family.tap().text
    assert bot.get("/healthz") == (503, "the database is missing\n")
    aside.rename(tmp_path / "party-host.db")
    assert family.incomes == [10]
    assert bot.get("/healthz")[0] == 200
    family.plays_on()


@pytest.mark.postgres
def test_a_database_that_is_briefly_away(launch, postgres):
    @contextmanager
    def away():
        postgres.stop()
        try:
            assert bot.get("/healthz")[0] == 503
            yield
        finally:
            postgres.start()

    bot = launch()
    survives(Household(bot), away())
    assert bot.get("/healthz")[0] == 200


@pytest.mark.postgres
def test_a_database_that_has_become_a_read_only_replica(launch):
    def set_read_only(value):
        (name,) = family.stored.run("SELECT current_database()")
        with family.stored.transaction() as connection:
            connection.exec_driver_sql("SET TRANSACTION READ WRITE")
            connection.exec_driver_sql(
                f"ALTER DATABASE {name} SET default_transaction_read_only = {value}"
            )
        family.stored.run(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid != pg_backend_pid()"
        )

    @contextmanager
    def read_only():
        set_read_only("on")
        assert bot.get("/healthz") == (503, "the database is read-only\n")
        yield
        set_read_only("off")

    bot = launch()
    family = Household(bot)
    survives(family, read_only())


@pytest.mark.postgres
def test_a_move_refused_while_postgres_is_frozen_never_lands(launch):
    @contextmanager
    def frozen():
        with suspended(family.stored):
            taps = [family.start_tap() for _ in range(10)]
            assert all(NOT_RECORDED in family.mc.answer_to(tap).text for tap in taps)
            assert bot.get("/healthz") == (503, "the database does not answer\n")
            yield
        family.chat.wait(lambda: bot.get("/healthz")[0] == 200, "the database to answer")

    bot = launch()
    family = Household(bot)
    survives(family, frozen())


@pytest.mark.slow
def test_every_tap_of_a_crowd_is_answered_in_time_while_the_database_is_locked(launch):
    """Telegram takes an answer for 15 s only, so taps must not wait out the lock one by one."""
    family = Household(launch())
    with locked(family.stored):
        taps = [family.start_tap() for _ in range(10)]
        assert all(NOT_RECORDED in family.mc.answer_to(tap, 20).text for tap in taps)
    family.plays_on()


def test_a_restored_database_is_believed_and_the_cache_is_not(launch):
    """The copy comes back to as many changes as the cached game has had."""
    family = Household(launch())
    with family.stored.transaction() as connection:
        tables = (PartyRow.__table__, MoveRow.__table__)
        copy = {table: connection.execute(table.select()).mappings().all() for table in tables}
    family.type(500)
    family.type(7)
    family.sees(517)
    family.chat.settle()
    with family.stored.transaction() as connection:
        for table, rows in copy.items():
            connection.execute(table.delete())
            connection.execute(table.insert(), [dict(row) for row in rows])

    for text in ("Lila +1", "Lila +2", "Tom -400", "Tom +3"):
        family.mc.reply(family.chat, text)
        family.chat.settle()
    family.sees(13)
    assert family.incomes == [10, 1, 2, 3]
