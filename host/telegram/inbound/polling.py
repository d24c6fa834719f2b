"""Long polling that confirms an update only once it is recorded, and waits for none of them."""

import asyncio
import logging
import warnings
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from telegram import Bot, Update
from telegram.error import Conflict, TelegramError

from host.telegram.client import ALLOWED_UPDATES, seconds_to_wait
from host.telegram.inbound.inbox import Inbox, parse_update
from host.telegram.transport import AiohttpTransport

logger = logging.getLogger(__name__)

_LONG_POLL = timedelta(seconds=25)
_MOST_UPDATES = 100
# An unconfirmed update makes every poll return at once. This long, we wait for it instead.
_PATIENCE_SECONDS = 0.05
# A service message that the database keeps refusing must not block the players for ever.
_MOST_ATTEMPTS = 5


class Poller:
    def __init__(self, client: Bot, inbox: Inbox) -> None:
        self._client = client
        self._inbox = inbox
        self._unconfirmed: dict[int, asyncio.Future[bool]] = {}
        self._last_offset: int | None = None
        assert isinstance(client.request, AiohttpTransport)
        client.request.known_updates = self._unconfirmed

    async def run(self) -> None:
        failures = 0
        while True:
            try:
                updates = await self._fetch()
            except TelegramError as error:
                await self._recover(error, failures)
                failures += 1
                continue
            failures = 0
            for update in sorted(updates, key=lambda update: update.update_id):
                if update.update_id not in self._unconfirmed:
                    self._unconfirmed[update.update_id] = self._inbox.receive(
                        update, _MOST_ATTEMPTS
                    )
            if running := [each for each in self._unconfirmed.values() if not each.done()]:
                await asyncio.wait(running, timeout=_PATIENCE_SECONDS)
                if len(updates) >= _MOST_UPDATES:
                    # Nothing new can arrive until the oldest one is confirmed.
                    await asyncio.wait(running[:1])

    async def _fetch(self) -> Sequence[Update]:
        self._last_offset = offset = self._next_offset()
        updates: Sequence[Update]
        try:
            updates = await self._client.get_updates(
                offset, timeout=_LONG_POLL, allowed_updates=ALLOWED_UPDATES
            )
        except TelegramError:
            raise
        except Exception:
            updates = await self._fetch_singly_parsed()
        if offset is not None:
            # Ids may start again from anywhere, so a confirmed one is forgotten.
            for number in [number for number in self._unconfirmed if number < offset]:
                del self._unconfirmed[number]
        return updates

    def _next_offset(self) -> int | None:
        """None confirms nothing. It stands in for a repeat, which would get a single update."""
        if not self._unconfirmed:
            return None
        running = (number for number, each in self._unconfirmed.items() if not each.done())
        offset = min(running, default=max(self._unconfirmed) + 1)
        return None if offset == self._last_offset else offset

    async def _fetch_singly_parsed(self) -> list[Update]:
        """The library fails a whole batch for one update that it cannot read."""
        self._last_offset = None
        with warnings.catch_warnings(action="ignore"):
            batch = await self._client.do_api_request("getUpdates")
        return [parse_update(fields, self._client) for fields in batch]

    async def _recover(self, error: TelegramError, failures: int) -> None:
        if isinstance(error, Conflict) and "webhook" in error.message.lower():
            logger.warning("A webhook was set for this bot. Removing it, in order to poll.")
            with suppress(TelegramError):
                await self._client.delete_webhook()
        elif isinstance(error, Conflict):
            logger.warning("Another program is polling with this bot's token. Stop one of the two.")
        else:
            logger.warning("Polling Telegram failed: %s", type(error).__name__)
        await asyncio.sleep(min(seconds_to_wait(error, failures), 5))
