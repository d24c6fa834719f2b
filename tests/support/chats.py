"""Chats as their members see them, and what can happen to a group."""

import re
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Protocol, TypeAlias, TypeVar

from tests.support.botapi.faults import WRITES
from tests.support.botapi.methods import member_json
from tests.support.botapi.model import Account, Call, ChatState, InlineButton, Message
from tests.support.botapi.server import PATIENCE, BotApi
from tests.support.idle import wait_until_idle

T = TypeVar("T")
Wanted: TypeAlias = str | re.Pattern[str]

SUPERGROUP_OFFSET = -1_000_000_000_000


class AccountHolder(Protocol):
    account: Account


def plain(text: str) -> str:
    """With the spaces and apostrophes of a keyboard, so that tests need no French typography."""
    return text.replace("\u00a0", " ").replace("\u202f", " ").replace("’", "'")


def contains(text: str, wanted: Wanted) -> bool:
    if isinstance(wanted, str):
        return plain(wanted) in plain(text)
    return wanted.search(plain(text)) is not None


def find_button(message: Message, label: Wanted) -> InlineButton | None:
    """The button with this label. Failing that, with only symbols around it; or with its words."""
    patterns = [label]
    if isinstance(label, str):
        words = re.escape(plain(label))
        shapes = (rf"^{words}$", rf"^\W*{words}\W*$", rf"(?<!\w){words}(?!\w)")
        patterns = [re.compile(shape) for shape in shapes]
    for pattern in patterns:
        for button in message.buttons:
            if contains(button.label, pattern):
                return button
    return None


class Chat:
    """A private chat, a group, or one topic of a group."""

    def __init__(self, api: BotApi, state: ChatState, thread: int = 0) -> None:
        self.api = api
        self.state = state
        self.thread = thread

    @property
    def id(self) -> int:
        return self.state.id

    @property
    def messages(self) -> list[Message]:
        """The bot's messages as they stand now, oldest first."""
        return self._by_bot(self.state.messages.values())

    @property
    def history(self) -> list[Message]:
        """Everything that the bot has ever shown here: one entry for each send or edit."""
        return self._by_bot(self.state.history)

    @property
    def boards(self) -> list[Message]:
        """The bot's messages that still have buttons."""
        return [message for message in self.messages if message.rows]

    @property
    def board(self) -> Message:
        """The newest message with buttons. It waits for there to be one."""
        return self.wait(lambda: self.boards, "a board")[-1]

    @property
    def writes(self) -> list[Call]:
        """The bot's sends and edits in this chat, in all its topics, refused ones included."""
        calls = self.api.calls[:]
        return [call for call in calls if call.chat_id == self.id and call.method in WRITES]

    def wait(self, condition: Callable[[], T | None], what: str, timeout: float = PATIENCE) -> T:
        return self.api.wait(condition, lambda: f"{what}. The chat shows:\n\n{self}", timeout)

    def wait_for(self, wanted: Wanted, *, since: int = 0, timeout: float = PATIENCE) -> Message:
        """The newest message of the bot whose text or buttons show this.

        `since=len(chat.history)`, taken beforehand, ignores what was already showing.
        """

        def showing() -> Message | None:
            shown = self.history[since:] if since else self.messages
            return next((one for one in reversed(shown) if contains(str(one), wanted)), None)

        return self.wait(showing, repr(wanted), timeout)

    def wait_for_button(self, label: Wanted, timeout: float = PATIENCE) -> Message:
        def offering() -> Message | None:
            return next((one for one in reversed(self.boards) if find_button(one, label)), None)

        return self.wait(offering, f"a button {label!r}", timeout)

    def wait_for_change(self, since: int, timeout: float = PATIENCE) -> Message:
        """The latest send or edit, once `history` is longer than `since`."""
        return self.wait(lambda: self.history[since:], "a send or an edit", timeout)[-1]

    def wait_for_file(self, suffix: str, timeout: float = PATIENCE) -> bytes:
        """The content of the newest photo or document whose name ends so."""

        def matching() -> list[bytes]:
            files = (message.photo or message.document for message in self.messages)
            return [file.content for file in files if file and file.name.endswith(suffix)]

        return self.wait(matching, f"a file *{suffix}", timeout)[-1]

    def settle(self) -> None:
        """Wait until the bot has handled every update, and has nothing left to send here."""
        wait_until_idle(self.api, self.id)

    def delete(self, message: Message) -> None:
        """Somebody deletes a message. The bot is not told."""
        with self.api.lock:
            del self.state.messages[message.id]

    def bury(self, count: int = 50) -> None:
        """People chat, and the bot hears none of it."""
        with self.api.lock:
            self.state.last_id += count

    def post(self, sender: Account, **content: Any) -> Message:
        """Add a person's message, and tell the bot if privacy mode lets it through."""
        with self.api.lock:
            state = self.state
            number, now = state.next_id(), time.time()
            message = Message(self.id, number, sender, now, thread=self.thread, **content)
            state.show(message)
            if self._reaches_bot(message):
                self.api.push("message", state.message_json(message))
            else:
                state.unheard.add(message.id)
            return message

    def set_bot_status(self, by: AccountHolder, status: str) -> None:
        with self.api.lock:
            before, self.state.bot_status = self.state.bot_status, status
            change = {
                "chat": self.state.as_json(),
                "from": by.account.as_json(),
                "date": int(time.time()),
                "old_chat_member": member_json(self.api.bot, before),
                "new_chat_member": member_json(self.api.bot, status),
            }
            self.api.push("my_chat_member", change)

    def _reaches_bot(self, message: Message) -> bool:
        state = self.state
        if state.bot_status not in ("member", "administrator"):
            return False
        hears_all = state.bot_status == "administrator" or not self.api.methods.privacy_mode
        is_service = not message.text and not {"voice", "photo", "document"} & message.extras.keys()
        if state.kind == "private" or hears_all or is_service:
            return True
        parent = state.messages.get(message.reply_to or 0)
        if parent and parent.sender == self.api.bot:
            return True
        command = re.match(r"/\w+(?:@(\w+))?", message.text)
        if command and command[1]:
            return command[1].lower() == self.api.bot.username
        return bool(command) and state.bot_wrote_last

    def _by_bot(self, messages: Iterable[Message]) -> list[Message]:
        with self.api.lock:
            bot = self.api.bot
            return [one for one in messages if one.sender is bot and one.thread == self.thread]

    def __str__(self) -> str:
        def heading(message: Message) -> str:
            unheard = " (kept from the bot)" if message.id in self.state.unheard else ""
            return f"--- {message.id}, {message.sender.name}{unheard}"

        with self.api.lock:
            here = [one for one in self.state.messages.values() if one.thread == self.thread]
        refused = [f"!!! {call.method}: {call.error}" for call in self.writes if call.error]
        return "\n".join([*(f"{heading(one)}\n{one}" for one in here[-8:]), *refused[-3:]])


class Group(Chat):
    def topic(self, by: AccountHolder, name: str = "Party") -> "Group":
        with self.api.lock:
            assert self.state.is_forum, "only a group made with forum=True has topics"
            topic = Group(self.api, self.state, self.state.last_id + 1)
            self.state.topics[topic.thread] = True
            topic.post(by.account, extras={"forum_topic_created": {"name": name, "icon_color": 0}})
            return topic

    def close_topic(self, by: AccountHolder) -> None:
        self.state.topics[self.thread] = False
        self.post(by.account, extras={"forum_topic_closed": {}})

    def reopen_topic(self, by: AccountHolder) -> None:
        self.state.topics[self.thread] = True
        self.post(by.account, extras={"forum_topic_reopened": {}})

    def add(self, member: AccountHolder, *, admin: bool = False) -> None:
        self.state.members[member.account.id] = "administrator" if admin else "member"
        self.post(member.account, extras={"new_chat_members": [member.account.as_json()]})

    def remove(self, member: AccountHolder) -> None:
        self.state.members[member.account.id] = "left"
        self.post(member.account, extras={"left_chat_member": member.account.as_json()})

    def promote(self, member: AccountHolder) -> None:
        self.state.members[member.account.id] = "administrator"

    def remove_bot(self, by: AccountHolder) -> None:
        self.set_bot_status(by, "kicked")

    def add_bot(self, by: AccountHolder, *, admin: bool = False) -> None:
        self.set_bot_status(by, "administrator" if admin else "member")
        self.post(by.account, extras={"new_chat_members": [self.api.bot.as_json()]})

    def upgrade(self, by: AccountHolder) -> None:
        """Become a supergroup, with a new id and none of the old messages. This object follows."""
        with self.api.lock:
            old = self.state
            assert old.kind == "group", "only a group made with basic=True can be upgraded"
            new_id = SUPERGROUP_OFFSET + old.id
            self.post(by.account, extras={"migrate_to_chat_id": new_id})
            self.state = replace(
                old,
                id=new_id,
                kind="supergroup",
                messages={},
                history=[],
                last_id=1,
                shared_ids=None,
            )
            old.migrated_to = new_id
            self.api.messaging.chats[new_id] = self.state
            self.post(by.account, extras={"migrate_from_chat_id": old.id})
