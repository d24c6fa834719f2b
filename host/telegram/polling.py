"""Long polling that confirms an update only once it is recorded, and waits for none of them."""

import asyncio
import logging
from contextlib import suppress

from telegram.error import Conflict, TelegramError

from host.party.outbox import Json
from host.telegram.api import ALLOWED_UPDATES, Api, seconds_to_wait
from host.telegram.inbox import Inbox

logger = logging.getLogger(__name__)

_POLL_SECONDS = 25
_MOST_UPDATES = 100
# An unconfirmed update makes every poll return at once. This long, we wait for it instead.
_PATIENCE_SECONDS = 0.05
_MOST_ATTEMPTS = 5


class Poller:
    def __init__(self, api: Api, inbox: Inbox) -> None:
        self._api = api
        self._inbox = inbox
        self._unconfirmed: dict[int, asyncio.Future[bool]] = {}
        self._attempts: dict[int, int] = {}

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
            # Ids may start again from anywhere, so only those of the last answer are remembered.
            known, tried = self._unconfirmed, self._attempts
            self._unconfirmed, self._attempts = {}, {}
            for update in updates:
                number = update["update_id"]
                handling = self._unconfirmed.get(number) or known.get(number)
                attempts = tried.get(number, 0)
                if handling is None or (handling.done() and not _is_over(handling, attempts)):
                    handling, attempts = self._inbox.receive(update), attempts + 1
                self._unconfirmed[number], self._attempts[number] = handling, attempts
            await self._wait(is_full=len(updates) >= _MOST_UPDATES)

    async def _fetch(self) -> list[Json]:
        waiting = [
            n for n, each in self._unconfirmed.items() if not _is_over(each, self._attempts[n])
        ]
        after = max(self._unconfirmed) + 1 if self._unconfirmed else None
        updates: list[Json] = await self._api.call(
            "getUpdates",
            _POLL_SECONDS + 5,
            offset=min(waiting, default=after),
            timeout=_POLL_SECONDS,
            allowed_updates=ALLOWED_UPDATES,
        )
        return sorted(updates, key=lambda update: update["update_id"])

    async def _wait(self, *, is_full: bool) -> None:
        if running := [each for each in self._unconfirmed.values() if not each.done()]:
            await asyncio.wait(running, timeout=_PATIENCE_SECONDS)
            if is_full:
                # Nothing new can arrive until the oldest one is confirmed.
                await asyncio.wait(running[:1])
        if not all(each.result() for each in self._unconfirmed.values() if each.done()):
            await asyncio.sleep(0.5)

    async def _recover(self, error: TelegramError, failures: int) -> None:
        if isinstance(error, Conflict) and "webhook" in error.message.lower():
            logger.warning("A webhook was set for this bot. Removing it, in order to poll.")
            with suppress(TelegramError):
                await self._api.delete_webhook()
        elif isinstance(error, Conflict):
            logger.warning("Another program is polling with this bot's token. Stop one of the two.")
        else:
            logger.warning("Polling Telegram failed: %s", type(error).__name__)
        await asyncio.sleep(min(seconds_to_wait(error, failures), 5))


def _is_over(handling: "asyncio.Future[bool]", attempts: int) -> bool:
    """A service message that the database keeps refusing must not block the players for ever."""
    return handling.done() and (handling.result() or attempts >= _MOST_ATTEMPTS)
