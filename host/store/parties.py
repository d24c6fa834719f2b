"""Reading and writing a party with its moves."""

import json
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from sqlalchemy import Connection, bindparam
from sqlmodel import col, delete, func, insert, select, update

from engine.protocol import Move
from host import clock
from host.store import albums, erasure, photos, preferences, receipts, surfaces, visits
from host.store.announcements import announce
from host.store.photos import NewPhoto
from host.store.preferences import Preference
from host.store.surfaces import NewSurface
from host.store.tables import MoveRow, PartyRow, SurfaceRow


@dataclass(frozen=True, slots=True)
class StoredParty:
    id: str
    home: str
    revision: int
    version: int
    state: str
    wake_at: float | None
    expires_at: float


@dataclass(frozen=True, slots=True)
class ArchivedGame:
    party: StoredParty
    moves: Sequence[Move]


@dataclass(frozen=True, slots=True)
class PartyChange:
    """One action's effect. It is stored only if the party is still at `previous_revision`."""

    party: StoredParty
    previous_revision: int
    moves_kept: int
    drops_moves: bool
    new_moves: Sequence[Move]
    new_surfaces: Sequence[NewSurface]
    stale_viewers: Collection[str]
    preference: Preference | None
    receipt: str | None
    archived: ArchivedGame | None
    unarchived: str | None
    new_photo: NewPhoto | None = None
    dropped_photos: Collection[str] = ()


class CommitResult(Enum):
    STANDS = auto()
    OVERTAKEN = auto()
    """Somebody else changed the party first."""
    REPEATED = auto()


_IS_THIS = col(PartyRow.id) == bindparam("party")
_OF_THIS = col(MoveRow.party_id) == bindparam("party")
_INSERT = insert(PartyRow)
_UPDATE = update(PartyRow).where(_IS_THIS, col(PartyRow.revision) == bindparam("previous"))
_SELECT = select(PartyRow).where(_IS_THIS)
_REVISION = select(PartyRow.revision).where(_IS_THIS)
_MOVES = select(MoveRow.number, MoveRow.move).where(_OF_THIS).order_by(col(MoveRow.number))
_ADD_MOVE = insert(MoveRow)
_DROP_MOVES = delete(MoveRow).where(_OF_THIS, col(MoveRow.number) > bindparam("kept"))
_DUE = (
    select(PartyRow.id)
    .where(col(PartyRow.wake_at) <= bindparam("now"))
    .order_by(col(PartyRow.wake_at))
    .limit(bindparam("most"))
)
_NEXT_WAKE = select(func.min(PartyRow.wake_at))


def revision_step() -> int:
    """Random, so that a party restored from a backup never meets a revision that it had before.

    A revision therefore names one state, and a cached party is current if its revision is equal.
    """
    return 1 + secrets.randbits(30)


def revision_of(connection: Connection, party_id: str) -> int | None:
    return connection.scalar(_REVISION, {"party": party_id})


def fetch(connection: Connection, party_id: str) -> tuple[StoredParty, dict[int, str]] | None:
    """A party, and its moves as written, by number."""
    while row := connection.execute(_SELECT, {"party": party_id}).first():
        written = connection.execute(_MOVES, {"party": party_id}).all()
        # On PostgreSQL another worker may commit between the two queries.
        if revision_of(connection, party_id) == row.revision:
            clock.catch_up(row.changed_at or 0)
            party = StoredParty(
                row.id, row.home, row.revision, row.version, row.room, row.wake_at, row.expires_at
            )
            return party, {move.number: move.move for move in written}
    return None


def confirm(
    connection: Connection, party_id: str, revision: int, receipt: str | None
) -> CommitResult:
    """Whether an answer that changes nothing was worked out from the latest revision."""
    if receipts.is_taken(connection, receipt):
        return CommitResult.REPEATED
    if revision_of(connection, party_id) != revision:
        return CommitResult.OVERTAKEN
    return CommitResult.STANDS


def create(connection: Connection, party: StoredParty) -> None:
    connection.execute(_INSERT, {"id": party.id, "home": party.home, **_changing_columns(party)})


def commit(connection: Connection, change: PartyChange, now: float) -> CommitResult:
    """Raises PhotosFullError."""
    party_id = change.party.id
    if not receipts.take(connection, change.receipt, now, party_id):
        return CommitResult.REPEATED
    where = {"party": party_id, "previous": change.previous_revision}
    if connection.execute(_UPDATE, where | _changing_columns(change.party)).rowcount != 1:
        receipts.give_back(connection, change.receipt)
        return CommitResult.OVERTAKEN
    if change.drops_moves:
        connection.execute(_DROP_MOVES, {"party": party_id, "kept": change.moves_kept})
    _add_moves(connection, party_id, change.new_moves, change.moves_kept + 1)
    if change.unarchived is not None:
        photos.transfer(connection, change.unarchived, party_id)
        albums.transfer(connection, change.unarchived, party_id)
        erasure.erase_parties(connection, [change.unarchived])
    if change.archived is not None:
        create(connection, change.archived.party)
        _add_moves(connection, change.archived.party.id, change.archived.moves, 1)
        visits.copy(connection, party_id, change.archived.party.id)
        photos.transfer(connection, party_id, change.archived.party.id)
        albums.transfer(connection, party_id, change.archived.party.id)
    photos.drop(connection, party_id, change.dropped_photos)
    if change.new_photo is not None:
        photos.add(connection, party_id, change.new_photo)
    surfaces.mark_stale(connection, party_id, now, change.stale_viewers)
    for surface in change.new_surfaces:
        surfaces.attach(connection, surface, now)
    if change.preference is not None:
        preferences.save(connection, change.preference)
    announce(connection, party_id)
    return CommitResult.STANDS


def change_home(connection: Connection, old: str, new: str) -> None:
    moved = (
        update(PartyRow)
        .where(col(PartyRow.home) == old)
        .values(home=new, revision=PartyRow.revision + revision_step())
    )
    for party_id in connection.scalars(moved.returning(col(PartyRow.id))).all():
        announce(connection, party_id)


def count_on_boards(
    connection: Connection, channel: str, thread: int, expiring_after: float
) -> int:
    """How many of a chat's other threads have a party that will be kept past that time."""
    query = select(func.count()).where(
        col(SurfaceRow.party_id) == PartyRow.id,
        SurfaceRow.channel == channel,
        SurfaceRow.slot == surfaces.BOARD,
        SurfaceRow.thread != thread,
        PartyRow.expires_at > expiring_after,
    )
    return connection.scalar(query) or 0


def count_at_home(connection: Connection, home: str, expiring_after: float) -> int:
    """How many of a chat's or a browser's parties will be kept past that time."""
    query = select(func.count()).where(PartyRow.home == home, PartyRow.expires_at > expiring_after)
    return connection.scalar(query) or 0


def kept_longest(connection: Connection, most: int) -> Sequence[str]:
    """The ids of the unfinished parties, the latest first, and then of the finished ones."""
    query = select(PartyRow.id).order_by(col(PartyRow.expires_at).desc()).limit(most)
    return connection.scalars(query).all()


def due(connection: Connection, now: float, most: int) -> Sequence[str]:
    return connection.scalars(_DUE, {"now": now, "most": most}).all()


def next_wake(connection: Connection) -> float | None:
    return connection.scalar(_NEXT_WAKE)


def drop_wake(connection: Connection, party_id: str) -> None:
    connection.execute(update(PartyRow).where(col(PartyRow.id) == party_id).values(wake_at=None))


def latest_time(connection: Connection) -> float:
    return connection.scalar(select(func.max(PartyRow.changed_at))) or 0


def _add_moves(connection: Connection, party_id: str, moves: Sequence[Move], first: int) -> None:
    rows = [
        {"party_id": party_id, "number": number, "move": json.dumps(move.as_json())}
        for number, move in enumerate(moves, first)
    ]
    if rows:
        connection.execute(_ADD_MOVE, rows)


def _changing_columns(party: StoredParty) -> dict[str, object]:
    return {
        "revision": party.revision,
        "version": party.version,
        "room": party.state,
        "wake_at": party.wake_at,
        "expires_at": party.expires_at,
        "changed_at": clock.now(),
    }
