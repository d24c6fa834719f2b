"""What each command does."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from host.party.actions import Command, Home, Outcome, Reply, Verb
from host.party.browser_links import BrowserLinks
from host.party.party import Party
from host.party.state import Phase
from host.store.surfaces import Surface
from host.telegram.inbound.browser_command import START_PREFIX, run_browser_command
from host.telegram.inbound.update_context import UpdateContext
from host.telegram.markup import Keys, command_key, to_html
from host.telegram.outbound.jobs import (
    DrawLast,
    Repost,
    SendText,
    StripButtons,
    outbox_items,
    text_jobs,
)
from messages.translator import languages, translator_for
from messages.ui.panel import Line, Style

_COMMAND = re.compile(r"/(\w{1,32})(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_CONFIRMED = "yes"


@dataclass(frozen=True, slots=True)
class CommandLine:
    """`/name@bot text`, typed or carried by a button."""

    name: str
    bot: str
    text: str

    @classmethod
    def read(cls, line: str) -> "CommandLine | None":
        if not (match := _COMMAND.fullmatch(line.strip())):
            return None
        name, bot, text = match.groups("")
        return cls(name.lower(), bot.lower(), text)

    def is_for(self, username: str) -> bool:
        return self.bot in ("", username.lower())


def welcome(context: UpdateContext) -> SendText:
    key = "tg-welcome-group" if context.place.is_group else "tg-welcome"
    return context.text(context.tr(key), _game_keys(context))


class CommandRunner:
    """Each returns the reply that is still to be given, as a pop-up or in writing."""

    def __init__(self, context: UpdateContext, party: Party | None) -> None:
        self._context = context
        self._party = party
        self._parties = context.services.parties
        self._tr = context.tr

    def needs_a_person(self, name: str) -> bool:
        return name not in ("start", "help", "rules")

    def is_allowed(self, name: str) -> bool:
        """Anybody may look for the board, and an admin may erase the chat's data."""
        is_open = name in ("start", "forget") or name in self._parties.presenters
        return is_open or not self._context.is_outsider(self._party)

    async def run(self, name: str, text: str) -> Reply:
        own: dict[str, Callable[[str], Awaitable[Reply]]] = {
            "start": self._start,
            "help": self._help,
            "rules": self._rules,
            "language": self._language,
            "table": self._table,
            "browser": self._browser,
            "forget": self._forget,
        }
        if name in own:
            return await own[name](text.strip())
        if name in self._parties.presenters:
            return await self._open(name)
        if self._party is None:
            return self._context.no_game()
        if name == Verb.UNDO:
            self._context.expect_board(self._party.id)
        return await self._context.act(self._party.id, Command(name, text))

    async def _start(self, payload: str) -> Reply:
        context, party = self._context, self._party
        if payload and not context.place.is_group:
            return await self._arrive(payload)
        if party is not None and not party.over and party.home == context.place.channel:
            if context.origin.anonymous:
                return await self._bring_back(party)
            return await self._open(party.game)
        await context.send([welcome(context)])
        return Reply()

    async def _arrive(self, party_id: str) -> Reply:
        context = self._context
        wants_browser = party_id.startswith(START_PREFIX)
        party_id = party_id.removeprefix(START_PREFIX)
        is_plausible = party_id.isascii() and party_id.isprintable()
        party = await self._parties.load(party_id) if is_plausible else None
        if party is None:
            return Reply(Outcome.REFUSED, self._tr("tg-link-gone"))
        if wants_browser:
            return await run_browser_command(context, party, "")
        reply = await context.act(party.id, Command(Verb.ARRIVE))
        if reply.outcome not in (Outcome.DONE, Outcome.REPEATED):
            return reply
        await context.open_console(party, context.origin.message)
        return Reply()

    async def _open(self, game: str) -> Reply:
        context, place = self._context, self._context.place
        origin = context.origin
        home = Home(place.channel, place.thread, shared=place.is_group)
        old_boards = [each for each in await context.boards() if each.thread == place.thread]
        opened = await self._parties.open(
            game, origin.person, home, context.language, origin.receipt
        )
        if opened.reply.outcome is not Outcome.DONE or opened.party_id is None:
            return opened.reply
        if self._party is None or self._party.id != opened.party_id:
            context.has_acted = True
            await self._leave([board for board in old_boards if board.party_id != opened.party_id])
            return Reply()
        # They may just have taken the game over.
        return await self._bring_back(await self._parties.load(opened.party_id) or self._party)

    async def _leave(self, boards: list[Surface]) -> None:
        """Have the replaced party's board drawn once more: its recap, if it has one."""
        for board in boards:
            if message := board.delivery.get("message"):
                job = DrawLast(message, board.viewer)
                await self._context.post(outbox_items(self._context.place, [job], board.party_id))

    async def _bring_back(self, party: Party) -> Reply:
        context = self._context
        is_outsider = context.is_outsider(party)
        await context.send([Repost(party.id, context.origin.message, is_outsider)])
        return Reply()

    async def _help(self, _text: str) -> Reply:
        context, party = self._context, self._party
        tr = party.translator(self._tr.language) if party else self._tr
        unnamed = party.presenter.variant_of if party and not party.over else ""
        menu = {name: text for name, text in context.menu.items() if name != unnamed}
        lines = [
            Line(tr("tg-help-title"), Style.TITLE),
            Line(tr("tg-help-group" if context.place.is_group else "tg-help-private")),
            Line(""),
            *(Line(f"{context.command(name)} · {text}") for name, text in menu.items()),
        ]
        await context.send(text_jobs(lines))
        return Reply()

    async def _rules(self, game: str) -> Reply:
        presenters = self._parties.presenters
        presenter = presenters.get(game.lower()) or (self._party.presenter if self._party else None)
        if presenter is None:
            await self._context.say(self._tr("tg-which-rules"), _game_keys(self._context, "rules"))
        else:
            pages = (text_jobs(panel.lines) for panel in presenter.rules(self._tr))
            await self._context.send(job for page in pages for job in page)
        return Reply()

    async def _language(self, text: str) -> Reply:
        context, party = self._context, self._party
        names = {tag: translator_for(tag)("tg-language-name") for tag in languages()}
        asked = text.casefold()
        tag = next((tag for tag, name in names.items() if asked in (tag, name.casefold())), None)
        if tag is None:
            keys = [[command_key(name, "language", tag) for tag, name in names.items()]]
            await context.say(self._tr("tg-which-language"), keys)
            return Reply()
        if party is not None and party.home == context.place.channel:
            reply = await context.act(party.id, Command(Verb.LANGUAGE, tag))
            if reply.outcome is not Outcome.DONE and not party.over:
                return reply
        await self._parties.set_language(context.place.channel, tag)
        return Reply(text=translator_for(tag)("tg-language-set"))

    async def _table(self, _text: str) -> Reply:
        context, party, tr = self._context, self._party, self._tr
        person = context.origin.person.id
        if party is None or not party.is_member(person):
            return self._context.no_game()
        table = await context.services.links.table(party.id)
        lines = [
            Line(tr("tg-table-title"), Style.TITLE),
            Line(table.url),
            Line(tr("tg-table-short", address=table.short_url)),
        ]
        if party.is_mc(person):
            invitation = await context.services.links.invitation(party.id)
            lines += [Line(""), Line(tr("tg-table-guests")), Line(invitation)]
        hint = tr("browser-hint").replace("/browser", context.command("browser"))
        lines += [Line(""), Line(hint)]
        await context.post(outbox_items(context.place, [SendText(to_html(lines))], party.id))
        return Reply()

    async def _browser(self, text: str) -> Reply:
        context, party = self._context, self._party
        if party is None and not context.place.is_group:
            # A player in a group may have nothing here but their card.
            surfaces = await context.services.outbox.of(context.place.channel)
            dealt = (each for each in surfaces if each.viewer and each.party_id)
            newest = max(dealt, key=lambda each: each.delivery.get("message") or 0, default=None)
            party = (
                await self._parties.load(newest.party_id) if newest and newest.party_id else None
            )
        return await run_browser_command(context, party, text)

    async def _forget(self, text: str) -> Reply:
        context, tr = self._context, self._tr
        boards, here = await context.boards(), await context.parties_here()
        is_host = all(party.is_mc(context.origin.person.id) for party in here)
        if context.place.is_group and not is_host and not await context.is_admin():
            outcome = Outcome.STRANGER if context.is_outsider(self._party) else Outcome.REFUSED
            return Reply(outcome, tr("tg-forget-who"))
        unfinished = (party for party in here if not party.over)
        in_play = any(
            one.phase is not Phase.LOBBY or one.state.invitation.is_sent for one in unfinished
        )
        has_photos = await context.services.photos.any_at_home(context.place.channel)
        if (in_play or has_photos) and text != _CONFIRMED:
            question = "tg-forget" if in_play else "photo-forget"
            keys = [
                [
                    command_key(tr("tg-forget-yes"), "forget", _CONFIRMED),
                    command_key(tr(f"{question}-no"), "start"),
                ]
            ]
            await context.say(tr(f"{question}-sure"), keys)
            return Reply()
        if not context.place.is_group:
            await BrowserLinks(self._parties, context.services.links).revoke(context.place.channel)
        await self._parties.forget(context.place.channel)
        await context.send([context.text(tr("tg-forgotten")), *_strip_buttons(boards)])
        return Reply()


def _game_keys(context: UpdateContext, *command: str) -> Keys:
    """One button for each game, standing for `/game` or for `/command game`."""
    presenters = context.services.parties.presenters.items()
    return [[command_key(game.title(context.tr), *command, name)] for name, game in presenters]


def _strip_buttons(boards: list[Surface]) -> list[StripButtons]:
    return [StripButtons(number) for board in boards if (number := board.delivery.get("message"))]
