"""Voice notes. Each waits in the senders' queue, under a channel of its own.

So its update can be confirmed at once, nobody's tap waits behind it, and a restart still hears it.
Only Telegram's id for the file is stored, never the audio.
"""

import time
from dataclasses import asdict, replace

from telegram.error import TelegramError

from host.party.actions import Outcome, Person, Reply
from host.party.outbox import Claim, DeliveryResult, Json, OutboxItem, StoreError
from host.party.party import Party
from host.party.voice_notes import act_on_note, refuse_note
from host.telegram.addresses import Place
from host.telegram.context import Context
from host.telegram.exchange import Exchange
from host.telegram.updates import Origin, Spoke

QUEUE = "tg-note:"


async def receive(exchange: Exchange, party: Party | None, note: Spoke) -> None:
    context, origin = exchange.context, exchange.origin
    if exchange.is_outsider(party):
        return
    if refusal := refuse_note(context.listener, exchange.language, note.seconds, note.size):
        await exchange.say(refusal.text)
    elif party is None:
        await exchange.say(exchange.no_game().text)
    else:
        # What was heard is quoted where the room can read it, so in the room's language.
        origin = replace(origin, person=replace(origin.person, language=exchange.language))
        job = {"origin": asdict(origin), "file": note.file, "version": party.version}
        letter = OutboxItem(QUEUE + origin.receipt, 0, job, party.id)
        await context.surfaces.post([letter], f"{origin.receipt}:note")


async def hear(context: Context, claim: Claim) -> DeliveryResult:
    settlement = DeliveryResult(claim.channel, claim.budget)
    for surface in claim.surfaces:
        assert surface.party_id is not None
        try:
            await _hear(context, surface.party_id, surface.delivery)
            settlement.removed.append(surface.id)
        except StoreError:
            settlement.due_at = time.time() + 1
    return settlement


async def _hear(context: Context, party_id: str, job: Json) -> None:
    written = job["origin"]
    origin = Origin(**written)
    origin = replace(origin, place=Place(**written["place"]), person=Person(**written["person"]))
    exchange = Exchange(context, origin)
    try:
        file = await context.api.get_file(job["file"])
        audio = await context.api.request.retrieve(file.file_path or "")
    except TelegramError:
        reply = Reply(Outcome.REFUSED, exchange.tr("tg-note-lost"))
    else:
        exchange.expect_board(party_id)
        reply = await act_on_note(
            context.parties,
            context.listener,
            party_id,
            origin.person,
            audio,
            version=job["version"],
            shared=origin.place.is_group,
            receipt=origin.receipt,
        )
    await exchange.answer(party_id, reply, with_board=True)
