"""An adapter's door to the messages that it keeps in step, and to the queue that sends them."""

import asyncio
import time
from collections.abc import Collection, Sequence
from functools import partial

from sqlalchemy import Connection

from engine.protocol import Json
from host.party.service import PartyService
from host.store import channels, outbox, receipts
from host.store.channels import CONSOLE, LETTER, OutboxItem, Surface
from host.store.database import StoreError
from host.store.outbox import LEASE_SECONDS, Allowance, Claim, Claims, DeliveryResult
from host.store.surfaces import BOARD, NewSurface

__all__ = [
    "BOARD",
    "CONSOLE",
    "LEASE_SECONDS",
    "LETTER",
    "Allowance",
    "Claim",
    "DeliveryResult",
    "Json",
    "Outbox",
    "OutboxItem",
    "StoreError",
    "Surface",
]


class Outbox:
    """Every method may raise StoreError."""

    def __init__(self, parties: PartyService) -> None:
        self._database = parties.database
        self._work = parties.work

    async def of(self, channel: str) -> Sequence[Surface]:
        return (await self._database.read(partial(channels.surfaces_of, channels=[channel])))[
            channel
        ]

    async def has_answered(self, receipt: str) -> bool:
        return await self._database.read(partial(receipts.is_taken, receipt=receipt))

    async def post(self, letters: Sequence[OutboxItem], receipt: str | None = None) -> None:
        await self._post(letters, None, receipt)

    async def open_console(
        self,
        channel: str,
        party_id: str,
        viewer: str,
        letters: Sequence[OutboxItem],
        receipt: str | None = None,
    ) -> None:
        """Give a person a board of their own, which follows the party from now on."""
        console = NewSurface(channel, CONSOLE + party_id, party_id, viewer=viewer, live=True)
        await self._post(letters, console, receipt)

    async def rename(self, old: str, new: str) -> None:
        await self._database.write(partial(channels.rename, old=old, new=new, now=time.time()))
        self._work.set()

    async def resume(self) -> None:
        """SQLite has one worker, so after a restart nobody need wait for a lease to run out."""
        if not self._database.is_postgres:
            await self._database.write(partial(outbox.release_leases, now=time.time()))

    async def renew(self, leased: Collection[str]) -> None:
        await self._database.write(partial(outbox.renew_leases, channels=leased, now=time.time()))

    async def exchange(
        self,
        settled: Sequence[DeliveryResult],
        allowance: Allowance,
        busy: Collection[str],
        most: int,
    ) -> Claims:
        """Hand back finished visits, and take up to `most` channels that are due."""
        apart = self._database.is_postgres
        if apart:
            # One channel's lock at a time, so that settling cannot deadlock with a move.
            now = time.time()
            works = (partial(outbox.settle, settlements=[each], now=now) for each in settled)
            await asyncio.gather(*map(self._database.write, works))

        def work(connection: Connection) -> Claims:
            now = time.time()
            outbox.settle(connection, () if apart else settled, now)
            return outbox.claim(connection, allowance, settled, busy, most, now)

        return await self._database.write(work)

    async def _post(
        self, letters: Sequence[OutboxItem], console: NewSurface | None, receipt: str | None
    ) -> None:
        await self._database.write(
            lambda connection: channels.post(connection, letters, console, receipt, time.time())
        )
        self._work.set()
