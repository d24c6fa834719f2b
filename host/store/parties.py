"""Reading and writing a party with its moves."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from sqlalchemy import Connection, text

from engine.protocol import Move
from host.store import access, erasure, receipts, surfaces
from host.store.announcements import announce
from host.store.preferences import Preference, remember
from host.store.surfaces import NewSurface


@dataclass(frozen=True, slots=True)
class StoredParty:
    id: str
    home: str
    revision: int
    version: int
    room: str
    wake_at: float | None
    expires_at: float


@dataclass(frozen=True, slots=True)
class ArchivedGame:
    party: StoredParty
    moves: Sequence[Move]


@dataclass(frozen=True, slots=True)
class Change:
    """One action's effect. It holds only if the party is still one revision before `party`."""

    party: StoredParty
    moves_kept: int
    drops_moves: bool
    new_moves: Sequence[Move]
    new_surfaces: Sequence[NewSurface]
    stale_viewers: Collection[str]
    memory: Preference | None
    receipt: str | None
    archived: ArchivedGame | None
    unarchived: str | None


class CommitResult(Enum):
    STANDS = auto()
    OVERTAKEN = auto()
    """Somebody else changed the party first."""
    REPEATED = auto()


_COLUMNS = "id, home, revision, version, room, wake_at, expires_at"
_INSERT = text(
    f"INSERT INTO party ({_COLUMNS}) "
    "VALUES (:id, :home, :revision, :version, :room, :wake_at, :expires_at)"
)
_UPDATE = text(
    "UPDATE party SET revision = :revision, version = :version, room = :room,"
    " wake_at = :wake_at, expires_at = :expires_at WHERE id = :id AND revision = :revision - 1"
)
_SELECT = text(f"SELECT {_COLUMNS} FROM party WHERE id = :id")
_REVISION = text("SELECT revision FROM party WHERE id = :id")
_MOVES = text("SELECT number, move FROM move WHERE party_id = :id ORDER BY number")
_ADD_MOVE = text("INSERT INTO move (party_id, number, move) VALUES (:id, :number, :move)")
_DROP_MOVES = text("DELETE FROM move WHERE party_id = :id AND number > :kept")


def revision_of(connection: Connection, party_id: str) -> int | None:
    revision: int | None = connection.scalar(_REVISION, {"id": party_id})
    return revision


def fetch(connection: Connection, party_id: str) -> tuple[StoredParty, dict[int, str]] | None:
    """A party, and its moves as written, by number."""
    while row := connection.execute(_SELECT, {"id": party_id}).first():
        written = connection.execute(_MOVES, {"id": party_id}).all()
        # On PostgreSQL another worker may commit between the two queries.
        if revision_of(connection, party_id) == row.revision:
            return StoredParty(*row), {move.number: move.move for move in written}
    return None


def confirm(
    connection: Connection, party_id: str, revision: int, receipt: str | None
) -> CommitResult:
    """Whether an answer that changes nothing was worked out from the latest revision."""
    if receipts.is_taken(connection, receipt):
        return CommitResult.REPEATED
    return (
        CommitResult.STANDS
        if revision_of(connection, party_id) == revision
        else CommitResult.OVERTAKEN
    )


def create(connection: Connection, party: StoredParty) -> None:
    connection.execute(_INSERT, _values(party))


def commit(connection: Connection, change: Change, now: float) -> CommitResult:
    party_id = change.party.id
    if not receipts.take(connection, change.receipt, now):
        return CommitResult.REPEATED
    if connection.execute(_UPDATE, _values(change.party)).rowcount != 1:
        receipts.give_back(connection, change.receipt)
        return CommitResult.OVERTAKEN
    if change.drops_moves:
        connection.execute(_DROP_MOVES, {"id": party_id, "kept": change.moves_kept})
    _add_moves(connection, party_id, change.new_moves, change.moves_kept + 1)
    if change.unarchived is not None:
        erasure.erase_parties(connection, [change.unarchived])
    if change.archived is not None:
        create(connection, change.archived.party)
        _add_moves(connection, change.archived.party.id, change.archived.moves, 1)
        access.copy_visits(connection, party_id, change.archived.party.id)
    surfaces.mark_stale(connection, party_id, now, change.stale_viewers)
    for surface in change.new_surfaces:
        surfaces.attach(connection, surface, now)
    if change.memory is not None:
        remember(connection, change.memory)
    announce(connection, party_id)
    return CommitResult.STANDS


def count_on_boards(
    connection: Connection, channel: str, thread: int, expiring_after: float
) -> int:
    """How many of a chat's other threads have a party that will be kept past that time."""
    count: int = connection.scalar(
        text(
            "SELECT count(*) FROM party JOIN surface ON surface.party_id = party.id WHERE"
            " channel = :channel AND slot = :slot AND thread != :thread AND expires_at > :after"
        ),
        {"channel": channel, "slot": surfaces.BOARD, "thread": thread, "after": expiring_after},
    )
    return count


def due(connection: Connection, now: float, limit: int) -> Sequence[str]:
    return connection.scalars(
        text("SELECT id FROM party WHERE wake_at <= :now ORDER BY wake_at LIMIT :limit"),
        {"now": now, "limit": limit},
    ).all()


def next_wake(connection: Connection) -> float | None:
    moment: float | None = connection.scalar(text("SELECT min(wake_at) FROM party"))
    return moment


def _add_moves(connection: Connection, party_id: str, moves: Sequence[Move], first: int) -> None:
    rows = [
        {"id": party_id, "number": number, "move": json.dumps(move.as_json())}
        for number, move in enumerate(moves, first)
    ]
    if rows:
        connection.execute(_ADD_MOVE, rows)


def _values(party: StoredParty) -> dict[str, object]:
    return {name: getattr(party, name) for name in StoredParty.__slots__}
