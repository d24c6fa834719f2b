"""Brings a database's tables up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection

from host.store.errors import StoreCause, StoreError

_MIGRATION_LOCK = 0x7061727479


def migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Workers that start together migrate one after the other, however long it takes.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        message = f"it was written by a newer party-host ({error})"
        raise StoreError(message, StoreCause.NEWER) from None
