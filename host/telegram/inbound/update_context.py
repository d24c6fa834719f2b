"""One person's update: the party that it belongs to, their action, and the answer to queue."""

import re
from collections.abc import Iterable
from dataclasses import replace
from html import escape

from host.party.actions import Action, Outcome, Reply, Request, Tap
from host.party.party import Party
from host.party.service import not_recorded
from host.party.sharing import with_text_to_copy
from host.store.errors import StoreError, UnreadablePartyError
from host.store.outbox import OutboxItem
from host.store.surfaces import BOARD, CONSOLE, Surface
from host.telegram.addresses import Place, number_of
from host.telegram.client import start_link
from host.telegram.command_menu import command_menu
from host.telegram.inbound.album import post_album
from host.telegram.inbound.origin import Origin
from host.telegram.markup import MAX_TEXT, Keys, fit, to_html, to_keys
from host.telegram.outbound.jobs import (
    Job,
    React,
    Repost,
    SendFile,
    SendQuestion,
    SendText,
    outbox_items,
    text_jobs,
)
from host.telegram.services import BotServices
from messages.translator import Translator, translator_for
from messages.ui.panel import Line

_COMMAND = re.compile(r"(?<!\S)/([a-z]+)(?![\w@/])")


class FailedActionError(StoreError):
    """The party could not record an action, and `text` says so to the person."""

    def __init__(self, text: str) -> None:
        super().__init__("the action was not recorded")
        self.text = text


class UpdateContext:
    """Every coroutine may raise StoreError."""

    def __init__(self, services: BotServices, origin: Origin) -> None:
        self.services = services
        self.origin = origin
        self.language = origin.person.language
        self.place = origin.place
        self.has_acted = False
        """Their action stands, whatever becomes of its answer."""
        self.unreadable: UnreadablePartyError | None = None
        """This chat has a game that cannot be read. It counts as none, so it can be replaced."""

    @property
    def tr(self) -> Translator:
        return translator_for(self.language)

    @property
    def menu(self) -> dict[str, str]:
        return command_menu(self.services.parties.presenters, self.tr)

    @property
    def message_key(self) -> str:
        return f"{self.place.channel}:{self.origin.message}"

    def use_language(self, language: str) -> None:
        """Also take it for the person's own, if theirs is unknown or this chat is theirs."""
        self.language, origin = language, self.origin
        if not (origin.has_language and self.place.is_group):
            self.origin = replace(origin, person=replace(origin.person, language=language))

    async def choose_language(self, party: Party | None) -> None:
        """What we write is in the language of the board, or else of the chat, or else theirs."""
        if party is not None and party.home == self.place.channel and not party.over:
            self.use_language(party.language)
        elif chosen := await self.services.parties.language_of(self.place.channel):
            self.use_language(chosen)

    async def party(self) -> Party | None:
        """The game of this chat or topic. In a private chat with none live, its latest console."""
        if self.place.is_group:
            parties = self.services.parties
            return await self._load(await parties.party_at(self.place.channel, self.place.thread))
        newest_first = sorted(
            await self.services.outbox.of(self.place.channel),
            key=lambda surface: -(surface.delivery.get("message") or 0),
        )
        latest = None
        for surface in newest_first:
            is_own = surface.slot == BOARD and surface.thread == self.place.thread
            if is_own or (not latest and surface.slot.startswith(CONSOLE)):
                party = await self._load(surface.party_id)
                if is_own and party is not None and not party.over:
                    return party
                latest = latest or party
        return latest

    async def boards(self) -> list[Surface]:
        """This chat's boards, in all its topics."""
        surfaces = await self.services.outbox.of(self.place.channel)
        return [surface for surface in surfaces if surface.slot == BOARD]

    async def parties_here(self) -> list[Party]:
        loaded = [await self._load(board.party_id) for board in await self.boards()]
        return [party for party in loaded if party is not None]

    def is_outsider(self, party: Party | None) -> bool:
        """Somebody who must not cost a room in mid-game a single message."""
        if party is None or party.over or not self.place.is_group:
            return False
        return not party.is_member(self.origin.person.id)

    async def is_admin(self) -> bool:
        return self.place.is_group and await self.services.admins.includes(
            self.place.chat, self._private_chat.chat
        )

    async def act(self, party_id: str, request: Request) -> Reply:
        origin = self.origin
        action = Action(party_id, origin.person, request, self.place.is_group, origin.receipt)
        reply = await self.services.parties.act(action)
        if reply.outcome is Outcome.NEEDS_MC and await self.is_admin():
            admin = replace(origin.person, is_admin=True)
            reply = await self.services.parties.act(replace(action, person=admin))
        self.has_acted = reply.outcome is Outcome.DONE
        if reply.album_of is not None:
            receipt = None if isinstance(request, Tap) else f"{origin.receipt}:album"
            return await post_album(self.services, self.place, reply.album_of, self.tr, receipt)
        if reply.shares_invitation and (party := await self._load(party_id)):
            tr, link = party.translator(), start_link(self.services.client, party_id)
            return await with_text_to_copy(reply, party, self.services.links, tr, link)
        return reply

    def expect_board(self, party_id: str) -> None:
        """Call before acting on typed words, so that their effect is posted once, below them."""
        if not self.place.is_group:
            self.services.recent.saw_typed(self.place.chat, party_id, self.origin.message)

    async def answer(self, party_id: str | None, reply: Reply, *, with_board: bool = False) -> None:
        """Answer a message. In a private chat the board may follow, so that it stays in sight."""
        is_group = self.place.is_group
        if reply.outcome is Outcome.FAILED:
            raise FailedActionError(reply.text)
        if reply.outcome is Outcome.REPEATED:
            return
        if reply.outcome is Outcome.STRANGER and is_group:
            await self._answer_in_private(party_id, reply)
            return
        jobs: list[Job] = []
        if reply.outcome is Outcome.BANTER and is_group:
            jobs.append(React(self.origin.message))
        elif party_id and reply.open_private and is_group:
            link = start_link(self.services.client, party_id)
            key = {"text": self.tr("tg-open-private"), "url": link}
            jobs.append(self.text(reply.text or self.tr("tg-in-private"), [[key]]))
        elif reply.text and reply.panel and reply.text not in reply.panel.text:
            lines = (Line(reply.text), *reply.panel.lines)
            reply = replace(reply, panel=replace(reply.panel, lines=lines))
        elif reply.text and not (reply.secret or reply.panel):
            jobs.append(self.text(reply.text))
        elif reply.documents and is_group:
            jobs.append(self.text(self.tr("tg-export-sent")))
        if party_id and with_board and not is_group and not reply.panel:
            jobs.append(Repost(party_id, None if jobs else self.origin.message))
        await self.post([*outbox_items(self.place, jobs), *self.attachments(party_id, reply)])

    def attachments(self, party_id: str | None, reply: Reply) -> list[OutboxItem]:
        """A reply's panel goes here. Its files go to the person, if we may write to them."""
        if reply.secret:
            return []
        panel, message, jobs = reply.panel, self.origin.message, list[Job]()
        if panel and panel.rows and party_id:
            keys = to_keys(panel.rows, party_id, reply.version)
            jobs = [SendQuestion(to_html(panel.lines), keys, message, panel.rows[0][0].code)]
        elif panel:
            jobs = text_jobs(panel.lines, message if self.place.is_group else None)
        target, fallback = (
            (self._private_chat, self.place) if self.place.is_group else (self.place, None)
        )
        files = [SendFile.of(document, fallback) for document in reply.documents]
        return [*outbox_items(self.place, jobs, party_id), *outbox_items(target, files, party_id)]

    def command(self, name: str) -> str:
        """As it must be typed here: in a group, only the full form is sure to reach us."""
        in_full = self.place.is_group and name in self.menu
        return f"/{name}@{self.services.client.username}" if in_full else f"/{name}"

    def text(self, text: str, keys: Keys | None = None) -> SendText:
        answers = self.origin.message if self.place.is_group else None
        text = _COMMAND.sub(lambda found: self.command(found[1]), text)
        return SendText(escape(fit(text, MAX_TEXT), quote=False), keys or [], answers or None)

    def explain(self, error: StoreError) -> str:
        """Log a failure, and word it for the person."""
        return not_recorded(self.language, error).text

    def no_game(self) -> Reply:
        text = self.explain(self.unreadable) if self.unreadable else self.tr("tg-no-game")
        return Reply(Outcome.REFUSED, text)

    async def say(self, text: str, keys: Keys | None = None) -> None:
        await self.send([self.text(text, keys)])

    async def send(self, jobs: Iterable[Job]) -> None:
        await self.post(outbox_items(self.place, jobs))

    async def post(self, items: list[OutboxItem]) -> None:
        """At most once for each update, however often Telegram repeats it."""
        if items:
            await self.services.outbox.post(items, self._answer_receipt)

    async def is_answered(self) -> bool:
        """A repeat of something refused or harmless at the time might not be so now."""
        return await self.services.outbox.has_answered(self._answer_receipt)

    async def open_console(self, party: Party, below: int | None) -> None:
        """Show a party in the person's private chat, which may already be its home."""
        place = self._private_chat if self.place.is_group else self.place
        repost = outbox_items(place, [Repost(party.id, below)])
        if party.home == place.channel:
            await self.post(repost)
        else:
            await self.services.outbox.open_console(
                place.channel, party.id, self.origin.person.id, repost, self._answer_receipt
            )

    async def _load(self, party_id: str | None) -> Party | None:
        try:
            return await self.services.parties.load(party_id) if party_id else None
        except UnreadablePartyError as error:
            self.unreadable = error
            return None

    async def _answer_in_private(self, party_id: str | None, reply: Reply) -> None:
        """A stranger costs the group nothing. Their own console is where they can ask in."""
        if not self.services.strangers.passes((party_id, self.origin.person.id)):
            return
        party = await self._load(party_id)
        if party is not None and not party.over:
            await self.open_console(party, None)
        elif reply.text:
            await self.post(outbox_items(self._private_chat, text_jobs([Line(reply.text)])))

    @property
    def _private_chat(self) -> Place:
        return Place(number_of(self.origin.person.id) or self.place.chat)

    @property
    def _answer_receipt(self) -> str:
        return f"{self.origin.receipt}:answer"
