"""Everything about a party except its moves. It is stored as one JSON document.

Stored documents must open for ever: give a new field a default, and a renamed one an alias.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from engine.protocol import Move, Seat, Setup
from host.party.actions import Person
from host.party.codes import AnyCode, HostCode, read_code
from host.party.invitation import Invitation
from host.party.photos.state import PartyPhotos
from host.party.room.state import RoomState
from messages.intents import Ask, Manage
from messages.lists import read_name

SHARED_SCREEN = ""
UNDO_TOPIC = "undo"

_READ_CODE = PlainValidator(read_code)
_WRITE_CODE = PlainSerializer(str, return_type=str)


class Phase(StrEnum):
    LOBBY = "lobby"
    DEALT = "dealt"
    """People are looking at their secrets."""
    PLAYING = "playing"
    """Also once the game is over, since its last move can be undone."""
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class SeatInfo:
    """A seat's label, and who sits there."""

    label: str
    owner: str | None = None
    passed: bool = False
    """Its owner's phone goes round the room, so it is no more private than a guest's."""
    seen: bool = False
    namesake: Seat | None = None
    """Another seat of the same name, which may be this very person's."""
    self_added: bool = False
    """Its owner put the name on the list, and did not claim one that was there."""
    teammates: tuple[str, ...] = ()
    """The other phones of a team."""

    @property
    def people(self) -> tuple[str, ...]:
        return () if self.owner is None else (self.owner, *self.teammates)

    def with_people(self, people: Sequence[str]) -> "SeatInfo":
        return replace(self, owner=people[0] if people else None, teammates=tuple(people[1:]))

    @property
    def is_guest(self) -> bool:
        return self.owner is None or self.passed


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    language: str
    channel: str | None = None
    is_mc: bool = False

    @classmethod
    def of(cls, person: Person) -> "Member":
        return cls(read_name(person.name), person.language, person.channel)


@dataclass(frozen=True, slots=True)
class Step:
    """A half-finished choice on one screen."""

    code: Annotated[AnyCode, _READ_CODE, _WRITE_CODE]
    opened_by: str
    lasting: bool = False
    """Other people's moves leave it open."""
    ask: Ask | None = None
    """Set if the step is a question. One that offers no moves takes Yes or No."""
    covers: "Step | None" = None
    """The step that a question interrupted. Typed text still belongs to it."""
    task: Manage | None = None
    """What Yes carries out."""
    button: Annotated[HostCode, _READ_CODE, _WRITE_CODE] | None = None
    """The button that Yes confirms."""
    undoes: bool = False
    """Any answer but No first takes back the last move or list."""


@dataclass(frozen=True, slots=True)
class Notice:
    """A line under the board, in every language, shown up to a version."""

    texts: dict[str, str]
    until: int
    since: int = 0
    topic: str = ""

    @property
    def is_guard(self) -> bool:
        return self.until > self.since


def card_topic(seat: Seat) -> str:
    """The topic of the notice that this seat's card has yet to be looked at."""
    return f"card:{seat}"


@dataclass(frozen=True, slots=True)
class LastChange:
    """A change that is no move, which ↩ takes back until the next move."""

    by: str
    message: str | None = None
    label: str = ""
    notes: dict[str, Any] | None = None
    """The notes before it."""
    seats: tuple[Seat, ...] = ()
    """The seats that a list added."""
    merged: dict[Seat, SeatInfo] = field(default_factory=dict)
    """The seats that it merged into teams."""
    is_rematch: bool = False


@dataclass(frozen=True, slots=True)
class TypedMove:
    """The moves that a message played, in case it is edited."""

    message: str
    step: str
    before: int
    after: int
    """The game's length before and after them."""
    is_answer: bool = False
    """It ended a count, so its words alone are no move."""


@dataclass(frozen=True, slots=True)
class JoinRequest:
    """Somebody who asks to come in after the deal."""

    person: str
    member: Member
    seat: Seat | None


@dataclass(frozen=True, slots=True)
class Explaining:
    """The step that the explanation of the game has reached, valid at one version."""

    number: int
    version: int
    step: int
    until: float

    @property
    def line(self) -> str:
        return f"explanation:{self.number}:{self.step}"


@dataclass(slots=True)
class PartyState:
    game: str
    language: str
    shared: bool
    has_board: bool
    phase: Phase = Phase.LOBBY
    options: dict[str, Any] = field(default_factory=dict)
    notes: dict[str, Any] = field(default_factory=dict)
    photos: PartyPhotos = field(default_factory=PartyPhotos)
    last_names: tuple[str, ...] = ()
    last_seats: dict[str, str] = field(default_factory=dict)
    """Which of `last_names` was whose, by person. It is only ever replaced whole."""
    setup: Setup | None = None
    first_version: int = 0
    """Buttons older than this belong to an earlier deal."""
    previous_game: str | None = None
    """The id under which the game before this one is archived."""
    archived_from: str | None = None
    """In an archived game, which can only be read: the party that went on to the next one."""
    closed_from: Phase | None = None
    """The phase that ↩ reopens a closed party in."""
    invitation: Invitation = field(default_factory=Invitation)

    members: dict[str, Member] = field(default_factory=dict)
    seat_info: Annotated[dict[Seat, SeatInfo], Field(alias="chairs")] = field(default_factory=dict)
    seats_made: int = 0
    join_requests: Annotated[dict[str, JoinRequest], Field(alias="knocks")] = field(
        default_factory=dict
    )
    """By ticket, which is what their buttons carry."""

    steps: dict[str, Step] = field(default_factory=dict)
    """By screen: a person's id, or SHARED_SCREEN."""
    warned: dict[str, str] = field(default_factory=dict)
    """The button that each person has tapped once, and must tap again to confirm."""
    counted: tuple[tuple[int, str], ...] = ()
    """Recent (version, code) pairs of the buttons that count once."""
    open_cards: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()
    exported_by: str | None = None
    last_change: LastChange | None = None
    last_refused: Move | None = None
    last_why: str = ""
    """The answer to "why?", after a chain or a loan that was refused."""
    last_look: tuple[str, Seat] | None = None
    """The receipt and the seat of the last look at a guest's card."""
    typed_moves: tuple[TypedMove, ...] = ()

    explaining: Explaining | None = None
    """The latest, which may have ended: ask `views.explanation.current`."""
    room: RoomState = field(default_factory=RoomState)

    paused: bool = False
    clock_held: bool = False
    deadline: float | None = None
    nudge_at: float | None = None
    active_at: float = 0
    """When somebody last moved, or an MC last changed anything."""
    first_move_at: float | None = None
    """It dates the album."""

    urgent_redraws: Annotated[int, Field(alias="prompts")] = 0
    """`Draft.finish` raises it when the shared board's buttons change without a move."""
    reposts: Annotated[int, Field(alias="calls")] = 0
    """Rises when the board deserves to be posted afresh."""

    def copy(self) -> "PartyState":
        """A copy that can be changed freely. Options and notes are only ever replaced whole."""
        return replace(
            self,
            members=dict(self.members),
            seat_info=dict(self.seat_info),
            join_requests=dict(self.join_requests),
            steps=dict(self.steps),
            warned=dict(self.warned),
        )

    def expect_why(self, *, refused: Move | None = None, answer: str = "") -> None:
        """A bare "why?" is about the latest refusal only: a move's, or one already explained."""
        self.last_refused, self.last_why = refused, answer

    def as_text(self) -> str:
        return _CODEC.dump_json(self, exclude_defaults=True, by_alias=True).decode()

    @staticmethod
    def from_text(text: str) -> "PartyState":
        return _CODEC.validate_json(text)


_CODEC = TypeAdapter(PartyState)
