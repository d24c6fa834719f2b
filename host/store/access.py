"""What links and short codes open, and which browsers have a party on screen."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import partial

from sqlalchemy import Connection, bindparam
from sqlmodel import col, delete, select

from host.store import visits
from host.store.database import Database
from host.store.errors import StoreCause, StoreError
from host.store.statements import Upsert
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
