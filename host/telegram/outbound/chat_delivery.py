"""One delivery to one chat: it makes the most pressing call, and says when the next is due.

One call at a time is what lets chats take turns when the bot as a whole is short of calls.
"""

import logging
from collections.abc import Awaitable

from host import clock
from host.store.errors import StoreError
from host.store.leases import Claim, DeliveryResult
from host.store.surfaces import JOB
from host.telegram.addresses import name_of
from host.telegram.outbound.chat_writer import ChatWriter
from host.telegram.outbound.job_queue import JobQueue
from host.telegram.outbound.message_sync import MessageSync
from host.telegram.outbound.rate_limit import ChatRateLimit, Urgency
from host.telegram.services import BotServices

logger = logging.getLogger(__name__)


async def deliver(services: BotServices, chat: int, claim: Claim) -> DeliveryResult:
    rate_limit = ChatRateLimit(chat < 0, services.pace, **claim.budget)
    writer = ChatWriter(services.client, chat, rate_limit)
    surfaces = sorted(claim.surfaces, key=lambda surface: surface.slot)
    syncs = [MessageSync(services, writer, s) for s in surfaces if not s.slot.startswith(JOB)]
    # Whatever is posted last is what the person sees, and that should be the board.
    syncs.sort(key=lambda sync: not sync.is_card)
    jobs = JobQueue(services, writer, [s for s in surfaces if s.slot.startswith(JOB)], syncs)

    # A group is waiting for its board. In private, the board goes below the answers.
    boards = [sync.sync for sync in syncs]
    first = [*boards, jobs.send_answer] if rate_limit.is_group else [jobs.send_answer, *boards]
    for step in (*first, *(sync.retire_old_copy for sync in syncs), jobs.tidy, jobs.react):
        await _guarded(step(), writer)
    if writer.migrated_to is not None:
        await _guarded(services.outbox.rename(claim.channel, name_of(writer.migrated_to)), writer)

    updated = ((sync.updated_surface, sync.surface) for sync in syncs)
    return DeliveryResult(
        claim.channel,
        rate_limit.as_json(),
        writer.called_at,
        writer.due_at,
        rate_limit.ready_at(Urgency.MOVE, clock.now()),
        [*(after for after, before in updated if after != before), *jobs.changed],
        jobs.done,
    )


async def _guarded(step: Awaitable[None], writer: ChatWriter) -> None:
    """One step's failure must not lose what the others have done."""
    try:
        await step
    except StoreError as error:
        logger.warning("A message waits for the database: %s", error)
        writer.come_back(clock.now() + 1)
    except Exception:
        logger.exception("A message could not be prepared")
