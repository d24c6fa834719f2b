"""The methods that write to chats, and who may be written to."""

import json
import re
import time
from dataclasses import replace
from typing import Any

from telegram.constants import ReactionEmoji

from tests.support.botapi.limits import RateLimits
from tests.support.botapi.markup import MAX_CAPTION, MAX_TEXT, read_keyboard, read_text
from tests.support.botapi.model import (
    Account,
    ApiError,
    ChatState,
    File,
    Json,
    MalformedError,
    Message,
    MessageIds,
    Query,
    TapAnswer,
    utf16_length,
)

MAX_POPUP = 200
ANSWER_WITHIN = 15
DELETE_WITHIN = 48 * 3600
_IMAGE_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def nested(params: Json, name: str) -> Any:
    """An object, which travels as JSON inside a field."""
    try:
        return json.loads(params.get(name) or "{}")
    except ValueError:
        raise MalformedError(f"can't parse {name} JSON object") from None


class Messaging:
    def __init__(self, bot: Account, limits: RateLimits | None) -> None:
        self.chats: dict[int, ChatState] = {}
        self.queries: dict[str, Query] = {}
        self.shared_ids = MessageIds()
        self.limits = limits
        self._bot = bot
        self._start_link = re.compile(
            rf"(https://)?t\.me/{bot.username}\?start=[A-Za-z0-9_-]{{1,64}}"
        )

    def chat(self, params: Json) -> ChatState:
        """The chat that a call names, if the bot has any business there."""
        if not re.fullmatch(r"-?\d+", params.get("chat_id", "")):
            raise MalformedError("chat_id is empty")
        chat = self.chats.get(int(params["chat_id"]))
        if chat is None:
            raise ApiError(400, "chat not found")
        if chat.migrated_to:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise ApiError(400, upgraded, migrate_to_chat_id=chat.migrated_to)
        if chat.bot_status in ("member", "administrator"):
            return chat
        if chat.kind != "private":
            raise ApiError(403, f"bot was kicked from the {chat.kind} chat")
        if chat.bot_status == "kicked":
            raise ApiError(403, "bot was blocked by the user")
        if chat.bot_status == "deactivated":
            raise ApiError(403, "user is deactivated")
        raise ApiError(403, "bot can't initiate conversation with a user")

    def send_message(self, params: Json) -> Json:
        return self._send(params, **_content(params))

    def send_photo(self, params: Json) -> Json:
        photo = _upload(params, "photo")
        if not photo.content.startswith(_IMAGE_SIGNATURES):
            raise MalformedError("IMAGE_PROCESS_FAILED")
        sizes = [{"file_id": "photo", "file_unique_id": "photo", "width": 1, "height": 1}]
        return self._send(params, photo=photo, extras={"photo": sizes}, **_caption(params))

    def send_document(self, params: Json) -> Json:
        document = _upload(params, "document")
        about = {"file_id": "document", "file_unique_id": "document", "file_name": document.name}
        return self._send(params, document=document, extras={"document": about}, **_caption(params))

    def edit_message_text(self, params: Json) -> Json:
        return self._edit(params, **_content(params))

    def edit_message_reply_markup(self, params: Json) -> Json:
        return self._edit(params)

    def delete_message(self, params: Json) -> bool:
        chat = self.chat(params)
        message = _existing(chat, params, "delete")
        has_right = chat.kind == "private" or chat.bot_status == "administrator"
        is_old = time.time() - message.date > DELETE_WITHIN
        if is_old or not (has_right or message.sender == self._bot):
            raise ApiError(400, "message can't be deleted")
        del chat.messages[message.id]
        return True

    def set_message_reaction(self, params: Json) -> bool:
        chat = self.chat(params)
        message = _existing(chat, params, "react")
        [reaction] = nested(params, "reaction")
        if reaction["emoji"] not in set(ReactionEmoji):
            raise MalformedError("REACTION_INVALID")
        self._spend(chat)
        chat.reactions[message.id] = reaction["emoji"]
        return True

    def send_chat_action(self, params: Json) -> bool:
        self.chat(params)
        return True

    def answer_callback_query(self, params: Json) -> bool:
        text, url = params.get("text", ""), params.get("url")
        if utf16_length(text) > MAX_POPUP:
            raise MalformedError("MESSAGE_TOO_LONG")
        if url and not self._start_link.fullmatch(url):
            raise MalformedError("URL_INVALID")
        query = self.queries.pop(params.get("callback_query_id", ""), None)
        if query is None or (seconds := time.monotonic() - query.at) > ANSWER_WITHIN:
            raise ApiError(
                400, "query is too old and response timeout expired or query ID is invalid"
            )
        query.answer = TapAnswer(text, params.get("show_alert") == "true", url, seconds)
        if query.on_answer:
            query.on_answer(query.answer)
        return True

    def _spend(self, chat: ChatState) -> None:
        if self.limits:
            self.limits.spend(chat.id, time.monotonic())

    def _send(self, params: Json, **content: Any) -> Json:
        markup = nested(params, "reply_markup")
        rows = read_keyboard(markup)
        chat = self.chat(params)
        thread = int(params.get("message_thread_id") or 0)
        if thread and thread not in chat.topics:
            raise ApiError(400, "message thread not found")
        parent = _parent(chat, params)
        thread = parent.thread if parent else thread
        if thread and not chat.topics.get(thread):
            raise ApiError(400, "TOPIC_CLOSED")
        self._spend(chat)
        chat.bot_wrote_last = True
        message = Message(
            chat.id,
            chat.next_id(),
            self._bot,
            time.time(),
            rows=rows,
            thread=thread,
            reply_to=parent.id if parent else None,
            silent=params.get("disable_notification") == "true",
            forces_reply="force_reply" in markup,
            **content,
        )
        return chat.message_json(chat.show(message))

    def _edit(self, params: Json, **content: Any) -> Json:
        rows = read_keyboard(nested(params, "reply_markup"))
        chat = self.chat(params)
        message = _existing(chat, params, "edit")
        if message.sender != self._bot or message.forces_reply:
            raise MalformedError("message can't be edited")
        if content and (message.photo or message.document):
            raise MalformedError("there is no text in the message to edit")
        self._spend(chat)
        edited = replace(message, rows=rows, **content)
        if edited == message:
            raise ApiError(400, _NOT_MODIFIED)
        return chat.message_json(chat.show(replace(edited, edits=message.edits + 1)))


def _content(params: Json) -> Json:
    text, entities = read_text(params.get("text", ""), params.get("parse_mode"), MAX_TEXT)
    if not text:
        raise MalformedError("message text is empty")
    return {"text": text, "entities": entities}


def _caption(params: Json) -> Json:
    text, entities = read_text(params.get("caption", ""), params.get("parse_mode"), MAX_CAPTION)
    return {"text": text, "entities": entities}


def _upload(params: Json, name: str) -> File:
    file = params.get(name)
    if isinstance(file, str):
        file = params.get(file.removeprefix("attach://"))
    if not isinstance(file, File):
        raise MalformedError(f"there is no {name} in the request")
    if not file.content:
        raise MalformedError("file must be non-empty")
    return file


def _existing(chat: ChatState, params: Json, verb: str) -> Message:
    message = chat.messages.get(int(params.get("message_id") or 0))
    if message is None:
        raise ApiError(400, f"message to {verb} not found")
    return message


def _parent(chat: ChatState, params: Json) -> Message | None:
    reply = nested(params, "reply_parameters")
    parent_id = int(reply.get("message_id") or params.get("reply_to_message_id") or 0)
    may_be_missing = (
        reply.get("allow_sending_without_reply")
        or params.get("allow_sending_without_reply") == "true"
    )
    if parent_id and parent_id not in chat.messages and not may_be_missing:
        raise ApiError(400, "message to be replied not found")
    return chat.messages.get(parent_id)
