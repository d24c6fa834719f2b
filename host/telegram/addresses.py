"""How Telegram's chats and users are named in the rest of the application."""

from dataclasses import dataclass

PREFIX = "tg"
_SUPERGROUPS_BELOW = -1_000_000_000_000


def name_of(chat_or_user: int) -> str:
    """A user and their private chat share one number, and so one name."""
    return f"{PREFIX}:{chat_or_user}"


def number_of(name: str | None) -> int | None:
    """None for somebody or something that is not on Telegram."""
    prefix, _, number = (name or "").partition(":")
    return int(number) if prefix == PREFIX else None


@dataclass(frozen=True, slots=True)
class Place:
    """A chat, or one topic of it."""

    chat: int
    thread: int = 0

    @property
    def channel(self) -> str:
        return name_of(self.chat)

    @property
    def is_group(self) -> bool:
        return self.chat < 0

    @property
    def is_supergroup(self) -> bool:
        return self.chat < _SUPERGROUPS_BELOW
