"""A party at one revision. Screens read it; only a Draft changes it."""

from dataclasses import dataclass
from typing import Any

from engine.protocol import Game, Json, Seat
from engine.timeline import Timeline
from host.party.state import SHARED_SCREEN, PartyState, Phase
from messages.context import LobbyContext, RenderContext, Speaker
from messages.presenter import Clock, Presenter, Secrets
from messages.translator import Translator


@dataclass(slots=True)
class Party:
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
        return self.presenter.secrets is not None

    @property
    def secrets(self) -> Secrets[Any]:
        assert self.presenter.secrets is not None
        return self.presenter.secrets

    @property
    def language(self) -> str:
        return self.state.language

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def over(self) -> bool:
        return self.phase is Phase.CLOSED or (self.view is not None and self.view.over)

    @property
    def running(self) -> bool:
        return self.phase is Phase.PLAYING and not self.over

    @property
    def may_deal_again(self) -> bool:
        unplayed = self.phase is Phase.PLAYING and len(self.timeline or ()) == 0
        return self.has_secrets and (self.phase is Phase.DEALT or unplayed)

    @property
    def preferences(self) -> Json:
        """What the next game in this chat or browser starts from."""
        state, presenter = self.state, self.presenter
        return {
            "options": dict(presenter.lobby.lasting_options(state.options)),
            "notes": dict(presenter.notes.lasting(state.notes)),
            "names": state.last_names,
        }

    @property
    def deadline(self) -> float | None:
        return self.state.deadline

    @property
    def wake_at(self) -> float | None:
        return self.state.deadline or self.state.nudge_at

    @property
    def clock(self) -> Clock | None:
        """The clock that should be running. None runs while somebody is making a choice."""
        state = self.state
        if not self.running or state.paused or state.clock_held:
            return None
        if any(not step.lasting for step in state.steps.values()):
            return None
        return self.presenter.clock(self.view)

    @property
    def seats(self) -> list[Seat]:
        """Those who are in the game now, in joining order."""
        present = set(self.state.seat_info if self.view is None else self.view.seats)
        return [seat for seat in self.state.seat_info if seat in present]

    @property
    def guests(self) -> list[Seat]:
        return [seat for seat in self.seats if self.state.seat_info[seat].is_guest]

    @property
    def next_guest(self) -> Seat | None:
        """The first guest who has yet to see their secret."""
        return next((seat for seat in self.guests if not self.state.seat_info[seat].seen), None)

    @property
    def unclaimed(self) -> list[Seat]:
        return [seat for seat in self.seats if self.owner_of(seat) is None]

    @property
    def leavers(self) -> list[Seat]:
        present = set(self.seats)
        return [seat for seat in self.state.seat_info if seat not in present]

    @property
    def labels(self) -> dict[Seat, str]:
        return {seat: info.label for seat, info in self.state.seat_info.items()}

    @property
    def mcs(self) -> list[str]:
        return [person for person, member in self.state.members.items() if member.is_mc]

    def is_member(self, person_id: str) -> bool:
        return person_id in self.state.members

    def is_mc(self, person_id: str) -> bool:
        return person_id in self.state.members and self.state.members[person_id].is_mc

    def owner_of(self, seat: Seat) -> str | None:
        return self.state.seat_info[seat].owner if seat in self.state.seat_info else None

    def label_of(self, seat: Seat) -> str:
        return self.state.seat_info[seat].label

    def seat_of(self, person_id: str) -> Seat | None:
        seat_info = self.state.seat_info.items()
        return next((seat for seat, info in seat_info if info.owner == person_id), None)

    def name_of(self, person_id: str, tr: Translator) -> str:
        seat = self.seat_of(person_id)
        name = self.label_of(seat) if seat else self.state.members[person_id].name
        return name or tr("party-nameless-host")

    def speaker(self, person_id: str) -> Speaker:
        return Speaker(self.seat_of(person_id), self.is_mc(person_id))

    def game_step(self, viewer: str | None) -> str:
        """A screen's step, if it is one of the script's. Ours are in capitals."""
        step = self.state.steps.get(viewer or SHARED_SCREEN)
        step = step and (step.covers or step)
        return step.code if step and not step.code[0].isupper() else ""

    def lobby(self, tr: Translator, viewer: str | None = None) -> LobbyContext:
        return LobbyContext(
            tr,
            self.labels,
            tuple(self.name_of(person, tr) for person in self.mcs),
            self.state.options,
            self.game_step(viewer),
            in_group=self.state.shared or not self.state.has_board,
            last_names=self.state.last_names,
            shared=viewer is None,
        )

    def render_context(self, tr: Translator, viewer: str | None = None) -> RenderContext[Any]:
        assert self.timeline is not None
        return RenderContext(
            tr,
            self.view,
            self.labels,
            self.timeline.history,
            self.state.notes,
            self.state.options,
            self.game_step(viewer),
            self.speaker(viewer) if viewer else None,
        )

    def status(self, tr: Translator) -> str:
        """Where things stand, for somebody whose board may be late."""
        if self.phase is not Phase.PLAYING:
            return tr(f"party-status-{self.phase}", count=len(self.seats))
        if self.state.paused:
            return tr("party-paused")
        return self.presenter.status(self.render_context(tr))
