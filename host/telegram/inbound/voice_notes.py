"""Voice notes. Each waits in the outbox, under a channel of its own.

So its update can be confirmed at once, nobody's tap waits behind it, and a restart still hears it.
Only Telegram's id for the file is stored, never the audio.
"""

import asyncio
import logging
import warnings
from dataclasses import asdict, replace
from typing import Any

from telegram import Bot, Voice
from telegram.error import InvalidToken, TelegramError

from host import clock
from host.party.actions import Outcome, Reply
from host.party.party import Party
from host.party.voice_notes import act_on_note, refuse_note
from host.store.errors import StoreError, UnreadablePartyError
from host.store.leases import Claim, DeliveryResult
from host.store.outbox import OutboxItem
from host.telegram.client import TRANSIENT, classify, in_seconds, seconds_to_wait
from host.telegram.inbound.origin import Origin
from host.telegram.inbound.update_context import UpdateContext
from host.telegram.services import BotServices

logger = logging.getLogger(__name__)

_QUEUE = "tg-note:"
_DOWNLOAD_SECONDS = 20
_DOWNLOAD_ATTEMPTS = 3
_LONGEST_PAUSE = 5


async def queue_note(context: UpdateContext, party: Party | None, note: Voice) -> None:
    services, origin = context.services, context.origin
    with warnings.catch_warnings(action="ignore"):
        seconds = in_seconds(note.duration)
    if party is not None and context.is_outsider(party):
        await context.answer(party.id, Reply(Outcome.STRANGER))
    elif refusal := refuse_note(services.listener, context.language, seconds, note.file_size):
        await context.say(refusal.text)
    elif party is None:
        await context.say(context.no_game().text)
    else:
        # What was heard is quoted where the room can read it, so in the room's language.
        origin = replace(origin, person=replace(origin.person, language=context.language))
        job = {"origin": asdict(origin), "file": note.file_id, "version": party.version}
        item = OutboxItem(_QUEUE + origin.receipt, 0, job, party.id)
        await services.outbox.post([item], f"{origin.receipt}:note")


async def hear_queued_note(services: BotServices, claim: Claim) -> DeliveryResult:
    result = DeliveryResult(claim.channel, claim.budget)
    for row in claim.surfaces if claim.channel.startswith(_QUEUE) else ():
        assert row.party_id is not None
        try:
            # A job whose JSON is damaged comes empty.
            if row.delivery:
                await _hear(services, row.party_id, row.delivery)
            result.removed.append(row.id)
        except UnreadablePartyError:
            result.removed.append(row.id)
        except StoreError:
            result.due_at = clock.now() + 1
    return result


async def _hear(services: BotServices, party_id: str, job: dict[str, Any]) -> None:
    origin = Origin.from_json(job["origin"])
    context = UpdateContext(services, origin)
    audio = await _download(services.client, job["file"])
    if audio is None:
        reply = Reply(Outcome.REFUSED, context.tr("tg-note-lost"))
    else:
        context.expect_board(party_id)
        reply = await act_on_note(
            services.parties,
            services.listener,
            party_id,
            origin.person,
            audio,
            version=job["version"],
            shared=origin.place.is_group,
            receipt=origin.receipt,
        )
    if reply.outcome is Outcome.BANTER:
        # It may be a move that was misheard, so even a group is told what was heard.
        reply = replace(reply, outcome=Outcome.REFUSED)
    await context.answer(party_id, reply, with_board=True)


async def _download(client: Bot, file_id: str) -> bytes | None:
    """A server in `--local` mode names a file on its disk, which the library reads."""
    for attempt in range(1, _DOWNLOAD_ATTEMPTS + 1):
        try:
            file = await client.get_file(file_id, read_timeout=_DOWNLOAD_SECONDS)
            return bytes(await file.download_as_bytearray(read_timeout=_DOWNLOAD_SECONDS))
        except (OSError, InvalidToken):
            # The library reports every 404 as a bad token.
            logger.warning(
                "A voice note is out of reach. A self-hosted Bot API server must run with --local,"
                " and its files must be readable here at the same path."
            )
            break
        except TelegramError as error:
            if classify(error) not in TRANSIENT or attempt == _DOWNLOAD_ATTEMPTS:
                logger.warning("A voice note could not be fetched: %s", type(error).__name__)
                break
            await asyncio.sleep(min(seconds_to_wait(error, attempt - 1), _LONGEST_PAUSE))
    return None
