import asyncio
import threading
import time

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlmodel import SQLModel

from host.store import erasure, parties, receipts, tables
from host.store.access import AccessStore, Role
from host.store.database import Database
from host.store.errors import NoAnswerError, StoreError
from host.store.parties import StoredParty
from tests.support.product import ROOT
from tests.support.stored import Stored

pytestmark = pytest.mark.database


def with_database(url, use):
    async def run():
        database = Database(url)
        try:
            await database.open()
            return await use(database)
        finally:
            await database.close()

    return asyncio.run(run())


def test_the_migrations_build_exactly_the_declared_tables(database_url):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), SQLModel.metadata)

    assert tables.PartyRow.__tablename__ in SQLModel.metadata.tables
    assert with_database(database_url, lambda database: database.read(differences)) == []


def test_a_failing_write_leaves_nothing_and_spares_those_queued_with_it(database_url):
    def write(name):
        def work(connection):
            receipts.take(connection, name, 0)
            if name == "bad":
                connection.execute(text("SELECT * FROM no_such_table"))

        return work

    async def use(database):
        writes = (database.write(write(name)) for name in ("a", "bad", "b"))
        results = await asyncio.gather(*writes, return_exceptions=True)
        kept = await database.read(lambda c: c.scalars(text("SELECT id FROM receipt")).all())
        return [isinstance(result, StoreError) for result in results], sorted(kept)

    assert with_database(database_url, use) == ([False, True, False], ["a", "b"])


@pytest.mark.sqlite
def test_sqlite_flushes_every_commit(database_url):
    def settings(connection):
        return [
            connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")
        ]

    assert with_database(database_url, lambda database: database.write(settings)) == ["wal", 2]


def test_a_database_from_a_newer_version_is_refused_by_name(database_url):
    age = text("UPDATE alembic_version SET version_num = '9999'")
    with_database(database_url, lambda database: database.write(lambda c: c.execute(age)))
    with pytest.raises(StoreError, match="newer party-host"):
        with_database(database_url, None)


def test_the_second_migration_keeps_every_row_and_takes_long_revisions(database_url):
    stored = Stored(database_url)
    with stored.transaction() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(ROOT / "host" / "store" / "migrations"))
        command.upgrade(config, "0001")
    stored.run("INSERT INTO party VALUES ('p', 'tg:1', 7, 3, '{}', NULL, 9)")
    stored.run("INSERT INTO receipt VALUES ('tg:5', 1)")

    found = with_database(database_url, lambda db: db.read(lambda c: parties.fetch(c, "p")))

    assert found == (StoredParty("p", "tg:1", 7, 3, "{}", None, 9), {})
    assert stored.run("SELECT id FROM receipt") == ["tg:5"]
    assert stored.run("UPDATE party SET revision = :r RETURNING revision", r=2**40) == [2**40]


def test_a_write_that_was_refused_for_being_late_is_never_committed(database_url, monkeypatch):
    released = threading.Event()

    def held_up(connection):
        receipts.take(connection, "late", 0)
        released.wait(30)

    async def use(database):
        monkeypatch.setattr("host.store.database.ANSWER_SECONDS", 0.05)
        with pytest.raises(NoAnswerError) as refusal:
            await database.write(held_up)
        released.set()
        return refusal.value

    assert not with_database(database_url, use).maybe_recorded
    assert Stored(database_url).run("SELECT id FROM receipt") == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["read", "write"])
def test_a_process_that_was_itself_held_up_does_not_blame_the_database(
    database_url, monkeypatch, kind
):
    """As on a machine that swaps, or is too busy to run the event loop."""
    loop_runs_again = threading.Event()

    async def use(database):
        monkeypatch.setattr("host.store.transaction._TICK_SECONDS", 0.01)
        # The loop is held for longer than this, whatever the machine's speed.
        monkeypatch.setattr("host.store.database.ANSWER_SECONDS", 1)
        answer = asyncio.create_task(getattr(database, kind)(lambda _: loop_runs_again.wait(30)))
        await asyncio.sleep(0)
        time.sleep(1.05)  # noqa: ASYNC251
        await asyncio.sleep(0.02)
        loop_runs_again.set()
        return await answer

    assert with_database(database_url, use) is True


@pytest.mark.postgres
def test_a_commit_that_gets_no_answer_is_not_called_unrecorded(database_url, monkeypatch):
    slow_commit = text(
        "CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql"
        " AS $$ BEGIN PERFORM pg_sleep(3); RETURN NULL; END $$;"
        "CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON receipt INITIALLY DEFERRED"
        " FOR EACH ROW EXECUTE FUNCTION slow()"
    )

    async def use(database):
        await database.write(lambda connection: connection.execute(slow_commit).close())
        monkeypatch.setattr("host.store.database.ANSWER_SECONDS", 0.5)
        with pytest.raises(NoAnswerError) as refusal:
            await database.write(lambda connection: receipts.take(connection, "unknown", 0))
        return refusal.value

    assert with_database(database_url, use).maybe_recorded


@pytest.mark.postgres
def test_the_options_of_the_url_are_kept(database_url):
    def read_setting(database):
        return database.read(lambda connection: connection.scalar(text("SHOW work_mem")))

    assert with_database(f"{database_url}?options=-c%20work_mem%3D9MB", read_setting) == "9MB"


def test_erasure_leaves_no_receipt_or_access_row_even_with_a_page_still_open(database_url):
    def fill(connection):
        for party_id, home in (("mine", "web:ana"), ("other", "web:ben")):
            parties.create(connection, StoredParty(party_id, home, 1, 0, "{}", None, 9))
            for person in ("web:ana", "web:ben"):
                receipts.take(connection, f"{person}:{party_id}", 0, party_id)

    async def use(database):
        access = AccessStore(database)
        await database.write(fill)
        await access.grant("key", "mine", Role.TABLE)
        for party_id in ("mine", "other"):
            await access.mark_present(party_id, ["web:ana", "web:ben"], 5)
        await database.write(lambda connection: erasure.erase_home(connection, "web:ana"))
        await access.mark_present("mine", ["web:ben"], 6)
        with pytest.raises(StoreError, match="erased"):
            await access.grant("late", "mine", Role.CODE)

    with_database(database_url, use)
    assert Stored(database_url).run("SELECT id FROM receipt") == ["web:ben:other"]
    assert Stored(database_url).run("SELECT key FROM access") == ["other:web:ben"]
