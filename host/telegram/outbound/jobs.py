"""The one-off jobs that wait in the outbox for a chat's sender, and their stored form."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, TypeAlias, get_args

from host.party.notifications import ReportBrowser, SendReminder
from host.store.outbox import OutboxItem
from host.telegram.addresses import Place
from host.telegram.markup import Keys, paginate, to_html
from messages.ui.panel import Document, Line


@dataclass(frozen=True, slots=True)
class SendText:
    html: str
    keys: Keys = field(default_factory=list)
    answers: int | None = None
    """The message that it replies to."""


@dataclass(frozen=True, slots=True)
class SendFile:
    filename: str
    base64: str
    otherwise: tuple[int, int] | None = None
    """The chat and thread where it goes if we may not write here."""

    @classmethod
    def of(cls, document: Document, otherwise: Place | None) -> "SendFile":
        fallback = (otherwise.chat, otherwise.thread) if otherwise else None
        return cls(document.filename, b64encode(document.content).decode(), fallback)

    @property
    def content(self) -> bytes:
        return b64decode(self.base64)


@dataclass(frozen=True, slots=True)
class SendAlbum:
    """The file of the album that this link opens."""

    token: str
    language: str


@dataclass(frozen=True, slots=True)
class SendQuestion:
    """A question for one person. Once sent, it stays in the outbox as an OpenQuestion."""

    html: str
    keys: Keys
    answers: int
    code: str
    """Its first button's, by which the party knows it."""


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    """Take this message's buttons away once the party has stopped waiting for its answer."""

    message: int
    code: str


@dataclass(frozen=True, slots=True)
class React:
    """Acknowledge banter, if the chat has a call to spare."""

    message: int


@dataclass(frozen=True, slots=True)
class Repost:
    """Post a party's board or console again, unless it already stands below this message."""

    party_id: str
    below: int | None = None
    if_forgotten: bool = False
    """Asked by an outsider, who must not be able to make a busy room's board jump about."""


@dataclass(frozen=True, slots=True)
class DrawLast:
    """Draw for the last time the board of a party that another has replaced."""

    message: int
    viewer: str | None


@dataclass(frozen=True, slots=True)
class StripButtons:
    """Take this message's buttons away, unless the outbox still looks after it."""

    message: int


@dataclass(frozen=True, slots=True)
class DeleteMessage:
    """Delete a message of ours, unless the outbox still looks after it."""

    message: int


@dataclass(frozen=True, slots=True)
class CatchUp:
    """We may write here again: deliver whatever was refused."""


Job: TypeAlias = (
    SendText
    | SendFile
    | SendAlbum
    | SendQuestion
    | OpenQuestion
    | React
    | Repost
    | DrawLast
    | StripButtons
    | DeleteMessage
    | CatchUp
    | SendReminder
    | ReportBrowser
)

# These names, the other classes' own, and every field's are in users' databases.
_STORED_AS = {Repost: "Recall", StripButtons: "Verify", DeleteMessage: "Discard", CatchUp: "Retry"}
_NAMES: dict[type[Job], str] = {kind: _STORED_AS.get(kind, kind.__name__) for kind in get_args(Job)}
_KINDS = {name: kind for kind, name in _NAMES.items()}


def text_jobs(lines: Iterable[Line], answers: int | None = None) -> list[Job]:
    """As few messages as hold these lines."""
    return [SendText(to_html(page), answers=answers) for page in paginate(lines) if page]


def outbox_items(
    place: Place, jobs: Iterable[Job], party_id: str | None = None
) -> list[OutboxItem]:
    return [OutboxItem(place.channel, place.thread, write_job(job), party_id) for job in jobs]


def write_job(job: Job) -> dict[str, Any]:
    return {_NAMES[type(job)]: asdict(job)}


def read_job(stored: dict[str, Any]) -> Job | None:
    """None if it is damaged, or was queued by a later version."""
    try:
        [(name, fields)] = stored.items()
        return _KINDS[name](**fields)
    except (ValueError, KeyError, TypeError):
        return None
