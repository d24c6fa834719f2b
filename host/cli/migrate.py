"""`party-host migrate`: create the tables, or bring them up to this version."""

import argparse
import asyncio

from host.server.settings import Settings, load_settings
from host.server.storage import opened
from host.server.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "`serve` does this too. Run it apart as the release step of a deployment."


def run(arguments: argparse.Namespace) -> int:
    asyncio.run(_migrate(load_settings()))
    return 0


async def _migrate(settings: Settings) -> None:
    async with opened(settings):
        say("cli-migrated", database=settings.database_name)
