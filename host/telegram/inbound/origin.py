"""Who an update comes from, and where."""

from dataclasses import dataclass, replace
from typing import Any

from telegram import Message, Update

from host.party.actions import Person
from host.telegram.addresses import PREFIX, Place, name_of
from messages.translator import nearest_language


@dataclass(frozen=True, slots=True)
class Origin:
    """It is stored with a queued voice note, under these names."""

    place: Place
    message: int
    person: Person
    receipt: str
    anonymous: bool = False
    """An admin writing as the group. They all share one id, so `person` must never act."""
    has_language: bool = True
    """Telegram said which language they read, and we speak it."""

    @classmethod
    def of(cls, update: Update) -> "Origin | None":
        """None for an update with no chat or no user. A departure comes from whoever left."""
        chat, user = update.effective_chat, update.effective_user
        message = update.callback_query.message if update.callback_query else None
        message = message or update.message or update.edited_message
        if update.message and update.message.left_chat_member:
            user = update.message.left_chat_member
        if chat is None or user is None:
            return None
        thread, anonymous = 0, False
        if isinstance(message, Message):
            # A chain of replies carries a thread id too, even where there are no topics.
            thread = (message.is_topic_message and message.message_thread_id) or 0
            anonymous = not update.callback_query and message.sender_chat == chat
        name, tag = name_of(user.id), user.language_code
        return cls(
            Place(chat.id, thread),
            message.message_id if message else 0,
            Person(
                name, user.first_name, nearest_language(tag), user.last_name or "", channel=name
            ),
            f"{PREFIX}:{update.update_id}",
            anonymous,
            has_language=bool(nearest_language(tag, "")),
        )

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Origin":
        place, person = Place(**stored["place"]), Person(**stored["person"])
        return replace(cls(**stored), place=place, person=person)
