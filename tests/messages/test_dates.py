"""Dates as people type them. It is Thursday 10 December 2026, 15:00 in Paris."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from messages.dates.reading import BadDateError, read_date
from messages.dates.zones import find_zone
from messages.invitation import PartyDetails, say_when
from messages.translator import translator_for

pytestmark = pytest.mark.slow

PARIS = "Europe/Paris"
NOW = datetime(2026, 12, 10, 15, tzinfo=ZoneInfo(PARIS)).timestamp()
EVE = "2026-12-24T1900"


def read(language, text, **known):
    """The choices, after a question mark if the host asks. Or else the fault."""
    try:
        reading = read_date(text, translator_for(language), PartyDetails(zone=PARIS, **known), NOW)
    except BadDateError as error:
        return error.fault
    return ("" if reading.is_sure else "? ") + " ".join(map(str, reading.choices))


FRENCH = {
    "24/12 à 19h": EVE,
    "24/12 19h": EVE,
    "19h le 24/12": EVE,
    "19h 24/12": EVE,
    "24.12.2026 19:00": EVE,
    "24/12/26 à 19 heures": EVE,
    "Jeudi 24 décembre 19 h": EVE,
    "jeu. 24 déc. vers 19H": EVE,
    "le 24 à 7h du soir": EVE,
    "le 24 décembre de 19h à 23h": EVE,
    "24 déc 19h-23h30": EVE,
    "la veille de Noël à 19h": EVE,
    "Dec 24, 7pm": EVE,
    "le 24 décembre à 19h30": "2026-12-24T1930",
    "24 decembre à 19 h 30": "2026-12-24T1930",
    "le réveillon à 19h et demie": "2026-12-24T1930",
    "24 décembre à minuit": "2026-12-25T0000",
    "1er janvier à midi": "2027-01-01T1200",
    "samedi prochain à 20h": "2026-12-12T2000",
    "samedi 9h": "2026-12-12T0900",
    "demain 19h": "2026-12-11T1900",
    "demain soir": "2026-12-11",
    "après-demain": "2026-12-12",
    "ce soir à 8h": "2026-12-10T2000",
    "10/12/2026 20h": "2026-12-10T2000",
    "10 décembre 20h": "2026-12-10T2000",
    "dans 3 jours": "2026-12-13",
    "le 5": "2027-01-05",
    "03/04 19h": "? 2027-03-04T1900 2027-04-03T1900",
    "samedi 03/04": "2027-04-03",
    "vendredi 24 décembre": "? 2026-12-24",
    "5 décembre": "? 2027-12-05",
    "28 mars 2027 à 2h30": "skipped",
    "31 octobre 2027 à 2h30": "2027-10-31T0230",
    "hier": "past",
    "aujourd'hui à 9h": "past",
    "24/12/2025": "past",
    "24/12/2027": "too-far",
    "29/02": "too-far",
    "31/02": "unread",
    "32 décembre": "unread",
    "décembre": "unread",
    "chez Mamie": "unread",
    "24/12 à 25h": "no-such-hour",
}
ENGLISH = {
    "Dec 24, 7pm": EVE,
    "12/24 7 PM": EVE,
    "24/12 19:00": EVE,
    "2026-12-24 19:00": EVE,
    "7pm on the 24th of December": EVE,
    "Thursday, December 24th, 2026 at 7 p.m.": EVE,
    "Christmas Eve at 7 in the evening": EVE,
    "Dec 24, 7-10pm": EVE,
    "Dec 24, 7–9 PM": EVE,
    "24 Dec 19:00-21:00": EVE,
    "12/24 @ 7p": EVE,
    "Dec 24 7pm-ish": EVE,
    "Dec 24 7ish": f"? {EVE} 2026-12-24T0700",
    "Dec 24, 11-2pm": "? 2026-12-24T2300 2026-12-24T1100",
    "Dec 24 from 7pm to 10pm": EVE,
    "Dec 24 - 7pm": EVE,
    "Dec 24 7.30pm": "2026-12-24T1930",
    "Dec 24, 12pm": "2026-12-24T1200",
    "Dec 24 at 7": "? 2026-12-24T1900 2026-12-24T0700",
    "Dec 24 07:30": "2026-12-24T0730",
    "next Saturday 7pm": "2026-12-12T1900",
    "Thursday 8pm": "? 2026-12-10T2000 2026-12-17T2000",
    "tonight at 8": "2026-12-10T2000",
    "in 2 weeks": "2026-12-24",
    "03/04": "? 2027-03-04 2027-04-03",
    "01/01": "2027-01-01",
    "2027-03-04": "2027-03-04",
    "Dec 24, 7pm EST": "unread",
    "Dec 31, 9999 midnight": "too-far",
    "in 99999999 years": "unread",
    "2027": "unread",
    "": "unread",
    "Dec 24 " * 500: "unread",
}


@pytest.mark.parametrize(("language", "cases"), [("fr", FRENCH), ("en", ENGLISH)])
def test_dates_are_read_asked_about_or_refused(language, cases):
    wrong = {text: got for text in cases if (got := read(language, text)) != cases[text]}

    assert wrong == {}


def test_a_day_or_a_time_alone_changes_only_itself():
    known = {"day": date(2026, 12, 24), "hour": time(19)}

    assert read("fr", "20h30", **known) == "2026-12-24T2030"
    assert read("fr", "26/12", **known) == "2026-12-26T1900"


@pytest.mark.parametrize("language", ["fr", "en"])
def test_what_the_host_writes_reads_back_the_same(language):
    for day, hour in [(date(2027, 1, 1), time(0, 5)), (date(2027, 5, 11), time(12))]:
        said = say_when(translator_for(language), day, hour)

        assert read(language, said) == f"{day}T{hour:%H%M}", said


def test_a_zone_is_found_by_its_name_or_a_city():
    typed = ["europe/paris", "new york", "Montréal", "Londres", "EST", "UTC+1", "../zone.tab", ""]
    found = [PARIS, "America/New_York", "America/Toronto", "Europe/London", "America/New_York"]

    assert [find_zone(text) for text in typed] == [*found, None, None, None]
