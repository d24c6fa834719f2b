"""A party at one revision. Screens read it; only a Draft changes it."""

from dataclasses import dataclass, replace
from typing import Any

from engine.protocol import Game, Json, Seat
from engine.timeline import Timeline
from host.party.codes import GameCode
from host.party.photos.buttons import PhotoButton
from host.party.room.state import ROOM
from host.party.seating import Seating
from host.party.state import SHARED_SCREEN, PartyState, Phase, Step
from messages.context import LobbyContext, RenderContext, Speaker
from messages.intents import Intent, LobbyIntent
from messages.presenter import Clock, Presenter, Secrets
from messages.text.names import name_key
from messages.translator import Translator, translator_for
from messages.understanding.reader import read_in_game, read_in_lobby


@dataclass(slots=True)
class Party(Seating):
    id: str
    home: str
    revision: int
    version: int
    state: PartyState
    presenter: Presenter[Any]
    timeline: Timeline | None
    """None until the deal."""
    view: Any = None
    """The timeline's public view."""
    unplayable: tuple[str, ...] = ()
    """Stored moves, as written, from the first that does not replay. The timeline stops there."""

    @property
    def game(self) -> str:
        return self.state.game

    @property
    def rules(self) -> Game[Any, Any]:
        return self.presenter.game(self.state.options)

    @property
    def has_secrets(self) -> bool:
        return self.presenter.has_secrets(self.state.options)

    @property
    def has_draw(self) -> bool:
        """Something is dealt, in secret or not, and play then waits for Start."""
        return self.presenter.secrets is not None

    @property
    def secrets(self) -> Secrets[Any]:
        assert self.presenter.secrets is not None
        return self.presenter.secrets

    @property
    def language(self) -> str:
        return self.state.language

    @property
    def length(self) -> int:
        """How many moves have been played."""
        return len(self.timeline or ())

    @property
    def over(self) -> bool:
        return self.phase is Phase.CLOSED or (self.view is not None and self.view.over)

    @property
    def has_album(self) -> bool:
        return self.phase is Phase.PLAYING and self.over and self.presenter.recap.has_album

    @property
    def running(self) -> bool:
        return self.phase is Phase.PLAYING and not self.over

    @property
    def may_deal_again(self) -> bool:
        unplayed = self.phase is Phase.PLAYING and self.length == 0
        return self.has_draw and (self.phase is Phase.DEALT or unplayed)

    @property
    def never_seated(self) -> set[Seat]:
        """Latecomers whose arrival was undone."""
        if self.timeline is None or not (leavers := self.leavers):
            return set()
        named = {seat for move in self.timeline.moves() for seat in (move.by, move.target)}
        return set(leavers) - named - set(self.timeline.setup.players)

    @property
    def preferences(self) -> Json:
        """What the next game in this chat or browser starts from."""
        state, presenter = self.state, self.presenter
        return {
            "options": dict(presenter.lobby.lasting_options(state.options)),
            "notes": dict(presenter.notes.lasting(state.notes)),
            "names": state.last_names,
            "seats": state.last_seats,
        }

    @property
    def deadline(self) -> float | None:
        return self.state.deadline

    @property
    def idle_since(self) -> float:
        """A party that is waiting for its date is neither silent nor forgotten."""
        state = self.state
        return (
            state.active_at if self.over else max(state.active_at, state.invitation.starts_at or 0)
        )

    @property
    def wake_at(self) -> float | None:
        if self.phase is Phase.LOBBY:
            return self.state.invitation.remind_at
        return self.state.deadline or self.state.nudge_at

    @property
    def clock(self) -> Clock | None:
        """The clock that should be running. None runs while somebody is making a choice."""
        state = self.state
        if not self.running or state.paused or state.clock_held or self.unplayable:
            return None
        if state.warned or any(not step.lasting for step in state.steps.values()):
            return None
        presenter = self.presenter
        return presenter.clock(self.view) or presenter.turn_timer(self.view, state.options)

    def translator(self, language: str | None = None) -> Translator:
        """In this game's own words, and by default in its language."""
        return translator_for(language or self.language).for_game(self.game)

    def speaker(self, person_id: str) -> Speaker:
        if person_id == ROOM:
            # It speaks of anybody, as an MC does. `rights.room_may` says what it may do.
            return Speaker(self._whoever_is_up(), is_mc=True)
        seat, member = self.seat_of(person_id), self.state.members.get(person_id)
        name = self.label_of(seat) if seat else member.name if member else ""
        return Speaker(seat, self.is_mc(person_id), name)

    def _whoever_is_up(self) -> Seat | None:
        """Where the rules wait for nobody, as at a till, it is whom the board calls."""
        if not self.running:
            return None
        seat: Seat | None = self.view.waiting_for
        if seat is not None:
            return seat
        context = replace(self.render_context(self.translator()), step=self.game_step(ROOM))
        return self.presenter.board(context).calls

    def step_on(self, viewer: str | None) -> Step | None:
        """A screen's step, beneath any question."""
        step = self.state.steps.get(viewer or SHARED_SCREEN)
        return step.covers if step is not None and step.ask is not None else step

    def game_step(self, viewer: str | None) -> str:
        step = self.step_on(viewer)
        return step.code.text if step is not None and isinstance(step.code, GameCode) else ""

    def is_asking(self, button_code: str) -> bool:
        """Whether this button belongs to a question that is still open."""
        if photo := PhotoButton.in_code(button_code):
            return self.state.photos.is_waiting(photo.photo_id)
        questions = (step for step in self.state.steps.values() if step.ask is not None)
        return any(button_code.startswith(f"{step.code}:") for step in questions)

    def lobby(self, tr: Translator, viewer: str | None = None) -> LobbyContext:
        state = self.state
        last = {name_key(name) for name in state.last_names}
        has_new_list = any(name_key(self.label_of(seat)) not in last for seat in self.unclaimed)
        return LobbyContext(
            tr.for_game(self.game),
            self.labels,
            tuple(self.name_of(person, tr) for person in self.mcs),
            state.options,
            self.game_step(viewer),
            in_group=state.shared or not state.has_board,
            last_names=state.last_names if self.missing_from_last_time and not has_new_list else (),
            shared=viewer is None,
            viewer=self.speaker(viewer) if viewer else None,
            notes=state.notes,
        )

    def render_context(self, tr: Translator, viewer: str | None = None) -> RenderContext[Any]:
        assert self.timeline is not None
        return RenderContext(
            tr.for_game(self.game),
            self.view,
            self.labels,
            self.timeline.history,
            self.state.notes,
            self.state.options,
            self.game_step(viewer),
            self.speaker(viewer) if viewer else None,
            started=self.phase is Phase.PLAYING,
            paused=self.state.paused,
            clock_stopped=self.clock is None,
            last_refused=self.state.last_refused,
            last_why=self.state.last_why,
        )

    def read(
        self,
        text: str,
        tr: Translator,
        person_id: str,
        viewer: str | None,
        spoken: bool = False,
        has_question: bool = False,
    ) -> Intent | LobbyIntent | None:
        """What this person's sentence asks for. None for banter."""
        presenter, speaker = self.presenter, self.speaker(person_id)
        if self.timeline is None:
            return read_in_lobby(presenter, self.lobby(tr, viewer), text, speaker, spoken=spoken)
        # A name that the rules have never met cannot be part of a move.
        unknown = self.never_seated
        labels = {seat: label for seat, label in self.labels.items() if seat not in unknown}
        speaker = replace(speaker, seat=None) if speaker.seat in unknown else speaker
        rendering = replace(
            self.render_context(tr, viewer), labels=labels, has_question=has_question
        )
        return read_in_game(presenter, rendering, self.timeline, text, speaker, spoken=spoken)

    def status(self, tr: Translator) -> str:
        """Where things stand, for somebody whose board may be late."""
        tr = tr.for_game(self.game)
        if self.unplayable:
            return tr("party-unplayable", number=self.length + 1)
        if self.phase is not Phase.PLAYING:
            return tr(f"party-status-{self.phase}", count=len(self.seats))
        if self.state.paused:
            return tr("party-paused")
        return self.presenter.status(self.render_context(tr))
