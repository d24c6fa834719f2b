"""Hands each update to its handler: side by side across chats, and in order within each."""

import asyncio
import logging
import time
from typing import Any

from prometheus_client import Histogram
from telegram import Bot, Update

from host.store.errors import StoreError
from host.telegram.inbound.chat_events import handle_chat_event
from host.telegram.inbound.chat_messages import MessageHandler
from host.telegram.inbound.origin import Origin
from host.telegram.inbound.taps import TapHandler
from host.telegram.inbound.update_context import UpdateContext
from host.telegram.services import BotServices
from host.telegram.tasks import TaskSet
from host.telegram.transport import drop_tapped_content

logger = logging.getLogger(__name__)

_SECONDS = Histogram("telegram_update_seconds", "From an update's arrival to its commit.")


def parse_update(fields: dict[str, Any], client: Bot) -> Update:
    """One that the library cannot read comes back empty, to be confirmed and ignored."""
    drop_tapped_content(fields)
    try:
        return Update.de_json(fields, client)
    except Exception as error:
        logger.warning("Ignoring an update that cannot be read: %s", type(error).__name__)
        return Update(fields["update_id"])


class Inbox:
    def __init__(self, services: BotServices) -> None:
        self._services = services
        self._handling = TaskSet()
        self._follow_ups = TaskSet()
        self._taps = TapHandler(self._follow_ups)
        self._messages = MessageHandler(services, self._follow_ups)
        self._last: dict[int, asyncio.Task[bool]] = {}

    def receive(self, update: Update, attempts: int = 1) -> "asyncio.Future[bool]":
        """Resolves to whether the update was recorded, within this many attempts."""
        origin = Origin.of(update)
        if origin is None:
            ignored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
            ignored.set_result(True)
            return ignored
        chat = origin.place.chat
        handling = self._handle_in_turn(update, origin, attempts, self._last.get(chat))
        self._last[chat] = task = self._handling.start(handling)
        return task

    async def finish(self) -> None:
        await self._handling.finish()
        await self._follow_ups.finish()

    async def _handle_in_turn(
        self, update: Update, origin: Origin, attempts: int, before: "asyncio.Task[bool] | None"
    ) -> bool:
        arrived = time.monotonic()
        try:
            if before is not None:
                await asyncio.wait([before])
            while not await self._handle(update, origin):
                if not (attempts := attempts - 1):
                    return False
                await asyncio.sleep(0.5)
        finally:
            if self._last.get(origin.place.chat) is asyncio.current_task():
                del self._last[origin.place.chat]
        _SECONDS.observe(time.monotonic() - arrived)
        return True

    async def _handle(self, update: Update, origin: Origin) -> bool:
        context = UpdateContext(self._services, origin)
        try:
            if update.callback_query:
                await self._taps.handle(context, update.callback_query)
            elif not await handle_chat_event(context, update):
                await self._messages.handle(context, update)
        except StoreError as error:
            logger.warning("An update was not recorded: %s", error)
            return False
        except Exception:
            # It would fail again, and hold up every update behind it.
            logger.exception("An update could not be handled")
        return True
