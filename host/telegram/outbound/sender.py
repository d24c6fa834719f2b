"""Leases the channels that are due, delivers to them side by side, and stores the results."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from host import clock
from host.store.errors import StoreError
from host.store.leases import LEASE_SECONDS, Claim, DeliveryResult, SharedRateLimit
from host.telegram.addresses import PREFIX, number_of
from host.telegram.outbound.chat_delivery import deliver
from host.telegram.services import BotServices
from host.telegram.tasks import TaskSet

logger = logging.getLogger(__name__)

CALLS_A_SECOND = 30
_MOST_DELIVERIES = 256
# Only for work that another worker queued and then died without announcing.
_LONGEST_SLEEP = 20
# A result that nothing waits for may share the transaction of the next claim, for this long.
_BATCH_SECONDS = 0.02
# The event loop sends a tap's answer and the next poll in this many turns. A claim that started
# sooner would compete with them for the interpreter.
_TURNS_FOR_AN_ANSWER = 3


class Sender:
    def __init__(
        self, services: BotServices, run_other: Callable[[Claim], Awaitable[DeliveryResult]]
    ) -> None:
        """`run_other` takes the channels that are not chats: each is a queued voice note."""
        self._services = services
        self._run_other = run_other
        self._shared_limit = SharedRateLimit(PREFIX, CALLS_A_SECOND, 1 / services.pace)
        self._deliveries = TaskSet()
        self._leases: dict[str, float] = {}
        """The channels being delivered to, and when to renew each one's lease."""
        self._results: list[DeliveryResult] = []
        self._batch_timer: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        work, has_resumed = self._services.parties.work, False
        while True:
            work.clear()
            try:
                if not has_resumed:
                    await self._services.outbox.resume()
                    has_resumed = True
                await self._renew_leases()
                next_at = await self._store_and_claim(_MOST_DELIVERIES - len(self._leases))
            except StoreError as error:
                logger.warning("Messages wait for the database: %s", error)
                await asyncio.sleep(0.5)
                continue
            now = clock.now()
            wake_at = min([next_at or float("inf"), now + _LONGEST_SLEEP, *self._leases.values()])
            with suppress(TimeoutError):
                async with asyncio.timeout(max(wake_at - now, 0.002)):
                    await work.wait()
            for _ in range(_TURNS_FOR_AN_ANSWER):
                await asyncio.sleep(0)

    async def finish(self) -> None:
        """Record the calls in flight, so that a restart does not repeat them."""
        await self._deliveries.finish()
        with suppress(StoreError):
            await self._store_and_claim(0)

    async def _store_and_claim(self, most: int) -> float | None:
        """Returns when the next channel is due."""
        if self._batch_timer is not None:
            self._batch_timer.cancel()
        results, self._batch_timer = list(self._results), None
        busy = set(self._leases) - {result.channel for result in results}
        claims = await self._services.outbox.exchange(results, self._shared_limit, busy, most)
        del self._results[: len(results)]
        for result in results:
            del self._leases[result.channel]
        for claim in claims.granted:
            self._leases[claim.channel] = clock.now() + LEASE_SECONDS / 3
            self._deliveries.start(self._deliver(claim))
        return claims.next_at if most > 0 else None

    async def _renew_leases(self) -> None:
        now = clock.now()
        if ageing := [channel for channel, renew_at in self._leases.items() if renew_at <= now]:
            await self._services.outbox.renew(ageing)
            self._leases.update(dict.fromkeys(ageing, now + LEASE_SECONDS / 3))

    async def _deliver(self, claim: Claim) -> None:
        result = DeliveryResult(claim.channel, claim.budget)
        try:
            if (chat := number_of(claim.channel)) is not None:
                result = await deliver(self._services, chat, claim)
            else:
                result = await self._run_other(claim)
        except Exception:
            logger.exception("A delivery failed")
        self._results.append(result)
        wake = self._services.parties.work.set
        if result.due_at is not None or result.removed:
            wake()
        elif self._batch_timer is None:
            self._batch_timer = asyncio.get_running_loop().call_later(_BATCH_SECONDS, wake)
