"""A party at one revision. Screens read it; only a Draft changes it."""

from dataclasses import dataclass
from typing import Any

from engine.protocol import Game, Seat
from engine.timeline import Timeline
from host.party.room import SHARED_SCREEN, Phase, Room
from messages.script import Clock, Lobby, Scene, Script, Speaker
from messages.words import Words


@dataclass(slots=True)
class Party:
    id: str
    home: str
    revision: int
    version: int
    room: Room
    script: Script[Any]
    timeline: Timeline | None
    """None until the deal."""
    view: Any = None
    """The timeline's public view."""

    @property
    def game(self) -> str:
        return self.room.game

    @property
    def rules(self) -> Game[Any, Any]:
        return self.script.game(self.room.options)

    @property
    def language(self) -> str:
        return self.room.language

    @property
    def phase(self) -> Phase:
        return self.room.phase

    @property
    def over(self) -> bool:
        return self.phase is Phase.CLOSED or (self.view is not None and self.view.over)

    @property
    def running(self) -> bool:
        return self.phase is Phase.PLAYING and not self.over

    @property
    def may_deal_again(self) -> bool:
        unplayed = self.phase is Phase.PLAYING and len(self.timeline or ()) == 0
        return self.script.has_secrets and (self.phase is Phase.DEALT or unplayed)

    @property
    def deadline(self) -> float | None:
        return self.room.deadline

    @property
    def wake_at(self) -> float | None:
        return self.room.deadline or self.room.nudge_at

    @property
    def clock(self) -> Clock | None:
        """The clock that should be running. None runs while somebody is making a choice."""
        room = self.room
        if not self.running or room.paused or room.clock_held:
            return None
        if any(not step.lasting for step in room.steps.values()):
            return None
        return self.script.clock(self.view)

    @property
    def seats(self) -> list[Seat]:
        """Those who are in the game now, in joining order."""
        present = set(self.room.chairs if self.view is None else self.view.seats)
        return [seat for seat in self.room.chairs if seat in present]

    @property
    def guests(self) -> list[Seat]:
        return [seat for seat in self.seats if self.room.chairs[seat].is_guest]

    @property
    def next_guest(self) -> Seat | None:
        """The first guest who has yet to see their secret."""
        return next((seat for seat in self.guests if not self.room.chairs[seat].seen), None)

    @property
    def unclaimed(self) -> list[Seat]:
        return [seat for seat in self.seats if self.owner_of(seat) is None]

    @property
    def leavers(self) -> list[Seat]:
        present = set(self.seats)
        return [seat for seat in self.room.chairs if seat not in present]

    @property
    def labels(self) -> dict[Seat, str]:
        return {seat: chair.label for seat, chair in self.room.chairs.items()}

    @property
    def mcs(self) -> list[str]:
        return [person for person, member in self.room.members.items() if member.is_mc]

    def is_member(self, person_id: str) -> bool:
        return person_id in self.room.members

    def is_mc(self, person_id: str) -> bool:
        return person_id in self.room.members and self.room.members[person_id].is_mc

    def owner_of(self, seat: Seat) -> str | None:
        return self.room.chairs[seat].owner if seat in self.room.chairs else None

    def label_of(self, seat: Seat) -> str:
        return self.room.chairs[seat].label

    def seat_of(self, person_id: str) -> Seat | None:
        chairs = self.room.chairs.items()
        return next((seat for seat, chair in chairs if chair.owner == person_id), None)

    def name_of(self, person_id: str, words: Words) -> str:
        seat = self.seat_of(person_id)
        name = self.label_of(seat) if seat else self.room.members[person_id].name
        return name or words("party-nameless-host")

    def speaker(self, person_id: str) -> Speaker:
        return Speaker(self.seat_of(person_id), self.is_mc(person_id))

    def script_step(self, viewer: str | None) -> str:
        """A screen's step, if it is one of the script's. Ours are in capitals."""
        step = self.room.steps.get(viewer or SHARED_SCREEN)
        step = step and (step.covers or step)
        return step.code if step and not step.code[0].isupper() else ""

    def lobby(self, words: Words, viewer: str | None = None) -> Lobby:
        return Lobby(
            words,
            self.labels,
            tuple(self.name_of(person, words) for person in self.mcs),
            self.room.options,
            self.script_step(viewer),
            in_group=self.room.shared or not self.room.has_board,
            last_names=self.room.last_names,
            shared=viewer is None,
        )

    def scene(self, words: Words, viewer: str | None = None) -> Scene[Any]:
        assert self.timeline is not None
        return Scene(
            words,
            self.view,
            self.labels,
            self.timeline.history,
            self.room.notes,
            self.room.options,
            self.script_step(viewer),
            self.speaker(viewer) if viewer else None,
        )

    def status(self, words: Words) -> str:
        """Where things stand, for somebody whose board may be late."""
        if self.phase is not Phase.PLAYING:
            return words(f"party-status-{self.phase}", count=len(self.seats))
        if self.room.paused:
            return words("party-paused")
        return self.script.status(self.scene(words))
