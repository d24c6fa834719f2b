"""A party being changed by one action. Nothing in it counts until it is committed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from engine.protocol import Move
from engine.timeline import Timeline
from host.party import limits
from host.party.party import Party
from host.party.state import Notice
from host.store.surfaces import NewSurface
from messages.translator import Translator, languages, translator_for

MAX_NOTICES = 4
# Long enough to outlive a quick move or two made to hide it.
GUARD_NOTICE_MOVES = 3


@dataclass(slots=True)
class Draft:
    before: Party
    now: float
    rng: Random
    clock_speed: float
    party: Party = field(init=False)
    moves_kept: int = field(init=False)
    new_moves: list[Move] = field(default_factory=list)
    new_surfaces: list[NewSurface] = field(default_factory=list)
    stale_viewers: set[str] = field(default_factory=set)
    archived: Party | None = None
    """The finished game that this change replaces, to be stored whole under its own new id."""
    unarchived: str | None = None
    """The id of an archived game that is back in this party, and is to be deleted."""
    drops_unplayable: bool = False
    """Delete the stored moves that no longer replay. Any other commit leaves them alone."""

    def __post_init__(self) -> None:
        self.party = replace(self.before, state=self.before.state.copy())
        self.moves_kept = len(self.before.timeline or ())

    @property
    def changed(self) -> bool:
        return self.party.version != self.before.version or self.party.state != self.before.state

    def silent_for(self, seconds: float) -> bool:
        return self.now - self.party.state.active_at >= seconds / self.clock_speed

    def advance(self, timeline: Timeline) -> None:
        """Keep one more move."""
        assert timeline.last_move is not None
        self.new_moves.append(timeline.last_move)
        self._follow(timeline)

    def rewind(self, timeline: Timeline | None) -> None:
        """Go back to an earlier timeline, a new one, or none."""
        self.moves_kept = len(timeline or ())
        self.new_moves.clear()
        self._follow(timeline)

    def next_version(self) -> None:
        """Retire the buttons that need the exact version, and whatever waited on them."""
        party, state = self.party, self.party.state
        party.version = self.before.version + 1
        state.steps = {screen: step for screen, step in state.steps.items() if step.lasting}
        state.notices = tuple(notice for notice in state.notices if notice.until >= party.version)
        state.warned.clear()
        state.paused = state.clock_held = False
        state.deadline = None
        state.active_at = self.now
        self.expect_a_move()

    def expect_a_move(self) -> None:
        waiting = self.party.running and self.party.view.waiting_for is not None
        patience = limits.NUDGE_AFTER / self.clock_speed
        self.party.state.nudge_at = self.now + patience if waiting else None

    def set_notes(self, notes: Mapping[str, Any]) -> None:
        self.party.state.notes = dict(notes)

    def announce(self, key: str, *, guard: bool = False, **values: str | int) -> None:
        self.announce_in_words(lambda tr: tr(key, **values), guard=guard)

    def announce_in_words(
        self, phrase: Callable[[Translator], str], *, guard: bool = False
    ) -> None:
        """Tell the room. A guard is a notice whose purpose is to keep an MC honest."""
        state = self.party.state
        texts = {language: phrase(translator_for(language)) for language in languages()}
        notice = Notice(texts, self.party.version + (GUARD_NOTICE_MOVES if guard else 0))
        notices = [*(other for other in state.notices if other.texts != texts), notice]
        if len(notices) > MAX_NOTICES:
            notices.remove(min(notices[:-1], key=lambda other: other.until))
        state.notices = tuple(notices)

    def _follow(self, timeline: Timeline | None) -> None:
        self.party.timeline = timeline
        self.party.view = timeline.public_view() if timeline else None
        self.next_version()
