"""Keeps one message (a board, a console or a card) in step with its party, one call at a time."""

import asyncio
import logging
from dataclasses import replace
from html import escape

from host import clock
from host.party.party import Party
from host.party.views import screens
from host.store.errors import UnreadablePartyError
from host.store.surfaces import BOARD, CONSOLE, Surface
from host.telegram.addresses import Place, number_of
from host.telegram.client import TRANSIENT, CallFailure, backoff
from host.telegram.markup import to_html
from host.telegram.outbound.chat_writer import ChatWriter
from host.telegram.outbound.jobs import Repost, outbox_items, text_jobs
from host.telegram.outbound.rate_limit import Urgency
from host.telegram.outbound.rendering import (
    RenderedMessage,
    render_board,
    render_card,
    render_console,
)
from host.telegram.outbound.shown_message import ShownMessage
from host.telegram.services import BotServices
from messages.translator import translator_for
from messages.ui.panel import Line
from messages.ui.tv import Chart

logger = logging.getLogger(__name__)

SILENCE_SECONDS = 300
# A repost costs one call more than an edit. This keeps a game under 1.2 calls a move.
MOVES_BETWEEN_REPOSTS = 10
_MOST_ATTEMPTS = 12


class MessageSync:
    """A method that returns a bool says whether it has nothing left to try."""

    def __init__(self, services: BotServices, writer: ChatWriter, surface: Surface) -> None:
        self.surface = surface
        self.shown = ShownMessage.from_json(surface.delivery)
        self._is_board = surface.slot == BOARD
        self.is_card = not self._is_board and not surface.slot.startswith(CONSOLE)
        self._services, self._writer = services, writer
        self._place = Place(writer.chat, surface.thread)
        self._is_stale = surface.wanted > surface.settled
        if self.shown.chat != writer.chat:
            # It is new, or its group has become a supergroup, where the old ids mean nothing.
            self.shown = ShownMessage(writer.chat, recapped=self.shown.recapped)

    @property
    def updated_surface(self) -> Surface:
        settled = self.surface.wanted - 1 if self._is_stale else self.surface.wanted
        return replace(self.surface, settled=settled, delivery=self.shown.as_json())

    def ask_repost(self, job: Repost) -> None:
        is_in_sight = job.below is not None and (self.shown.message or 0) > job.below
        if not (self.is_card or is_in_sight or (job.if_forgotten and not self._is_silent())):
            self.shown.ask_repost()

    def catch_up(self) -> None:
        if self.shown.is_stranded:
            self.shown.ask_repost()
        self._is_stale |= self.shown.digest == ""

    async def sync(self) -> None:
        if not (self._is_stale or self.shown.repost_asked):
            return
        if self.shown.retry_at > clock.now():
            self._writer.come_back(self.shown.retry_at)
            return
        party = await load_party(self._services, self.surface)
        if party is None:
            self._is_stale = self.shown.repost_asked = False
            return
        if self._is_board and not await self._leave_recap(party):
            return
        rendered = self._render(party)
        show = self._post if self._needs_post(party, rendered) else self._edit
        if await show(party, rendered):
            if self._is_board and self.shown.digest == rendered.digest:
                await self._services.parties.shown(party.id, party.version)
            self._is_stale = not await self._send_chart(party)

    async def retire_old_copy(self) -> None:
        if not self.shown.to_retire or not self._writer.allows(Urgency.MOVE):
            return
        old = self.shown.to_retire[0]
        if self._place.is_group and (party := await load_party(self._services, self.surface)):
            # Not deleted, since somebody may be typing a reply to it.
            moved = translator_for(party.language)("tg-board-moved")
            result = await self._writer.edit(old, escape(moved, quote=False), [])
        else:
            result = await self._writer.delete(old)
        if result not in TRANSIENT:
            del self.shown.to_retire[0]
        if self.shown.to_retire:
            self._writer.come_back()

    def _render(self, party: Party) -> RenderedMessage:
        viewer = self.surface.viewer
        if self._is_board or viewer is None:
            return render_board(party, viewer, self._services.client)
        return render_card(party, viewer) if self.is_card else render_console(party, viewer)

    async def _leave_recap(self, party: Party) -> bool:
        """Give the board's message to the game that was archived, so that the next gets its own."""
        shown, previous = self.shown, party.state.previous_game
        if previous and shown.message is not None and shown.version < party.state.first_version:
            archived = await _load_if_readable(self._services, previous)
            if archived is not None and shown.version <= archived.version:
                if not await self._edit(archived, self._render(archived)):
                    return False
                if not await self._send_chart(archived):
                    return False
                shown.recap, shown.message, shown.next_repost = (previous, shown.message), None, 0
        if shown.recap and shown.recap[0] != previous and party.over:
            # An undo has brought that game back, and its picture is already in the chat.
            shown.to_retire.append(shown.recap[1])
            shown.recap, shown.recapped = None, party.state.first_version
        return True

    def _needs_post(self, party: Party, rendered: RenderedMessage) -> bool:
        shown, recent, place = self.shown, self._services.recent, self._place
        if self.is_card:
            is_owed = shown.message is None and shown.dealt != party.state.first_version
            return is_owed and bool(rendered.keys)
        if shown.repost_asked or self._has_new_join_request(party):
            return True
        # A player's phone must not buzz unless they asked, so only a board comes back by itself.
        if shown.message is None:
            return self._is_board or shown.digest is None
        if not place.is_group and recent.is_typed_below(place.chat, party.id, shown.message):
            return shown.digest != rendered.digest
        if not self._is_board:
            return False
        if party.state.reposts > shown.reposts:
            return True
        if party.version == shown.version or party.version < shown.next_repost:
            return False
        return recent.is_buried(place, shown.message) or (place.is_group and self._is_silent())

    def _has_new_join_request(self, party: Party) -> bool:
        """An edit makes no sound, and only an MC's own screen can let somebody in."""
        is_new = any(person not in self.shown.asking_in for person in _asking_in(party))
        return is_new and not self.is_card and party.is_mc(self.surface.viewer or "")

    def _is_silent(self) -> bool:
        return clock.now() - self.shown.at > SILENCE_SECONDS

    async def _edit(self, party: Party, rendered: RenderedMessage) -> bool:
        shown = self.shown
        if shown.message is None or shown.digest == rendered.digest:
            return True
        counters = party.version, party.state.urgent_redraws
        has_moved = (shown.version, shown.urgent_redraws) != counters or party.over
        if not self._writer.allows(Urgency.MOVE if has_moved else Urgency.COSMETIC):
            return False
        result = await self._writer.edit(shown.message, rendered.html, rendered.keys)
        if result is CallFailure.DELETED:
            shown.message = None
            self._writer.come_back()
            return False
        if isinstance(result, CallFailure) and result is not CallFailure.UNCHANGED:
            shown.digest = ""
            return await self._gives_up(party, result)
        self._note_delivery(party, rendered)
        return True

    async def _post(self, party: Party, wanted: RenderedMessage) -> bool:
        shown, viewer, rendered = self.shown, self.surface.viewer, wanted
        if not self._writer.allows(Urgency.MOVE):
            return False
        if self.is_card and viewer in party.state.open_cards:
            # Opened on a copy that we never heard had arrived. A new message shows on the lock
            # screen, so it goes out closed and is opened by an edit.
            assert viewer is not None
            rendered = render_card(party, viewer, closed=True)
            self._writer.come_back()
        result = await self._writer.post(
            self._place.thread,
            to_html(rendered.lines, rendered.mention),
            rendered.keys,
            # Otherwise a console is posted to a phone that is already in hand.
            silent=not (self._is_board or self.is_card or self._has_new_join_request(party)),
        )
        if result not in TRANSIENT:
            shown.dealt, shown.digest = party.state.first_version, shown.digest or ""
            shown.asking_in = _asking_in(party)
        if isinstance(result, CallFailure):
            return await self._gives_up(party, result)
        if shown.message is not None:
            shown.to_retire.append(shown.message)
            self._writer.come_back()
            if not shown.repost_asked and party.state.reposts == shown.reposts:
                shown.next_repost = party.version + MOVES_BETWEEN_REPOSTS
        shown.message, shown.repost_asked = result.id, False
        self._services.recent.track(shown.chat, result.id)
        self._note_delivery(party, rendered)
        return rendered is wanted

    def _note_delivery(self, party: Party, rendered: RenderedMessage) -> None:
        shown = self.shown
        shown.digest, shown.at, shown.attempts = rendered.digest, clock.now(), 0
        shown.version, shown.urgent_redraws = party.version, party.state.urgent_redraws
        shown.reposts, shown.is_stranded = party.state.reposts, False

    async def _gives_up(self, party: Party, failure: CallFailure) -> bool:
        """If so, the next change tries again, as does the news that the chat has reopened."""
        shown = self.shown
        if failure in TRANSIENT:
            return False
        is_shut = failure in (CallFailure.FORBIDDEN, CallFailure.TOPIC_CLOSED)
        if is_shut and self._is_board and not shown.is_stranded:
            if self._place.is_group and not party.over:
                await self._open_mc_consoles(party)
            shown.is_stranded = True
        if failure is CallFailure.TOPIC_CLOSED and shown.attempts < _MOST_ATTEMPTS:
            # This topic waits alone: the group's other topics may be open.
            shown.attempts += 1
            shown.retry_at = clock.now() + backoff(shown.attempts)
            self._writer.come_back(shown.retry_at)
            return False
        shown.repost_asked = False
        return True

    async def _open_mc_consoles(self, party: Party) -> None:
        """The room must not be stuck because its group is: the MCs can carry on in private."""
        notice = text_jobs([Line(translator_for(party.language)("tg-stranded"))])
        for mc in party.mcs:
            if (chat := number_of(mc)) is not None:
                items = outbox_items(Place(chat), [*notice, Repost(party.id)], party.id)
                await self._services.outbox.open_console(Place(chat).channel, party.id, mc, items)

    async def _send_chart(self, party: Party) -> bool:
        """Send a finished game's picture, once for each ending."""
        shown = self.shown
        if not (self._is_board and party.over):
            # An ending that was taken back must not use up the true one's picture.
            shown.recapped = None
            return True
        if shown.recapped != party.state.first_version and (chart := screens.chart(party)):
            if not self._writer.allows(Urgency.MOVE):
                return False
            png = await asyncio.to_thread(_draw, chart)
            result = await self._writer.send_picture(self._place.thread, png, chart.title)
            # After a timeout it has probably arrived, and no picture is better than two.
            if isinstance(result, CallFailure) and result is not CallFailure.TIMED_OUT:
                # Once given up, it is tried again when the board is next drawn.
                return result is not CallFailure.UNAVAILABLE or self._writer.keeps_failing
        shown.recapped = party.state.first_version
        return True


def _asking_in(party: Party) -> list[str]:
    return [request.person for request in party.state.join_requests.values()]


async def load_party(services: BotServices, surface: Surface) -> Party | None:
    if surface.party_id is None or surface.revision is None:
        return None
    return await _load_if_readable(services, surface.party_id, surface.revision)


async def _load_if_readable(
    services: BotServices, party_id: str, revision: int | None = None
) -> Party | None:
    try:
        return await services.parties.load(party_id, revision)
    except UnreadablePartyError as error:
        logger.warning("A message cannot be drawn: %s", error)
        return None


def _draw(chart: Chart) -> bytes:
    # Pillow is loaded by the first recap, off the event loop, and not at every start.
    from host.party.views.chart import draw_png

    return draw_png(chart)
