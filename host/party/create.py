"""Creating a party, in one transaction with its board."""

import secrets
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from sqlalchemy import Connection

from host.party import limits
from host.party.actions import Home
from host.party.party import Party
from host.party.repository import as_stored
from host.party.state import Member, PartyState
from host.store import parties, preferences, receipts, surfaces
from host.store.surfaces import NewSurface
from messages.presenter import Presenter


class Obstacle(Enum):
    OVERTAKEN = auto()
    REPEATED = auto()
    TOO_MANY_GAMES = auto()


@dataclass(frozen=True, slots=True)
class NewParty:
    presenter: Presenter[Any]
    person_id: str
    member: Member
    """Made beforehand: reading a name may load every language, too slow for a transaction."""
    home: Home
    language: str
    replaces: str | None
    receipt: str | None
    now: float

    def run(self, connection: Connection) -> str | Obstacle:
        """The new party's id."""
        if obstacle := self._obstacle(connection):
            return obstacle
        party = self._new_party(connection)
        if not receipts.take(connection, self.receipt, self.now, party.id):
            return Obstacle.REPEATED
        parties.create(connection, as_stored(party))
        home = self.home
        if home.has_board:
            viewer = None if home.shared else self.person_id
            board = NewSurface(home.channel, surfaces.BOARD, party.id, home.thread, viewer, True)
            surfaces.clear_board(connection, home.channel, home.thread)
            surfaces.attach(connection, board, self.now)
        return party.id

    def _obstacle(self, connection: Connection) -> Obstacle | None:
        home = self.home
        if not home.has_board:
            # Only an unfinished game expires this late.
            kept = parties.count_at_home(connection, home.channel, self.now + limits.KEEP_FINISHED)
            return Obstacle.TOO_MANY_GAMES if kept >= limits.MAX_GAMES_PER_CHAT else None
        surfaces.lock_channel(connection, home.channel, self.now)
        if surfaces.party_on_board(connection, home.channel, home.thread) != self.replaces:
            return Obstacle.OVERTAKEN
        # Only an unfinished game that was played lately expires this late.
        recent = self.now - limits.ABANDONED_AFTER + limits.KEEP_UNFINISHED
        others = parties.count_on_boards(connection, home.channel, home.thread, recent)
        return Obstacle.TOO_MANY_GAMES if others >= limits.MAX_GAMES_PER_CHAT else None

    def _new_party(self, connection: Connection) -> Party:
        last_time = preferences.load(connection, self.home.channel, self.presenter.name)
        state = PartyState(
            self.presenter.name,
            self.language,
            self.home.shared,
            self.home.has_board,
            options=last_time.get("options") or dict(self.presenter.first_options),
            notes=last_time.get("notes", {}),
            last_names=tuple(last_time.get("names", ())),
            last_seats=last_time.get("seats", {}),
            members={self.person_id: replace(self.member, is_mc=True)},
            active_at=self.now,
        )
        # The id is also the invitation, so it must be unguessable, and it must fit a button.
        return Party(secrets.token_urlsafe(9), self.home.channel, 1, 0, state, self.presenter, None)
