"""The FastAPI application: its routes, static files, middleware and error responses."""

import mimetypes
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from host.party.actions import Outcome
from host.party.links import Links
from host.party.photos.service import PhotoService
from host.party.service import PartyService, not_recorded
from host.party.voice_notes import Listener
from host.store.errors import StoreCause, StoreError, UnreadablePartyError
from host.web.dependencies import Site
from host.web.ears import Ears, ears_of
from host.web.errors import RequestRefusedError
from host.web.middleware import SecurityHeaders, StoppableUploads
from host.web.rate_limit import LIMIT_SECONDS
from host.web.routes import (
    actions,
    albums,
    browser_links,
    deck,
    events,
    pages,
    room_routes,
    secure,
    speech,
)
from host.web.routes.photos import router as photo_router
from host.web.visitor import RevokedLinkError, language_of
from messages.translator import translator_for

# Python takes these from Windows' registry, which often says that a script is plain text.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}
_EXPLAINED = (
    RequestRefusedError,
    StoreError,
    RequestValidationError,
    ClientDisconnect,
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.NOT_FOUND,
)


def create_app(
    parties: PartyService, links: Links, listener: Listener | None, photos: PhotoService
) -> FastAPI:
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = FastAPI(openapi_url=None)
    app.state.site = site = Site(parties, links, listener, photos)
    for module in (actions, events, pages, deck, albums, speech):
        app.include_router(module.router)
    app.include_router(photo_router)
    app.include_router(browser_links.pages)
    app.include_router(browser_links.actions)
    app.state.ears = Ears(parties, links, listener)
    if listener is not None:
        app.include_router(room_routes.router)
        app.include_router(secure.router)
    app.mount("/static", StaticFiles(packages=[("host.web", "static")]))
    app.add_middleware(StoppableUploads, site.uploads)
    app.add_middleware(SecurityHeaders)
    for error in _EXPLAINED:
        app.add_exception_handler(error, _explain)
    app.add_exception_handler(RevokedLinkError, browser_links.explain_revoked)
    return app


def end_streams(app: FastAPI) -> None:
    """End event streams and half-sent requests, so that the server can stop. Pages reconnect."""
    site: Site = app.state.site
    site.streams.close()
    site.uploads.stop()
    ears_of(app).close()


async def _explain(request: Request, error: Exception) -> Response:
    status, reason = _status_and_reason(error)
    language = language_of(request)
    text = translator_for(language)(f"web-error-{reason}", minutes=LIMIT_SECONDS // 60)
    if request.method != "GET":
        if isinstance(error, StoreError):
            text = not_recorded(language, error).text
        return JSONResponse({"outcome": Outcome.REFUSED, "text": text, "alert": True}, status)
    if reason in ("wrong-code", "too-many-codes"):
        typed = request.query_params.get("code") or request.path_params.get("key", "")
        return pages.page(request, "code.html", status, error=text, code=typed)
    return pages.page(request, "error.html", status, error=text)


def _status_and_reason(error: Exception) -> tuple[int, str]:
    match error:
        case RequestRefusedError():
            return error.status_code, error.reason
        case UnreadablePartyError():
            return HTTPStatus.SERVICE_UNAVAILABLE, "unreadable"
        case StoreError(cause=StoreCause.UNREACHABLE | StoreCause.TIMED_OUT):
            return HTTPStatus.SERVICE_UNAVAILABLE, "away"
        case StoreError():
            return HTTPStatus.SERVICE_UNAVAILABLE, "database"
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return HTTPStatus.NOT_FOUND, "no-page"
        case _:
            return HTTPStatus.BAD_REQUEST, "bad-request"
