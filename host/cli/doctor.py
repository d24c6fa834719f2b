"""`party-host doctor`: check what a party depends on, and say how to mend each fault."""

import argparse
import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from host.server.application import proxy_fault, webhook_url
from host.server.logs import redact, start_logging
from host.server.network import PortBusyError, Reach, address_of, listen
from host.server.settings import Settings, load_settings
from host.server.storage import examine
from host.server.terminal import CommandError, cause_of, user_language, user_translator
from host.telegram import UnsupportedProxyError, create_client
from host.voice import diagnose

_SECONDS_THAT_AN_ERROR_MATTERS = 3600


class Severity(StrEnum):
    GOOD = "✓"
    NOTE = "•"
    FAULT = "✗"


@dataclass(frozen=True, slots=True)
class Finding:
    severity: Severity
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It changes nothing, so it is safe during a game. Exit status: 1 for a fault."


def run(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    start_logging(settings.secrets)
    faults = 0
    for finding in _examine(settings):
        text = redact(finding.text, settings.secrets).replace("\n", "\n  ")
        print(finding.severity, text, flush=True)
        faults += finding.severity is Severity.FAULT
    print(f"\n{user_translator()('cli-doctor-verdict', faults=faults)}")
    return 1 if faults else 0


def _examine(settings: Settings) -> Iterator[Finding]:
    yield from asyncio.run(_check_telegram(settings))
    yield from _check_database(settings)
    yield _check_address(settings)
    voice = diagnose(settings.voice_model, user_language())
    yield Finding(
        Severity.FAULT if not voice.ok else Severity.GOOD if voice.on else Severity.NOTE, voice.text
    )


def _found(severity: Severity, key: str, /, **values: str | int) -> Finding:
    return Finding(severity, user_translator()(key, **values))


async def _check_telegram(settings: Settings) -> list[Finding]:
    if settings.token is None:
        return [_found(Severity.NOTE, "cli-no-token")]
    try:
        async with create_client(settings.token, settings.api_url) as bot:
            return [*_check_bot(bot.bot), _check_webhook(settings, await bot.get_webhook_info())]
    except UnsupportedProxyError as error:
        return [Finding(Severity.FAULT, str(proxy_fault(error)))]
    except InvalidToken:
        return [_found(Severity.FAULT, "cli-token-rejected")]
    except TelegramError as error:
        cause = cause_of(error)
        return [_found(Severity.FAULT, "cli-doctor-unreachable", url=settings.api_url, cause=cause)]


def _check_bot(bot: User) -> Iterator[Finding]:
    yield _found(Severity.GOOD, "cli-doctor-token", username=bot.username or bot.first_name)
    if bot.can_join_groups is False:
        yield _found(Severity.FAULT, "cli-doctor-no-groups")
    if bot.can_read_all_group_messages:
        yield _found(Severity.NOTE, "cli-doctor-privacy-off")
    else:
        yield _found(Severity.GOOD, "cli-doctor-privacy-on")


def _check_webhook(settings: Settings, webhook: WebhookInfo) -> Finding:
    wanted = webhook_url(settings)
    if wanted is None:
        if webhook.url:
            return _found(Severity.FAULT, "cli-doctor-webhook-in-the-way", url=webhook.url)
        return _found(Severity.GOOD, "cli-doctor-polling")
    if not webhook.url:
        return _found(Severity.NOTE, "cli-doctor-webhook-unset", wanted=wanted)
    if webhook.url != wanted:
        return _found(
            Severity.FAULT, "cli-doctor-webhook-elsewhere", url=webhook.url, wanted=wanted
        )
    failed_at = webhook.last_error_date.timestamp() if webhook.last_error_date else 0
    if time.time() - failed_at < _SECONDS_THAT_AN_ERROR_MATTERS:
        cause = webhook.last_error_message or "?"
        return _found(Severity.FAULT, "cli-doctor-webhook-failing", url=wanted, cause=cause)
    return _found(Severity.GOOD, "cli-doctor-webhook", url=wanted)


def _check_database(settings: Settings) -> Iterator[Finding]:
    name = settings.database_name
    try:
        report = asyncio.run(examine(settings))
    except CommandError as error:
        yield Finding(Severity.FAULT, str(error))
        return
    if report is None:
        yield _found(Severity.NOTE, "cli-doctor-no-database", database=name)
        return
    yield _found(Severity.GOOD, "cli-doctor-database", database=name, games=report.games)
    if report.damaged_games:
        yield _found(Severity.FAULT, "cli-doctor-damaged-games", games=report.damaged_games)


def _check_address(settings: Settings) -> Finding:
    try:
        with listen(settings.host, settings.port) as listening:
            address = address_of(settings, listening)
    except CommandError as error:
        # A busy port is most often party-host itself.
        return Finding(
            Severity.NOTE if isinstance(error, PortBusyError) else Severity.FAULT, str(error)
        )
    if address.reach is Reach.MACHINE:
        return _found(Severity.NOTE, "cli-reach-machine")
    return _found(Severity.GOOD, "cli-doctor-address", url=address.url)
