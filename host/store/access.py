"""What links and short codes open, and which browsers have a party on screen."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Select, delete, insert, select

from host.store.database import Database
from host.store.tables import ACCESS


class Role(StrEnum):
    TABLE = "table"
    CODE = "code"
    INVITATION = "invitation"
    POSTER = "poster"
    """Opens nothing: while this row exists, the TV shows the lobby's invitation."""
    VISIT = "visit"
    """Opens nothing: a browser has, or had, this party on screen."""


def copy_visits(connection: Connection, original: str, copy: str) -> None:
    """Every browser that has opened one party counts as having opened the other."""
    visits = select(ACCESS).where(ACCESS.c.party_id == original, ACCESS.c.role == Role.VISIT.value)
    rows = [
        {**row, "key": f"{copy}:{row['person']}", "party_id": copy}
        for row in connection.execute(visits).mappings()
    ]
    if rows:
        connection.execute(insert(ACCESS), rows)


class AccessStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def grant(self, key: str, party_id: str, role: Role) -> None:
        """Does nothing if the key is taken."""
        row = self._database.insert(ACCESS).values(key=key, party_id=party_id, role=role.value)
        await self._database.write(lambda db: db.execute(row.on_conflict_do_nothing()).close())

    async def revoke(self, key: str) -> None:
        gone = delete(ACCESS).where(ACCESS.c.key == key)
        await self._database.write(lambda db: db.execute(gone).close())

    async def party_of(self, key: str, role: Role) -> str | None:
        query = select(ACCESS.c.party_id).where(ACCESS.c.key == key, ACCESS.c.role == role.value)
        return await self._first(query)

    async def key_of(self, party_id: str, role: Role) -> str | None:
        # Two workers may each have drawn a code. Both open the party; everyone is told the same.
        query = (
            select(ACCESS.c.key)
            .where(ACCESS.c.party_id == party_id, ACCESS.c.role == role.value)
            .order_by(ACCESS.c.key)
        )
        return await self._first(query)

    async def mark_present(self, party_id: str, people: Iterable[str], until: float) -> None:
        rows = [
            {"key": f"{party_id}:{person}", "party_id": party_id, "person": person}
            for person in sorted(people)
        ]
        upsert = (
            self._database.insert(ACCESS)
            .values(role=Role.VISIT.value, present_until=until)
            .on_conflict_do_update(index_elements=["key"], set_={"present_until": until})
        )
        if rows:
            await self._database.write(lambda db: db.execute(upsert, rows).close())

    async def glance(self, party_id: str, now: float) -> tuple[frozenset[str], bool]:
        """Who is connected, and whether the invitation is on the TV."""
        query = select(ACCESS.c.role, ACCESS.c.person).where(
            ACCESS.c.party_id == party_id,
            (ACCESS.c.role == Role.POSTER.value) | (ACCESS.c.present_until > now),
        )

        def look(db: Connection) -> tuple[frozenset[str], bool]:
            rows = db.execute(query).all()
            present = frozenset(person for _, person in rows if person)
            return present, any(role == Role.POSTER for role, _ in rows)

        return await self._database.read(look)

    async def visits(self, person: str, limit: int) -> Sequence[str]:
        """The parties that a browser has been in, the latest first."""
        query = (
            select(ACCESS.c.party_id)
            .where(ACCESS.c.person == person)
            .order_by(ACCESS.c.present_until.desc())
            .limit(limit)
        )
        return await self._database.read(lambda db: db.scalars(query).all())

    async def forget(self, person: str) -> None:
        gone = delete(ACCESS).where(ACCESS.c.person == person)
        await self._database.write(lambda db: db.execute(gone).close())

    async def _first(self, query: Select[Any]) -> str | None:
        found: str | None = await self._database.read(lambda db: db.scalar(query))
        return found
