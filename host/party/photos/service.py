"""What the adapters call to add a photo to a party, and to read one."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterable, Iterator
from contextlib import contextmanager
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from prometheus_client import Counter

from host.party.actions import Action, Outcome, Person, Reply
from host.party.handlers.photos import objection
from host.party.party import Party
from host.party.photos.decoder import decode
from host.party.photos.formats import (
    SIGNATURE_BYTES,
    PhotoFault,
    PhotoRefusedError,
    format_of,
    require_size,
)
from host.party.photos.state import Destination, SentPhoto
from host.party.service import PartyService
from host.store import photos
from host.store.photos import NewPhoto, PhotosFullError, PhotoSize
from messages.translator import translator_for

logger = logging.getLogger(__name__)

PHOTOS = Counter("party_photos", "Photos sent, by what became of them", ["outcome"])

QUEUE_PLACES = 24
PLACES_FOR_ONE_PARTY = 12
"""So one room's slow uploads leave places for the others."""
ARRIVAL_SECONDS = 120
_INTAKE_BYTES_A_SECOND = 100_000_000
"""For all photos together. Read as fast as they can come, they would hold up the moves."""


class PhotoService:
    """A photo holds a place in the queue from its first byte, and waits there in a nameless file.

    One is decoded at a time.
    """

    def __init__(self, parties: PartyService, megabytes: int) -> None:
        self._parties = parties
        self._megabytes = megabytes
        self._queue: list[str] = []
        """The party of each photo that holds a place."""
        self._intake = asyncio.Lock()
        self._decoder = asyncio.Lock()

    def has_place_for(self, party_id: str) -> bool:
        queue = self._queue
        return len(queue) < QUEUE_PLACES and queue.count(party_id) < PLACES_FOR_ONE_PARTY

    def refusal(self, party: Party, person: Person, version: int, size: int) -> Reply | None:
        """The answer to a file that is not worth reading, from the size that is declared."""
        if refusal := objection(party, person.id, version, translator_for(person.language)):
            return refusal
        try:
            if not self._megabytes:
                raise PhotoRefusedError(PhotoFault.OFF)
            require_size(size)
        except PhotoRefusedError as error:
            return _explain(error, person.language)
        return None

    async def add(
        self,
        party_id: str,
        person: Person,
        chunks: AsyncIterable[bytes],
        destination: Destination,
        *,
        shared: bool = False,
        receipt: str | None = None,
    ) -> Reply:
        """`chunks` is read only once the photo has a place, and may raise PhotoRefusedError."""
        try:
            with self._place(party_id):
                small, large = await self._receive_and_decode(chunks)
            content = NewPhoto(secrets.token_urlsafe(9), small, large, self._megabytes * 10**6)
            action = Action(party_id, person, SentPhoto(content, destination), shared, receipt)
            reply = await self._parties.act(action)
        except PhotoRefusedError as error:
            return _explain(error, person.language)
        except PhotosFullError:
            logger.warning("Photos fill the %d MB that PHOTO_STORAGE_MB allows", self._megabytes)
            full = PhotoRefusedError(PhotoFault.FULL, limit=self._megabytes)
            return _explain(full, person.language)
        PHOTOS.labels(reply.outcome).inc()
        return reply

    async def read(self, party_id: str, photo_id: str, size: PhotoSize) -> bytes | None:
        """A JPEG file. None unless it is this party's."""
        work = partial(photos.read, party_id=party_id, photo_id=photo_id, size=size)
        return await self._parties.database.read(work)

    async def any_at_home(self, home: str) -> bool:
        return await self._parties.database.read(partial(photos.any_at_home, home=home))

    @contextmanager
    def _place(self, party_id: str) -> Iterator[None]:
        if not self.has_place_for(party_id):
            raise PhotoRefusedError(PhotoFault.BUSY)
        self._queue.append(party_id)
        try:
            yield
        finally:
            self._queue.remove(party_id)

    async def _receive_and_decode(self, chunks: AsyncIterable[bytes]) -> tuple[bytes, bytes]:
        try:
            with TemporaryFile(prefix="party-host-") as file:
                async with asyncio.timeout(ARRIVAL_SECONDS):
                    await self._write(chunks, file)
                async with self._decoder:
                    return await asyncio.to_thread(decode, file)
        except TimeoutError:
            raise PhotoRefusedError(PhotoFault.LOST) from None
        except OSError as error:
            logger.warning("A photo could not be handed to the decoder: %s", error)
            raise PhotoRefusedError(PhotoFault.BROKEN) from None

    async def _write(self, chunks: AsyncIterable[bytes], file: IO[bytes]) -> None:
        """It stops at the first chunk that shows the file to be too large, or no picture."""
        signature, size = b"", 0
        async for chunk in chunks:
            require_size(size := size + len(chunk))
            if len(signature) < SIGNATURE_BYTES:
                signature += chunk[:SIGNATURE_BYTES]
            if len(signature) >= SIGNATURE_BYTES:
                format_of(signature)
            async with self._intake:
                await asyncio.to_thread(file.write, chunk)
                await asyncio.sleep(len(chunk) / _INTAKE_BYTES_A_SECOND)
        format_of(signature)


def _explain(error: PhotoRefusedError, language: str) -> Reply:
    PHOTOS.labels(error.fault).inc()
    text = translator_for(language)(f"photo-fault-{error.fault}", **error.values)
    return Reply(Outcome.REFUSED, text, alert=True)
