"""An album's link. It belongs to one game, and follows that game into the archive and back."""

from sqlalchemy import Connection
from sqlmodel import col, insert, select, update

from host.store.tables import AccessRow, PartyRow

_ROLE = "album"
_IS_ALBUM = col(AccessRow.role) == _ROLE


def party_of(connection: Connection, token: str) -> str | None:
    return connection.scalar(select(AccessRow.party_id).where(AccessRow.key == token, _IS_ALBUM))


def token_of(connection: Connection, party_id: str) -> str | None:
    return connection.scalar(select(AccessRow.key).where(AccessRow.party_id == party_id, _IS_ALBUM))


def grant(connection: Connection, token: str, party_id: str, revision: int) -> str | None:
    """The party's token, which is this one if it had none. None if the party has changed.

    After a rematch the same id names the next game, which this link must never open.
    """
    unchanged = select(PartyRow.id).where(PartyRow.id == party_id, PartyRow.revision == revision)
    if connection.scalar(unchanged.with_for_update()) is None:
        return None
    if existing := token_of(connection, party_id):
        return existing
    connection.execute(insert(AccessRow), {"key": token, "party_id": party_id, "role": _ROLE})
    return token


def transfer(connection: Connection, old_party: str, new_party: str) -> None:
    of_old = col(AccessRow.party_id) == old_party
    connection.execute(update(AccessRow).where(of_old, _IS_ALBUM).values(party_id=new_party))
