"""Checks a database, and brings its tables up to date."""

import secrets
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import Connection, inspect
from sqlmodel import SQLModel, col, delete, func, select

from host.store import receipts
from host.store.errors import StoreCause, StoreError
from host.store.tables import MoveRow, PartyRow
from host.store.transaction import LOCK_WAIT_MS

VERSION_TABLE = "alembic_version"
_MIGRATIONS = str(Path(__file__).with_name("migrations"))
_MIGRATION_LOCK = 0x7061727479


def prepare(connection: Connection) -> None:
    """Migrate, and raise StoreError unless every table can be read and a move can be written."""
    migrate(connection)
    for table in SQLModel.metadata.sorted_tables:
        connection.execute(table.select().limit(1)).all()
    check_writable(connection)


def is_ours(connection: Connection) -> bool:
    """False for a database that party-host has never opened."""
    return all(map(inspect(connection).has_table, (VERSION_TABLE, PartyRow.__tablename__)))


def is_current(connection: Connection) -> bool:
    """Whether it needs no migration."""
    head = ScriptDirectory(_MIGRATIONS).get_current_head()
    return MigrationContext.configure(connection).get_current_revision() == head


def check_integrity(connection: Connection, *, quick: bool = False) -> None:
    """Read every page of a SQLite file. PostgreSQL checks a page whenever it reads one.

    A quick check takes a third of the time, and does not compare the indexes with their tables.
    """
    if connection.dialect.name == "sqlite":
        check = "quick_check" if quick else "integrity_check"
        report = str(connection.exec_driver_sql(f"PRAGMA {check}(1)").scalar())
        if report != "ok":
            raise StoreError(report.splitlines()[-1], StoreCause.DAMAGED)


def check_writable(connection: Connection) -> None:
    """Need the locks, the rights and the disk that a move needs, and leave every row as it was."""
    connection.execute(delete(PartyRow).where(col(PartyRow.id) == ""))
    connection.execute(delete(MoveRow).where(col(MoveRow.party_id) == ""))
    receipt = f"check:{secrets.token_hex(8)}"
    receipts.take(connection, receipt, 0)
    receipts.give_back(connection, receipt)


def migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Workers that start together migrate one after the other, however long it takes.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {LOCK_WAIT_MS}")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", _MIGRATIONS.replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        message = f"it was written by a newer party-host ({error})"
        raise StoreError(message, StoreCause.NEWER) from None
