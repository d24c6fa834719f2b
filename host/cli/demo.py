"""`party-host demo`: a whole game, played through the real application with nobody there."""

import argparse
import asyncio
import math
from dataclasses import replace
from random import Random
from tempfile import TemporaryDirectory

from host.demo import GUESTS
from host.party.actions import Action, Home, Outcome, Person, Tap
from host.party.party import Party
from host.party.service import PartyService
from host.party.views import screens
from host.server.application import Application, run_until_stopped, running
from host.server.network import PortBusyError, listen
from host.server.settings import SQLITE, Settings, load_settings
from host.server.terminal import CommandError, show_qr_code, user_language
from messages.translator import languages, translator_for

# Any seed plays a whole game. This one has a good story.
_SEED = 23
_SECONDS_TO_OPEN_THE_PAGE = 12
_SECONDS_ON_THE_RECAP = 20
_LETTERS_READ_IN_A_SECOND = 25


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=GUESTS, default="scrooge", help="default: scrooge")
    parser.add_argument("--language", choices=languages(), help="default: yours")
    parser.add_argument("--speed", type=_speed, default=1.0, help="2 plays twice as fast")
    parser.epilog = "It needs no token, and leaves your own games alone."


def run(arguments: argparse.Namespace) -> int:
    language = arguments.language or user_language()
    with TemporaryDirectory(prefix="party-host-demo-") as folder:
        settings = replace(
            _on_a_free_port(load_settings()),
            token=None,
            database_url=f"{SQLITE}{folder}/demo.db",
            voice_model="off",
        )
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
        return replace(settings, port=0, public_url=None)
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
    rng = Random(_SEED)
    while True:
        party = await parties.load(party_id)
        assert party is not None
        request = GUESTS[party.game](party, rng)
        # Typed words name a gift, and its unwrapping is better told with the name.
        news = screens.tv(party).speech if party.running and isinstance(request, Tap) else ""
        if news:
            print(news, flush=True)
        await asyncio.sleep((0.8 + len(news) / _LETTERS_READ_IN_A_SECOND) / speed)
        if request is None:
            return party
        reply = await parties.act(Action(party_id, host, request))
        if reply.outcome not in (Outcome.DONE, Outcome.STALE):
            raise CommandError("cli-demo-stuck", cause=reply.text)
