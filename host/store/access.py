"""What links and short codes open, and which browsers have a party on screen."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import partial

from sqlalchemy import ColumnElement, Connection, bindparam
from sqlmodel import col, delete, select, update

from host.store import surfaces, visits
from host.store.database import Database
from host.store.errors import StoreCause, StoreError
from host.store.statements import Upsert
from host.store.surfaces import NewSurface
from host.store.tables import AccessRow


class Role(StrEnum):
    TABLE = "table"
    CODE = "code"
    INVITATION = "invitation"
    POSTER = "poster"
    """Opens nothing: while this row exists, the TV shows the lobby's invitation."""
    BROWSER_LINK = "browser-link"
    """Until `present_until`, one browser may take it, and act as `person`."""
    BROWSER = "browser"
    """Such a link, once taken."""


_GRANT = Upsert(AccessRow, lambda insert: insert.on_conflict_do_nothing())
_OF_PARTY = col(AccessRow.party_id) == bindparam("party")
_IN_ROLE = col(AccessRow.role) == bindparam("role")
_PARTY_OF = select(AccessRow.party_id).where(col(AccessRow.key) == bindparam("key"), _IN_ROLE)
_HOLDER = select(AccessRow.party_id, AccessRow.person).where(
    col(AccessRow.key) == bindparam("key"), _IN_ROLE
)
# Two workers may each have drawn a code. Both open the party, and everyone is told the same.
_KEY_OF = select(AccessRow.key).where(_OF_PARTY, _IN_ROLE).order_by(AccessRow.key)
_PRESENCE = select(AccessRow.role, AccessRow.person).where(
    _OF_PARTY,
    col(AccessRow.role) != Role.BROWSER_LINK.value,
    (col(AccessRow.role) == Role.POSTER.value) | (col(AccessRow.present_until) > bindparam("now")),
)


class AccessStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def grant(self, key: str, party_id: str, role: Role) -> None:
        """Does nothing if the key is taken."""

        def work(connection: Connection) -> None:
            if not visits.hold_party(connection, party_id):
                raise StoreError("the game has just been erased", StoreCause.MISSING)
            _GRANT.run(connection, {"key": key, "party_id": party_id, "role": role.value})

        await self._database.write(work)

    async def revoke(self, key: str) -> None:
        statement = delete(AccessRow).where(col(AccessRow.key) == key)
        await self._database.write(lambda connection: connection.execute(statement).close())

    async def party_of(self, key: str, role: Role) -> str | None:
        values = {"key": key, "role": role.value}
        return await self._database.read(lambda connection: connection.scalar(_PARTY_OF, values))

    async def key_of(self, party_id: str, role: Role) -> str | None:
        values = {"party": party_id, "role": role.value}
        return await self._database.read(lambda connection: connection.scalar(_KEY_OF, values))

    async def mark_present(self, party_id: str, people: Iterable[str], until: float) -> None:
        if people := sorted(people):
            await self._database.write(
                partial(visits.record, party_id=party_id, people=people, until=until)
            )

    async def presence(self, party_id: str, now: float) -> tuple[frozenset[str], bool]:
        """Who is connected, and whether the invitation is on the TV."""
        values = {"party": party_id, "now": now}
        rows = await self._database.read(
            lambda connection: connection.execute(_PRESENCE, values).all()
        )
        present = frozenset(person for _, person in rows if person)
        return present, any(role == Role.POSTER for role, _ in rows)

    async def visits(self, person: str, most: int) -> Sequence[str]:
        """The parties that a browser has opened, the latest first."""
        return await self._database.read(partial(visits.parties_of, person=person, most=most))


class BrowserLinkStore:
    """The links with which a person from a chat carries on in a browser."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(self, key: str, party_id: str, person: str, expiry: float) -> None:
        row = {"party_id": party_id, "role": Role.BROWSER_LINK.value, "person": person}

        def work(connection: Connection) -> None:
            if not visits.hold_party(connection, party_id):
                raise StoreError("the game has just been erased", StoreCause.MISSING)
            connection.execute(delete(AccessRow).filter_by(**row))
            _GRANT.run(connection, {**row, "key": key, "present_until": expiry})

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
