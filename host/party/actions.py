"""Every tap, sentence, voice note and web form becomes an Action, and gets a Reply."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from host.party.photos.state import SentPhoto
from messages.ui.emblem import Emblem
from messages.ui.panel import Document, Panel


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    """Prefixed by the adapter that vouches for it: `tg:42`, `web:Zm9v`."""
    name: str
    language: str
    surname: str = ""
    is_admin: bool = False
    """An administrator of the chat, who may take over from the MCs."""
    channel: str | None = None
    """Where they could be dealt in private, if their adapter writes to people."""
    time_zone: str = ""
    """What their browser says that it is."""


@dataclass(frozen=True, slots=True)
class Home:
    """Where a party is started."""

    channel: str
    thread: int = 0
    shared: bool = False
    has_board: bool = True
    """False for a browser, which fetches its screens instead of being sent them."""


@dataclass(frozen=True, slots=True)
class Tap:
    code: str
    version: int


@dataclass(frozen=True, slots=True)
class Typed:
    text: str
    version: int | None = None
    """The version when it was said, if it must not apply to a later one."""
    spoken: bool = False
    doubtful: bool = False
    """The recogniser is unsure, so a move is offered rather than played."""
    field: str | None = None
    """The `Field.key` that it was typed under. If the question has changed, nothing is done."""
    seen: int | None = None
    """The version of the board that it replies to. If others have moved since, the host asks."""
    message: str | None = None
    """The adapter's id for the message, which an edit of it repeats."""
    edited: bool = False
    """A new text for an earlier message. It is never played: its correction is offered."""


class Verb(StrEnum):
    SHOW = "show"
    """Bring the board back: the game's command again."""
    STATUS = "status"
    UNDO = "undo"
    STOP = "stop"
    EXPORT = "export"
    ALBUM = "album"
    LANGUAGE = "language"
    """With a language's tag as text."""
    ARRIVE = "arrive"
    """This person has opened the party on a screen of their own, by an invitation or a link."""
    DEPART = "depart"
    """This person has left the chat."""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    """A Verb, or one of the presenter's own commands."""
    text: str = ""


Request: TypeAlias = Tap | Typed | Command | SentPhoto


@dataclass(frozen=True, slots=True)
class Action:
    party_id: str
    person: Person
    request: Request
    shared: bool = False
    """It comes from a screen that the room shares, not from the person's own."""
    receipt: str | None = None
    """The adapter's id for this delivery. A second action with the same one changes nothing."""


class Outcome(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    NEEDS_MC = "needs_mc"
    """Refused, but an administrator of the chat would not be."""
    STRANGER = "stranger"
    """Refused to somebody who is not in the game: answer only where it costs the room nothing."""
    BANTER = "banter"
    """A sentence that asked for nothing."""
    STALE = "stale"
    REPEATED = "repeated"
    GONE = "gone"
    FAILED = "failed"
    """The database could not record it."""


@dataclass(frozen=True, slots=True)
class Reply:
    """The answer to the person who acted. Screens are redrawn separately."""

    outcome: Outcome = Outcome.DONE
    text: str = ""
    """In the person's language, and short enough for a pop-up."""
    alert: bool = False
    """It must stay until it is dismissed."""
    secret: bool = False
    """For this person's eyes only, and never to be kept or spoken. Only taps get one."""
    open_private: bool = False
    """The next step is waiting on the person's own screen."""
    panel: Panel | None = None
    """A message of its own. If it has buttons, it is a question for this person."""
    version: int = 0
    """The party's version after the action, which the panel's buttons carry."""
    documents: tuple[Document, ...] = ()
    emblem: Emblem | None = None
    """A secret's picture. The text holds its emoji."""
    album_of: str | None = None
    """The party whose album they want, which the adapter opens or sends."""
    shares_invitation: bool = False
    """They want its text, to which the adapter adds the links."""
    repeats: bool = False
    """A page that speaks says its last line again, rather than this text."""
    narrated: bool = False
    """The pages are telling the room the same, so only a chat shows this."""


@dataclass(frozen=True, slots=True)
class Opened:
    party_id: str | None
    reply: Reply
