"""Deleting what has expired, and what a chat or a browser asks us to forget."""

from collections.abc import Sequence

from sqlalchemy import Connection
from sqlmodel import col, delete, exists, select

from host.store.announcements import announce
from host.store.tables import (
    AccessRow,
    ChannelRow,
    MoveRow,
    PartyRow,
    PhotoRow,
    PreferenceRow,
    ReceiptRow,
    SurfaceRow,
)

# Telegram repeats an update for at most a day.
RECEIPT_SECONDS = 25 * 3600
# Small transactions, so that nobody's move waits behind the housekeeping.
BATCH = 200


def erase_home(connection: Connection, home: str) -> Sequence[str]:
    """Erase a chat's or a browser's parties, preferences and traces. Returns the parties' ids."""
    party_ids = connection.scalars(select(PartyRow.id).where(PartyRow.home == home)).all()
    erase_parties(connection, party_ids)
    connection.execute(delete(PreferenceRow).where(col(PreferenceRow.home) == home))
    connection.execute(delete(AccessRow).where(col(AccessRow.person) == home))
    names_home = col(ReceiptRow.id).startswith(f"{home}:", autoescape=True)
    connection.execute(delete(ReceiptRow).where(names_home))
    return party_ids


def erase_expired_parties(connection: Connection, now: float) -> Sequence[str]:
    """Erase one batch. Returns the parties' ids."""
    expired = select(PartyRow.id).where(PartyRow.expires_at <= now).limit(BATCH)
    party_ids = connection.scalars(expired.with_for_update(skip_locked=True)).all()
    erase_parties(connection, party_ids)
    return party_ids


def erase_leftovers(connection: Connection, now: float) -> None:
    connection.execute(delete(PreferenceRow).where(col(PreferenceRow.expires_at) <= now))
    connection.execute(delete(ReceiptRow).where(col(ReceiptRow.at) <= now - RECEIPT_SECONDS))
    has_party = exists().where(col(PartyRow.id) == AccessRow.party_id)
    connection.execute(delete(AccessRow).where(~has_party))
    unused_chats = delete(ChannelRow).where(
        col(ChannelRow.id).contains(":"),
        col(ChannelRow.due_at).is_(None),
        col(ChannelRow.leased_until) < now,
        ~exists().where(col(SurfaceRow.channel) == ChannelRow.id),
    )
    connection.execute(unused_chats)


def erase_parties(connection: Connection, party_ids: Sequence[str]) -> None:
    if not party_ids:
        return
    connection.execute(delete(PartyRow).where(col(PartyRow.id).in_(party_ids)))
    for table in (MoveRow, PhotoRow, SurfaceRow, AccessRow, ReceiptRow):
        connection.execute(delete(table).where(col(table.party_id).in_(party_ids)))
    for party_id in party_ids:
        announce(connection, party_id)
