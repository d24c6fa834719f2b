"""`party-host backup FILE`: one consistent copy of the database, even while games run."""

import argparse
import asyncio
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

from host.server.backups import copy_postgres, copy_sqlite
from host.server.settings import Settings, load_settings
from host.server.storage import connected, games_in
from host.server.terminal import CommandError, cause_of, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")
    parser.epilog = "The file holds the secret cards. `party-host restore FILE` loads it."


def run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    file: Path = arguments.file
    if asyncio.run(games_in(settings)) is None:
        raise CommandError("cli-nothing-to-back-up", database=settings.database_name)
    try:
        if file.exists() and (not file.is_file() or file.stat().st_size):
            raise CommandError("cli-backup-exists", file=str(file))
        # Written aside and renamed, so that a file of this name is always a whole backup.
        with TemporaryDirectory(prefix=".party-host-", dir=file.parent) as folder:
            draft = Path(folder) / "backup.db"
            draft.touch(mode=0o600)
            asyncio.run(_copy(settings, draft))
            draft.replace(file)
    except (OSError, sqlite3.Error) as error:
        raise CommandError("cli-backup-failed", file=str(file), cause=cause_of(error)) from None
    say("cli-backed-up", database=settings.database_name, file=str(file))
    return 0


async def _copy(settings: Settings, target: Path) -> None:
    if settings.database_file is not None:
        copy_sqlite(settings.database_file, target)
        return
    async with connected(settings) as database:
        await database.read(lambda source: copy_postgres(source, target))
