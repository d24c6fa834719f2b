"""What a chat's sender can be asked to do once. Errands wait in the database, as letters."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import TypeAlias, get_args

from host.party.outbox import Json, OutboxItem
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
class Recall:
    """Post a party's screen afresh, unless it already stands below this message."""

    party_id: str
    below: int | None = None
    if_forgotten: bool = False
    """Asked by an outsider, who must not be able to make a busy room's board jump about."""


@dataclass(frozen=True, slots=True)
class Verify:
    """Somebody tapped this message. If it is not a current screen, take its buttons away."""

    message: int


@dataclass(frozen=True, slots=True)
class Discard:
    """Remove a message of ours that has served."""

    message: int


@dataclass(frozen=True, slots=True)
class Retry:
    """We may write here again: catch up with whatever could not be delivered."""


Errand: TypeAlias = SendText | SendFile | Recall | Verify | Discard | Retry

_KINDS: dict[str, type[Errand]] = {kind.__name__: kind for kind in get_args(Errand)}


def texts(lines: Iterable[Line], answers: int | None = None) -> list[Errand]:
    return [SendText(to_html(page), answers=answers) for page in paginate(lines) if page]


def letters(
    place: Place, errands: Iterable[Errand], party_id: str | None = None
) -> list[OutboxItem]:
    return [
        OutboxItem(place.channel, place.thread, {type(errand).__name__: asdict(errand)}, party_id)
        for errand in errands
    ]


def read_errand(content: Json) -> Errand:
    [(kind, fields)] = content.items()
    return _KINDS[kind](**fields)
