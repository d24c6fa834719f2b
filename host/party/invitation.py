"""What a party stores of its invitation: the details, the reminder, and who is not playing."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from engine.protocol import Seat
from host.party.actions import Person
from messages.invitation import PartyDetails

MAX_DETAIL = 200
MAX_ANSWERS = 100
"""Other than I'm in, which is a seat."""


class Attendance(StrEnum):
    YES = "yes"
    MAYBE = "maybe"
    NO = "no"
    ABSENT = "absent"
    """Unticked by an MC."""


class InvitationStep(StrEnum):
    """What follows `INVITE:` in a button's code or a step's, beside a `Detail`."""

    OVERVIEW = ""
    DATE = "date"
    HOUR = "hour"
    WHICH = "which"
    """With the dates to choose from."""
    ZONE = "zone"
    CHOOSE_DATE = "at"
    CHOOSE_ZONE = "in"
    CLEAR = "clear"
    SHARE = "share"


CALENDAR = "calendar"
"""What follows `RSVP:` in the code that asks for the calendar file."""


@dataclass(frozen=True, slots=True)
class Rsvp:
    """The answer of somebody who has no seat."""

    seat: Seat
    """The one that they had, or would get."""
    name: str
    """Empty until a browser has said whose answer it is."""
    attendance: Attendance
    person: Person | None = None
    """None for a name with no phone."""


@dataclass(frozen=True, slots=True)
class Invitation:
    details: PartyDetails = PartyDetails()  # noqa: RUF009 (it is frozen)
    starts_at: float | None = None
    sequence: int = 0
    """Rises with each change of the details, so that a calendar takes the later file."""
    changed_at: float = 0
    remind_at: float | None = None
    reminded_of: date | None = None
    answers: tuple[Rsvp, ...] = ()
    messages: tuple[tuple[str, str], ...] = ()
    """Each detail that was typed, with its latest message, in case that is edited."""

    @property
    def is_sent(self) -> bool:
        """There is something to invite people to, or there was and they have answered."""
        return not self.details.is_empty or any(one.name for one in self.answers)

    def answer_of(self, person_id: str) -> Rsvp | None:
        return next(
            (one for one in self.answers if one.person and one.person.id == person_id), None
        )

    def names(self, attendance: Attendance) -> list[str]:
        return [one.name for one in self.answers if one.attendance is attendance and one.name]

    def without(self, answer: Rsvp | None) -> "Invitation":
        return replace(self, answers=tuple(one for one in self.answers if one != answer))

    def with_answer(self, answer: Rsvp) -> "Invitation":
        others = (one for one in self.answers if one.seat != answer.seat)
        return replace(self, answers=(*others, answer))
