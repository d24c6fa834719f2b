"""A backup is one SQLite file, whichever database it came from or goes to."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, Table, create_engine, func, inspect, select
from sqlmodel import SQLModel

from host.store.tables import PartyRow

_ROWS_AT_A_TIME = 1000
_SCHEMA_VERSION = "alembic_version"


def copy_sqlite(source: Path, target: Path) -> None:
    """SQLite's own backup reads one consistent state, and never holds up a writer."""
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as origin,
        closing(sqlite3.connect(target)) as copy,
    ):
        origin.backup(copy)
        # A backup must be whole without a -wal file beside it.
        copy.execute("PRAGMA journal_mode=DELETE")


def copy_postgres(source: Connection, target: Path) -> None:
    """The tables are copied as they stand, so this also works before an upgrade's migration."""
    source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
    ours = {_SCHEMA_VERSION, *SQLModel.metadata.tables}
    schema = MetaData()
    schema.reflect(source, only=lambda name, _: name in ours)
    engine = create_engine(URL.create("sqlite", database=str(target)), hide_parameters=True)
    try:
        with engine.begin() as copy:
            schema.create_all(copy)
            for table in schema.sorted_tables:
                _copy_rows(table, source, copy)
    finally:
        engine.dispose()


def load_backup(backup: Path, target: Connection) -> None:
    """Both must be at this version's schema. What the target held is replaced."""
    engine = create_engine(URL.create("sqlite", database=str(backup)), hide_parameters=True)
    try:
        with engine.begin() as source:
            for table in SQLModel.metadata.sorted_tables:
                target.execute(table.delete())
                _copy_rows(table, source, target)
    finally:
        engine.dispose()


def count_games(connection: Connection) -> int | None:
    """None in a database that party-host has never opened."""
    if not all(map(inspect(connection).has_table, (_SCHEMA_VERSION, "party"))):
        return None
    return connection.scalar(select(func.count()).select_from(PartyRow))


def _copy_rows(table: Table, source: Connection, target: Connection) -> None:
    rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_A_TIME))
    for batch in rows.mappings().partitions():
        target.execute(table.insert(), [dict(row) for row in batch])
