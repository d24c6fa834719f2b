"""Reads an update: what happened, where, and whether it is addressed to us."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from host.party.actions import Person
from host.party.outbox import Json
from host.telegram.addresses import PREFIX, Place, name_of
from messages.translator import nearest_language

_COMMAND = re.compile(r"/(\w{1,32})(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_PRESENT = ("member", "administrator", "restricted")


@dataclass(frozen=True, slots=True)
class Origin:
    place: Place
    message: int
    person: Person
    receipt: str
    anonymous: bool = False
    """An admin writing as the group. They all share one id, so `person` must never act."""
    has_language: bool = True
    """Telegram said which language they read, and we speak it."""


@dataclass(frozen=True, slots=True)
class Tapped:
    origin: Origin
    query: str
    data: str


@dataclass(frozen=True, slots=True)
class Commanded:
    origin: Origin
    name: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class Wrote:
    origin: Origin
    text: str


@dataclass(frozen=True, slots=True)
class Spoke:
    origin: Origin
    file: str
    seconds: int | None
    size: int | None


@dataclass(frozen=True, slots=True)
class Left:
    origin: Origin


@dataclass(frozen=True, slots=True)
class Reopened:
    """We may write here again: added back, unblocked, or a topic was reopened."""

    origin: Origin


@dataclass(frozen=True, slots=True)
class Migrated:
    origin: Origin
    old: int
    new: int


@dataclass(frozen=True, slots=True)
class Overheard:
    """Not for us. It only pushes the board up the screen."""

    origin: Origin


Event: TypeAlias = Tapped | Commanded | Wrote | Spoke | Left | Reopened | Migrated | Overheard


def read_update(update: Json, bot_id: int, bot_name: str) -> Event | None:
    """None for what we never act on, such as an edited message."""
    receipt = f"{PREFIX}:{update['update_id']}"
    if (query := update.get("callback_query")) and "message" in query:
        origin = _origin(query["message"], query["from"], receipt)
        return Tapped(origin, query["id"], query.get("data", ""))
    if change := update.get("my_chat_member"):
        is_in = change["new_chat_member"]["status"] in _PRESENT
        is_ours = is_in and change["chat"]["type"] != "channel"
        return Reopened(_origin(change, change["from"], receipt)) if is_ours else None
    if (message := update.get("message")) and "from" in message:
        return _read_message(message, receipt, bot_id, bot_name)
    return None


def read_command(origin: Origin, text: str, bot_name: str) -> Commanded | Overheard | None:
    """None if the text is not a command at all."""
    if not (match := _COMMAND.fullmatch(text.strip())):
        return None
    name, addressee, rest = match.groups("")
    if addressee and addressee.lower() != bot_name.lower():
        return Overheard(origin)
    return Commanded(origin, name.lower(), rest)


def _read_message(message: Json, receipt: str, bot_id: int, bot_name: str) -> Event:
    chat = message["chat"]["id"]
    if leaver := message.get("left_chat_member"):
        origin = _origin(message, leaver, receipt)
        return Overheard(origin) if leaver.get("is_bot") else Left(origin)

    as_chat = message.get("sender_chat", {}).get("id")
    origin = _origin(message, message["from"], receipt, anonymous=as_chat == chat)
    if new := message.get("migrate_to_chat_id"):
        return Migrated(origin, chat, new)
    if old := message.get("migrate_from_chat_id"):
        return Migrated(origin, old, chat)
    if "forum_topic_reopened" in message:
        return Reopened(origin)
    if not origin.anonymous and (as_chat or message["from"].get("is_bot")):
        return Overheard(origin)

    text = message.get("text", "")
    if command := read_command(origin, text, bot_name):
        return command
    if origin.place.is_group and not _answers(message, bot_id):
        return Overheard(origin)
    if voice := message.get("voice"):
        return Spoke(origin, voice["file_id"], voice.get("duration"), voice.get("file_size"))
    return Wrote(origin, text) if text else Overheard(origin)


def _answers(message: Json, bot_id: int) -> bool:
    # In a topic, every message claims to answer the topic's opening one.
    answered = message.get("reply_to_message", {})
    return answered.get("from", {}).get("id") == bot_id and "forum_topic_created" not in answered


def _origin(message: Json, user: Json, receipt: str, *, anonymous: bool = False) -> Origin:
    # A chain of replies carries a thread id too, even where there are no topics.
    thread = message.get("message_thread_id", 0) if message.get("is_topic_message") else 0
    tag, name = user.get("language_code"), name_of(user["id"])
    person = Person(
        name,
        user.get("first_name", ""),
        nearest_language(tag),
        user.get("last_name", ""),
        channel=name,
    )
    place = Place(message["chat"]["id"], thread)
    has_language = bool(nearest_language(tag, ""))
    return Origin(place, message.get("message_id", 0), person, receipt, anonymous, has_language)
