"""Makes at most one call to a chat, within its rate limit, and notes when to try the next."""

import logging
from collections.abc import Awaitable
from typing import TypeVar

from prometheus_client import Counter
from telegram import Bot, LinkPreviewOptions, Message, ReplyParameters
from telegram.constants import ParseMode, ReactionEmoji
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from host import clock
from host.telegram.client import TRANSIENT, CallFailure, classify, seconds_to_wait
from host.telegram.markup import MAX_CAPTION, Keys, fit, to_keyboard
from host.telegram.outbound.rate_limit import ChatRateLimit, Urgency

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

_CALLS = Counter("telegram_calls", "Sends, edits and deletions, by result.", ["result"])
_MOST_FAILURES = 8
# Telegram waits out a flood of up to 8 s in silence and then sends: giving up sooner posts twice.
WRITE_SECONDS = 12
_UPLOAD_SECONDS = 30
_SLOW_UPLINK = 100_000
"""Bytes a second. An album with its photos needs more time than any other call."""
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class ChatWriter:
    """Ask `allows` before each call. A call returns its result, or what went wrong."""

    def __init__(self, client: Bot, chat: int, rate_limit: ChatRateLimit) -> None:
        self.chat = chat
        self.rate_limit = rate_limit
        self.called_at: float | None = None
        self.due_at: float | None = None
        self.migrated_to: int | None = None
        self._client = client
        self._urgency = Urgency.MOVE

    @property
    def keeps_failing(self) -> bool:
        """Time to drop a job or a picture, in case that is what holds the board up."""
        return self.rate_limit.failures >= _MOST_FAILURES

    def come_back(self, moment: float | None = None) -> None:
        """Schedule the chat's next delivery, by default at once."""
        moment = clock.now() if moment is None else moment
        self.due_at = moment if self.due_at is None else min(self.due_at, moment)

    def allows(self, urgency: Urgency) -> bool:
        """Whether a call may be made now. If not, the chat is due again when it may."""
        now = clock.now()
        ready = self.rate_limit.ready_at(urgency, now)
        if ready <= now and self.called_at is None:
            self._urgency = urgency
            return True
        self.come_back(max(ready, now))
        return False

    async def post(
        self, thread: int, html: str, keys: Keys, answers: int | None = None, silent: bool = False
    ) -> Message | CallFailure:
        reply = ReplyParameters(answers, allow_sending_without_reply=True) if answers else None
        return await self._call(
            self._client.send_message(
                self.chat,
                html,
                ParseMode.HTML,
                message_thread_id=thread or None,
                reply_markup=to_keyboard(keys),
                reply_parameters=reply,
                link_preview_options=_NO_PREVIEW,
                disable_notification=silent or None,
                read_timeout=WRITE_SECONDS,
            )
        )

    async def edit(self, message: int, html: str, keys: Keys) -> Message | bool | CallFailure:
        return await self._call(
            self._client.edit_message_text(
                html,
                self.chat,
                message,
                parse_mode=ParseMode.HTML,
                reply_markup=to_keyboard(keys),
                link_preview_options=_NO_PREVIEW,
                read_timeout=WRITE_SECONDS,
            )
        )

    async def strip_buttons(self, message: int) -> Message | bool | CallFailure:
        return await self._call(
            self._client.edit_message_reply_markup(self.chat, message, read_timeout=WRITE_SECONDS)
        )

    async def delete(self, message: int) -> bool | CallFailure:
        # Tidying a private chat is not writing to it, and must not slow down somebody who types.
        return await self._call(
            self._client.delete_message(self.chat, message, read_timeout=WRITE_SECONDS),
            is_free=not self.rate_limit.is_group,
        )

    async def react(self, message: int) -> bool | CallFailure:
        return await self._call(
            self._client.set_message_reaction(self.chat, message, ReactionEmoji.EYES)
        )

    async def send_picture(self, thread: int, png: bytes, caption: str) -> Message | CallFailure:
        return await self._call(
            self._client.send_photo(
                self.chat,
                png,
                fit(caption, MAX_CAPTION),
                filename="recap.png",
                message_thread_id=thread or None,
                disable_notification=True,
                read_timeout=_UPLOAD_SECONDS,
            )
        )

    async def send_file(self, thread: int, filename: str, content: bytes) -> Message | CallFailure:
        return await self._call(
            self._client.send_document(
                self.chat,
                content,
                filename=filename,
                message_thread_id=thread or None,
                read_timeout=_UPLOAD_SECONDS + len(content) // _SLOW_UPLINK,
            )
        )

    async def _call(
        self, call: Awaitable[Result], *, is_free: bool = False
    ) -> Result | CallFailure:
        try:
            result = await call
        except TelegramError as error:
            return self._failed(error, self._ended(is_free))
        self._ended(is_free)
        self.rate_limit.failures = 0
        _CALLS.labels("done").inc()
        return result

    def _ended(self, is_free: bool) -> float:
        self.called_at = now = clock.now()
        if not is_free:
            self.rate_limit.spend(self._urgency, now)
        return now

    def _failed(self, error: TelegramError, now: float) -> CallFailure:
        """After a transient failure the chat rests, and is then due again."""
        failure, limit = classify(error), self.rate_limit
        if isinstance(error, ChatMigrated):
            self.migrated_to = error.new_chat_id
        elif failure in TRANSIENT:
            limit.held_until = now + seconds_to_wait(error, limit.failures)
            limit.failures += 1
            self.come_back(limit.held_until)
        else:
            limit.failures = 0
        if failure in (*TRANSIENT, CallFailure.REJECTED):
            logger.warning("Telegram did not take a call: %s", type(error).__name__)
        _CALLS.labels("limited" if isinstance(error, RetryAfter) else failure).inc()
        return failure
