"""Handles what happens to a chat: the bot is added, somebody leaves, a group is upgraded."""

from dataclasses import replace

from telegram import Chat, ChatMember, ChatMemberUpdated, Update

from host.party.actions import Command, Outcome, Verb
from host.store.errors import StoreError
from host.telegram.addresses import name_of
from host.telegram.inbound.commands import welcome
from host.telegram.inbound.update_context import UpdateContext
from host.telegram.outbound.jobs import CatchUp, Job

_PRESENT = (ChatMember.MEMBER, ChatMember.ADMINISTRATOR, ChatMember.RESTRICTED)


async def handle_chat_event(context: UpdateContext, update: Update) -> bool:
    """False if the update is no such event."""
    message, place, outbox = update.message, context.place, context.services.outbox
    if update.my_chat_member:
        await _bot_status_changed(context, update.my_chat_member)
    elif message is None:
        return False
    elif message.left_chat_member:
        if not message.left_chat_member.is_bot:
            await _member_left(context)
    elif message.migrate_to_chat_id:
        await outbox.rename(place.channel, name_of(message.migrate_to_chat_id))
    elif message.migrate_from_chat_id:
        await outbox.rename(name_of(message.migrate_from_chat_id), place.channel)
    elif message.forum_topic_reopened is not None:
        await context.send([CatchUp()])
    else:
        return False
    return True


async def _bot_status_changed(context: UpdateContext, change: ChatMemberUpdated) -> None:
    if change.new_chat_member.status not in _PRESENT or change.chat.type == Chat.CHANNEL:
        return
    jobs: list[Job] = [CatchUp()]
    is_added = context.place.is_group and change.old_chat_member.status not in _PRESENT
    if is_added and all(party.over for party in await context.parties_here()):
        # A bare /start may never reach a bot in a group, so the first step is a button.
        await context.choose_language(None)
        jobs.append(welcome(context))
    await context.send(jobs)


async def _member_left(context: UpdateContext) -> None:
    for party_id in filter(None, (board.party_id for board in await context.boards())):
        # One update may concern a game in each topic, and each needs its own receipt.
        origin = replace(context.origin, receipt=f"{context.origin.receipt}:{party_id}")
        reply = await UpdateContext(context.services, origin).act(party_id, Command(Verb.DEPART))
        if reply.outcome is Outcome.FAILED:
            raise StoreError("a departure was not recorded")
