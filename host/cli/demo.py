"""`party-host demo`: a whole game, played through the real application with nobody there."""

import argparse
import asyncio
import math
from random import Random
from tempfile import TemporaryDirectory

from host.party.actions import Action, Home, Person, Request, Tap, Typed
from host.party.party import Party
from host.party.service import PartyService
from host.party.state import Phase
from host.party.views import screens
from host.server.application import Application, run_until_stopped, running
from host.server.network import PortBusyError, listen
from host.server.settings import SQLITE, Settings, load_settings
from host.server.terminal import CommandError, show_qr_code, user_language
from messages.catalogue import PRESENTERS
from messages.presenter_parts import DEAL, DemoTable
from messages.translator import languages, translator_for
from messages.ui.buttons import CommonCode

# Any seed plays a whole game. This one has a good story.
_SEED = 23
_SECONDS_TO_OPEN_THE_PAGE = 12
_SECONDS_ON_THE_RECAP = 20
_LETTERS_READ_IN_A_SECOND = 25
# Players who tap at random are often refused. This many inputs with no move is a dead end.
_MAX_INPUTS_PER_MOVE = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    first = next(iter(PRESENTERS))
    parser.add_argument("--game", choices=PRESENTERS, default=first, help=f"default: {first}")
    parser.add_argument("--language", choices=languages(), help="default: yours")
    parser.add_argument("--speed", type=_speed, default=1.0, help="2 plays twice as fast")
    parser.epilog = "It needs no token, and leaves your own games alone."


def run(arguments: argparse.Namespace) -> int:
    language = arguments.language or user_language()
    with TemporaryDirectory(prefix="party-host-demo-") as folder:
        apart = {"token": None, "database_url": f"{SQLITE}{folder}/demo.db", "voice_model": "off"}
        settings = _on_a_free_port(load_settings()).model_copy(update=apart)
        run_until_stopped(_demo(settings, arguments.game, language, arguments.speed))
    return 0


def _speed(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("it must be a number above zero")


def _on_a_free_port(settings: Settings) -> Settings:
    """The real server may be running."""
    try:
        listen(settings.host, settings.port).close()
    except PortBusyError:
        return settings.model_copy(update={"port": 0, "public_url": None})
    return settings


async def _demo(settings: Settings, game: str, language: str, speed: float) -> None:
    tr = translator_for(language)
    host = Person("demo:host", tr("cli-demo-host"), language)
    async with running(settings, Random(_SEED)) as application:
        party_id = await _open_table(application, game, host)
        await asyncio.sleep(_SECONDS_TO_OPEN_THE_PAGE / speed)
        party = await _play(application.parties, party_id, host, speed)
        print(f"\n{screens.board(party, None).text}\n\n{tr('cli-demo-over')}", flush=True)
        await asyncio.sleep(_SECONDS_ON_THE_RECAP / speed)


async def _open_table(application: Application, game: str, host: Person) -> str:
    opened = await application.parties.open(
        game, host, Home(host.id, has_board=False), host.language
    )
    if opened.party_id is None:
        raise CommandError("cli-demo-stuck", cause=opened.reply.text)
    table = await application.links.table(opened.party_id)
    url = f"{table.short_url}?lang={host.language}"
    print(translator_for(host.language)("cli-demo-watch", url=url))
    show_qr_code(url)
    return opened.party_id


async def _play(parties: PartyService, party_id: str, host: Person, speed: float) -> Party:
    rng, inputs = Random(_SEED), 0
    version = told = None
    while True:
        party = await parties.load(party_id)
        assert party is not None
        version, inputs = party.version, inputs + 1 if party.version == version else 0
        request = next_request(party, rng)
        # A move is told once, and after any text typed about it, such as a gift's name.
        is_news = party.running and isinstance(request, Tap) and version != told
        news = screens.tv(party).speech if is_news else ""
        if news:
            told = version
            print(news, flush=True)
        await asyncio.sleep((0.8 + len(news) / _LETTERS_READ_IN_A_SECOND) / speed)
        if request is None:
            return party
        reply = await parties.act(Action(party_id, host, request))
        if inputs >= _MAX_INPUTS_PER_MOVE:
            raise CommandError("cli-demo-stuck", cause=reply.text)


def next_request(party: Party, rng: Random) -> Request | None:
    tr, players = translator_for(party.language), party.presenter.demo
    if party.timeline is None:
        names = ", ".join(players.names(tr, party.rules))
        return Tap(DEAL, party.version) if party.seats else Typed(names)
    if party.phase is Phase.DEALT:
        return Tap(CommonCode.START, party.version)
    board = screens.board(party, None)
    table = DemoTable(party.render_context(tr), board, party.timeline.private_view)
    chosen = players.next_input(table, rng)
    if chosen is None:
        return None
    return Tap(chosen.code, party.version) if chosen.code else Typed(chosen.text)
