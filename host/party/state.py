"""Everything about a party except its moves. It is stored as one JSON document.

Stored rooms must open for ever: give a new field a default, and never rename one.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from engine.protocol import Seat, Setup
from messages.intents import Ask

SHARED_SCREEN = ""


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
    """A listed guest of the same name, who may be this very person."""

    @property
    def is_guest(self) -> bool:
        return self.owner is None or self.passed


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    language: str
    channel: str | None = None
    is_mc: bool = False


@dataclass(frozen=True, slots=True)
class Step:
    """A half-finished choice on one screen."""

    code: str
    opened_by: str
    lasting: bool = False
    """Other people's moves leave it open."""
    ask: Ask | None = None
    covers: "Step | None" = None
    """The step that a question interrupted. Typed text still belongs to it."""


@dataclass(frozen=True, slots=True)
class Notice:
    """A line under the board, in every language, shown up to a version."""

    texts: dict[str, str]
    until: int


@dataclass(frozen=True, slots=True)
class JoinRequest:
    """Somebody who asks to come in after the deal."""

    person: str
    member: Member
    seat: Seat | None


@dataclass(slots=True)
class PartyState:
    game: str
    language: str
    shared: bool
    has_board: bool
    phase: Phase = Phase.LOBBY
    options: dict[str, Any] = field(default_factory=dict)
    notes: dict[str, Any] = field(default_factory=dict)
    last_names: tuple[str, ...] = ()
    setup: Setup | None = None
    first_version: int = 0
    """Buttons older than this belong to an earlier deal."""
    previous_game: str | None = None
    """The id under which the game before this one is archived."""
    archived_from: str | None = None
    """In an archived game, which can only be read: the party that went on to the next one."""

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

    paused: bool = False
    clock_held: bool = False
    deadline: float | None = None
    nudge_at: float | None = None
    active_at: float = 0
    """When somebody last moved, or an MC last changed anything."""

    urgent_redraws: Annotated[int, Field(alias="prompts")] = 0
    """Rises when a tap changes the buttons without a move, which makes a redraw urgent."""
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

    def as_text(self) -> str:
        return _CODEC.dump_json(self, exclude_defaults=True, by_alias=True).decode()

    @staticmethod
    def from_text(text: str) -> "PartyState":
        return _CODEC.validate_json(text)


_CODEC = TypeAdapter(PartyState)
