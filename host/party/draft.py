"""A party being changed by one action. Nothing in it counts until it is committed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from engine.protocol import Move
from engine.timeline import Timeline
from host.party import limits
from host.party.party import Party
from host.party.photos.subjects import after_rewind, keys_of
from host.party.state import SHARED_SCREEN, Notice, PartyState, Phase
from host.store.photos import NewPhoto
from host.store.surfaces import CONSOLE, NewSurface
from messages.translator import Translator, languages, translator_for

MAX_NOTICES = 6
# Long enough to outlive a quick move or two made to hide it.
GUARD_NOTICE_MOVES = 3


@dataclass(slots=True)
class Draft:
    before: Party
    now: float
    rng: Random
    clock_speed: float
    previous: Party | None = None
    """The archived game before this one, until this one has a move."""
    party: Party = field(init=False)
    moves_kept: int = field(init=False)
    new_moves: list[Move] = field(default_factory=list)
    new_surfaces: list[NewSurface] = field(default_factory=list)
    stale_viewers: set[str] = field(default_factory=set)
    archived: Party | None = None
    """The finished game that this change replaces, to be stored whole under its own new id."""
    unarchived: str | None = None
    """The id of an archived game that is back in this party, and is to be deleted."""
    new_photo: NewPhoto | None = None
    drops_unplayable: bool = False
    """Delete the stored moves that no longer replay. Any other commit leaves them alone."""
    has_undone: bool = False
    redraw_at_once: bool = False

    def __post_init__(self) -> None:
        self.party = replace(self.before, state=self.before.state.copy())
        self.moves_kept = self.before.length

    @property
    def changed(self) -> bool:
        return self.party.version != self.before.version or self.party.state != self.before.state

    def silent_for(self, seconds: float) -> bool:
        party = self.party
        since = party.idle_since if party.phase is Phase.LOBBY else party.state.active_at
        return self.now - since >= seconds / self.clock_speed

    def advance(self, timeline: Timeline) -> None:
        """Keep one more move."""
        party = self.party
        assert timeline.last_move is not None
        self.new_moves.append(timeline.last_move)
        if len(timeline) == 1:
            party.state.first_move_at = self.now
        self._follow(timeline)
        rendering = party.render_context(translator_for(party.language))
        party.state.notes = dict(party.presenter.notes.after_move(rendering))

    def rewind(self, timeline: Timeline | None) -> None:
        """Go back to an earlier timeline, a new one, or none."""
        state = self.party.state
        self.moves_kept = len(timeline or ())
        self.new_moves.clear()
        state.typed_moves = tuple(old for old in state.typed_moves if old.after <= self.moves_kept)
        subjects, placed = keys_of(self.party), len(state.photos.placed)
        self._follow(timeline)
        state.photos = after_rewind(self.party, subjects)
        if timeline is not None and len(state.photos.placed) < placed:
            self.announce("photo-set-aside")

    def restore(self, timeline: Timeline) -> None:
        """Take on a timeline none of whose moves are stored with this party."""
        self.moves_kept, self.new_moves = 0, timeline.moves()
        self._follow(timeline)

    def retire_buttons(self) -> None:
        """Raise the version, which ends whatever belonged to the last one."""
        party, state = self.party, self.party.state
        party.version = self.before.version + 1
        state.steps = {screen: step for screen, step in state.steps.items() if step.lasting}
        state.notices = tuple(notice for notice in state.notices if notice.until >= party.version)
        state.warned.clear()
        state.last_change = None
        state.expect_why()

    def next_version(self) -> None:
        """The game has moved on: old buttons are retired, and every wait starts again."""
        state = self.party.state
        self.retire_buttons()
        state.paused = state.clock_held = False
        state.deadline = None
        state.active_at = self.now
        self.expect_a_move()

    def expect_a_move(self) -> None:
        waiting = self.party.running and self.party.view.waiting_for is not None
        patience = limits.NUDGE_AFTER / self.clock_speed
        self.party.state.nudge_at = self.now + patience if waiting else None

    def announce(
        self, key: str, /, *, guard: bool = False, topic: str = "", **values: str | int
    ) -> None:
        self.announce_translated(lambda tr: tr(key, **values), guard=guard, topic=topic)

    def announce_move(self, before: Party, move: Move) -> None:
        name_move = before.presenter.name_move
        self.announce_translated(
            lambda tr: tr("party-also-played", move=name_move(before.render_context(tr), move))
        )

    def announce_translated(
        self, phrase: Callable[[Translator], str], *, guard: bool = False, topic: str = ""
    ) -> None:
        """Tell the room, until the next move.

        A guard keeps an MC honest, and lasts longer. A notice replaces any other on its topic.
        """
        state, version = self.party.state, self.party.version
        self.retract(topic)
        texts = {language: phrase(self.party.translator(language)) for language in languages()}
        notice = Notice(texts, version + (GUARD_NOTICE_MOVES if guard else 0), version, topic)
        notices = [*(other for other in state.notices if other.texts != texts), notice]
        if len(notices) > MAX_NOTICES:
            notices.remove(min(notices[:-1], key=lambda other: other.until))
        state.notices = tuple(notices)

    def retract(self, topic: str) -> None:
        """Take down the notice on this topic, which has stopped being true."""
        state = self.party.state
        if topic:
            state.notices = tuple(notice for notice in state.notices if notice.topic != topic)

    def deal_in_private(self, person_id: str) -> None:
        self._add_surface(person_id, f"card:{self.party.id}", live=False)

    def open_console(self, person_id: str) -> None:
        self._add_surface(person_id, CONSOLE + self.party.id, live=True)

    def finish(self) -> None:
        """Update what follows from any change, so that no handler has to remember to."""
        party, state = self.party, self.party.state
        if party.clock is None:
            state.deadline = None
        if self.redraw_at_once or _shared_buttons(state) != _shared_buttons(self.before.state):
            state.urgent_redraws += 1
        # A list that started a game may still be taken back, until the first move.
        if party.length or party.phase is Phase.DEALT:
            playing = [state.seat_info[seat] for seat in party.seats]
            state.last_names = tuple(info.label for info in playing)
            state.last_seats = {who: info.label for info in playing for who in info.people}

    def _add_surface(self, person_id: str, slot: str, *, live: bool) -> None:
        channel = self.party.state.members[person_id].channel
        # On one phone, the board is already in that chat.
        if channel is not None and channel != self.party.home:
            surface = NewSurface(channel, slot, self.party.id, viewer=person_id, live=live)
            self.new_surfaces.append(surface)

    def _follow(self, timeline: Timeline | None) -> None:
        self.party.timeline = timeline
        self.party.view = timeline.public_view() if timeline else None
        self.next_version()


def _shared_buttons(state: PartyState) -> object:
    """What decides the shared board's buttons, apart from the moves."""
    return state.steps.get(SHARED_SCREEN), state.options, state.paused, state.language
