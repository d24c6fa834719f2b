"""Jobs that a party queues for a chat, in the commit that causes them. The adapter words them.

The classes' names and fields are in users' databases.
"""

import json
from dataclasses import asdict, dataclass

from host.store.surfaces import JOB, NewSurface


@dataclass(frozen=True, slots=True)
class SendReminder:
    day: str
    """If the party has moved to another since, nothing is sent."""


@dataclass(frozen=True, slots=True)
class ReportBrowser:
    """Tell a person that their link to a browser has been used."""

    browser: str = ""
    """Such as `Firefox, Android`, if it is known."""


def job_for(
    notification: SendReminder | ReportBrowser, channel: str, party_id: str, now: float
) -> NewSurface:
    content = json.dumps({type(notification).__name__: asdict(notification)})
    return NewSurface(channel, f"{JOB}{now:017.6f}:{party_id}", party_id, delivery=content)
