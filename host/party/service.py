"""What the adapters call: load a party, decide, commit, and only then answer."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom
from typing import Any
from weakref import WeakValueDictionary

from prometheus_client import Counter

from host import clock
from host.party import limits
from host.party.actions import Action, Command, Home, Opened, Outcome, Person, Reply, Verb
from host.party.create import NewParty, Obstacle
from host.party.draft import Draft
from host.party.handlers import clocks, dispatch, ending
from host.party.handlers.context import RefusalError
from host.party.party import Party
from host.party.repository import PartyRepository
from host.party.state import Member, Phase
from host.party.threads import NeedsThreadError
from host.party.timers import Timers
from host.party.watchers import Watchers
from host.store import announcements, erasure, preferences, surfaces
from host.store.database import Database
from host.store.errors import StoreError, UnreadablePartyError
from host.store.parties import CommitResult
from messages.presenter import Presenter
from messages.translator import translator_for

logger = logging.getLogger(__name__)

ACTIONS = Counter("party_actions", "Actions, by outcome", ["outcome"])

_LANGUAGE = "/language"


class PartyService:
    def __init__(
        self,
        database: Database,
        presenters: Mapping[str, Presenter[Any]],
        clock_speed: float = 1.0,
        rng: Random | None = None,
    ) -> None:
        self.database = database
        self.presenters = presenters
        self.work = asyncio.Event()
        """Set whenever a surface may have become stale."""
        self._clock_speed = clock_speed
        self._rng = rng or SystemRandom()
        self._repository = PartyRepository(database, presenters)
        self._timers = Timers(database, self._wake, self._tidy)
        self._watchers = Watchers()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._listener: asyncio.Task[None] | None = None

    async def start(self) -> None:
        self._timers.start()
        if self.database.is_postgres:
            listening = announcements.listen(self.database.url, self._changed)
            self._listener = asyncio.create_task(listening)

    async def stop(self) -> None:
        self._timers.stop()
        if self._listener is not None:
            self._listener.cancel()
            with suppress(asyncio.CancelledError):
                await self._listener

    async def open(
        self, game: str, person: Person, home: Home, language: str, receipt: str | None = None
    ) -> Opened:
        """Start a party, or find the one that is already under way there."""
        try:
            return await self._open(game, person, home, language, receipt)
        except StoreError as error:
            return Opened(None, not_recorded(language, error))

    async def act(self, action: Action) -> Reply:
        language = action.person.language
        try:
            decide = partial(dispatch.decide, action=action)
            reply = await self._change(action.party_id, decide, action.receipt)
        except StoreError as error:
            reply = not_recorded(language, error)
        if reply.outcome is Outcome.GONE:
            reply = Reply(Outcome.GONE, translator_for(language)("party-gone"), alert=True)
        ACTIONS.labels(reply.outcome).inc()
        return reply

    async def load(self, party_id: str, revision: int | None = None) -> Party | None:
        """The party as it stands. A caller who has just read its revision saves a query."""
        known = self._repository.cached(party_id)
        if known is not None and known.revision == revision:
            return known
        return await self._repository.load(party_id)

    async def load_any_revision(self, party_id: str) -> Party | None:
        """Possibly out of date, for a fact that seldom changes."""
        return self._repository.cached(party_id) or await self.load(party_id)

    async def party_at(self, channel: str, thread: int) -> str | None:
        return await self.database.read(
            lambda connection: surfaces.party_on_board(connection, channel, thread)
        )

    async def shown(self, party_id: str, version: int) -> None:
        """A board of this version has reached the room, so its clock may start."""
        known = self._repository.cached(party_id)
        if known and known.version == version and (known.clock is None or known.deadline):
            return
        await self._change(party_id, partial(clocks.start_clock, version=version))

    async def language_of(self, channel: str) -> str | None:
        kept = await self.database.read(partial(preferences.load, home=channel, subject=_LANGUAGE))
        return kept.get("tag")

    async def set_language(self, channel: str, language: str) -> None:
        expiry = clock.now() + limits.KEEP_PREFERENCES
        choice = preferences.Preference(channel, _LANGUAGE, {"tag": language}, expiry)
        await self.database.write(partial(preferences.save, preference=choice))

    async def forget(self, channel: str) -> None:
        await self._drop(await self.database.write(partial(erasure.erase_home, home=channel)))

    def watch(self, party_id: str) -> AbstractContextManager[asyncio.Event]:
        return self._watchers.watch(party_id)

    async def announce(self, party_id: str) -> None:
        """Wake a party's watchers on every worker, for a change outside the party itself."""
        if self.database.is_postgres:
            await self.database.write(partial(announcements.announce, party_id=party_id))
        self._watchers.wake(party_id)

    async def change(self, party_id: str, decide: Callable[[Draft], Reply | None]) -> Reply:
        """A change that is nobody's action. Raises StoreError."""
        return await self._change(party_id, decide)

    async def _change(
        self, party_id: str, decide: Callable[[Draft], Reply | None], receipt: str | None = None
    ) -> Reply:
        # The lock only spares this process its own retries: the store settles every race.
        async with self._queues.setdefault(party_id, asyncio.Lock()):
            party, on_thread = await self.load_any_revision(party_id), False
            while party is not None:
                previous = await self._previous_game(party)
                draft = Draft(party, clock.now(), self._rng, self._clock_speed, previous)
                try:
                    decided = await asyncio.to_thread(decide, draft) if on_thread else decide(draft)
                    reply, changed = decided or Reply(), draft.changed
                except NeedsThreadError:
                    on_thread = True
                    continue
                except RefusalError as refusal:
                    reply, changed = refusal.reply, False
                if changed:
                    draft.finish()
                    result = await self._repository.commit(draft, receipt)
                else:
                    result = await self._repository.confirm(party, receipt)
                if result is CommitResult.REPEATED:
                    # A secret whose first answer was lost may be shown again.
                    is_second_look = reply.secret and not changed
                    return reply if is_second_look else Reply(Outcome.REPEATED)
                if result is CommitResult.STANDS:
                    if changed:
                        self._timers.expect(draft.party.wake_at)
                        self._changed(party_id)
                    return replace(reply, version=(draft.party if changed else party).version)
                party = await self.load(party_id)
        return Reply(Outcome.GONE)

    async def _previous_game(self, party: Party) -> Party | None:
        previous = party.state.previous_game
        is_wanted = previous and party.length == 0 and not (party.has_draw and party.timeline)
        return await self._load_if_readable(previous) if is_wanted else None

    async def _load_if_readable(self, party_id: str | None) -> Party | None:
        with suppress(UnreadablePartyError):
            return await self.load(party_id) if party_id else None
        return None

    async def _open(
        self, game: str, person: Person, home: Home, language: str, receipt: str | None
    ) -> Opened:
        while True:
            found = await self.party_at(home.channel, home.thread) if home.has_board else None
            current = await self._load_if_readable(found)
            if current is not None and not _may_replace(current, game, person):
                return Opened(current.id, await self._rejoin(current, game, person, home, receipt))
            presenter, member = self.presenters[game], Member.of(person)
            new_party = NewParty(
                presenter, person.id, member, home, language, found, receipt, clock.now()
            )
            result = await self.database.write(new_party.run)
            if result is Obstacle.REPEATED:
                return Opened(found, Reply(Outcome.REPEATED))
            if result is Obstacle.TOO_MANY_GAMES:
                key = "party-too-many-games" if home.has_board else "party-too-many-games-browser"
                text = translator_for(language)(key, limit=limits.MAX_GAMES_PER_CHAT)
                return Opened(None, Reply(Outcome.REFUSED, text))
            if isinstance(result, str):
                self.work.set()
                if current is not None:
                    await self._change(current.id, partial(ending.give_way, successor=result))
                return Opened(result, Reply())

    async def _rejoin(
        self, party: Party, game: str, person: Person, home: Home, receipt: str | None
    ) -> Reply:
        reply = await self.act(Action(party.id, person, Command(Verb.SHOW), home.shared, receipt))
        if reply.outcome is Outcome.DONE and party.game != game:
            tr = translator_for(party.language)
            text = tr("party-another-game", title=party.presenter.title(tr), game=party.game)
            return Reply(Outcome.REFUSED, text)
        return reply

    async def _wake(self, party_id: str) -> None:
        await self._change(party_id, clocks.wake)

    async def _tidy(self) -> None:
        now = clock.now()
        erase_some = partial(erasure.erase_expired_parties, now=now)
        try:
            while erased := await self.database.write(erase_some):
                await self._drop(erased)
            await self.database.write(partial(erasure.erase_leftovers, now=now))
        except StoreError as error:
            logger.warning("Housekeeping must wait for the database: %s", error)

    async def _drop(self, party_ids: Iterable[str]) -> None:
        for party_id in party_ids:
            self._repository.evict(party_id)
            self._watchers.wake(party_id)
        await self.database.scrub()

    def _changed(self, party_id: str | None) -> None:
        self._watchers.wake(party_id)
        self.work.set()


def _may_replace(party: Party, game: str, person: Person) -> bool:
    """A finished game gives way, and so does a lobby whose MC has changed their mind."""
    if party.state.invitation.is_sent:
        return party.over
    return party.over or (
        party.phase is Phase.LOBBY and party.game != game and party.is_mc(person.id)
    )


def not_recorded(language: str, error: StoreError) -> Reply:
    """Tell a person why their action failed, and whether it may have counted after all."""
    logger.warning("An action was not recorded: %s", error)
    tr = translator_for(language)
    if isinstance(error, UnreadablePartyError):
        text = tr("party-unreadable")
    elif error.maybe_recorded:
        text = tr("party-maybe-recorded")
    else:
        text = tr("party-not-recorded", cause=error.cause.value)
    return Reply(Outcome.FAILED, text, alert=True)
