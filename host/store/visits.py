"""The rows of the access table which say that a browser has, or had, a party on screen."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, bindparam
from sqlmodel import col, select

from host.store.statements import Upsert
from host.store.tables import AccessRow, PartyRow

_ROLE = "visit"
_RECORD = Upsert(
    AccessRow,
    lambda insert: insert.on_conflict_do_update(
        index_elements=["key"], set_={"present_until": insert.excluded.present_until}
    ),
)
_HOLD_PARTY = (
    select(PartyRow.id)
    .where(col(PartyRow.id) == bindparam("party"))
    .with_for_update(read=True, key_share=True)
)


def hold_party(connection: Connection, party_id: str) -> bool:
    """Whether the party exists. If so, an erasure waits for this transaction."""
    return connection.scalar(_HOLD_PARTY, {"party": party_id}) is not None


def record(connection: Connection, party_id: str, people: Iterable[str], until: float) -> None:
    if hold_party(connection, party_id):
        _RECORD.run(connection, [_row(party_id, person, until) for person in people])


def copy(connection: Connection, original: str, archived: str) -> None:
    """Every browser that has opened the original counts as having opened the archived game."""
    query = select(AccessRow.person, AccessRow.present_until).where(
        AccessRow.party_id == original, AccessRow.role == _ROLE
    )
    if rows := [_row(archived, *visit) for visit in connection.execute(query).all()]:
        _RECORD.run(connection, rows)


def parties_of(connection: Connection, person: str, most: int) -> Sequence[str]:
    query = select(AccessRow.party_id).where(AccessRow.person == person)
    return connection.scalars(query.order_by(col(AccessRow.present_until).desc()).limit(most)).all()


def _row(party_id: str, person: str | None, until: float | None) -> dict[str, object]:
    return {
        "key": f"{party_id}:{person}",
        "party_id": party_id,
        "role": _ROLE,
        "person": person,
        "present_until": until,
    }
