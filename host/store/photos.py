"""The bytes of photos. A party's state says what each shows, and one commit changes both."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum

from sqlalchemy import Connection
from sqlmodel import col, delete, exists, func, insert, select, update

from host.store.tables import PartyRow, PhotoRow

_TOTAL_LOCK = 0x70686F746F


class PhotoSize(StrEnum):
    SMALL = "small"
    LARGE = "large"


class PhotosFullError(Exception):
    """One more photo would take the server past its limit. Nothing was recorded."""


@dataclass(frozen=True, slots=True)
class NewPhoto:
    """The same picture as two JPEG files."""

    id: str
    small: bytes = field(repr=False)
    large: bytes = field(repr=False)
    server_limit: int
    """The bytes that the photos of all parties may take, with this one."""


def read(connection: Connection, party_id: str, photo_id: str, size: PhotoSize) -> bytes | None:
    """None for another party's photo."""
    content = PhotoRow.small if size is PhotoSize.SMALL else PhotoRow.large
    query = select(content).where(PhotoRow.id == photo_id, PhotoRow.party_id == party_id)
    return connection.scalar(query)


def total_bytes(connection: Connection) -> int:
    return connection.scalar(select(func.sum(PhotoRow.size))) or 0


def any_at_home(connection: Connection, home: str) -> bool:
    """Whether any game of this chat or browser has one."""
    at_home = exists().where(col(PhotoRow.party_id) == PartyRow.id, col(PartyRow.home) == home)
    return bool(connection.scalar(select(at_home)))


def add(connection: Connection, party_id: str, photo: NewPhoto) -> None:
    """Raises PhotosFullError."""
    if connection.dialect.name == "postgresql":
        # Otherwise two workers could each take the last place.
        connection.execute(select(func.pg_advisory_xact_lock(_TOTAL_LOCK)))
    size = len(photo.small) + len(photo.large)
    if total_bytes(connection) + size > photo.server_limit:
        raise PhotosFullError
    row = {"id": photo.id, "party_id": party_id, "small": photo.small, "large": photo.large}
    connection.execute(insert(PhotoRow), {**row, "size": size})


def drop(connection: Connection, party_id: str, photo_ids: Collection[str]) -> None:
    if photo_ids:
        of_party = col(PhotoRow.party_id) == party_id
        connection.execute(delete(PhotoRow).where(of_party, col(PhotoRow.id).in_(photo_ids)))


def transfer(connection: Connection, old_party: str, new_party: str) -> None:
    """A game's photos follow it into the archive, and back."""
    of_old = col(PhotoRow.party_id) == old_party
    connection.execute(update(PhotoRow).where(of_old).values(party_id=new_party))
