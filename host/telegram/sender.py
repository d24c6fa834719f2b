"""Takes due channels from the queue, visits them side by side, and hands them back."""

import asyncio
import logging
import time
from contextlib import suppress

from host.party.outbox import LEASE_SECONDS, Allowance, Claim, DeliveryResult, StoreError
from host.telegram import notes
from host.telegram.addresses import PREFIX, number_of
from host.telegram.context import Context
from host.telegram.tasks import Tasks
from host.telegram.visit import Visit

logger = logging.getLogger(__name__)

CALLS_A_SECOND = 30
_MOST_VISITS = 256
# Only for work that another worker queued and then died without announcing.
_LONGEST_SLEEP = 20


class Sender:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._allowance = Allowance(PREFIX, CALLS_A_SECOND, 1 / context.pace)
        self._visits = Tasks()
        self._leases: dict[str, float] = {}
        """The channels being visited, and when to renew each one's lease."""
        self._settled: list[DeliveryResult] = []

    async def run(self) -> None:
        work, has_resumed = self._context.parties.work, False
        while True:
            work.clear()
            try:
                if not has_resumed:
                    await self._context.surfaces.resume()
                    has_resumed = True
                await self._renew()
                next_at = await self._exchange(_MOST_VISITS - len(self._leases))
            except StoreError as error:
                logger.warning("Messages wait for the database: %s", error)
                await asyncio.sleep(0.5)
                continue
            now = time.time()
            wake_at = min([next_at or float("inf"), now + _LONGEST_SLEEP, *self._leases.values()])
            with suppress(TimeoutError):
                async with asyncio.timeout(max(wake_at - now, 0.002)):
                    await work.wait()

    async def finish(self) -> None:
        """Record the calls in flight, so that a restart does not repeat them."""
        await self._visits.finish()
        with suppress(StoreError):
            await self._exchange(0)

    async def _exchange(self, most: int) -> float | None:
        settled = list(self._settled)
        claims = await self._context.surfaces.exchange(
            settled, self._allowance, set(self._leases) - {each.channel for each in settled}, most
        )
        del self._settled[: len(settled)]
        for each in settled:
            del self._leases[each.channel]
        for claim in claims.granted:
            self._leases[claim.channel] = time.time() + LEASE_SECONDS / 3
            self._visits.start(self._visit(claim))
        return claims.next_at if most > 0 else None

    async def _renew(self) -> None:
        now = time.time()
        if ageing := [channel for channel, renew_at in self._leases.items() if renew_at <= now]:
            await self._context.surfaces.renew(ageing)
            self._leases.update(dict.fromkeys(ageing, now + LEASE_SECONDS / 3))

    async def _visit(self, claim: Claim) -> None:
        settlement = DeliveryResult(claim.channel, claim.budget)
        try:
            if (chat := number_of(claim.channel)) is not None:
                settlement = await Visit(self._context, chat, claim).run()
            elif claim.channel.startswith(notes.QUEUE):
                settlement = await notes.hear(self._context, claim)
        except Exception:
            logger.exception("A chat could not be visited")
        self._settled.append(settlement)
        self._context.parties.work.set()
