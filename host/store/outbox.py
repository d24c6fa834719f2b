"""What a chat adapter uses to queue jobs, and to lease the chats that have something to send."""

import asyncio
import json
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection
from sqlmodel import col, delete, select, tuple_, update

from engine.protocol import Json
from host import clock
from host.store import leases, parties, receipts, surfaces
from host.store.database import Database
from host.store.leases import Claims, DeliveryResult, SharedRateLimit
from host.store.surfaces import CONSOLE, JOB, NewSurface, Surface
from host.store.tables import PreferenceRow, SurfaceRow


@dataclass(frozen=True, slots=True)
class OutboxItem:
    """A job, which a channel's sender runs once."""

    channel: str
    thread: int
    content: Json
    party_id: str | None = None
    """The party that it is erased with."""


class Outbox:
    """Every method may raise StoreError."""

    def __init__(self, database: Database, has_work: asyncio.Event) -> None:
        self._database = database
        self._has_work = has_work

    async def of(self, channel: str) -> Sequence[Surface]:
        found = await self._database.read(partial(surfaces.of_channels, channels=[channel]))
        return found[channel]

    async def has_answered(self, receipt: str) -> bool:
        return await self._database.read(partial(receipts.is_taken, receipt=receipt))

    async def post(self, items: Sequence[OutboxItem], receipt: str | None = None) -> None:
        """Queue jobs, unless this receipt has already done so."""
        await self._post(items, None, receipt)

    async def open_console(
        self,
        channel: str,
        party_id: str,
        viewer: str,
        items: Sequence[OutboxItem],
        receipt: str | None = None,
    ) -> None:
        """Give a person a board of their own, which follows the party from here on."""
        console = NewSurface(channel, CONSOLE + party_id, party_id, viewer=viewer, live=True)
        await self._post(items, console, receipt)

    async def rename(self, old: str, new: str) -> None:
        await self._database.write(partial(rename_channel, old=old, new=new, now=clock.now()))
        self._has_work.set()

    async def resume(self) -> None:
        """SQLite has one worker, so after a restart nobody need wait for a lease to run out."""
        if not self._database.is_postgres:
            await self._database.write(partial(leases.release_all, now=clock.now()))

    async def renew(self, leased: Collection[str]) -> None:
        await self._database.write(partial(leases.renew, channels=leased, now=clock.now()))

    async def exchange(
        self,
        results: Sequence[DeliveryResult],
        limit: SharedRateLimit,
        busy: Collection[str],
        most: int,
    ) -> Claims:
        """Record finished deliveries, and lease up to `most` channels that are due."""
        apart = self._database.is_postgres
        if apart:
            # One channel's lock at a time, so that this cannot deadlock with a move.
            now = clock.now()
            works = (partial(leases.record_results, results=[each], now=now) for each in results)
            await asyncio.gather(*map(self._database.write, works))

        def work(connection: Connection) -> Claims:
            now = clock.now()
            leases.record_results(connection, () if apart else results, now)
            return leases.claim(connection, limit, results, busy, most, now)

        return await self._database.write(work)

    async def _post(
        self, items: Sequence[OutboxItem], console: NewSurface | None, receipt: str | None
    ) -> None:
        await self._database.write(
            lambda connection: enqueue(connection, items, console, receipt, clock.now())
        )
        self._has_work.set()


def enqueue(
    connection: Connection,
    items: Sequence[OutboxItem],
    console: NewSurface | None,
    receipt: str | None,
    now: float,
) -> None:
    """The jobs' slots sort in the order in which they were queued."""
    party_id = console.party_id if console else next((item.party_id for item in items), None)
    if not receipts.take(connection, receipt, now, party_id):
        return
    if console is not None:
        surfaces.attach(connection, console, now)
    for index, item in enumerate(items):
        slot = f"{JOB}{now:017.6f}:{index:02}:{secrets.token_hex(4)}"
        content = json.dumps(item.content)
        job = NewSurface(item.channel, slot, item.party_id, item.thread, delivery=content)
        surfaces.attach(connection, job, now)


def rename_channel(connection: Connection, old: str, new: str, now: float) -> None:
    """Move a chat's parties, surfaces and preferences. What the new name already has is kept."""
    parties.change_home(connection, old, new)
    for channel in sorted((old, new)):
        surfaces.lock_channel(connection, channel, now)

    place, in_old = (col(SurfaceRow.thread), col(SurfaceRow.slot)), col(SurfaceRow.channel) == old
    taken = connection.execute(select(*place).where(SurfaceRow.channel == new)).all()
    connection.execute(delete(SurfaceRow).where(in_old, tuple_(*place).in_(taken)))
    connection.execute(
        update(SurfaceRow).where(in_old).values(channel=new, wanted=SurfaceRow.wanted + 1)
    )

    subject, of_old = col(PreferenceRow.subject), col(PreferenceRow.home) == old
    known = connection.scalars(select(subject).where(PreferenceRow.home == new)).all()
    connection.execute(delete(PreferenceRow).where(of_old, subject.in_(known)))
    connection.execute(update(PreferenceRow).where(of_old).values(home=new))
