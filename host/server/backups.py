"""A backup is one SQLite file, whichever database it came from or goes to."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, LargeBinary, MetaData, NullPool, Table, create_engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel, func, select

from host.store import schema
from host.store.sqlite_connection import as_store_error, connect, is_damage
from host.store.sqlite_files import is_disk_full
from host.store.tables import PartyRow, PhotoRow

_ROWS_AT_A_TIME = 1000
_PHOTOS_AT_A_TIME = 50


def copy_sqlite(source: Path, target: Path) -> int | None:
    """Copy one consistent state, without holding up a writer, and count its games.

    Raises StoreError for a fault of the source, and sqlite3.Error for one of the target.
    """
    with _reading(source) as origin, closing(sqlite3.connect(target)) as copy:
        origin.backup(copy)
        # A backup must be whole without a -wal file beside it.
        copy.execute("PRAGMA journal_mode=DELETE")
    # Pages are copied as they are, damaged or not.
    with _blaming_damage_on_the_source(), _transaction(target) as connection:
        schema.check_integrity(connection)
        return count_games(connection)


def copy_postgres(source: Connection, target: Path) -> int | None:
    """The tables are copied as they stand, so this also works before an upgrade's migration."""
    source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
    ours = {schema.VERSION_TABLE, *SQLModel.metadata.tables}
    found = MetaData()
    found.reflect(source, only=lambda name, _: name in ours)
    for table in found.sorted_tables:
        for column in table.columns:
            # SQLite has no type by the name BYTEA.
            if isinstance(column.type, LargeBinary):
                column.type = LargeBinary()
    with _transaction(target) as copy:
        found.create_all(copy)
        for table in found.sorted_tables:
            _copy_rows(table, source, copy)
        return count_games(copy)


def load_backup(backup: Path, target: Connection) -> None:
    """Both must be at this version's schema. What the target held is replaced."""
    with _transaction(backup) as source:
        for table in SQLModel.metadata.sorted_tables:
            target.execute(table.delete())
            _copy_rows(table, source, target)


def count_games(connection: Connection) -> int | None:
    """None in a database that party-host has never opened."""
    if not schema.is_ours(connection):
        return None
    return connection.scalar(select(func.count()).select_from(PartyRow))


@contextmanager
def _reading(file: Path) -> Iterator[sqlite3.Connection]:
    file = file.resolve()
    folder = file.parent
    is_writable = (
        os.access(file, os.W_OK) and os.access(folder, os.W_OK) and not is_disk_full(folder)
    )
    # Even to read, SQLite creates -wal and -shm files, unless it is told that nobody writes.
    is_at_rest = not is_writable and not Path(f"{file}-wal").exists()
    uri = f"{file.as_uri()}?mode=ro&immutable={is_at_rest:d}"
    try:
        connection = connect(uri, uri=True)
        # `backup` would wait for a lock for ever, so the read transaction begins here.
        connection.execute("BEGIN")
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        raise as_store_error(error) from None
    with closing(connection), _blaming_damage_on_the_source():
        yield connection


@contextmanager
def _blaming_damage_on_the_source() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        fault = as_store_error(error)
        if is_damage(fault):
            raise fault from None
        raise


@contextmanager
def _transaction(file: Path) -> Iterator[Connection]:
    """Its faults are raised as sqlite3.Error, which tells them from the other database's."""
    engine = create_engine("sqlite://", creator=lambda: connect(file), poolclass=NullPool)
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection
    except DBAPIError as error:
        if isinstance(error.orig, sqlite3.Error):
            raise error.orig from None
        raise


def _copy_rows(table: Table, source: Connection, target: Connection) -> None:
    at_a_time = _PHOTOS_AT_A_TIME if table.name == PhotoRow.__tablename__ else _ROWS_AT_A_TIME
    rows = source.execute(table.select().execution_options(yield_per=at_a_time))
    for batch in rows.mappings().partitions():
        target.execute(table.insert(), [dict(row) for row in batch])
