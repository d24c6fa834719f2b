"""The web application: its routes, its files, and how it says no."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect
from starlette.types import Lifespan

from host.party.actions import Outcome
from host.party.links import Links, StoreError
from host.party.service import PartyService
from host.party.voice_notes import Listener
from host.web import actions, pages
from host.web.guards import LIMIT_SECONDS, SafeHeaders, TurnedAwayError
from host.web.site import Site
from host.web.visitor import language_of
from messages.translator import translator_for


def create_app(
    parties: PartyService,
    links: Links,
    listener: Listener | None,
    *,
    lifespan: Lifespan[FastAPI] | None = None,
) -> FastAPI:
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.site = Site(parties, links, listener)
    app.include_router(pages.router)
    app.include_router(actions.router)
    app.mount("/static", StaticFiles(packages=[("host.web", "static")]))
    app.add_middleware(SafeHeaders)
    for trouble in (TurnedAwayError, StoreError, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(trouble, _explain)
    app.add_exception_handler(HTTPStatus.NOT_FOUND, _explain)
    return app


def end_streams(app: FastAPI) -> None:
    """Let every open page go, so that the server can stop. They reconnect by themselves."""
    app.state.site.live.close()


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case TurnedAwayError():
            status, reason = error.status, error.reason
        case StoreError():
            status, reason = HTTPStatus.SERVICE_UNAVAILABLE, "away"
        case RequestValidationError() | ClientDisconnect():
            status, reason = HTTPStatus.BAD_REQUEST, "bad-request"
        case _:
            status, reason = HTTPStatus.NOT_FOUND, "no-page"
    text = translator_for(language_of(request))(f"web-error-{reason}", minutes=LIMIT_SECONDS // 60)
    if request.method != "GET":
        return JSONResponse({"outcome": Outcome.REFUSED, "text": text, "alert": True}, status)
    template = "code.html" if reason == "wrong-code" else "trouble.html"
    return pages.page(request, template, status, trouble=text)
