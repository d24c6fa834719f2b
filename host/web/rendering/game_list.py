"""The games that the start page lists for a browser."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from host.party.party import Party
from host.party.state import Phase
from host.store.errors import UnreadablePartyError
from host.web.dependencies import Site
from host.web.visitor import Visitor
from messages.invitation import DATE, detail_line
from messages.text.names import shorten
from messages.translator import translator_for

MAX_LISTED = 100
_MAX_NAMES_LENGTH = 60


@dataclass(frozen=True, slots=True)
class ListedGame:
    path: str
    title: str
    players: str
    status: str
    """For a party that is still to come, its date."""
    played_at: datetime
    code: str
    """The TV's code, which is all that differs between two new lobbies."""
    over: bool


async def games_of(site: Site, visitor: Visitor) -> list[ListedGame]:
    """Those that the visitor is still in, the last played first."""
    games = []
    for party_id in await site.links.store.visits(visitor.id, MAX_LISTED):
        with suppress(UnreadablePartyError):
            party = await site.parties.load(party_id)
            if party and party.phase is not Phase.CLOSED and party.is_member(visitor.id):
                games.append(await _listed(site, party, visitor.language))
    return sorted(games, key=lambda game: game.played_at, reverse=True)


async def _listed(site: Site, party: Party, language: str) -> ListedGame:
    tr = translator_for(language)
    date = detail_line(tr, party.state.invitation.details, DATE)
    return ListedGame(
        await site.play_path(party.id),
        party.presenter.title(tr),
        shorten(", ".join(map(party.label_of, party.seats)), _MAX_NAMES_LENGTH),
        date if date and party.phase is Phase.LOBBY else party.status(tr),
        datetime.fromtimestamp(party.state.active_at, UTC),
        (await site.links.table(party.id)).code,
        party.over,
    )
