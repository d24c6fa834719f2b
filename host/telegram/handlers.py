"""What each kind of update does. A handler returns once its effect is in the database."""

import logging
import time
from contextlib import suppress
from dataclasses import replace

from telegram.error import TelegramError

from host.party.actions import Command, Outcome, Typed, Verb
from host.party.outbox import StoreError
from host.party.party import Party
from host.telegram import notes
from host.telegram.addresses import Place
from host.telegram.commands import Commands
from host.telegram.context import Context
from host.telegram.errands import Retry
from host.telegram.exchange import Exchange
from host.telegram.markup import command_key
from host.telegram.sightings import Recent
from host.telegram.taps import Taps
from host.telegram.tasks import Tasks
from host.telegram.updates import (
    Commanded,
    Event,
    Left,
    Migrated,
    Overheard,
    Reopened,
    Spoke,
    Tapped,
    Wrote,
)

logger = logging.getLogger(__name__)

# A group's budget leaves two calls a minute for this.
_SECONDS_BETWEEN_APOLOGIES = 31


class Handlers:
    def __init__(self, context: Context, afterwards: Tasks) -> None:
        self._context = context
        self._afterwards = afterwards
        self._taps = Taps(context, afterwards)
        self._apologised: Recent[int, float] = Recent()

    async def handle(self, event: Event) -> None:
        """Raises StoreError if nothing was recorded and there is nobody to tell."""
        exchange = Exchange(self._context, event.origin)
        if isinstance(event, Tapped):
            await self._taps.handle(exchange, event)
            return
        self._context.sightings.saw(event.origin.place, event.origin.message)
        match event:
            case Commanded() | Wrote() | Spoke():
                try:
                    await self._addressed(exchange, event)
                except StoreError as error:
                    logger.warning("A message was not recorded: %s", error)
                    self._afterwards.start(self._apologise(exchange))
            case Left():
                await self._left(exchange)
            case Reopened():
                await exchange.send([Retry()])
            case Migrated():
                await self._context.surfaces.rename(
                    Place(event.old).channel, Place(event.new).channel
                )
            case Overheard():
                pass

    async def _addressed(self, exchange: Exchange, event: Commanded | Wrote | Spoke) -> None:
        if await exchange.is_answered():
            return
        party = await exchange.party()
        await exchange.choose_language(party)
        if isinstance(event, Commanded):
            await self._commanded(exchange, party, event)
        elif event.origin.anonymous:
            if party is not None:
                await exchange.say(exchange.tr("tg-anonymous"))
        elif isinstance(event, Spoke):
            await notes.receive(exchange, party, event)
        elif party is not None:
            await self._wrote(exchange, party, event.text)
        elif not exchange.place.is_group:
            await Commands(exchange, None).run("start", "")

    async def _commanded(self, exchange: Exchange, party: Party | None, event: Commanded) -> None:
        commands, tr = Commands(exchange, party), exchange.tr
        if event.name not in exchange.menu:
            # In a group, a bare command may be another bot's.
            if not exchange.place.is_group:
                await exchange.say(tr("tg-unknown-command"))
        elif event.origin.anonymous and commands.needs_a_person(event.name):
            key = command_key(tr("tg-anonymous-button"), event.name, event.text)
            await exchange.say(tr("tg-anonymous-command"), [[key]])
        elif event.origin.anonymous or commands.is_open_to_them(event.name):
            reply = await commands.run(event.name, event.text)
            await exchange.answer(
                party.id if party else None, reply, with_board=event.name == Verb.UNDO
            )

    async def _wrote(self, exchange: Exchange, party: Party, text: str) -> None:
        exchange.expect_board(party.id)
        reply = await exchange.act(party.id, Typed(text))
        if reply.outcome is not Outcome.BANTER or not exchange.place.is_group:
            await exchange.answer(party.id, reply, with_board=True)

    async def _left(self, exchange: Exchange) -> None:
        for party_id in filter(None, (board.party_id for board in await exchange.boards())):
            # One update may concern a game in each topic, and each needs its own receipt.
            origin = replace(exchange.origin, receipt=f"{exchange.origin.receipt}:{party_id}")
            reply = await Exchange(self._context, origin).act(party_id, Command(Verb.DEPART))
            if reply.outcome is Outcome.FAILED:
                raise StoreError("a departure was not recorded")

    async def _apologise(self, exchange: Exchange) -> None:
        """The one message that does not go through the database."""
        place, now = exchange.place, time.time()
        pause = (_SECONDS_BETWEEN_APOLOGIES if place.is_group else 1) / self._context.pace
        if now < self._apologised.get(place.chat, 0) + pause:
            return
        self._apologised.put(place.chat, now)
        with suppress(TelegramError):
            text = exchange.tr("tg-not-recorded")
            await self._context.api.call("sendMessage", **place.address, text=text)
