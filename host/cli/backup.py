"""`party-host backup FILE`: one consistent copy of the database, even while games run."""

import argparse
import asyncio
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

from host.server.backups import copy_postgres, copy_sqlite
from host.server.settings import Settings, load_settings
from host.server.storage import connected, explained, missing_file
from host.server.terminal import CommandError, cause_of, say
from host.store.errors import StoreError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")
    parser.epilog = "The file holds the secret cards. `party-host restore FILE` loads it."


def run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    file: Path = arguments.file
    nothing_there = CommandError("cli-nothing-to-back-up", database=settings.database_name)
    if missing_file(settings):
        raise nothing_there
    try:
        if file.exists() and (not file.is_file() or file.stat().st_size):
            raise CommandError("cli-backup-exists", file=str(file))
        # Written aside and renamed, so that a file of this name is always a whole backup.
        with TemporaryDirectory(prefix=".party-host-", dir=file.parent) as folder:
            copy = Path(folder) / "backup.db"
            copy.touch(mode=0o600)
            if asyncio.run(_copy(settings, copy)) is None:
                raise nothing_there
            copy.replace(file)
    except StoreError as error:
        raise explained(error, settings) from None
    except (OSError, sqlite3.Error) as error:
        raise CommandError("cli-backup-failed", file=str(file), cause=cause_of(error)) from None
    say("cli-backed-up", database=settings.database_name, file=str(file))
    return 0


async def _copy(settings: Settings, target: Path) -> int | None:
    if settings.database_file is not None:
        return copy_sqlite(settings.database_file, target)
    async with connected(settings) as database:
        return await database.run_long(lambda source: copy_postgres(source, target), writes=False)
