"""One person's update: the game that it belongs to, their action, and our answer in writing."""

import re
from collections.abc import Iterable
from dataclasses import replace
from html import escape

from host.party.actions import Action, Outcome, Reply, Request
from host.party.outbox import BOARD, CONSOLE, OutboxItem, StoreError, Surface
from host.party.party import Party
from host.telegram.addresses import Place, number_of
from host.telegram.context import Context
from host.telegram.errands import Errand, Recall, SendFile, SendText, letters, texts
from host.telegram.markup import MAX_TEXT, Keys, fit
from host.telegram.menu import describe
from host.telegram.updates import Origin
from messages.translator import Translator, translator_for

_COMMAND = re.compile(r"(?<!\S)/([a-z]+)(?![\w@/])")


class Exchange:
    """Every coroutine may raise StoreError."""

    def __init__(self, context: Context, origin: Origin) -> None:
        self.context = context
        self.origin = origin
        self.language = origin.person.language
        self.place = origin.place

    @property
    def tr(self) -> Translator:
        return translator_for(self.language)

    def speak(self, language: str) -> None:
        """Also take it for the person's own, if theirs is unknown or this chat is theirs."""
        self.language, origin = language, self.origin
        if not (origin.has_language and self.place.is_group):
            self.origin = replace(origin, person=replace(origin.person, language=language))

    async def choose_language(self, party: Party | None) -> None:
        """What we write is in the language of the board, or else of the chat, or else theirs."""
        if party is not None and party.home == self.place.channel and not party.over:
            self.speak(party.language)
        elif chosen := await self.context.parties.language_of(self.place.channel):
            self.speak(chosen)

    @property
    def menu(self) -> dict[str, str]:
        return describe(self.context.parties.presenters, self.tr)

    def command(self, name: str) -> str:
        """As it must be typed here: in a group, only the full form is sure to reach us."""
        in_full = self.place.is_group and name in self.menu
        return f"/{name}@{self.context.api.username}" if in_full else f"/{name}"

    async def party(self) -> Party | None:
        """The game of this chat or topic. In a private chat with none live, its latest console."""
        parties = self.context.parties
        if self.place.is_group:
            party_id = await parties.party_at(self.place.channel, self.place.thread)
            return await parties.load(party_id) if party_id else None
        newest_first = sorted(
            await self.context.surfaces.of(self.place.channel),
            key=lambda surface: -(surface.delivery.get("message") or 0),
        )
        latest = None
        for surface in newest_first:
            is_own = surface.slot == BOARD and surface.thread == self.place.thread
            if surface.party_id and (is_own or (not latest and surface.slot.startswith(CONSOLE))):
                party = await parties.load(surface.party_id)
                if is_own and party is not None and not party.over:
                    return party
                latest = latest or party
        return latest

    async def boards(self) -> list[Surface]:
        """This chat's boards, in all its topics."""
        surfaces = await self.context.surfaces.of(self.place.channel)
        return [surface for surface in surfaces if surface.slot == BOARD]

    def is_outsider(self, party: Party | None) -> bool:
        """Somebody who must not cost a room in mid-game a single message."""
        if party is None or party.over or not self.place.is_group:
            return False
        return not party.is_member(self.origin.person.id)

    async def is_admin(self) -> bool:
        user = number_of(self.origin.person.id)
        if not self.place.is_group or user is None:
            return False
        return await self.context.admins.includes(self.place.chat, user)

    async def act(self, party_id: str, request: Request) -> Reply:
        origin = self.origin
        action = Action(party_id, origin.person, request, self.place.is_group, origin.receipt)
        reply = await self.context.parties.act(action)
        if reply.outcome is Outcome.NEEDS_MC and await self.is_admin():
            admin = replace(origin.person, is_admin=True)
            reply = await self.context.parties.act(replace(action, person=admin))
        return reply

    def expect_board(self, party_id: str) -> None:
        """Before acting on typed words, so that their effect is posted once, below them."""
        if not self.place.is_group:
            self.context.sightings.prompt(self.place.chat, party_id, self.origin.message)

    async def answer(self, party_id: str | None, reply: Reply, *, with_board: bool) -> None:
        """Answer a message. In a private chat the board may follow, so that it stays in sight."""
        if reply.outcome is Outcome.FAILED:
            raise StoreError("the action was not recorded")
        is_group = self.place.is_group
        if reply.outcome is Outcome.REPEATED or (reply.outcome is Outcome.STRANGER and is_group):
            return
        errands: list[Errand] = []
        if party_id and reply.open_private and is_group:
            link = self.context.api.start_link(party_id)
            key = {"text": self.tr("tg-open-private"), "url": link}
            errands.append(self.text(reply.text or self.tr("tg-in-private"), [[key]]))
        elif reply.text and not reply.secret:
            errands.append(self.text(reply.text))
        elif reply.documents and is_group:
            errands.append(self.text(self.tr("tg-export-sent")))
        if party_id and with_board and not is_group and not reply.panel:
            errands.append(Recall(party_id, None if errands else self.origin.message))
        await self.post([*letters(self.place, errands), *self.enclosures(party_id, reply)])

    def enclosures(self, party_id: str | None, reply: Reply) -> list[OutboxItem]:
        """A reply's longer text goes here. Its files go to the person, if we may write to them."""
        if reply.secret:
            return []
        longer = texts(reply.panel.lines) if reply.panel else []
        own = Place(number_of(self.origin.person.id) or self.place.chat)
        target, otherwise = (own, self.place) if self.place.is_group else (self.place, None)
        files = [SendFile.of(document, otherwise) for document in reply.documents]
        return [*letters(self.place, longer, party_id), *letters(target, files, party_id)]

    def text(self, text: str, keys: Keys | None = None) -> SendText:
        answers = self.origin.message if self.place.is_group else None
        text = _COMMAND.sub(lambda found: self.command(found[1]), text)
        return SendText(escape(fit(text, MAX_TEXT), quote=False), keys or [], answers)

    async def say(self, text: str, keys: Keys | None = None) -> None:
        await self.send([self.text(text, keys)])

    def no_game(self) -> Reply:
        return Reply(Outcome.REFUSED, self.tr("tg-no-game"))

    async def send(self, errands: Iterable[Errand]) -> None:
        await self.post(letters(self.place, errands))

    async def post(self, written: list[OutboxItem]) -> None:
        """At most once for each update, however often Telegram repeats it."""
        if written:
            await self.context.surfaces.post(written, self._answer_receipt)

    async def is_answered(self) -> bool:
        """A repeat of something refused or harmless at the time might not be so now."""
        return await self.context.surfaces.has_answered(self._answer_receipt)

    @property
    def _answer_receipt(self) -> str:
        return f"{self.origin.receipt}:answer"

    async def open_console(self, party: Party, below: int | None) -> None:
        """Show a party in this private chat, which may already be its home."""
        recall = [Recall(party.id, below)]
        if party.home == self.place.channel:
            await self.send(recall)
        else:
            await self.context.surfaces.open_console(
                self.place.channel,
                party.id,
                self.origin.person.id,
                letters(self.place, recall),
                self._answer_receipt,
            )
