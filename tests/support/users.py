"""A person with Telegram on their phone."""

import re
import secrets
import time
from collections.abc import Sequence
from dataclasses import replace

from tests.support.botapi.media import as_document, as_photo_sizes
from tests.support.botapi.model import (
    ANONYMOUS_ADMIN,
    Account,
    ChatState,
    Json,
    Message,
    Query,
    TapAnswer,
    utf16_length,
)
from tests.support.botapi.server import PATIENCE, BotApi
from tests.support.chats import Chat, Wanted, find_button


class User:
    def __init__(self, api: BotApi, account: Account, *, started: bool) -> None:
        self.api = api
        self.account = account
        self.id = account.id
        self.name = account.name
        self.taps = 0
        state = ChatState(
            account.id,
            "private",
            account.name,
            {account.id: "member"},
            bot_status="member" if started else "left",
            shared_ids=api.messaging.shared_ids,
        )
        self.private = Chat(api, state)
        with api.lock:
            api.methods.accounts[account.id] = account
            api.messaging.chats[account.id] = state

    # Writing

    def say(
        self, chat: Chat, text: str, *, reply_to: Message | None = None, anonymous: bool = False
    ) -> Message:
        """In a group, privacy mode keeps this from the bot: use `reply` or `command`."""
        entities: tuple[Json, ...] = ()
        if command := re.match(r"/\w+(@\w+)?", text):
            entities = ({"type": "bot_command", "offset": 0, "length": utf16_length(command[0])},)
        sender = ANONYMOUS_ADMIN if anonymous else self.account
        return self._post(chat, sender, reply_to, text=text, entities=entities)

    def command(self, chat: Chat, line: str, *, anonymous: bool = False) -> Message:
        """Send `/scrooge` as the command menu does, which adds the bot's name in a group."""
        name, space, rest = line.removeprefix("/").partition(" ")
        address = "" if chat.state.kind == "private" else f"@{self.api.bot.username}"
        return self.say(chat, f"/{name}{address}{space}{rest}", anonymous=anonymous)

    def reply(self, chat: Chat, text: str) -> Message:
        """Reply to the board."""
        return self.say(chat, text, reply_to=chat.board)

    def send_voice(
        self, chat: Chat, audio: bytes, *, seconds: int = 3, reply_to: Message | None = None
    ) -> Message:
        """In a group, it replies to the board unless told otherwise."""
        file_id = secrets.token_hex(8)
        self.api.methods.files[file_id] = audio
        voice = {
            "file_id": file_id,
            "file_unique_id": file_id,
            "duration": seconds,
            "mime_type": "audio/ogg",
            "file_size": len(audio),
        }
        if reply_to is None and chat.state.kind != "private":
            reply_to = chat.board
        return self._post(chat, self.account, reply_to, extras={"voice": voice})

    def send_photo(
        self,
        chat: Chat,
        picture: bytes,
        caption: str = "",
        *,
        as_file: str = "",
        reply_to: Message | None = None,
        album: str = "",
    ) -> Message:
        """Compressed, unless `as_file` names it. In a group, it replies to the board."""
        files = self.api.methods.files
        extras = as_document(files, as_file, picture) if as_file else as_photo_sizes(files, picture)
        extras |= {"caption": caption} if caption else {}
        extras |= {"media_group_id": album} if album else {}
        if reply_to is None and chat.state.kind != "private":
            reply_to = chat.board
        return self._post(chat, self.account, reply_to, extras=extras)

    def send_album(self, chat: Chat, pictures: Sequence[bytes], caption: str = "") -> list[Message]:
        """A message for each photo, all replying to the same one. The first has the caption."""
        album = str(secrets.randbits(56))
        board = None if chat.state.kind == "private" else chat.board
        return [
            self.send_photo(chat, picture, "" if index else caption, reply_to=board, album=album)
            for index, picture in enumerate(pictures)
        ]

    def edit(self, message: Message, text: str) -> None:
        with self.api.lock:
            state = self.api.messaging.chats[message.chat_id]
            edited = state.show(replace(message, text=text, extras={"edit_date": int(time.time())}))
            if message.id not in state.unheard:
                self.api.push("edited_message", state.message_json(edited))

    def follow(self, link: str | None) -> Chat:
        """Open a t.me/<bot>?start=… link and press Start. Returns the private chat."""
        pattern = rf"t\.me/{self.api.bot.username}\?start=([A-Za-z0-9_-]{{1,64}})$"
        found = re.search(pattern, link or "")
        assert found, f"{link!r} does not open this bot"
        self.say(self.private, f"/start {found[1]}")
        return self.private

    def block_bot(self) -> None:
        self.private.set_bot_status(self, "kicked")

    def unblock_bot(self) -> None:
        self.private.set_bot_status(self, "member")

    def _post(
        self, chat: Chat, sender: Account, reply_to: Message | None, **content: object
    ) -> Message:
        if chat is self.private and chat.state.bot_status == "left":
            chat.state.bot_status = "member"
        return chat.post(sender, reply_to=reply_to.id if reply_to else None, **content)

    # Tapping

    def tap(self, where: Chat | Message, label: Wanted, timeout: float = PATIENCE) -> TapAnswer:
        """Tap a button, and return the bot's answer. The board may not be redrawn yet.

        In a chat, it waits for the button to appear. On a Message kept from earlier, it taps the
        button as it was then, which is how to make a stale tap.
        """
        return self.answer_to(self.start_tap(where, label, timeout), timeout)

    def press(self, chat: Chat, label: Wanted, timeout: float = PATIENCE) -> TapAnswer:
        """Tap a button, and wait until the bot has also sent or edited something in this chat."""
        with self.api.lock:
            query = self.start_tap(chat, label, timeout)
            seen = len(chat.history)
        answer = self.answer_to(query, timeout)
        what = f"a redraw after {label!r} was answered {answer.text!r}"
        chat.wait(lambda: len(chat.history) > seen, what, timeout)
        return answer

    def start_tap(self, where: Chat | Message, label: Wanted, timeout: float = PATIENCE) -> Query:
        """Tap, without waiting for the answer."""
        message = where.wait_for_button(label, timeout) if isinstance(where, Chat) else where
        button = find_button(message, label)
        assert button and button.data, f"No button {label!r} to tap on:\n{message}"
        return self.send_data(message, button.data)

    def send_data(self, message: Message, data: str) -> Query:
        """Send any data as a tap on this message, as a modified client can."""
        with self.api.lock:
            state = self.api.messaging.chats[message.chat_id]
            current = state.messages.get(message.id)
            inaccessible = {"chat": state.as_json(), "message_id": message.id, "date": 0}
            query_id = str(secrets.randbits(62))
            tap = {
                "id": query_id,
                "from": self.account.as_json(),
                "chat_instance": str(state.id),
                "message": state.message_json(current) if current else inaccessible,
                "data": data,
            }
            query = Query(query_id, time.monotonic(), self.api.push("callback_query", tap))
            self.api.messaging.queries[query_id] = query
            self.taps += 1
            return query

    def answer_to(self, query: Query, timeout: float = PATIENCE) -> TapAnswer:
        data = query.update["callback_query"]["data"]
        return self.api.wait(lambda: query.answer, f"an answer to the tap {data!r}", timeout)
