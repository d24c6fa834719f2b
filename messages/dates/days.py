"""Reads a day with dateparser, and keeps only the readings that use what was typed."""

import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from messages.dates.words import any_of, meanings, weekdays, word_pattern
from messages.translator import languages

_JUST_PASSED = timedelta(days=60)
_IN_FIGURES = re.compile(r"(\d\d?) ?[-/. ] ?(\d\d?)(?: ?[-/. ] ?(\d{4}|\d\d))?")
# dateparser shares its settings and dictionaries between parsers.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True, slots=True)
class TypedDay:
    readings: tuple[date, ...]
    doubtful: bool = False
    """It falls on another weekday than was typed, or has only just passed this year."""


def read_day(text: str, today: date, language: str) -> TypedDay | None:
    """None if the text names no day at all, and no readings if it cannot be read."""
    named = meanings("date-words-named-days")
    text = re.sub(any_of(named), lambda found: f" {named[found[0]]} ", text)
    names = re.findall(any_of(weekdays()), text)
    weekday = weekdays()[names[0]] if names else None
    text = re.sub(any_of(weekdays()), " ", text)
    for kind in ("evening", "morning", "at", "filler"):
        text = re.sub(word_pattern(f"date-words-{kind}"), " ", text)
    text = " ".join(text.replace(",", " ").split()).strip(" .!-–")
    if not text and weekday is None:
        return None
    if weekday is not None and not text:
        coming = today + timedelta((weekday - today.weekday()) % 7)
        return TypedDay((coming, coming + timedelta(7)) if coming == today else (coming,))

    days = _read_figures(text, today, language) or _read_words(text, today, language)
    if on_that_weekday := [day for day in days if day.weekday() == weekday]:
        return TypedDay(tuple(on_that_weekday))
    is_far = any(day - today > timedelta(365) - _JUST_PASSED for day in days)
    has_year = any(str(day.year) in text for day in days)
    return TypedDay(tuple(days), weekday is not None or (is_far and not has_year))


def _read_figures(text: str, today: date, language: str) -> list[date]:
    """03/04, both ways round."""
    if not (figures := _IN_FIGURES.fullmatch(text)):
        return []
    first, second = int(figures[1]), int(figures[2])
    written = "/".join(filter(None, figures.groups()))
    orders = {"DMY": (first, second), "MDY": (second, first)}
    read = ((_parse(written, today, language, order), typed) for order, typed in orders.items())
    return sorted({day for day, typed in read if day and (day.day, day.month) == typed})


def _read_words(text: str, today: date, language: str) -> list[date]:
    if _IN_FIGURES.fullmatch(text):
        return []
    if ordinal := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th|er)?", text):
        coming = (today + timedelta(ahead) for ahead in range(62))
        return [day for day in coming if day.day == int(ordinal[1])][:1]
    order = "YMD" if re.match(r"\d{4}", text) else "DMY"
    in_turn = sorted(languages(), key=lambda tag: tag != language)
    return next(([day] for tag in in_turn if (day := _parse(text, today, tag, order))), [])


def _parse(text: str, today: date, language: str, order: str) -> date | None:
    from dateparser.date import DateDataParser

    settings = {
        "RELATIVE_BASE": datetime.combine(today, time()),
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": order,
        "PARSERS": ["relative-time", "absolute-time"],
    }
    with _ONE_AT_A_TIME, suppress(ValueError, OverflowError):
        read = DateDataParser(languages=[language], settings=settings).get_date_data(text)
        moment: datetime | None = read.date_obj
        # A month alone is no day, and a zone typed with the date would be dropped unseen.
        if moment and read.period in ("day", "week") and moment.tzinfo is None:
            day = moment.date()
            is_today = (day.month, day.day, day.year - 1) == (today.month, today.day, today.year)
            has_year = re.search(rf"{day.year}|/\d+/", text)
            return today if is_today and not has_year else day
    return None
