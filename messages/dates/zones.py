"""Finds a time zone by its IANA name, or by a city."""

from functools import cache
from zoneinfo import available_timezones

from messages.dates.words import meanings
from messages.text.names import name_key

_MAX_ZONE_TEXT = 64


def find_zone(text: str) -> str | None:
    return _zones_by_name().get(_key(text)) if len(text) <= _MAX_ZONE_TEXT else None


@cache
def _zones_by_name() -> dict[str, str]:
    # EST has no summer time, and Etc/GMT+1 is an hour behind GMT: neither is what people mean.
    zones = sorted(
        (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")),
        reverse=True,
    )
    names = {zone.rpartition("/")[2]: zone for zone in zones} | {zone: zone for zone in zones}
    names |= dict.fromkeys(("UTC", "Etc/UTC", "GMT"), "UTC")
    for key in ("invitation-cities", "invitation-zone-names"):
        names |= meanings(key)
    return {_key(name): zone for name, zone in names.items()}


def _key(name: str) -> str:
    return name_key(name.replace("_", " "))
