"""A sender's visit to one chat: it makes the most pressing call, and says when to come back.

One call a visit is what lets chats take turns when the bot as a whole is short of calls.
"""

import logging
import time
from collections.abc import Awaitable

from telegram import InputFile

from host.party.outbox import LETTER, Claim, DeliveryResult, StoreError, Surface
from host.telegram.addresses import Place
from host.telegram.api import Fault
from host.telegram.budget import Budget, Urgency
from host.telegram.context import Context
from host.telegram.drawing import is_card
from host.telegram.errands import (
    Discard,
    Errand,
    Recall,
    Retry,
    SendFile,
    SendText,
    Verify,
    letters,
    read_errand,
)
from host.telegram.line import PASSING, ChatLine
from host.telegram.markup import content
from host.telegram.screen import Screen

logger = logging.getLogger(__name__)

MOST_WAITING_TEXTS = 8


class Visit:
    def __init__(self, context: Context, chat: int, claim: Claim) -> None:
        self._context, self._claim = context, claim
        self._line = ChatLine(context.api, chat, Budget(chat < 0, context.pace, **claim.budget))
        self._done: list[str] = []
        self._screens: list[Screen] = []
        self._errands: list[tuple[Surface, Errand]] = []
        for surface in sorted(claim.surfaces, key=lambda surface: surface.slot):
            if surface.slot.startswith(LETTER):
                self._errands.append((surface, read_errand(surface.delivery)))
            else:
                self._screens.append(Screen(context, self._line, surface))
        # Whatever is posted last is what the person sees, and that should be the board.
        self._screens.sort(key=lambda screen: not is_card(screen.surface))

    async def run(self) -> DeliveryResult:
        line = self._line
        self._take_in_errands()
        # In a group the board comes first, since the room is waiting for it.
        steps = [self._reconcile, self._write]
        for step in (*(steps if line.budget.is_group else reversed(steps)), self._tidy):
            await step()
        if line.migrated_to is not None:
            moved = self._context.surfaces.rename(
                self._claim.channel, Place(line.migrated_to).channel
            )
            await self._guard(moved)

        outcomes = ((screen.outcome, screen.surface) for screen in self._screens)
        return DeliveryResult(
            self._claim.channel,
            line.budget.as_json(),
            line.called_at,
            line.due_at,
            line.budget.ready_at(Urgency.MOVE, time.time()),
            [after for after, before in outcomes if after != before],
            self._done,
        )

    def _take_in_errands(self) -> None:
        """Settle those that need no call, and keep a flood of commands from becoming a backlog."""
        current = {screen.shown.message for screen in self._screens}
        current.update(old for screen in self._screens for old in screen.shown.to_retire)
        kept: list[tuple[Surface, Errand]] = []
        texts: set[tuple[int, str]] = set()
        for surface, errand in self._errands:
            needs_call = True
            match errand:
                case Recall():
                    needs_call = False
                    for screen in self._screens:
                        if screen.surface.party_id == errand.party_id:
                            screen.recall(errand)
                case Retry():
                    needs_call = False
                    for screen in self._screens:
                        screen.retry()
                case Verify() | Discard():
                    needs_call = errand.message not in current
                case SendText() if self._line.budget.is_group:
                    said = (surface.thread, errand.html)
                    needs_call = said not in texts and len(texts) < MOST_WAITING_TEXTS
                    texts.add(said)
            if needs_call:
                kept.append((surface, errand))
            else:
                self._done.append(surface.id)
        self._errands = kept

    async def _reconcile(self) -> None:
        for screen in self._screens:
            await self._guard(screen.reconcile())

    async def _write(self) -> None:
        for surface, errand in self._errands:
            if isinstance(errand, SendText | SendFile) and self._line.allows(Urgency.ANSWER):
                await self._guard(self._run(surface, errand))

    async def _tidy(self) -> None:
        for screen in self._screens:
            await self._guard(screen.tidy())
        for surface, errand in self._errands:
            if isinstance(errand, Verify | Discard) and self._line.allows(Urgency.ANSWER):
                await self._guard(self._run(surface, errand))

    async def _run(self, surface: Surface, errand: Errand) -> None:
        line, place = self._line, Place(self._line.chat, surface.thread)
        result = None
        match errand:
            case SendText():
                reply = {"message_id": errand.answers, "allow_sending_without_reply": True}
                result = await line.call(
                    "sendMessage",
                    **place.address,
                    **content(errand.html, errand.keys),
                    reply_parameters=reply if errand.answers else None,
                )
            case SendFile():
                document = InputFile(errand.content, errand.filename)
                result = await line.call("sendDocument", **place.address, document=document)
                if result is Fault.SHUT_OUT and errand.otherwise:
                    again = [SendFile(errand.filename, errand.base64)]
                    await self._context.surfaces.post(
                        letters(Place(*errand.otherwise), again, surface.party_id), surface.id
                    )
            case Discard():
                result = await line.call(
                    "deleteMessage", chat_id=line.chat, message_id=errand.message
                )
            case Verify():
                result = await line.call(
                    "editMessageReplyMarkup", chat_id=line.chat, message_id=errand.message
                )
        if isinstance(result, dict) and isinstance(errand, SendText | SendFile):
            self._context.sightings.saw(place, result["message_id"])
        if result not in PASSING or line.keeps_failing:
            self._done.append(surface.id)

    async def _guard(self, work: Awaitable[None]) -> None:
        """One surface's trouble must not cost the others what the visit has done."""
        try:
            await work
        except StoreError as error:
            logger.warning("A message waits for the database: %s", error)
            self._line.come_back(time.time() + 1)
        except Exception:
            logger.exception("A message could not be prepared")
