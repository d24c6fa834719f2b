"""A tap is acted on, committed, and only then answered. The answer costs the chat nothing."""

import logging
from dataclasses import replace

from telegram import CallbackQuery
from telegram.error import TelegramError

from host.party.actions import Outcome, Reply, Tap
from host.party.codes import PartyCode
from host.party.state import Phase
from host.store.errors import StoreError
from host.telegram.client import TRANSIENT, classify, start_link
from host.telegram.inbound.commands import CommandLine, CommandRunner
from host.telegram.inbound.update_context import UpdateContext
from host.telegram.markup import MAX_POPUP, fit, read_button
from host.telegram.outbound.jobs import DeleteMessage, Job, StripButtons, outbox_items
from host.telegram.recent import Cooldown
from host.telegram.tasks import TaskSet

logger = logging.getLogger(__name__)

_ANSWER_ATTEMPTS = 2
_TAP_LIFETIME_SECONDS = 150
"""How long Telegram keeps delivering one."""


class TapHandler:
    def __init__(self, follow_ups: TaskSet) -> None:
        self._follow_ups = follow_ups
        self._queries = Cooldown(_TAP_LIFETIME_SECONDS)

    async def handle(self, context: UpdateContext, query: CallbackQuery) -> None:
        if not self._queries.passes(query.id):
            return
        link = None
        try:
            if button := read_button(query.data or ""):
                party_id, tap = button
                reply = await self._play(context, party_id, tap)
                if reply.open_private and context.place.is_group:
                    link = start_link(context.services.client, party_id)
            else:
                reply = await self._run_command(context, query.data or "")
        except StoreError as error:
            reply = Reply(Outcome.FAILED, context.explain(error), alert=True)
        except Exception:
            logger.exception("A tap could not be handled")
            reply = Reply(Outcome.FAILED, context.tr("tg-not-recorded"), alert=True)
        self._follow_ups.start(_answer(query, reply, link))

    async def _play(self, context: UpdateContext, party_id: str, tap: Tap) -> Reply:
        origin, services = context.origin, context.services
        if not origin.has_language and (
            party := await services.parties.load_any_revision(party_id)
        ):
            context.use_language(party.language)
        reply = await context.act(party_id, tap)
        try:
            await context.post(context.attachments(party_id, reply))
            is_private_step = reply.open_private and not origin.place.is_group
            if is_private_step and (party := await services.parties.load(party_id)):
                await context.open_console(party, origin.message)
        except StoreError as error:
            # The action itself stands, so the answer must not say otherwise.
            logger.warning("A tap's follow-up was not recorded: %s", error)
        is_free = reply.outcome in (Outcome.STRANGER, Outcome.NEEDS_MC, Outcome.FAILED)
        # A reminder keeps its buttons for the next guest.
        is_free |= reply.outcome is Outcome.DONE and tap.code.startswith(PartyCode.RSVP)
        if not is_free and services.recent.track(origin.place.chat, origin.message):
            self._follow_ups.start(_tidy(context, StripButtons(origin.message), party_id))
        return reply

    async def _run_command(self, context: UpdateContext, data: str) -> Reply:
        origin = context.origin
        # The button works once for each person, however many times they tap it.
        receipt = f"{context.message_key}:{origin.person.id}"
        context = UpdateContext(context.services, replace(origin, receipt=receipt))
        if await context.is_answered():
            return Reply(Outcome.REPEATED)
        party = await context.party()
        await context.choose_language(party)
        runner, command = CommandRunner(context, party), CommandLine.read(data)
        if command is None or command.name not in context.menu:
            return Reply(Outcome.GONE, context.tr("tg-old-button"))
        if not runner.is_allowed(command.name):
            return Reply(Outcome.STRANGER, context.tr("tg-players-only"))
        reply = await runner.run(command.name, command.text)
        if reply.outcome is Outcome.DONE:
            if party is not None:
                await context.post(context.attachments(party.id, reply))
            self._follow_ups.start(_tidy(context, DeleteMessage(origin.message)))
        return reply


async def _tidy(context: UpdateContext, job: Job, party_id: str | None = None) -> None:
    """Queue a job on the tapped message, unless that is a finished game's recap."""
    try:
        party = await context.services.parties.load(party_id) if party_id else None
        if party is None or not (party.over and party.phase is Phase.PLAYING):
            await context.services.outbox.post(outbox_items(context.place, [job]))
    except StoreError as error:
        logger.warning("An old message keeps its buttons: %s", error)


async def _answer(query: CallbackQuery, reply: Reply, link: str | None) -> None:
    is_alert = (reply.alert or reply.secret) and not link
    for _ in range(_ANSWER_ATTEMPTS):
        try:
            await query.answer(fit(reply.text, MAX_POPUP) or None, is_alert or None, link)
            return
        except TelegramError as error:
            if classify(error) not in TRANSIENT:
                return
    logger.warning("A tap could not be answered")
