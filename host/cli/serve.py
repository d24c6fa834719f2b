"""`party-host serve`: the web table, and the Telegram bot if there is a token."""

import argparse
import asyncio
import gc

from host.server.application import Application, run_until_stopped, running
from host.server.logs import redact, start_logging
from host.server.network import Reach
from host.server.settings import Settings, load_settings
from host.server.terminal import say, show_qr_code

# With Python's default, a single update's short-lived objects set off a collection.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Settings come from the environment or from .env: see .env.example."


def run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    start_logging(settings.secrets)
    run_until_stopped(_serve(settings))
    say("cli-stopped")
    return 0


async def _serve(settings: Settings) -> None:
    async with running(settings) as application:
        _welcome(settings, application)
        # What start-up built lives for ever, so collections need not pause to look through it.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        if (bot := application.bot) is not None and not bot.is_ready:
            await bot.until_ready()
            say("cli-bot-ready", username=bot.username)
        await asyncio.Event().wait()


def _welcome(settings: Settings, application: Application) -> None:
    address, bot = application.address, application.bot
    say("cli-table-open", url=address.url)
    # A server's log has no use for it.
    if not settings.webhook:
        show_qr_code(address.url)
    if address.reach is Reach.NETWORK:
        say("cli-reach-network")
    elif address.reach is Reach.MACHINE:
        say("cli-reach-machine")
    if application.https_port is not None:
        say("cli-https-open", port=str(application.https_port))
    if bot is None:
        say("cli-no-token")
    elif bot.is_ready:
        say("cli-bot-ready", username=bot.username)
    else:
        key = "cli-bot-no-webhook" if bot.username else "cli-bot-connecting"
        say(key, cause=redact(bot.trouble, settings.secrets))
    say("cli-data-kept", database=settings.database_name)
