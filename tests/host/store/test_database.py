import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlmodel import SQLModel

from host.store import receipts, tables
from host.store.database import Database
from host.store.errors import StoreError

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
