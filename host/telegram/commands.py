"""What each command does."""

from collections.abc import Awaitable, Callable, Iterable

from host.party.actions import Command, Home, Outcome, Reply, Verb
from host.party.outbox import Surface
from host.party.party import Party
from host.party.state import Phase
from host.telegram.errands import Errand, Recall, SendText, Verify, letters, texts
from host.telegram.exchange import Exchange
from host.telegram.markup import Keys, command_key, to_html
from messages.translator import languages, translator_for
from messages.ui.panel import Line, Style

_CONFIRMED = "yes"


def _retire(boards: Iterable[Surface]) -> list[Errand]:
    """Take the buttons off boards that no longer have a game."""
    return [Verify(message) for board in boards if (message := board.delivery.get("message"))]


class Commands:
    """Each returns the reply that is still to be given, as a pop-up or in writing."""

    def __init__(self, exchange: Exchange, party: Party | None) -> None:
        self._exchange = exchange
        self._party = party
        self._parties = exchange.context.parties
        self._tr = exchange.tr

    def needs_a_person(self, name: str) -> bool:
        return name not in ("start", "help", "rules")

    def is_open_to_them(self, name: str) -> bool:
        """Anybody may look for the board, and an admin may erase the chat's data."""
        is_open = name in ("start", "forget") or name in self._parties.presenters
        return is_open or not self._exchange.is_outsider(self._party)

    async def run(self, name: str, text: str) -> Reply:
        own: dict[str, Callable[[str], Awaitable[Reply]]] = {
            "start": self._start,
            "help": self._help,
            "rules": self._rules,
            "language": self._language,
            "table": self._table,
            "forget": self._forget,
        }
        if name in own:
            return await own[name](text.strip())
        if name in self._parties.presenters:
            return await self._open(name)
        if self._party is None:
            return self._exchange.no_game()
        if name == Verb.UNDO:
            self._exchange.expect_board(self._party.id)
        return await self._exchange.act(self._party.id, Command(name, text))

    async def _start(self, payload: str) -> Reply:
        exchange, party = self._exchange, self._party
        if payload and not exchange.place.is_group:
            return await self._arrive(payload)
        if party is not None and not party.over and party.home == exchange.place.channel:
            if exchange.origin.anonymous:
                return await self._bring_back(party)
            return await self._open(party.game)
        await exchange.say(self._tr("tg-welcome"), self._game_keys())
        return Reply()

    async def _arrive(self, party_id: str) -> Reply:
        exchange = self._exchange
        is_plausible = party_id.isascii() and party_id.isprintable()
        party = await self._parties.load(party_id) if is_plausible else None
        if party is None:
            return Reply(Outcome.REFUSED, self._tr("tg-link-gone"))
        reply = await exchange.act(party.id, Command(Verb.ARRIVE))
        if reply.outcome not in (Outcome.DONE, Outcome.REPEATED):
            return reply
        await exchange.open_console(party, exchange.origin.message)
        return Reply()

    async def _open(self, game: str) -> Reply:
        exchange, place = self._exchange, self._exchange.place
        origin = exchange.origin
        home = Home(place.channel, place.thread, shared=place.is_group)
        old_boards = [each for each in await exchange.boards() if each.thread == place.thread]
        opened = await self._parties.open(
            game, origin.person, home, exchange.language, origin.receipt
        )
        if opened.reply.outcome is not Outcome.DONE or opened.party_id is None:
            return opened.reply
        if self._party is None or self._party.id != opened.party_id:
            await exchange.send(_retire(old_boards))
            return Reply()
        # They may just have taken the game over.
        return await self._bring_back(await self._parties.load(opened.party_id) or self._party)

    async def _bring_back(self, party: Party) -> Reply:
        exchange = self._exchange
        is_outsider = exchange.is_outsider(party)
        await exchange.send([Recall(party.id, exchange.origin.message, is_outsider)])
        return Reply()

    async def _help(self, _text: str) -> Reply:
        exchange, tr = self._exchange, self._tr
        lines = [
            Line(tr("tg-help-title"), Style.TITLE),
            Line(tr("tg-help-group" if exchange.place.is_group else "tg-help-private")),
            Line(""),
            *(Line(f"{exchange.command(name)} · {text}") for name, text in exchange.menu.items()),
        ]
        await exchange.send(texts(lines))
        return Reply()

    async def _rules(self, game: str) -> Reply:
        presenters = self._parties.presenters
        presenter = presenters.get(game.lower()) or (self._party.presenter if self._party else None)
        if presenter is None:
            await self._exchange.say(self._tr("tg-which-rules"), self._game_keys("rules"))
        else:
            pages = (texts(panel.lines) for panel in presenter.rules(self._tr))
            await self._exchange.send(errand for page in pages for errand in page)
        return Reply()

    async def _language(self, text: str) -> Reply:
        exchange, party = self._exchange, self._party
        names = {tag: translator_for(tag)("tg-language-name") for tag in languages()}
        asked = text.casefold()
        tag = next((tag for tag, name in names.items() if asked in (tag, name.casefold())), None)
        if tag is None:
            keys = [[command_key(name, "language", tag) for tag, name in names.items()]]
            await exchange.say(self._tr("tg-which-language"), keys)
            return Reply()
        if party is not None and party.home == exchange.place.channel:
            reply = await exchange.act(party.id, Command(Verb.LANGUAGE, tag))
            if reply.outcome is not Outcome.DONE and not party.over:
                return reply
        await self._parties.set_language(exchange.place.channel, tag)
        return Reply(text=translator_for(tag)("tg-language-set"))

    async def _table(self, _text: str) -> Reply:
        exchange, party, tr = self._exchange, self._party, self._tr
        person = exchange.origin.person.id
        if party is None or not party.is_member(person):
            return self._exchange.no_game()
        table = await exchange.context.links.table(party.id)
        lines = [
            Line(tr("tg-table-title"), Style.TITLE),
            Line(table.url),
            Line(tr("tg-table-short", address=table.short_url)),
        ]
        if party.is_mc(person):
            invitation = await exchange.context.links.invitation(party.id)
            lines += [Line(""), Line(tr("tg-table-guests")), Line(invitation)]
        told: list[Errand] = [SendText(to_html(lines))]
        await exchange.post(letters(exchange.place, told, party.id))
        return Reply()

    async def _forget(self, text: str) -> Reply:
        exchange, tr = self._exchange, self._tr
        boards = await exchange.boards()
        loaded = [await self._parties.load(board.party_id) for board in boards if board.party_id]
        here = [party for party in loaded if party is not None]
        is_host = all(party.is_mc(exchange.origin.person.id) for party in here)
        if exchange.place.is_group and not is_host and not await exchange.is_admin():
            outcome = Outcome.STRANGER if exchange.is_outsider(self._party) else Outcome.REFUSED
            return Reply(outcome, tr("tg-forget-who"))
        in_play = any(party.phase is not Phase.LOBBY and not party.over for party in here)
        if in_play and text != _CONFIRMED:
            keys = [
                [
                    command_key(tr("tg-forget-yes"), "forget", _CONFIRMED),
                    command_key(tr("tg-forget-no"), "start"),
                ]
            ]
            await exchange.say(tr("tg-forget-sure"), keys)
            return Reply()
        await self._parties.forget(exchange.place.channel)
        await exchange.send([exchange.text(tr("tg-forgotten")), *_retire(boards)])
        return Reply()

    def _game_keys(self, *command: str) -> Keys:
        """One button for each game, standing for `/game` or for `/command game`."""
        titles = {
            name: presenter.title(self._tr) for name, presenter in self._parties.presenters.items()
        }
        return [[command_key(title, *command, name) for name, title in titles.items()]]
