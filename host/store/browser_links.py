"""The rows of the access table with which a person from a chat carries on in a browser."""

from collections.abc import Callable

from sqlalchemy import ColumnElement, Connection, bindparam
from sqlmodel import col, delete, insert, select, update

from host.store import surfaces, visits
from host.store.access import Role
from host.store.database import Database
from host.store.errors import StoreCause, StoreError
from host.store.surfaces import NewSurface
from host.store.tables import AccessRow

_HOLDER = select(AccessRow.party_id, AccessRow.person).where(
    col(AccessRow.key) == bindparam("key"), col(AccessRow.role) == bindparam("role")
)


class BrowserLinkStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(self, key: str, party_id: str, person: str, expiry: float) -> None:
        row = {"party_id": party_id, "role": Role.BROWSER_LINK.value, "person": person}

        def work(connection: Connection) -> None:
            if not visits.hold_party(connection, party_id):
                raise StoreError("the game has just been erased", StoreCause.MISSING)
            connection.execute(delete(AccessRow).filter_by(**row))
            connection.execute(insert(AccessRow), {**row, "key": key, "present_until": expiry})

        await self._database.write(work)

    async def offered_to(self, key: str, party_id: str, now: float) -> str | None:
        query = select(AccessRow.person).where(_is_unused(key, party_id, now))
        return await self._database.read(lambda connection: connection.scalar(query))

    async def use(
        self,
        key: str,
        party_id: str,
        holder_key: str,
        now: float,
        report: Callable[[str], NewSurface],
    ) -> None:
        """One statement decides, so of two browsers only one gets it."""
        take = (
            update(AccessRow)
            .where(_is_unused(key, party_id, now))
            .values(key=holder_key, role=Role.BROWSER.value, present_until=None)
            .returning(col(AccessRow.person))
        )

        def work(connection: Connection) -> None:
            if visits.hold_party(connection, party_id) and (person := connection.scalar(take)):
                surfaces.attach(connection, report(person), now)

        await self._database.write(work)

    async def holder(self, holder_key: str) -> tuple[str, str] | None:
        values = {"key": holder_key, "role": Role.BROWSER.value}
        row = await self._database.read(
            lambda connection: connection.execute(_HOLDER, values).first()
        )
        return (row.party_id, row.person) if row else None

    async def revoke(self, person: str) -> set[str]:
        """Returns the ids of the parties concerned."""
        roles = (Role.BROWSER.value, Role.BROWSER_LINK.value)
        statement = (
            delete(AccessRow)
            .where(col(AccessRow.person) == person, col(AccessRow.role).in_(roles))
            .returning(col(AccessRow.party_id))
        )
        return await self._database.write(lambda connection: set(connection.scalars(statement)))


def _is_unused(key: str, party_id: str, now: float) -> ColumnElement[bool]:
    return (
        (col(AccessRow.key) == key)
        & (col(AccessRow.party_id) == party_id)
        & (col(AccessRow.role) == Role.BROWSER_LINK.value)
        & (col(AccessRow.present_until) > now)
    )
