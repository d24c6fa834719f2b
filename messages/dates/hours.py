"""Takes the time out of a typed date. dateparser would read « 19h » as "in 19 hours"."""

import re
from dataclasses import dataclass
from datetime import time

from messages.dates.words import any_of, meanings, word_pattern

_STARTS = r"(?<![\d/:.])"
_HALF = r"(?:[ap]\.?m\b\.?|(?<=\d)[ap]\b)"
# Figures that go on as a date does are not minutes: « 19h 24/12 », "at 24 dec".
_ENDS = r"(?![\d/]|[-.]\d(?!\d?[:h]))"


class NoSuchHourError(ValueError):
    """25:00, or 7:75."""


@dataclass(frozen=True, slots=True)
class TypedHour:
    readings: tuple[time, ...]
    """None if no time was typed, and two if it may be morning or evening."""
    rest: str
    ends_the_day: bool = False
    """Midnight on the 24th is the first minute of the 25th."""


def take_hour(text: str, *, twelve_hour_clock: bool) -> TypedHour:
    """Of a span, such as 7-10pm, the start. `text` is lower case, with no accents."""
    text = _with_minutes_in_figures(_without_vagueness(text))
    at, until = word_pattern("date-words-at"), word_pattern("date-words-until")
    unit, named = word_pattern("date-words-hour"), meanings("date-words-named-hours")
    hour, minutes = rf"{_STARTS}(?P<hour>\d\d?)", r"(?P<minutes>\d\d)"
    span_end = rf"(?:-| ?– ?| {until} )(?P<span>\d\d?)(?:[:.]\d\d)? ?(?P<end>{_HALF})"
    forms = (
        rf"{hour}(?:[:.]{minutes})?{span_end}",
        rf"{hour}(?:[:.h]{minutes})? ?(?P<half>{_HALF})",
        rf"{hour} ?(?P<unit>{unit})(?:(?: (?=\d\d$))?{minutes}{_ENDS})?",
        rf"{hour}:{minutes}(?::00)?{_ENDS}",
        rf"{at} ?{hour}(?:\.{minutes})?(?=$|,| {word_pattern('date-words-evening')}| on )",
        rf"(?P<named>{any_of(named)})",
    )
    matches = [found for form in forms if (found := re.search(form, text))]
    # In "Dec 24-7pm", 24 starts no span.
    matches = [one for one in matches if "span" not in one.groupdict() or int(one["hour"]) <= 12]
    if not matches:
        return TypedHour((), text)
    first = min(matches, key=lambda found: found.start())
    ending = (
        rf"^ ?(?:[-–]|{until}) ?(?:\d\d?(?:[:.h]\d\d)? ?(?:{_HALF}|{unit})?{_ENDS}|{any_of(named)})"
    )
    after = text[first.end() :]
    rest = f"{text[: first.start()]} {re.sub(ending + '(?=$|,)', '', after)}"
    parts = first.groupdict()
    if parts.get("named"):
        number, minute = int(named[parts["named"]]), 0
    else:
        number, minute = int(parts["hour"]), int(parts["minutes"] or 0)
    half = (parts.get("half") or "")[:1]
    if parts.get("span") and number % 12 < int(parts["span"]) % 12:
        # It ends before noon or midnight comes round.
        half = parts["end"][:1]
    if minute > 59 or number > 24 or (half == "a" and number > 12):
        raise NoSuchHourError
    if half and number <= 12:
        hours = [number % 12 + (12 if half == "p" else 0)]
    elif not 0 < number < 12:
        hours = [number % 24]
    elif re.search(word_pattern("date-words-evening"), rest):
        hours = [number + 12]
    else:
        is_morning = parts["hour"][0] == "0" or re.search(word_pattern("date-words-morning"), rest)
        may_be_evening = (twelve_hour_clock or "span" in parts) and not is_morning
        hours = [number + 12, number] if may_be_evening else [number]
    return TypedHour(tuple(time(each, minute) for each in hours), rest, number == 24)


def _with_minutes_in_figures(text: str) -> str:
    """« 19h et demie » and « midi et quart », as 19h30 and 12h15."""
    unit, named = word_pattern("date-words-hour"), meanings("date-words-named-hours")
    parts = meanings("date-words-past-the-hour")
    said = rf"(?:{_STARTS}(\d\d?) ?{unit}|({any_of(named)})) ({any_of(parts)})"
    return re.sub(said, lambda found: f"{found[1] or named[found[2]]}h{parts[found[3]]}", text)


def _without_vagueness(text: str) -> str:
    """Its "ish" is all that makes a time of "7ish"."""
    about = word_pattern("date-words-about")
    text = re.sub(rf"{_STARTS}(\d\d?)-?{about}", r"@\1", text)
    return re.sub(rf"-?{about}", "", text)
