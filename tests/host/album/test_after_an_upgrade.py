import asyncio
import shutil

import pytest

from host.party.albums import Albums
from host.party.links import Links
from host.party.photos.service import PhotoService
from host.party.photos.state import Destination
from host.party.service import PartyService
from host.party.views.album import AlbumView
from host.store.database import Database
from host.web import write_album
from messages.catalogue import PRESENTERS
from tests.fixtures.hosting import Host
from tests.fixtures.test_earlier_versions import RELEASES, expected_in
from tests.host.album.albums import embedded_colours
from tests.support.pictures import plain


async def a_red_photo():
    yield plain("red")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["scrooge_under_way", "scrooge_with_comings_and_goings"])
def test_a_game_of_the_first_release_takes_a_photo_and_has_an_album(name, tmp_path):
    game = expected_in(RELEASES[0])[name]

    async def album_of(parties):
        host, albums = (
            Host(parties, name, game["id"]),
            Albums(parties, Links(parties, ""), write_album),
        )
        first_gift = Destination(game["version"], "0")
        await PhotoService(parties, 1).add(game["id"], host.person, a_red_photo(), first_gift)
        await host.plays()
        pieces = albums.file(await albums.token(game["id"]), AlbumView.of(await host.party()))
        return b"".join([piece async for piece in pieces]).decode()

    async def upgrade():
        database = Database(f"sqlite:///{shutil.copy(RELEASES[0] / 'party-host.db', tmp_path)}")
        try:
            await database.open()
            return await album_of(PartyService(database, PRESENTERS))
        finally:
            await database.close()

    html = asyncio.run(upgrade())

    assert embedded_colours(html) == {"red"}
    assert all(player in html for player in ("Paul", "Mamie", "Léo"))
