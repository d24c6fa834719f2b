"""The album's routes. They take no cookie and change nothing."""

import re
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse, StreamingResponse

from host.party.party import Party
from host.party.sharing import limited_reach
from host.party.views.album import AlbumView
from host.store.photos import PhotoSize
from host.web.dependencies import Language, SiteDep, WatchedPartyId
from host.web.errors import RequestRefusedError
from host.web.routes.pages import page
from host.web.routes.photos import photo_response

router = APIRouter()


async def _finished_party(site: SiteDep, key: str) -> Party:
    party = await site.albums.party(key) if re.fullmatch(r"[\w-]{1,64}", key, re.ASCII) else None
    if party is None:
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-album")
    if not party.has_album:
        raise RequestRefusedError(HTTPStatus.CONFLICT, "album-later")
    return party


FinishedParty = Annotated[Party, Depends(_finished_party)]


@router.get("/album/{key}")
async def album_page(
    request: Request, site: SiteDep, party: FinishedParty, language: Language, key: str
) -> Response:
    return page(
        request,
        "album/page.html",
        words_of=party.game,
        view=AlbumView.of(party, language),
        path=f"/album/{key}",
        url=site.albums.url(key),
        reach=limited_reach(site.links.base_url),
        photo_url=lambda photo_id, size: f"/album/{key}/photos/{photo_id}/{size}.jpg",
    )


@router.get("/album/{key}/album.html")
async def album_file(site: SiteDep, party: FinishedParty, language: Language, key: str) -> Response:
    view = AlbumView.of(party, language)
    content = site.albums.file(key, view)
    return StreamingResponse(content, headers=_saved_as(view.filename), media_type="text/html")


@router.get("/album/{key}/results.csv")
async def results_file(party: FinishedParty, language: Language) -> Response:
    file = AlbumView.of(party, language).spreadsheet()
    return Response(file.content, headers=_saved_as(file.filename), media_type=file.media_type)


@router.get("/album/{key}/photos/{photo_id}/{size}.jpg")
async def album_photo(
    site: SiteDep, party: FinishedParty, photo_id: str, size: PhotoSize
) -> Response:
    if not any(photo.id == photo_id for photo in party.state.photos.placed.values()):
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-page")
    return await photo_response(site, party.id, photo_id, size)


@router.get("/tv/{token}/album")
async def album_from_tv(site: SiteDep, party_id: WatchedPartyId) -> Response:
    """The album shows nothing that the TV has not, and a remote cannot type its link."""
    if (key := await site.albums.token(party_id)) is None:
        raise RequestRefusedError(HTTPStatus.CONFLICT, "album-later")
    return RedirectResponse(f"/album/{key}?tv#slideshow", HTTPStatus.SEE_OTHER)


def _saved_as(filename: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{filename}"'}
