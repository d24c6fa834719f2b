"""From typed text to the moments that it may mean, each checked against the calendar."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from messages.dates.days import read_day
from messages.dates.hours import NoSuchHourError, take_hour
from messages.dates.words import plain
from messages.invitation import PartyDetails
from messages.translator import Translator

MAX_DATE_TEXT = 80
MAX_DAYS_AHEAD = 366


class DateFault(StrEnum):
    UNREAD = "unread"
    NO_SUCH_HOUR = "no-such-hour"
    PAST = "past"
    TOO_FAR = "too-far"
    SKIPPED = "skipped"
    """The clocks go forward over it."""


@dataclass(frozen=True, slots=True)
class When:
    day: date
    hour: time | None = None

    def __str__(self) -> str:
        return f"{self.day}T{self.hour:%H%M}" if self.hour is not None else str(self.day)

    @classmethod
    def from_code(cls, code: str) -> "When | None":
        day, _, hour = code.partition("T")
        try:
            when = cls(date.fromisoformat(day), time.fromisoformat(hour) if hour else None)
        except ValueError:
            return None
        return when if str(when) == code else None

    def moment(self, zone: str) -> datetime:
        """The start of a day with no time, and the first of an hour that comes twice."""
        return datetime.combine(self.day, self.hour or time(), ZoneInfo(zone))


class BadDateError(ValueError):
    def __init__(self, fault: DateFault, when: When | None = None) -> None:
        self.fault, self.when = fault, when


@dataclass(frozen=True, slots=True)
class DateReading:
    choices: tuple[When, ...]
    is_sure: bool


def read_date(text: str, tr: Translator, known: PartyDetails, now: float) -> DateReading:
    """A day alone keeps the known time, and a time alone the known day. Raises BadDateError."""
    if len(text) > MAX_DATE_TEXT:
        raise BadDateError(DateFault.UNREAD)
    today = today_in(known.zone, now)
    try:
        typed = take_hour(plain(text), twelve_hour_clock=tr("date-clock") == "12")
    except NoSuchHourError:
        raise BadDateError(DateFault.NO_SUCH_HOUR) from None
    typed_day = read_day(typed.rest, today, tr.language)
    if not (typed_day.readings if typed_day else typed.readings):
        raise BadDateError(DateFault.UNREAD)
    days = typed_day.readings if typed_day else (known.day or today,)
    shift = timedelta(typed.ends_the_day and max(days) < date.max)
    choices = [When(day + shift, hour) for day in days for hour in typed.readings or (known.hour,)]
    faults = {when: fault_of(when, known.zone, now) for when in choices}
    possible = tuple(when for when, fault in faults.items() if fault is None)
    if not possible:
        raise BadDateError(faults[choices[0]] or DateFault.UNREAD, choices[0])
    return DateReading(possible, len(possible) == 1 and not (typed_day and typed_day.doubtful))


def fault_of(when: When, zone: str, now: float) -> DateFault | None:
    days_ahead = (when.day - today_in(zone, now)).days
    if days_ahead < 0:
        return DateFault.PAST
    if days_ahead > MAX_DAYS_AHEAD:
        return DateFault.TOO_FAR
    if when.hour is None:
        return None
    moment = when.moment(zone)
    if moment.astimezone(UTC).astimezone(moment.tzinfo).time() != when.hour:
        return DateFault.SKIPPED
    return DateFault.PAST if moment.timestamp() < now else None


def today_in(zone: str, now: float) -> date:
    return datetime.fromtimestamp(now, ZoneInfo(zone)).date()
