"""A tap is acted on, committed, and only then answered. The answer costs the chat nothing."""

import logging
from dataclasses import replace

from telegram.error import TelegramError

from host.party.actions import Outcome, Reply, Tap
from host.party.outbox import StoreError
from host.telegram.api import Fault, fault_of
from host.telegram.commands import Commands
from host.telegram.context import Context
from host.telegram.errands import Discard, Errand, Verify, letters
from host.telegram.exchange import Exchange
from host.telegram.markup import MAX_POPUP, fit, read_button
from host.telegram.tasks import Tasks
from host.telegram.updates import Commanded, Tapped, read_command

logger = logging.getLogger(__name__)

_ANSWER_ATTEMPTS = 2


class Taps:
    def __init__(self, context: Context, afterwards: Tasks) -> None:
        self._context = context
        self._afterwards = afterwards

    async def handle(self, exchange: Exchange, tapped: Tapped) -> None:
        link = None
        try:
            if button := read_button(tapped.data):
                party_id, tap = button
                reply = await self._play(exchange, party_id, tap)
                if reply.open_private and exchange.place.is_group:
                    link = self._context.api.start_link(party_id)
            else:
                reply = await self._command(exchange, tapped.data)
        except StoreError as error:
            logger.warning("A tap was not recorded: %s", error)
            reply = Reply(Outcome.FAILED, exchange.tr("tg-not-recorded"), alert=True)
        except Exception:
            logger.exception("A tap could not be handled")
            reply = Reply(Outcome.FAILED, exchange.tr("tg-not-recorded"), alert=True)
        self._afterwards.start(self._answer(tapped.query, reply, link))

    async def _play(self, exchange: Exchange, party_id: str, tap: Tap) -> Reply:
        origin, parties = exchange.origin, self._context.parties
        if not origin.has_language and (party := await parties.load(party_id, revision=0)):
            exchange.speak(party.language)
        reply = await exchange.act(party_id, tap)
        try:
            await exchange.post(exchange.enclosures(party_id, reply))
            is_here = reply.open_private and not origin.place.is_group
            if is_here and (party := await parties.load(party_id)):
                await exchange.open_console(party, origin.message)
        except StoreError as error:
            # The action itself stands, so the answer must not say otherwise.
            logger.warning("A tap's follow-up was not recorded: %s", error)
        is_silent = reply.outcome in (Outcome.STRANGER, Outcome.NEEDS_MC, Outcome.FAILED)
        if not is_silent and self._context.sightings.verify(origin.place.chat, origin.message):
            self._afterwards.start(self._see_to(exchange, Verify(origin.message)))
        return reply

    async def _command(self, exchange: Exchange, data: str) -> Reply:
        origin = exchange.origin
        # The button works once for each person, however many times they tap it.
        receipt = f"{origin.place.channel}:{origin.message}:{origin.person.id}"
        command = read_command(origin, data, self._context.api.username)
        exchange = Exchange(self._context, replace(origin, receipt=receipt))
        if await exchange.is_answered():
            return Reply(Outcome.REPEATED)
        party = await exchange.party()
        await exchange.choose_language(party)
        commands = Commands(exchange, party)
        if not isinstance(command, Commanded) or command.name not in exchange.menu:
            return Reply(Outcome.GONE, exchange.tr("tg-old-button"))
        if not commands.is_open_to_them(command.name):
            return Reply(Outcome.STRANGER, exchange.tr("tg-players-only"))
        reply = await commands.run(command.name, command.text)
        if reply.outcome is Outcome.DONE:
            if party is not None:
                await exchange.post(exchange.enclosures(party.id, reply))
            self._afterwards.start(self._see_to(exchange, Discard(origin.message)))
        return reply

    async def _see_to(self, exchange: Exchange, errand: Errand) -> None:
        try:
            await self._context.surfaces.post(letters(exchange.place, [errand]))
        except StoreError as error:
            logger.warning("An old message keeps its buttons: %s", error)

    async def _answer(self, query: str, reply: Reply, link: str | None) -> None:
        for _ in range(_ANSWER_ATTEMPTS):
            try:
                await self._context.api.call(
                    "answerCallbackQuery",
                    callback_query_id=query,
                    text=fit(reply.text, MAX_POPUP) or None,
                    show_alert=((reply.alert or reply.secret) and not link) or None,
                    url=link,
                )
                return
            except TelegramError as error:
                if fault_of(error) not in (Fault.AWAY, Fault.TIMED_OUT):
                    return
        logger.warning("A tap could not be answered")
