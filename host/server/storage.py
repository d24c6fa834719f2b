"""The database that the settings name, with its faults put into words."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from errno import EACCES, ENOSPC
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import Connection

from host.party.repository import PartyRepository
from host.server.backups import count_games
from host.server.settings import Settings
from host.server.terminal import CommandError, cause_of
from host.store import parties, schema
from host.store.database import Database
from host.store.errors import StoreCause, StoreError, UnreadablePartyError
from host.store.sqlite_files import is_disk_full
from messages.catalogue import PRESENTERS

GAMES_REPLAYED = 200


@dataclass(frozen=True, slots=True)
class DatabaseReport:
    games: int
    damaged_games: int


class _RollBackError(Exception):
    """Raised to roll a transaction back."""


def explained(error: StoreError, settings: Settings) -> CommandError:
    if error.cause is not StoreCause.UNREACHABLE:
        key = f"cli-database-{error.cause}"
    else:
        key = "cli-postgres-failed" if settings.database_file is None else "cli-sqlite-failed"
    return CommandError(key, database=settings.database_name, cause=cause_of(error))


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Database]:
    """The database as it stands: nothing is created or migrated."""
    if settings.database_file is None and find_spec("psycopg") is None:
        raise CommandError("cli-postgres-extra-missing")
    database = Database(settings.database_url)
    try:
        yield database
    except StoreError as error:
        raise explained(error, settings) from None
    finally:
        await database.close()


@asynccontextmanager
async def opened(settings: Settings) -> AsyncIterator[Database]:
    """The database, created if need be, checked, and brought up to this version."""
    if file := missing_file(settings):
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


async def examine(settings: Settings) -> DatabaseReport | None:
    """Raise the CommandError that `opened` would, but change nothing. None for an empty one."""
    if settings.database_file is not None:
        _check_folder(settings.database_file, settings)
    if missing_file(settings):
        return None
    async with connected(settings) as database:
        # As a read, so that the moves of a running server do not wait for it.
        await database.run_long(schema.check_integrity, writes=False)
        with suppress(_RollBackError):
            await database.run_long(_prepare_and_roll_back, writes=True)
        if (games := await database.read(count_games)) is None:
            return None
        is_current = await database.read(schema.is_current)
        return DatabaseReport(games, await _count_damaged_games(database) if is_current else 0)


def missing_file(settings: Settings) -> Path | None:
    # Not Path.exists, which raises when a folder may not be entered.
    file = settings.database_file
    return file if file is not None and not os.access(file, os.F_OK) else None


def _check_folder(file: Path, settings: Settings) -> None:
    folder = next(each for each in file.resolve().parents if os.access(each, os.F_OK))
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise explained(StoreError(os.strerror(EACCES)), settings)
    # A transaction that is rolled back never reaches the disk.
    if is_disk_full(folder):
        raise explained(StoreError(os.strerror(ENOSPC), StoreCause.FULL), settings)


def _prepare_and_roll_back(connection: Connection) -> None:
    schema.prepare(connection)
    raise _RollBackError


async def _count_damaged_games(database: Database) -> int:
    repository, damaged = PartyRepository(database, PRESENTERS), 0
    for party_id in await database.read(partial(parties.kept_longest, most=GAMES_REPLAYED)):
        try:
            party = await repository.load(party_id)
            damaged += party is not None and bool(party.unplayable)
        except UnreadablePartyError:
            damaged += 1
    return damaged
