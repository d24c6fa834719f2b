"""The one place where the parts are wired together."""

import asyncio
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from host.party.albums import Albums
from host.party.links import Links
from host.party.photos.service import PhotoService
from host.party.service import PartyService
from host.server import event_loop
from host.server.health import health_routes
from host.server.https import serving_https
from host.server.network import Address, address_of, listen
from host.server.settings import Settings
from host.server.storage import opened
from host.server.terminal import CommandError
from host.server.webserver import serving
from host.telegram import (
    WEBHOOK_PATH,
    TelegramBot,
    TelegramConfig,
    TokenRejectedError,
    UnsupportedProxyError,
)
from host.voice import open_listener
from host.web import create_app, write_album
from host.web.ears import ears_of
from messages.catalogue import PRESENTERS


@dataclass(frozen=True, slots=True)
class Application:
    address: Address
    parties: PartyService
    links: Links
    bot: TelegramBot | None
    https_port: int | None


@asynccontextmanager
async def running(settings: Settings, rng: Random | None = None) -> AsyncIterator[Application]:
    """Parts stop in the reverse order, so that a move already accepted is still recorded."""
    async with AsyncExitStack() as parts:
        # The port comes first: a second copy must give up before it takes the first one's updates.
        listening = parts.enter_context(listen(settings.host, settings.port))
        address = address_of(settings, listening)

        database = await parts.enter_async_context(opened(settings))
        parties = PartyService(database, PRESENTERS, settings.clock_speed, rng)
        await parties.start()
        parts.push_async_callback(parties.stop)

        listener = open_listener(settings.voice_model)
        if listener is not None:
            parts.callback(listener.close)

        links = Links(parties, address.url)
        photos = PhotoService(parties, settings.photo_storage_mb)
        app = create_app(parties, links, listener, photos)
        app.include_router(health_routes(database))

        bot = None
        if settings.token is not None:
            config = _telegram_config(settings, settings.token)
            albums = Albums(parties, links, write_album)
            try:
                bot = TelegramBot(parties, config, links, listener, photos, albums)
            except UnsupportedProxyError as error:
                raise proxy_fault(error) from None
            parts.push_async_callback(bot.stop)
            try:
                await bot.start()
            except TokenRejectedError:
                raise CommandError("cli-token-rejected") from None
            if settings.webhook:
                app.include_router(bot.router)

        has_voice, https_port = listener is not None, None
        parts.push_async_callback(ears_of(app).until_closed)
        await parts.enter_async_context(serving(app, listening, with_websockets=has_voice))
        if has_voice:
            https_port = await parts.enter_async_context(serving_https(app, settings, listening))
        yield Application(address, parties, links, bot, https_port)


def webhook_url(settings: Settings) -> str | None:
    return f"{settings.public_url}{WEBHOOK_PATH}" if settings.webhook else None


def proxy_fault(error: UnsupportedProxyError) -> CommandError:
    return CommandError("cli-bad-proxy", name=error.variable, scheme=error.scheme)


def _telegram_config(settings: Settings, token: str) -> TelegramConfig:
    return TelegramConfig(
        token,
        settings.api_url,
        webhook_url=webhook_url(settings),
        webhook_secret=settings.webhook_secret,
        pace=settings.telegram_pace,
    )


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C or SIGTERM cancels the work, which then cleans up. A second one exits at once."""
    signals = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        # Ctrl-Break, which is also how another program asks a console program to stop.
        signals.append(signal.SIGBREAK)

    async def supervise() -> None:
        loop = asyncio.get_running_loop()
        task = loop.create_task(work)

        def stop(*_: object) -> None:
            for number in signals:
                signal.signal(number, signal.SIG_DFL)
            loop.call_soon_threadsafe(task.cancel)

        for number in signals:
            signal.signal(number, stop)
        with suppress(asyncio.CancelledError):
            await task

    event_loop.run(supervise())
