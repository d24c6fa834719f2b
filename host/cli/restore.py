"""`party-host restore FILE`: load a backup into a database that holds no game."""

import argparse
import asyncio
import sqlite3
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from host.server.backups import copy_sqlite, count_games, load_backup
from host.server.settings import SQLITE, Settings, load_settings
from host.server.storage import games_in, opened
from host.server.terminal import CommandError, cause_of, say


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
            file.open("rb").close()
            copy_sqlite(file, copy)
        except (OSError, sqlite3.Error) as error:
            raise CommandError("cli-bad-backup", file=str(file), cause=cause_of(error)) from None
        games = asyncio.run(_restore(settings, copy))
    if games is None:
        raise CommandError("cli-not-a-backup", file=str(file))
    say("cli-restored", games=games, database=settings.database_name)
    return 0


async def _restore(settings: Settings, copy: Path) -> int | None:
    backup = replace(settings, database_url=f"{SQLITE}{copy}")
    games = await games_in(backup)
    if games is None:
        return None

    def load(connection: Connection) -> None:
        if count_games(connection):
            raise CommandError("cli-database-not-empty", database=settings.database_name)
        load_backup(copy, connection)

    async with opened(backup), opened(settings) as database:
        await database.write(load)
    return games
