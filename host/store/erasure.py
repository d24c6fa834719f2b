"""Deleting what has expired, and what a chat asks us to forget."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, select

from host.store.announcements import announce
from host.store.tables import ACCESS, CHANNEL, MEMORY, MOVE, PARTY, RECEIPT, SURFACE

# Telegram repeats an update for at most a day.
RECEIPT_SECONDS = 25 * 3600
# Small transactions, so that nobody's move waits behind the housekeeping.
BATCH = 200


def erase_home(connection: Connection, home: str) -> Sequence[str]:
    """Erase a chat's parties and memory. Returns the parties' ids."""
    party_ids = connection.scalars(select(PARTY.c.id).where(PARTY.c.home == home)).all()
    erase_parties(connection, party_ids)
    connection.execute(delete(MEMORY).where(MEMORY.c.home == home))
    return party_ids


def erase_expired_parties(connection: Connection, now: float) -> Sequence[str]:
    """Erase one batch. Returns the parties' ids."""
    expired = select(PARTY.c.id).where(PARTY.c.expires_at <= now).limit(BATCH)
    party_ids = connection.scalars(expired.with_for_update(skip_locked=True)).all()
    erase_parties(connection, party_ids)
    return party_ids


def erase_leftovers(connection: Connection, now: float) -> None:
    connection.execute(delete(MEMORY).where(MEMORY.c.expires_at <= now))
    connection.execute(delete(RECEIPT).where(RECEIPT.c.at <= now - RECEIPT_SECONDS))
    has_surface = exists().where(SURFACE.c.channel == CHANNEL.c.id)
    unused = (CHANNEL.c.due_at.is_(None), CHANNEL.c.leased_until < now, ~has_surface)
    connection.execute(delete(CHANNEL).where(CHANNEL.c.id.contains(":"), *unused))


def erase_parties(connection: Connection, party_ids: Sequence[str]) -> None:
    if not party_ids:
        return
    connection.execute(delete(PARTY).where(PARTY.c.id.in_(party_ids)))
    for table in (MOVE, SURFACE, ACCESS):
        connection.execute(delete(table).where(table.c.party_id.in_(party_ids)))
    for party_id in party_ids:
        announce(connection, party_id)
