"""The database that the settings name, with its faults put into words."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from errno import EACCES
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import Connection

from host.server.backups import count_games
from host.server.settings import Settings
from host.server.terminal import CommandError, cause_of
from host.store.database import Database, StoreError
from host.store.schema import migrate


class _RehearsedError(Exception):
    """Raised to roll a transaction back."""


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Database]:
    """The database as it stands: nothing is created or migrated."""
    is_postgres = settings.database_file is None
    if is_postgres and find_spec("psycopg") is None:
        raise CommandError("cli-postgres-extra-missing")
    database = Database(settings.database_url)
    try:
        yield database
    except StoreError as error:
        raise CommandError(
            "cli-postgres-failed" if is_postgres else "cli-sqlite-failed",
            database=settings.database_name,
            cause=cause_of(error),
        ) from None
    finally:
        await database.close()


@asynccontextmanager
async def opened(settings: Settings) -> AsyncIterator[Database]:
    """The database, created if need be and brought up to this version."""
    if file := _missing_file(settings):
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            # It holds everybody's secret cards.
            file.touch(mode=0o600)
        except OSError as error:
            cause = cause_of(error)
            raise CommandError("cli-sqlite-failed", database=str(file), cause=cause) from None
    async with connected(settings) as database:
        await database.open()
        yield database


async def games_in(settings: Settings) -> int | None:
    """How many games are stored, or None if there is no database yet. It changes nothing."""
    if _missing_file(settings):
        return None
    async with connected(settings) as database:
        return await database.read(count_games)


async def rehearse_opening(settings: Settings) -> None:
    """Raise the CommandError that `opened` would, but change nothing."""

    def migrate_and_roll_back(connection: Connection) -> None:
        migrate(connection)
        raise _RehearsedError

    if file := _missing_file(settings):
        folder = next(each for each in file.absolute().parents if os.access(each, os.F_OK))
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise CommandError("cli-sqlite-failed", database=str(file), cause=os.strerror(EACCES))
        return
    async with connected(settings) as database:
        with suppress(_RehearsedError):
            await database.write(migrate_and_roll_back)


def _missing_file(settings: Settings) -> Path | None:
    # Not Path.exists, which raises when a folder may not be entered.
    file = settings.database_file
    return file if file is not None and not os.access(file, os.F_OK) else None
