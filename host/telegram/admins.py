"""Who administers a group. Its updates wait for the answer, so a no is remembered for a moment."""

import time

from telegram import ChatMember
from telegram.error import TelegramError

from host.telegram.api import Api
from host.telegram.sightings import Recent

_CALL_SECONDS = 2
_NO_SECONDS = 3
_UNKNOWN_SECONDS = 10


class Admins:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._no_until: Recent[tuple[int, int | None], float] = Recent()
        """By chat and user. With no user, Telegram has failed to answer for this chat."""

    async def includes(self, chat: int, user: int) -> bool:
        if any(time.monotonic() < self._no_until.get((chat, who), 0) for who in (user, None)):
            return False
        try:
            member = await self._api.call(
                "getChatMember", _CALL_SECONDS, chat_id=chat, user_id=user
            )
        except TelegramError:
            self._no_until.put((chat, None), time.monotonic() + _UNKNOWN_SECONDS)
            return False
        if member["status"] in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
            return True
        self._no_until.put((chat, user), time.monotonic() + _NO_SECONDS)
        return False
