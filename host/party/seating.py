"""Who is who in a party: its seats and teams, and the people who hold them."""

from typing import Any

from engine.protocol import Seat
from host.party.state import JoinRequest, PartyState, Phase
from messages.presenter import Presenter
from messages.text.names import name_key
from messages.text.teams import team_members
from messages.translator import Translator


class Seating:
    """The part of `Party` that reads only these three of its fields."""

    __slots__ = ()

    state: PartyState
    presenter: Presenter[Any]
    view: Any

    @property
    def has_teams(self) -> bool:
        return self.presenter.lobby.has_teams

    @property
    def phase(self) -> Phase:
        return self.state.phase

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
        """The first guest who has yet to see their secret. In mid-game, the last to arrive."""
        guests = self.guests[::-1] if self.phase is Phase.PLAYING else self.guests
        return next((seat for seat in guests if not self.state.seat_info[seat].seen), None)

    @property
    def claimed(self) -> list[Seat]:
        return [seat for seat in self.seats if self.owner_of(seat) is not None]

    @property
    def unclaimed(self) -> list[Seat]:
        return [seat for seat in self.seats if self.owner_of(seat) is None]

    @property
    def claimable(self) -> list[Seat]:
        """The seats with fewer phones than names."""
        info = self.state.seat_info
        return [seat for seat in self.seats if len(info[seat].people) < len(self.names_at(seat))]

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
        return next((seat for seat, info in seat_info if person_id in info.people), None)

    def name_of(self, person_id: str, tr: Translator) -> str:
        seat = self.seat_of(person_id)
        name = self.state.members[person_id].name
        # In a team, a phone goes by its own member's name, if it has given one.
        names = self.names_at(seat) if seat else [name]
        own = (each for each in names if name_key(each) == name_key(name))
        name = next(own, self.label_of(seat) if seat else name)
        return name or tr("party-nameless-host")

    def seat_named(self, name: str) -> Seat | None:
        """Any member's name stands for a team."""
        key, labels = name_key(name), self.labels
        exact = (seat for seat, label in labels.items() if name_key(label) == key)
        within = (seat for seat in labels if key in map(name_key, self.names_at(seat)))
        return next(exact, None) or next(within, None)

    def names_at(self, seat: Seat) -> list[str]:
        label = self.label_of(seat)
        return team_members(label) if self.is_team(label) else [label]

    def seat_asked_for(self, request: JoinRequest) -> Seat | None:
        """The seat that was tapped, or else the one that has the name that was typed."""
        if request.seat in self.state.seat_info:
            return request.seat
        return self.seat_named(request.member.name)

    def seat_held_last_time(self, person_id: str) -> Seat | None:
        """An unclaimed seat with the name that this person had in the last game here."""
        seat = self.seat_named(self.state.last_seats.get(person_id, ""))
        return seat if seat in self.claimable else None

    @property
    def missing_from_last_time(self) -> list[str]:
        """The last game's players who have not joined this one, under any name."""
        state = self.state
        here = {name_key(label) for label in self.labels.values()}
        alone = {who: name for who, name in state.last_seats.items() if not self.is_team(name)}
        here |= {name_key(name) for who, name in alone.items() if self.seat_of(who)}
        return [name for name in state.last_names if name_key(name) not in here]

    def is_team(self, label: str) -> bool:
        return self.has_teams and len(team_members(label)) > 1
