"""Photos, and pictures sent as files. Each waits in the outbox, in its chat's own queue.

So no tap waits behind one, and a restart still fetches it. Its subject is chosen on arrival,
before the game moves on. Only Telegram's id for the file is queued.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import nullcontext
from dataclasses import asdict, replace
from typing import Any

from telegram import Document, Message, PhotoSize
from telegram.error import TelegramError

from host import clock
from host.party.actions import Outcome, Reply
from host.party.party import Party
from host.party.photos.buttons import PhotoButton, PhotoVerb
from host.party.photos.formats import PhotoFault, PhotoRefusedError, require_size
from host.party.photos.state import Destination
from host.party.photos.subjects import infer_destination
from host.store.errors import StoreError, UnreadablePartyError
from host.store.leases import Claim, DeliveryResult
from host.store.outbox import OutboxItem
from host.telegram.client import TRANSIENT, classify, seconds_to_wait
from host.telegram.inbound.origin import Origin
from host.telegram.inbound.update_context import UpdateContext
from host.telegram.markup import to_keys
from host.telegram.outbound.jobs import Job, Repost, outbox_items
from host.telegram.services import BotServices

logger = logging.getLogger(__name__)

PHOTO_QUEUE = "tg-photo:"
# Telegram's usual size. It may also offer one twice as wide, which we would only shrink.
_ENOUGH_PIXELS_A_SIDE = 1280
_SMALL_FILE_BYTES = 1_000_000
_DOWNLOAD_SECONDS = 35
_DOWNLOAD_ATTEMPTS = 3
_LONGEST_PAUSE = 5


def picture_in(message: Message) -> PhotoSize | Document | None:
    """Any file counts, since only its bytes say what it is. A GIF comes with a document too."""
    if not message.photo:
        return None if message.animation else message.document
    sizes = sorted(message.photo, key=lambda size: size.width * size.height)
    enough = (size for size in sizes if max(size.width, size.height) >= _ENOUGH_PIXELS_A_SIDE)
    return next(enough, sizes[-1])


async def queue_photo(
    context: UpdateContext, party: Party | None, message: Message, caption: str, seen: int | None
) -> None:
    picture = picture_in(message)
    assert picture is not None
    # The answer is where the room can read it, so in the room's language.
    person = replace(context.origin.person, language=context.language)
    if party is None or party.presenter.photos is None:
        # In a group, a picture that answers the bot may be mere chat.
        if not context.place.is_group:
            text = context.tr("photo-not-in-this-game") if party else context.no_game().text
            await context.say(text)
        return
    size = picture.file_size or 0
    if refusal := context.services.photos.refusal(party, person, party.version, size):
        await context.answer(party.id, refusal, with_board=True)
        return
    is_one_of_many = message.media_group_id is not None
    destination = infer_destination(party, person.id, caption, seen, is_one_of_many=is_one_of_many)
    job = {
        "origin": asdict(replace(context.origin, person=person)),
        "file": picture.file_id,
        "destination": asdict(destination),
    }
    item = OutboxItem(f"{PHOTO_QUEUE}{context.place.chat}", 0, job, party.id)
    await context.services.outbox.post([item], f"{context.origin.receipt}:photo")


class PhotoFetcher:
    def __init__(self, services: BotServices) -> None:
        self._services = services
        self._large_download = asyncio.Lock()
        """The library holds a whole file in memory, so large ones take turns."""

    async def deliver(self, claim: Claim) -> DeliveryResult:
        """One photo at a time, the oldest first."""
        result = DeliveryResult(claim.channel, claim.budget)
        if not claim.surfaces:
            return result
        row = min(claim.surfaces, key=lambda surface: surface.slot)
        assert row.party_id is not None
        if not self._services.photos.has_place_for(row.party_id):
            result.due_at = clock.now() + 1
            return result
        try:
            await self._add(row.party_id, row.delivery)
        except UnreadablePartyError:
            pass
        except StoreError:
            result.due_at = clock.now() + 1
            return result
        except Exception:
            # It would fail again, and hold up every photo behind it.
            logger.exception("A photo could not be handled")
        result.removed.append(row.id)
        result.due_at = clock.now() if len(claim.surfaces) > 1 else None
        return result

    async def _add(self, party_id: str, job: dict[str, Any]) -> None:
        origin = Origin.from_json(job["origin"])
        context = UpdateContext(self._services, origin)
        reply = await self._services.photos.add(
            party_id,
            origin.person,
            self._download(job["file"]),
            Destination(**job["destination"]),
            shared=origin.place.is_group,
            receipt=origin.receipt,
        )
        if reply.outcome is not Outcome.GONE:
            await _answer(context, party_id, reply)

    async def _download(self, file_id: str) -> AsyncIterator[bytes]:
        for attempt in range(1, _DOWNLOAD_ATTEMPTS + 1):
            try:
                content = await self._fetch(file_id)
            except OSError as error:
                # A server in `--local` mode names a file on its disk, which the library reads.
                logger.warning("A photo could not be read: %s", type(error).__name__)
                break
            except TelegramError as error:
                if classify(error) not in TRANSIENT or attempt == _DOWNLOAD_ATTEMPTS:
                    logger.warning("A photo could not be fetched: %s", type(error).__name__)
                    break
                await asyncio.sleep(min(seconds_to_wait(error, attempt - 1), _LONGEST_PAUSE))
            else:
                yield content
                return
        raise PhotoRefusedError(PhotoFault.LOST)

    async def _fetch(self, file_id: str) -> bytes:
        file = await self._services.client.get_file(file_id, read_timeout=_DOWNLOAD_SECONDS)
        require_size(file.file_size or 0)
        is_small = file.file_size is not None and file.file_size <= _SMALL_FILE_BYTES
        async with nullcontext() if is_small else self._large_download:
            return bytes(await file.download_as_bytearray(read_timeout=_DOWNLOAD_SECONDS))


async def _answer(context: UpdateContext, party_id: str, reply: Reply) -> None:
    panel = reply.panel
    first = PhotoButton.in_code(panel.rows[0][0].code) if panel and panel.rows else None
    if panel is None or first is None or first.verb != PhotoVerb.TAKE_OFF:
        await context.answer(party_id, reply, with_board=True)
        return
    # This one is no question: its button stays, and costs no later call to take away.
    jobs: list[Job] = [context.text(panel.text, to_keys(panel.rows, party_id, reply.version))]
    if not context.place.is_group:
        jobs.append(Repost(party_id))
    await context.post(outbox_items(context.place, jobs, party_id))
