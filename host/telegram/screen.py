"""Keeps one message in step with its party, by the one call that closes the gap."""

import asyncio
import time
from dataclasses import dataclass, field, replace
from html import escape

from telegram import InputFile

from host.party.outbox import BOARD, Surface
from host.party.party import Party
from host.party.views import screens
from host.party.views.chart import draw_png
from host.telegram.addresses import Place, number_of
from host.telegram.api import Fault, backoff
from host.telegram.budget import Urgency
from host.telegram.context import Context
from host.telegram.drawing import Drawing, draw, is_card, with_cards_closed
from host.telegram.errands import Recall, letters, texts
from host.telegram.line import PASSING, ChatLine
from host.telegram.markup import MAX_CAPTION, content, fit, to_html
from messages.translator import translator_for
from messages.ui.panel import Line

BURIED_UNDER = 8
SILENCE_SECONDS = 300
# Digging a board out costs one more call than an edit, so it is not done at every move. A menu
# costs one too, and puts the next dig off, which keeps a game under 1.2 calls a move.
MOVES_BETWEEN_DIGS = 10
MOVES_FOR_A_MENU = 7
LONGEST_BURIAL = 30
_MOST_ATTEMPTS = 12


@dataclass
class Delivery:
    """What the chat is known to show. It is stored with the surface."""

    chat: int = 0
    message: int | None = None
    digest: str | None = None
    """None until something has been delivered, and empty when we cannot be sure what."""
    version: int = -1
    prompts: int = 0
    calls: int = 0
    at: float = 0
    recalled: bool = False
    next_dig: int = 0
    to_retire: list[int] = field(default_factory=list)
    dealt: int | None = None
    """The last deal for which it was posted or turned away. A card is offered once for each."""
    recapped: int | None = None
    is_stranded: bool = False
    """We have been shut out of the chat or the topic."""
    attempts: int = 0
    retry_at: float = 0


class Screen:
    def __init__(self, context: Context, line: ChatLine, surface: Surface) -> None:
        self.surface = surface
        self.shown = Delivery(**surface.delivery)
        self._context, self._line = context, line
        self._place = Place(line.chat, surface.thread)
        self._is_stale = surface.wanted > surface.settled
        self._is_board = surface.slot == BOARD
        self._party: Party | None = None
        if self.shown.chat != line.chat:
            # It is new, or its group has become a supergroup, where the old ids mean nothing.
            self.shown = Delivery(line.chat, recapped=self.shown.recapped)
        self.shown.to_retire = list(self.shown.to_retire)

    @property
    def outcome(self) -> Surface:
        settled = self.surface.wanted - 1 if self._is_stale else self.surface.wanted
        return replace(self.surface, settled=settled, delivery=vars(self.shown))

    def recall(self, recall: Recall) -> None:
        shown = self.shown
        is_in_sight = recall.below is not None and (shown.message or 0) > recall.below
        if is_card(self.surface) or is_in_sight or (recall.if_forgotten and not self._is_silent()):
            return
        shown.recalled, shown.attempts, shown.retry_at = True, 0, 0

    def retry(self) -> None:
        if self.shown.is_stranded:
            self.shown.recalled, self.shown.attempts, self.shown.retry_at = True, 0, 0
        self._is_stale |= self.shown.digest == ""

    async def reconcile(self) -> None:
        if not (self._is_stale or self.shown.recalled):
            return
        if self.shown.retry_at > time.time():
            self._line.come_back(self.shown.retry_at)
            return
        party = await self._load()
        if party is None:
            self._is_stale = self.shown.recalled = False
            return
        drawing = draw(party, self.surface, self._context.api)
        if await self._show(party, drawing):
            if self._is_board and self.shown.digest == drawing.digest:
                await self._context.parties.shown(party.id, party.version)
            self._is_stale = not await self._recap(party)

    async def tidy(self) -> None:
        """Retire a message that this screen has left behind."""
        if not self.shown.to_retire or not self._line.allows(Urgency.MOVE):
            return
        old = self.shown.to_retire[0]
        party = await self._load()
        if self._place.is_group and party is not None:
            # Not deleted, since somebody may be typing a reply to it.
            moved = content(escape(translator_for(party.language)("tg-board-moved"), quote=False))
            result = await self._line.call(
                "editMessageText", chat_id=self._line.chat, message_id=old, **moved
            )
        else:
            result = await self._line.call("deleteMessage", chat_id=self._line.chat, message_id=old)
        if result not in PASSING:
            del self.shown.to_retire[0]
        if self.shown.to_retire:
            self._line.come_back(time.time())

    async def _load(self) -> Party | None:
        if self._party is None and self.surface.party_id and self.surface.revision is not None:
            self._party = await self._context.parties.load(
                self.surface.party_id, revision=self.surface.revision
            )
        return self._party

    async def _show(self, party: Party, drawing: Drawing) -> bool:
        """True once there is nothing more to try."""
        shown = self.shown
        has_moved = (shown.version, shown.prompts) != (party.version, party.state.urgent_redraws)
        if self._needs_post(party, drawing):
            if not self._line.allows(Urgency.MOVE):
                return False
            if is_card(self.surface) and self.surface.viewer in party.state.open_cards:
                # Opened on a copy that we never heard had arrived. A new message shows on the
                # lock screen, so it goes out closed and is opened by an edit.
                closed = draw(with_cards_closed(party), self.surface, self._context.api)
                await self._post(party, closed)
                self._line.come_back(time.time())
                return False
            return await self._post(party, drawing)
        if shown.message is None or shown.digest == drawing.digest:
            return True
        if not self._line.allows(Urgency.MOVE if has_moved else Urgency.COSMETIC):
            return False
        result = await self._line.call(
            "editMessageText",
            chat_id=self._line.chat,
            message_id=shown.message,
            **content(drawing.html, drawing.keys),
        )
        if result is Fault.DELETED:
            shown.message = None
            self._line.come_back(time.time())
            return False
        if isinstance(result, Fault) and result is not Fault.UNCHANGED:
            shown.digest = ""
            return await self._gives_up(party, result)
        if shown.version == party.version and shown.next_dig:
            put_off = max(shown.next_dig, party.version) + MOVES_FOR_A_MENU
            shown.next_dig = min(put_off, party.version + LONGEST_BURIAL)
        self._delivered(party, drawing)
        return True

    def _needs_post(self, party: Party, drawing: Drawing) -> bool:
        shown, sightings = self.shown, self._context.sightings
        if is_card(self.surface):
            is_owed = shown.message is None and shown.dealt != party.state.first_version
            return is_owed and bool(drawing.keys)
        if shown.recalled:
            return True
        # A player's phone must not buzz unless they asked, so only a board comes back by itself.
        if shown.message is None:
            return self._is_board or shown.digest is None
        if not self._place.is_group and sightings.is_prompted(shown.chat, party.id, shown.message):
            return True
        if not self._is_board:
            return False
        if party.state.reposts > shown.calls:
            return True
        if party.version == shown.version or party.version < shown.next_dig:
            return False
        is_buried = sightings.depth(self._place, shown.message) >= BURIED_UNDER
        return is_buried or (self._place.is_group and self._is_silent())

    def _is_silent(self) -> bool:
        return time.time() - self.shown.at > SILENCE_SECONDS

    async def _post(self, party: Party, drawing: Drawing) -> bool:
        shown = self.shown
        result = await self._line.call(
            "sendMessage",
            **self._place.address,
            **content(to_html(drawing.lines, drawing.mention), drawing.keys),
            # A console is only ever posted to a phone that is already in hand.
            disable_notification=not (self._is_board or is_card(self.surface)) or None,
        )
        if result not in PASSING:
            shown.dealt = party.state.first_version
        if isinstance(result, Fault):
            return await self._gives_up(party, result)
        if shown.message is not None:
            shown.to_retire.append(shown.message)
            self._line.come_back(time.time())
            if not shown.recalled and party.state.reposts == shown.calls:
                shown.next_dig = party.version + MOVES_BETWEEN_DIGS
        shown.message, shown.recalled = result["message_id"], False
        self._context.sightings.verify(shown.chat, result["message_id"])
        self._delivered(party, drawing)
        return True

    def _delivered(self, party: Party, drawing: Drawing) -> None:
        shown = self.shown
        shown.digest, shown.at, shown.attempts = drawing.digest, time.time(), 0
        shown.version, shown.prompts = party.version, party.state.urgent_redraws
        shown.calls, shown.is_stranded = party.state.reposts, False

    async def _gives_up(self, party: Party, fault: Fault) -> bool:
        """If so, the next change tries again, as does the news that the chat has reopened."""
        shown = self.shown
        if fault in PASSING:
            return False
        is_shut = fault in (Fault.SHUT_OUT, Fault.TOPIC_SHUT)
        if is_shut and self._is_board and not shown.is_stranded:
            if self._place.is_group and not party.over:
                await self._hand_to_mcs(party)
            shown.is_stranded = True
        if fault is Fault.TOPIC_SHUT and shown.attempts < _MOST_ATTEMPTS:
            # This topic waits alone: the group's other topics may be open.
            shown.attempts += 1
            shown.retry_at = time.time() + backoff(shown.attempts)
            self._line.come_back(shown.retry_at)
            return False
        shown.recalled = False
        return True

    async def _hand_to_mcs(self, party: Party) -> None:
        """The room must not be stuck because its group is: the MCs can carry on in private."""
        notice = texts([Line(translator_for(party.language)("tg-stranded"))])
        for mc in party.mcs:
            if (chat := number_of(mc)) is not None:
                told = letters(Place(chat), [*notice, Recall(party.id)], party.id)
                await self._context.surfaces.open_console(Place(chat).channel, party.id, mc, told)

    async def _recap(self, party: Party) -> bool:
        """Send a finished game's picture, once. True if none is owed."""
        if not (self._is_board and party.over) or self.shown.recapped == party.state.first_version:
            return True
        chart = screens.chart(party)
        if chart is not None:
            if not self._line.allows(Urgency.MOVE):
                return False
            result = await self._line.call(
                "sendPhoto",
                **self._place.address,
                photo=InputFile(await asyncio.to_thread(draw_png, chart), "recap.png"),
                caption=fit(chart.title, MAX_CAPTION),
                disable_notification=True,
            )
            # After a timeout it has probably arrived, and no picture is better than two.
            if result is Fault.AWAY and not self._line.keeps_failing:
                return False
        self.shown.recapped = party.state.first_version
        return True
