"""A party's date, place, budget and theme, and how they are worded."""

from dataclasses import dataclass, replace
from datetime import date, time
from enum import StrEnum
from typing import Any

from messages.translator import Translator
from messages.ui.panel import Line


class Detail(StrEnum):
    """What an MC writes in their own words. Each is a field of `PartyDetails`."""

    PLACE = "place"
    BUDGET = "budget"
    THEME = "theme"


DATE = "date"
DETAILS = (DATE, *Detail)


@dataclass(frozen=True, slots=True)
class PartyDetails:
    day: date | None = None
    hour: time | None = None
    """On the clocks of `zone`. None while only the day is known."""
    zone: str = ""
    """An IANA name."""
    place: str = ""
    budget: str = ""
    theme: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.day or self.place or self.budget or self.theme)

    def text_of(self, detail: Detail) -> str:
        return str(getattr(self, detail))

    def with_text(self, detail: Detail, text: str) -> "PartyDetails":
        changes: dict[str, Any] = {detail: text}
        return replace(self, **changes)


def detail_lines(tr: Translator, details: PartyDetails) -> list[Line]:
    return [Line(text) for each in DETAILS if (text := detail_line(tr, details, each))]


def detail_line(tr: Translator, details: PartyDetails, detail: str) -> str:
    """Nothing if it was not given."""
    text = _date_in_full(tr, details) if detail == DATE else details.text_of(Detail(detail))
    return text and tr(f"invitation-line-{detail}", text=text)


def _date_in_full(tr: Translator, details: PartyDetails) -> str:
    if details.day is None:
        return ""
    when = say_when(tr, details.day, details.hour)
    if details.hour is not None:
        when = f"{when} ({say_zone(tr, details.zone)})"
    return when[0].upper() + when[1:]


def say_when(tr: Translator, day: date, hour: time | None) -> str:
    said = tr(
        "invitation-day",
        weekday=listed(tr, "invitation-weekdays")[day.weekday()],
        day=day.day,
        month=listed(tr, "invitation-months")[day.month - 1],
        year=str(day.year),
    )
    return said if hour is None else tr("invitation-day-at", day=said, hour=say_hour(tr, hour))


def say_hour(tr: Translator, hour: time) -> str:
    return tr(
        "invitation-hour",
        hour=hour.hour,
        twelve=hour.hour % 12 or 12,
        half="am" if hour.hour < 12 else "pm",
        minutes=f"{hour.minute:02}" if hour.minute else "none",
    )


def say_zone(tr: Translator, zone: str) -> str:
    """Paris time."""
    if "/" not in zone or zone.startswith("Etc/"):
        return zone.replace("Etc/UTC", "UTC")
    return tr("invitation-zone-time", city=city_of(tr, zone))


def city_of(tr: Translator, zone: str) -> str:
    named = (city for city, key in paired(tr, "invitation-cities").items() if key == zone)
    return next(named, zone.rpartition("/")[2].replace("_", " "))


def listed(tr: Translator, key: str) -> list[str]:
    """A message that is a list, with commas or line breaks between its entries."""
    entries = tr(key).replace("\n", ",").split(",")
    return [entry.strip() for entry in entries if entry.strip()]


def paired(tr: Translator, key: str) -> dict[str, str]:
    """A list whose entries are written `words=meaning`."""
    pairs = (entry.partition("=") for entry in listed(tr, key))
    return {words: meaning for words, _, meaning in pairs}
