"""Starts and stops the adapter: updates coming in, and the sender going out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from fastapi import APIRouter
from telegram.error import BadRequest, InvalidToken, TelegramError

from host.party.links import Links, derive_token
from host.party.outbox import Outbox
from host.party.service import PartyService
from host.party.voice_notes import Listener
from host.telegram.admins import Admins
from host.telegram.api import ALLOWED_UPDATES, Api, TokenRejectedError, seconds_to_wait
from host.telegram.context import Context
from host.telegram.inbox import Inbox
from host.telegram.menu import describe
from host.telegram.polling import Poller
from host.telegram.sender import Sender
from host.telegram.tasks import Tasks
from host.telegram.webhook import webhook_router
from messages.translator import DEFAULT_LANGUAGE, languages, translator_for

logger = logging.getLogger(__name__)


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
        self, parties: PartyService, config: TelegramConfig, links: Links, listener: Listener | None
    ) -> None:
        self.username = ""
        """Empty until Telegram has answered."""
        self._config = config
        self._secret = config.webhook_secret or derive_token("webhook", config.token)
        self._api = Api(config.token, config.api_url)
        self._context = Context(
            self._api, Admins(self._api), parties, Outbox(parties), links, listener, config.pace
        )
        self._inbox = Inbox(self._context)
        self._sender = Sender(self._context)
        self._loops = Tasks()
        self.router = (
            webhook_router(self._inbox, self._secret, lambda: bool(self.username))
            if config.webhook_url
            else APIRouter()
        )

    async def start(self) -> None:
        """Raises TokenRejectedError. If Telegram is only out of reach, keeps trying meanwhile."""
        try:
            await self._connect()
        except InvalidToken:
            await self._api.shutdown()
            # The library's own error quotes the token.
            raise TokenRejectedError from None
        except TelegramError:
            self._loops.start(_insist("reach Telegram", self._connect))

    async def stop(self) -> None:
        await self._loops.cancel()
        await self._inbox.finish()
        await self._sender.finish()
        await self._api.shutdown()

    async def _connect(self) -> None:
        await self._api.initialize()
        self.username = self._api.username
        self._loops.start(self._sender.run())
        if self._config.webhook_url:
            self._loops.start(_insist("set the webhook", self._set_webhook))
        else:
            self._loops.start(Poller(self._api, self._inbox).run())
        for language in (None, *languages()):
            self._loops.start(_insist("set the command menu", partial(self._set_menu, language)))

    async def _set_webhook(self) -> None:
        assert self._config.webhook_url is not None
        await self._api.set_webhook(
            self._config.webhook_url,
            allowed_updates=ALLOWED_UPDATES,
            secret_token=self._secret,
            max_connections=100,
        )

    async def _set_menu(self, language: str | None) -> None:
        described = describe(
            self._context.parties.presenters, translator_for(language or DEFAULT_LANGUAGE)
        )
        await self._api.set_my_commands(list(described.items()), language_code=language)


async def _insist(purpose: str, attempt: Callable[[], Awaitable[None]]) -> None:
    for failures in count():
        try:
            await attempt()
            return
        except InvalidToken:
            logger.error("Telegram rejects TELEGRAM_BOT_TOKEN. Ask @BotFather for the right one.")
            return
        except BadRequest as error:
            logger.error("Could not %s: %s", purpose, error.message)
            return
        except TelegramError as error:
            logger.warning("Could not %s (%s). Trying again.", purpose, type(error).__name__)
            await asyncio.sleep(seconds_to_wait(error, failures))
