"""Handles what people write or say to the bot. It returns once the effect is in the database."""

import logging
import re
from contextlib import suppress

from cachetools import LRUCache
from telegram import Bot, Message, Update
from telegram.error import TelegramError

from host.party.actions import Outcome, Reply, Typed, Verb
from host.party.party import Party
from host.party.state import Phase
from host.store.errors import StoreError
from host.telegram.inbound.commands import CommandLine, CommandRunner, welcome
from host.telegram.inbound.photos import picture_in, queue_photo
from host.telegram.inbound.update_context import FailedActionError, UpdateContext
from host.telegram.inbound.voice_notes import queue_note
from host.telegram.markup import command_key, read_button
from host.telegram.recent import CACHE_SIZE, Cooldown
from host.telegram.services import BotServices
from host.telegram.tasks import TaskSet
from messages.understanding.reader import read_game_choice

logger = logging.getLogger(__name__)

# A group's rate limit leaves two calls a minute for this.
_SECONDS_BETWEEN_APOLOGIES = 31


class MessageHandler:
    def __init__(self, services: BotServices, follow_ups: TaskSet) -> None:
        self._follow_ups = follow_ups
        self._group_apologies = Cooldown(_SECONDS_BETWEEN_APOLOGIES / services.pace)
        self._private_apologies = Cooldown(1 / services.pace)
        self._text_hashes: LRUCache[str, int] = LRUCache(CACHE_SIZE)
        self._albums: LRUCache[str, bool] = LRUCache(CACHE_SIZE)

    async def handle(self, context: UpdateContext, update: Update) -> None:
        message = update.message or update.edited_message
        if message is None:
            return
        context.services.recent.saw(context.place, message.id)
        is_edit = update.message is None
        # Only one photo of an album has the caption, and so the mention.
        if not (_is_for_us(context, message) or self._is_in_our_album(message)):
            return
        if message.media_group_id is not None:
            self._albums[message.media_group_id] = True
        if not self._is_news(context, message, is_edit):
            return
        try:
            if not await context.is_answered():
                await _route(context, message, is_edit)
        except StoreError as error:
            if context.has_acted:
                logger.warning("A message's answer was not recorded: %s", error)
            else:
                text = (
                    error.text if isinstance(error, FailedActionError) else context.explain(error)
                )
                self._follow_ups.start(self._apologise(context, text))

    def _is_in_our_album(self, message: Message) -> bool:
        return message.media_group_id in self._albums and picture_in(message) is not None

    def _is_news(self, context: UpdateContext, message: Message, is_edit: bool) -> bool:
        """Not an edit that leaves the text alone, nor one that turns chat into a command."""
        before = self._text_hashes.get(context.message_key)
        self._text_hashes[context.message_key] = hash(message.text)
        if not is_edit:
            return True
        if not message.text or before == hash(message.text):
            return False
        return before is not None or CommandLine.read(message.text) is None

    async def _apologise(self, context: UpdateContext, text: str) -> None:
        """The one message that does not go through the database."""
        place = context.place
        apologies = self._group_apologies if place.is_group else self._private_apologies
        if apologies.passes(place.chat):
            with suppress(TelegramError):
                await context.services.client.send_message(
                    place.chat, text, message_thread_id=place.thread or None
                )


def _is_for_us(context: UpdateContext, message: Message) -> bool:
    client = context.services.client
    is_machine = message.sender_chat or (message.from_user and message.from_user.is_bot)
    has_content = message.text or message.voice or picture_in(message)
    if (is_machine and not context.origin.anonymous) or not has_content:
        return False
    if command := CommandLine.read(message.text or ""):
        return command.is_for(client.username)
    if not context.place.is_group or _mention(client).search(message.text or message.caption or ""):
        return True
    # In a topic, every message claims to answer the topic's opening one.
    answered = message.reply_to_message
    if answered is None or answered.from_user is None or answered.forum_topic_created:
        return False
    return answered.from_user.id == client.id


def _mention(client: Bot) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)@{client.username}\b[,:]?", re.IGNORECASE)


async def _route(context: UpdateContext, message: Message, is_edit: bool) -> None:
    party = await context.party()
    await context.choose_language(party)
    if command := CommandLine.read(message.text or ""):
        if not is_edit:
            await _run_command(context, party, command)
        elif not context.is_outsider(party):
            await context.say(context.tr("tg-edited-command"))
    elif context.origin.anonymous:
        await context.say(context.tr("tg-anonymous"))
    elif message.voice:
        await queue_note(context, party, message.voice)
    elif picture_in(message):
        caption = _mention(context.services.client).sub("", message.caption or "")
        seen = _version_replied_to(message, party) if party else None
        await queue_photo(context, party, message, caption, seen)
    else:
        await _read_sentence(context, party, message, is_edit)


async def _run_command(context: UpdateContext, party: Party | None, command: CommandLine) -> None:
    runner, tr = CommandRunner(context, party), context.tr
    party_id = party.id if party else None
    if command.name not in context.menu:
        # In a group, a bare command may be another bot's.
        if not context.place.is_group:
            await context.say(tr("tg-unknown-command"))
    elif context.origin.anonymous and runner.needs_a_person(command.name):
        key = command_key(tr("tg-anonymous-button"), command.name, command.text)
        await context.say(tr("tg-anonymous-command"), [[key]])
    elif context.origin.anonymous or runner.is_allowed(command.name):
        reply = await runner.run(command.name, command.text)
        await context.answer(party_id, reply, with_board=command.name == Verb.UNDO)
    else:
        await context.answer(party_id, Reply(Outcome.STRANGER))


async def _read_sentence(
    context: UpdateContext, party: Party | None, message: Message, is_edit: bool
) -> None:
    text = _mention(context.services.client).sub("", message.text or "").strip()
    reply = None
    if party is not None and party.phase is not Phase.CLOSED:
        context.expect_board(party.id)
        seen = _version_replied_to(message, party)
        typed = Typed(text, seen=seen, message=context.message_key, edited=is_edit)
        reply = await context.act(party.id, typed)
        if not (party.over and reply.outcome in (Outcome.BANTER, Outcome.STRANGER)):
            await context.answer(party.id, reply, with_board=True)
            return
    if game := read_game_choice(text, context.language, context.services.parties.presenters):
        await context.answer(None, await CommandRunner(context, party).run(game, ""))
    elif party is not None and reply is not None:
        await context.answer(party.id, reply, with_board=True)
    elif context.unreadable:
        await context.answer(None, context.no_game())
    else:
        await context.send([welcome(context)])


def _version_replied_to(message: Message, party: Party) -> int | None:
    answered = message.reply_to_message
    rows = answered.reply_markup.inline_keyboard if answered and answered.reply_markup else ()
    buttons = (read_button(str(button.callback_data)) for row in rows for button in row)
    # A card's buttons carry no version.
    return next((b[1].version for b in buttons if b and b[0] == party.id), None) or None
