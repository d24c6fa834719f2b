"""The database that the settings name, with its faults put into words."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec

from host.backups import count_games
from host.settings import Settings
from host.store.database import Database, StoreError
from host.terminal import CommandError, cause_of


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
    if (file := settings.database_file) is not None and not file.exists():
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
    if settings.database_file is not None and not settings.database_file.exists():
        return None
    async with connected(settings) as database:
        return await database.read(count_games)
