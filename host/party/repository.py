"""Parties in and out of the store, with a bounded cache that the store always checks."""

import asyncio
import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection

from engine.protocol import Move, Refused
from engine.timeline import Timeline
from host.party import limits
from host.party.draft import Draft
from host.party.party import Party
from host.party.state import PartyState
from host.store import parties
from host.store.database import Database
from host.store.errors import StoreCause, StoreError, UnreadablePartyError
from host.store.parties import ArchivedGame, CommitResult, PartyChange, StoredParty
from host.store.preferences import Preference
from messages.presenter import Presenter

logger = logging.getLogger(__name__)

CACHED_PARTIES = 1000


class PartyRepository:
    def __init__(self, database: Database, presenters: Mapping[str, Presenter[Any]]) -> None:
        self._database = database
        self._presenters = presenters
        self._cache: LRUCache[str, Party] = LRUCache(CACHED_PARTIES)

    def cached(self, party_id: str) -> Party | None:
        """Possibly out of date: another worker may have changed it, or a backup replaced it."""
        return self._cache.get(party_id)

    def evict(self, party_id: str) -> None:
        self._cache.pop(party_id, None)

    async def load(self, party_id: str) -> Party | None:
        known = self.cached(party_id)
        party = await self._database.read(partial(_read, party_id, known))
        if isinstance(party, tuple):
            # Inside the read, a long replay would hold up the others and pass for a hung store.
            party = await asyncio.to_thread(self._rebuild, *party)
        if party is None:
            self.evict(party_id)
        elif self.cached(party_id) is known:
            # Otherwise a commit ended during the read, and its party is the later one.
            self._cache[party_id] = party
        return party

    async def confirm(self, party: Party, receipt: str | None) -> CommitResult:
        return await self._database.read(
            lambda connection: parties.confirm(connection, party.id, party.revision, receipt)
        )

    async def commit(self, draft: Draft, receipt: str | None) -> CommitResult:
        draft.party.revision = draft.before.revision + parties.revision_step()
        change = change_of(draft, receipt)
        result = await self._database.write(
            lambda connection: parties.commit(connection, change, draft.now)
        )
        if result is CommitResult.STANDS:
            if draft.drops_unplayable:
                draft.party.unplayable = ()
            if draft.unarchived is not None:
                self.evict(draft.unarchived)
            self._cache[draft.party.id] = draft.party
        return result

    def _rebuild(self, stored: StoredParty, moves: Mapping[int, str]) -> Party:
        try:
            state = PartyState.from_text(stored.state)
            presenter = self._presenters[state.game]
            party = Party(
                stored.id, stored.home, stored.revision, stored.version, state, presenter, None
            )
            if state.setup is not None:
                party.timeline, party.view = _replay(
                    Timeline.start(party.rules, state.setup), moves
                )
        except Exception as error:
            # Only its type: the error's text may quote the document, which holds the cards.
            raise UnreadablePartyError(type(error).__name__) from None
        played = len(party.timeline or ())
        party.unplayable = tuple(move for number, move in moves.items() if number > played)
        if party.unplayable:
            logger.warning("Move %d of a stored game does not replay", played + 1)
        return party


def _read(
    party_id: str, known: Party | None, connection: Connection
) -> Party | tuple[StoredParty, dict[int, str]] | None:
    """The known party if it is up to date, or else what is stored."""
    if known is not None and parties.revision_of(connection, party_id) == known.revision:
        return known
    return parties.fetch(connection, party_id)


def _replay(start: Timeline, moves: Mapping[int, str]) -> tuple[Timeline, Any]:
    """The timeline up to the last move that plays and can be shown, and its public view."""
    timelines = [start]
    # Whatever a damaged row raises, in the parser or in the rules, the game ends before it.
    with suppress(Exception):
        while (written := moves.get(len(timelines))) is not None:
            outcome = timelines[-1].play(Move.from_json(json.loads(written)))
            if isinstance(outcome, Refused):
                break
            timelines.append(outcome)
    for timeline in reversed(timelines[1:]):
        with suppress(Exception):
            return timeline, timeline.public_view()
    return start, start.public_view()


def as_stored(party: Party) -> StoredParty:
    keep = limits.KEEP_FINISHED if party.over else limits.KEEP_UNFINISHED
    return StoredParty(
        party.id,
        party.home,
        party.revision,
        party.version,
        party.state.as_text(),
        party.wake_at,
        expires_at=party.idle_since + keep,
    )


def change_of(draft: Draft, receipt: str | None) -> PartyChange:
    party = draft.party
    drops_moves = draft.moves_kept < len(draft.before.timeline or ())
    if draft.before.unplayable and not draft.drops_unplayable and (drops_moves or draft.new_moves):
        raise StoreError("a game's stored moves do not all replay", StoreCause.DAMAGED)
    lasting = party.preferences
    # Saved at every deal, changed or not, so that an active chat's preferences never expire.
    dealt = party.state.first_version != draft.before.state.first_version
    preference = Preference(party.home, party.game, lasting, draft.now + limits.KEEP_PREFERENCES)
    photos, kept_before = party.state.photos, draft.before.state.photos
    return PartyChange(
        as_stored(party),
        draft.before.revision,
        draft.moves_kept,
        drops_moves=drops_moves or draft.drops_unplayable,
        new_moves=draft.new_moves,
        new_surfaces=draft.new_surfaces,
        stale_viewers=draft.stale_viewers,
        preference=preference if dealt or lasting != draft.before.preferences else None,
        receipt=receipt,
        archived=None if draft.archived is None else _as_archived(draft.archived),
        unarchived=draft.unarchived,
        new_photo=draft.new_photo,
        dropped_photos=() if photos is kept_before else kept_before.ids - photos.ids,
    )


def _as_archived(party: Party) -> ArchivedGame:
    return ArchivedGame(as_stored(party), party.timeline.moves() if party.timeline else ())
