"""`party-host restore FILE`: load a backup into a database that holds no game."""

import argparse
import asyncio
import sqlite3
from pathlib import Path
from stat import S_ISREG
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from host.server.backups import copy_sqlite, count_games, load_backup
from host.server.settings import SQLITE, Settings, load_settings
from host.server.storage import opened
from host.server.terminal import CommandError, cause_of, say
from host.store.database import Database
from host.store.errors import StoreCause, StoreError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `party-host backup`")
    parser.epilog = "Stop the server first. A database that holds games is never overwritten."


def run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    file: Path = arguments.file
    with TemporaryDirectory(prefix="party-host-") as folder:
        # An older backup has to be migrated, and the user's file must stay as it is.
        copy = Path(folder) / "backup.db"
        try:
            games = copy_sqlite(file, copy) if S_ISREG(file.stat().st_mode) else None
            if games is None:
                raise CommandError("cli-not-a-backup", file=str(file))
            asyncio.run(_migrate(copy))
        except (OSError, sqlite3.Error, StoreError) as error:
            is_damaged = isinstance(error, StoreError) and error.cause is StoreCause.DAMAGED
            key = "cli-damaged-backup" if is_damaged else "cli-bad-backup"
            raise CommandError(key, file=str(file), cause=cause_of(error)) from None
        asyncio.run(_restore(settings, copy))
    say("cli-restored", games=games, database=settings.database_name)
    return 0


async def _migrate(copy: Path) -> None:
    database = Database(f"{SQLITE}{copy}")
    try:
        await database.open()
    finally:
        await database.close()


async def _restore(settings: Settings, copy: Path) -> None:
    def load(connection: Connection) -> None:
        if count_games(connection):
            raise CommandError("cli-database-not-empty", database=settings.database_name)
        load_backup(copy, connection)

    async with opened(settings) as database:
        await database.run_long(load, writes=True)
