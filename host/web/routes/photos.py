"""The routes of photos. Each is under a link of the party, and serves that party's alone."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from host.party.actions import Outcome
from host.party.party import Party
from host.party.photos.buttons import PhotoButton, PhotoVerb
from host.party.photos.formats import MAX_UPLOAD_BYTES
from host.party.photos.state import Destination, Photo
from host.party.photos.subjects import may_change, subjects_of
from host.party.views.photos import label_of
from host.store.photos import PhotoSize
from host.web.bodies import OwnPageRoute, ReplyBody, Version
from host.web.dependencies import InvitedPartyId, KnownVisitor, Site, SiteDep, WatchedPartyId
from host.web.errors import RequestRefusedError
from host.web.rendering.markup import render
from host.web.rendering.photo_frames import photo_path
from messages.translator import translator_for

router = APIRouter()
_uploads = APIRouter(route_class=OwnPageRoute)

# An id is never used for another picture. A TV redraws a tile at every steal.
_CACHE = "private, max-age=3600, immutable"
_ID = r"^[0-9A-Za-z_-]{1,32}$"


@dataclass(frozen=True, slots=True)
class PhotoListItem:
    label: str
    subject: str | None
    photo: Photo | None
    may_change: bool


async def photo_response(site: Site, party_id: str, photo_id: str, size: PhotoSize) -> Response:
    is_well_formed = photo_id.isascii() and photo_id.isprintable()
    content = await site.photos.read(party_id, photo_id, size) if is_well_formed else None
    if content is None:
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-page")
    return Response(content, media_type="image/jpeg", headers={"cache-control": _CACHE})


@router.get("/tv/{token}/photos/{photo_id}/{size}.jpg")
async def photo_file(
    site: SiteDep, party_id: WatchedPartyId, photo_id: str, size: PhotoSize
) -> Response:
    return await photo_response(site, party_id, photo_id, size)


@router.get("/play/{token}/photos")
async def photo_list(site: SiteDep, party_id: InvitedPartyId, visitor: KnownVisitor) -> Response:
    """It is fetched only while its drawer is open, so that it costs a move nothing."""
    party = await _load(site, party_id)
    is_member = party.is_member(visitor.id)
    html = render(
        "regions/photos.html",
        visitor.language,
        items=_items(party, visitor.id, visitor.language) if is_member else [],
        version=party.version,
        is_open=party.state.archived_from is None,
        path=lambda photo, size: photo_path(party, photo, PhotoSize(size)),
        code=lambda verb, photo: str(PhotoButton(PhotoVerb(verb), photo.id)),
        most_bytes=MAX_UPLOAD_BYTES,
    )
    return HTMLResponse(html)


@_uploads.post("/play/{token}/photos")
async def add_photo(
    subject: Annotated[str, Query(pattern=_ID)],
    version: Annotated[Version, Query()],
    visitor: KnownVisitor,
    party_id: InvitedPartyId,
    site: SiteDep,
    request: Request,
    response: Response,
    replaces: Annotated[str | None, Query(pattern=_ID)] = None,
    receipt: Annotated[str | None, Query(pattern=_ID)] = None,
) -> ReplyBody:
    """The body is the file. `version` is that of the list where its subject was chosen."""
    party, declared = await _load(site, party_id), request.headers.get("content-length", "")
    size = int(declared) if declared.isdecimal() else 0
    reply = site.photos.refusal(party, visitor.person, version, size) or await site.photos.add(
        party_id,
        visitor.person,
        request.stream(),
        Destination(version, subject, replaces),
        receipt=receipt and f"{visitor.id}:{receipt}",
    )
    if reply.outcome is Outcome.FAILED:
        response.status_code = HTTPStatus.SERVICE_UNAVAILABLE
    return ReplyBody.of(reply, visitor.language)


router.include_router(_uploads)


async def _load(site: Site, party_id: str) -> Party:
    party = await site.parties.load(party_id)
    if party is None:
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-game")
    return party


def _items(party: Party, person_id: str, language: str) -> list[PhotoListItem]:
    """The photos that wait for this person, then every subject, the latest first."""
    tr, photos = translator_for(language), party.state.photos
    items = [
        PhotoListItem(label_of(party, photo, tr), None, photo, may_change=True)
        for photo in photos.kept
        if photo.subject is None and may_change(party, person_id, photo)
    ]
    placed = photos.placed
    for subject in reversed(subjects_of(party, tr)):
        photo = placed.get(subject.key)
        is_theirs = may_change(party, person_id, photo)
        items.append(PhotoListItem(subject.label, subject.key, photo, is_theirs))
    return items
