"""Starts and stops the adapter: updates coming in, and the sender going out."""

import asyncio
import logging
from dataclasses import dataclass, field
from itertools import count

from fastapi import APIRouter
from telegram.error import InvalidToken, TelegramError

from host.party.albums import Albums
from host.party.links import Links, derive_token
from host.party.photos.service import PhotoService
from host.party.service import PartyService
from host.party.voice_notes import Listener
from host.store.leases import Claim, DeliveryResult
from host.store.outbox import Outbox
from host.telegram.client import (
    ALLOWED_UPDATES,
    TRANSIENT,
    classify,
    create_client,
    seconds_to_wait,
)
from host.telegram.command_menu import command_menu
from host.telegram.inbound.admins import GroupAdmins
from host.telegram.inbound.inbox import Inbox
from host.telegram.inbound.photos import PHOTO_QUEUE, PhotoFetcher
from host.telegram.inbound.polling import Poller
from host.telegram.inbound.voice_notes import hear_queued_note
from host.telegram.inbound.webhook import webhook_router
from host.telegram.outbound.sender import Sender
from host.telegram.services import BotServices
from host.telegram.tasks import TaskSet
from messages.translator import DEFAULT_LANGUAGE, languages, translator_for

logger = logging.getLogger(__name__)


class TokenRejectedError(Exception):
    """Telegram does not know this token."""


@dataclass(frozen=True, slots=True)
class TelegramConfig:
    token: str = field(repr=False)
    api_url: str
    webhook_url: str | None = None
    """The whole address, which ends with WEBHOOK_PATH. None for long polling."""
    webhook_secret: str | None = field(default=None, repr=False)
    pace: float = 1.0


class TelegramBot:
    def __init__(
        self,
        parties: PartyService,
        config: TelegramConfig,
        links: Links,
        listener: Listener | None,
        photos: PhotoService,
        albums: Albums,
    ) -> None:
        """Raises UnsupportedProxyError."""
        self.username = ""
        """Empty until Telegram has answered."""
        self.trouble = ""
        """Why the bot is not ready, in Telegram's or the network's words."""
        self._ready = asyncio.Event()
        self._config = config
        self._secret = config.webhook_secret or derive_token("webhook", config.token)
        self._client = client = create_client(config.token, config.api_url)
        self._services = BotServices(
            client,
            GroupAdmins(client),
            parties,
            Outbox(parties.database, parties.work),
            links,
            listener,
            photos,
            albums,
            config.pace,
        )
        self._inbox = Inbox(self._services)
        self._photos = PhotoFetcher(self._services)
        self._sender = Sender(self._services, self._fetch_queued_file)
        self._loops = TaskSet()
        self.router = (
            webhook_router(self._inbox, client, self._secret, lambda: bool(self.username))
            if config.webhook_url
            else APIRouter()
        )

    @property
    def is_ready(self) -> bool:
        """Telegram has accepted the token, and the webhook if there is one."""
        return self._ready.is_set()

    async def until_ready(self) -> None:
        await self._ready.wait()

    async def start(self) -> None:
        """Raises TokenRejectedError. After any other failure it keeps trying in the background."""
        try:
            await self._connect()
        except InvalidToken:
            await self._client.shutdown()
            # The library's own error quotes the token.
            raise TokenRejectedError from None
        except TelegramError as error:
            self.trouble = error.message
            self._loops.start(self._keep_connecting(error))

    async def stop(self) -> None:
        await self._loops.cancel()
        await self._inbox.finish()
        await self._sender.finish()
        await self._client.shutdown()

    async def _fetch_queued_file(self, claim: Claim) -> DeliveryResult:
        if claim.channel.startswith(PHOTO_QUEUE):
            return await self._photos.deliver(claim)
        return await hear_queued_note(self._services, claim)

    async def _connect(self) -> None:
        if not self.username:
            await self._client.initialize()
            self.username = self._client.username
            self._loops.start(self._sender.run())
            for language in (None, *languages()):
                self._loops.start(self._set_command_menu(language))
        if self._config.webhook_url:
            await self._client.set_webhook(
                self._config.webhook_url,
                allowed_updates=ALLOWED_UPDATES,
                secret_token=self._secret,
                max_connections=100,
            )
        else:
            self._loops.start(Poller(self._client, self._inbox).run())
        self.trouble = ""
        self._ready.set()

    async def _keep_connecting(self, error: TelegramError) -> None:
        """Even a 400 may pass: `setWebhook` gives one whenever Telegram's DNS lookup fails."""
        for failures in count():
            purpose = "set the webhook" if self.username else "reach Telegram"
            logger.warning("Could not %s (%s). Trying again.", purpose, self.trouble)
            await asyncio.sleep(seconds_to_wait(error, failures))
            try:
                await self._connect()
                return
            except InvalidToken:
                self.trouble = "Unauthorized"
                logger.error(
                    "Telegram rejects TELEGRAM_BOT_TOKEN. Ask @BotFather for the right one."
                )
                return
            except TelegramError as again:
                error, self.trouble = again, again.message

    async def _set_command_menu(self, language: str | None) -> None:
        tr = translator_for(language or DEFAULT_LANGUAGE)
        commands = list(command_menu(self._services.parties.presenters, tr).items())
        for failures in count():
            try:
                await self._client.set_my_commands(commands, language_code=language)
                return
            except TelegramError as error:
                logger.warning("Could not set the command menu: %s", error.message)
                if classify(error) not in TRANSIENT:
                    return
                await asyncio.sleep(seconds_to_wait(error, failures))
