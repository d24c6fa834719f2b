"""How Telegram's chats and users are named in the rest of the application."""

from dataclasses import dataclass

PREFIX = "tg"


def name_of(chat_or_user: int) -> str:
    """A user and their private chat share one number, and so one name."""
    return f"{PREFIX}:{chat_or_user}"


def number_of(name: str | None) -> int | None:
    """None for somebody or something that is not on Telegram."""
    prefix, _, number = (name or "").partition(":")
    return int(number) if prefix == PREFIX else None


@dataclass(frozen=True, slots=True)
class Place:
    chat: int
    thread: int = 0

    @property
    def channel(self) -> str:
        return name_of(self.chat)

    @property
    def is_group(self) -> bool:
        return self.chat < 0

    @property
    def address(self) -> dict[str, int | None]:
        """The parameters of a call that posts here."""
        return {"chat_id": self.chat, "message_thread_id": self.thread or None}
