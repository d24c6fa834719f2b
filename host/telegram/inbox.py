"""Updates run side by side across chats, and one after another within each."""

import asyncio
import logging
import time

from prometheus_client import Histogram

from host.party.outbox import Json, StoreError
from host.telegram.context import Context
from host.telegram.handlers import Handlers
from host.telegram.tasks import Tasks
from host.telegram.updates import Event, read_update

logger = logging.getLogger(__name__)

_SECONDS = Histogram("telegram_update_seconds", "From an update's arrival to its commit.")


class Inbox:
    def __init__(self, context: Context) -> None:
        self._api = context.api
        self._tasks = Tasks()
        self._afterwards = Tasks()
        self._handlers = Handlers(context, self._afterwards)
        self._last: dict[int, asyncio.Task[bool]] = {}

    def receive(self, update: Json) -> "asyncio.Future[bool]":
        """Resolves to whether Telegram may now be told that the update was received."""
        try:
            event = read_update(update, self._api.id, self._api.username)
        except (KeyError, TypeError, AttributeError) as error:
            logger.warning("Ignoring an update that cannot be read: %s", type(error).__name__)
            event = None
        if event is None:
            ignored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
            ignored.set_result(True)
            return ignored
        chat = event.origin.place.chat
        task = self._tasks.start(self._handle(event, self._last.get(chat), time.monotonic()))
        self._last[chat] = task
        return task

    async def finish(self) -> None:
        await self._tasks.finish()
        await self._afterwards.finish()

    async def _handle(
        self, event: Event, before: "asyncio.Task[bool] | None", arrived: float
    ) -> bool:
        chat = event.origin.place.chat
        try:
            if before is not None:
                await asyncio.wait([before])
            await self._handlers.handle(event)
        except StoreError as error:
            logger.warning("An update was not recorded: %s", error)
            return False
        except Exception:
            # It would fail again, and hold up every update behind it.
            logger.exception("An update could not be handled")
        finally:
            if self._last.get(chat) is asyncio.current_task():
                del self._last[chat]
        _SECONDS.observe(time.monotonic() - arrived)
        return True
