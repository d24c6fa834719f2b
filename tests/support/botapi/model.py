"""What Telegram knows: accounts, chats, messages, taps, and the calls that a bot has made."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

_PREFIXES = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}


class ApiError(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        self.status = status
        self.description = _PREFIXES.get(status, "") + description
        self.parameters = parameters
        super().__init__(self.description)

    def as_json(self) -> Json:
        body: Json = {"ok": False, "error_code": self.status, "description": self.description}
        return body | ({"parameters": self.parameters} if self.parameters else {})


class FloodError(ApiError):
    """A call over a rate limit. `retry_after` is in whole seconds, and `seconds` is exact."""

    def __init__(self, seconds: float) -> None:
        whole = math.ceil(seconds)
        super().__init__(429, f"Too Many Requests: retry after {whole}", retry_after=whole)
        self.seconds = seconds


class MalformedError(ApiError):
    """A refusal that no event in a chat can excuse: the bot built a bad request."""

    def __init__(self, description: str, status: int = 400) -> None:
        super().__init__(status, description)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    name: str
    surname: str = ""
    language: str = ""
    username: str = ""
    is_bot: bool = False

    def as_json(self) -> Json:
        optional = {
            "last_name": self.surname,
            "language_code": self.language,
            "username": self.username,
        }
        known = {key: value for key, value in optional.items() if value}
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name, **known}


ANONYMOUS_ADMIN = Account(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)


@dataclass(frozen=True, slots=True)
class InlineButton:
    label: str
    data: str | None = None
    url: str | None = None

    def as_json(self) -> Json:
        action = {"url": self.url} if self.url else {"callback_data": self.data}
        return {"text": self.label, **action}


Rows: TypeAlias = tuple[tuple[InlineButton, ...], ...]


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Message:
    """A message as it stood at one moment. An edit makes a new one with the same id."""

    chat_id: int
    id: int
    sender: Account
    date: float
    text: str = ""
    """What people read, with no markup. The caption, for a file."""
    entities: tuple[Json, ...] = ()
    rows: Rows = ()
    thread: int = 0
    reply_to: int | None = None
    photo: File | None = None
    document: File | None = None
    silent: bool = False
    forces_reply: bool = False
    edits: int = 0
    extras: Json = field(default_factory=dict)
    """Further fields of Telegram's JSON: a voice note, a service event."""

    @property
    def buttons(self) -> list[InlineButton]:
        return [button for row in self.rows for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    @property
    def mentions(self) -> list[int]:
        return [entity["user"]["id"] for entity in self.entities if "user" in entity]

    def __str__(self) -> str:
        file = self.photo or self.document
        lines = [self.text, f"<{file.name}>" if file else "", *(f"<{key}>" for key in self.extras)]
        lines += [" ".join(f"[{button.label}]" for button in row) for row in self.rows]
        return "\n".join(line for line in lines if line)


@dataclass(slots=True)
class MessageIds:
    """The one sequence that numbers the messages of a bot's private chats and basic groups."""

    last: int = 1


@dataclass(slots=True, eq=False)
class ChatState:
    id: int
    kind: str
    title: str
    members: dict[int, str] = field(default_factory=dict)
    """Each account's status, as getChatMember words it."""
    is_forum: bool = False
    topics: dict[int, bool] = field(default_factory=dict)
    """Whether each topic is open."""
    bot_status: str = "member"
    """In a private chat: `left` until the user writes, `kicked` once they block the bot."""
    bot_wrote_last: bool = False
    migrated_to: int | None = None
    messages: dict[int, Message] = field(default_factory=dict)
    history: list[Message] = field(default_factory=list)
    """Every version of every message, deleted ones included."""
    unheard: set[int] = field(default_factory=set)
    """The messages that privacy mode kept from the bot."""
    last_id: int = 1
    on_show: Callable[[Message], None] | None = None
    shared_ids: MessageIds | None = None
    """None for a supergroup, which counts for itself."""
    reactions: dict[int, str] = field(default_factory=dict)
    """The bot's emoji, by message."""

    def next_id(self) -> int:
        if self.shared_ids is None:
            self.last_id += 1
        else:
            self.last_id = self.shared_ids.last = max(self.last_id, self.shared_ids.last) + 1
        return self.last_id

    def show(self, message: Message) -> Message:
        self.messages[message.id] = message
        self.history.append(message)
        if self.on_show:
            self.on_show(message)
        return message

    def as_json(self) -> Json:
        name = "first_name" if self.kind == "private" else "title"
        forum = {"is_forum": True} if self.is_forum else {}
        return {"id": self.id, "type": self.kind, name: self.title, **forum}

    def message_json(self, message: Message, *, with_parent: bool = True) -> Json:
        body: Json = {
            "message_id": message.id,
            "from": message.sender.as_json(),
            "chat": self.as_json(),
            "date": int(message.date),
            **message.extras,
        }
        is_file = message.photo or message.document
        if message.text:
            body["caption" if is_file else "text"] = message.text
        if message.entities:
            body["caption_entities" if is_file else "entities"] = message.entities
        if message.rows:
            keyboard = [[button.as_json() for button in row] for row in message.rows]
            body["reply_markup"] = {"inline_keyboard": keyboard}
        if message.sender is ANONYMOUS_ADMIN:
            body["sender_chat"] = self.as_json()
        if message.thread:
            body |= {"message_thread_id": message.thread, "is_topic_message": True}
        elif message.reply_to and self.kind == "supergroup":
            # A reply chain has a thread id too, though it is no topic.
            body["message_thread_id"] = message.reply_to
        parent = self.messages.get(message.reply_to or message.thread)
        if with_parent and parent and parent.id != message.id:
            body["reply_to_message"] = self.message_json(parent, with_parent=False)
        return body


@dataclass(frozen=True, slots=True)
class TapAnswer:
    text: str
    alert: bool
    url: str | None
    seconds: float
    """From the tap to its answer."""


@dataclass(slots=True, eq=False)
class Query:
    id: str
    at: float
    update: Json
    answer: TapAnswer | None = None
    on_answer: Callable[[TapAnswer], None] | None = None


@dataclass(slots=True, eq=False)
class Call:
    method: str
    params: Json
    at: float
    """On the clock of time.monotonic."""
    chat_id: int | None
    status: int = 200
    error: str = ""
    injected: bool = False
    malformed: bool = False
    held: bool = False
    """It was over a rate limit, and waited in silence."""
