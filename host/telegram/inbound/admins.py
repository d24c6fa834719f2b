"""Who administers a group. Its updates wait for the answer, so a no is remembered for a moment."""

from cachetools import TTLCache
from telegram import Bot
from telegram.error import TelegramError

from host.telegram.recent import CACHE_SIZE

_CALL_SECONDS = 2
_NO_SECONDS = 3
_UNKNOWN_SECONDS = 10


class GroupAdmins:
    def __init__(self, client: Bot) -> None:
        self._client = client
        self._not_admins: TTLCache[tuple[int, int], bool] = TTLCache(CACHE_SIZE, _NO_SECONDS)
        self._unanswered: TTLCache[int, bool] = TTLCache(CACHE_SIZE, _UNKNOWN_SECONDS)

    async def includes(self, chat: int, user: int) -> bool:
        if chat in self._unanswered or (chat, user) in self._not_admins:
            return False
        try:
            # Unlike getChatMember, this is promised to a bot that is not an admin itself.
            admins = await self._client.get_chat_administrators(chat, read_timeout=_CALL_SECONDS)
        except TelegramError:
            self._unanswered[chat] = True
            return False
        is_admin = any(admin.user.id == user for admin in admins)
        if not is_admin:
            self._not_admins[chat, user] = True
        return is_admin
