"""The bodies of the POST routes and of their responses, and how a body is read."""

from base64 import b64encode
from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Annotated, Any, Self

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import from_json
from starlette.datastructures import MutableHeaders

from host.party import actions
from host.party.actions import Command, Outcome, Reply, Tap, Typed, Verb
from host.party.speech import Spoken
from host.web.errors import RequestRefusedError
from host.web.rendering.markup import render

MAX_BODY_BYTES = 16 * 1024
MAX_VERSION = 2**31 - 1
OWN_PAGE_HEADER = "x-party-host"
_SECRET_BYTES = 2048

Version = Annotated[int, Field(ge=0, le=MAX_VERSION)]


class StrictBody(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewGameBody(StrictBody):
    game: str
    name: str = ""


class PosterBody(StrictBody):
    shown: bool


class ActionBody(StrictBody):
    """A tap on the board of a version, a command, or else typed text."""

    tap: str | None = Field(default=None, pattern=r"^[ -~]{1,64}$")
    version: Version | None = None
    command: Verb | None = Field(default=None, strict=False)
    text: str = ""
    field: str | None = Field(default=None, max_length=200)
    """The key of the field under which the text was begun."""
    seen: Version | None = None
    """The version that was on screen when the text was written."""
    receipt: str | None = Field(default=None, pattern=r"^[0-9a-z]{1,32}$")
    """Lets a page send it again after a lost answer, and have it count once."""

    @model_validator(mode="after")
    def _taps_have_a_version(self) -> Self:
        if self.tap is not None and self.version is None:
            raise ValueError("a tap needs a version")
        return self

    @property
    def request(self) -> actions.Request:
        if self.tap is not None:
            return Tap(self.tap, self.version or 0)
        if self.command:
            return Command(self.command, self.text)
        return Typed(self.text, field=self.field, seen=self.seen)


class DocumentBody(BaseModel):
    name: str
    type: str
    base64: str


class ReplyBody(BaseModel):
    """A `Reply`, with its panel as HTML."""

    outcome: Outcome
    text: str
    alert: bool
    secret: bool
    panel: str | None
    version: int
    documents: list[DocumentBody]
    go: str | None
    """The page to open next."""
    emblem: str | None = None
    padding: str = ""
    """Gives every secret the same length, which HTTPS would not hide."""
    spoken: Spoken | None = None

    @classmethod
    def of(cls, reply: Reply, language: str, go: str | None = None) -> Self:
        if reply.narrated:
            reply = Reply(version=reply.version)
        panel = reply.panel
        documents = [
            DocumentBody(
                name=file.filename, type=file.media_type, base64=b64encode(file.content).decode()
            )
            for file in reply.documents
        ]
        body = cls(
            outcome=reply.outcome,
            text=reply.text,
            alert=reply.alert,
            secret=reply.secret,
            panel=render("regions/panel.html", language, panel=panel) if panel else None,
            version=reply.version,
            documents=documents,
            go=go,
        )
        if reply.emblem is not None:
            body.text = body.text.replace(f" {reply.emblem.emoji}", "")
            body.emblem = render("regions/emblem.html", language, drawn=reply.emblem)
        if reply.secret:
            body.padding = " " * (_SECRET_BYTES - len(body.model_dump_json().encode()))
        return body


class OwnPageRoute(APIRoute):
    """Refuses a request from another site before reading it, and reads its body as limited JSON."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def check_then_handle(request: Request) -> Response:
            _require_own_page(request)
            # The routes accept JSON under any content type.
            MutableHeaders(scope=request.scope)["content-type"] = "application/json"
            return await handle(_LimitedRequest(request.scope, request.receive))

        return check_then_handle


class _LimitedRequest(Request):
    _content: bytes | None = None

    async def body(self) -> bytes:
        if self._content is None:
            self._content = await read_body(self, MAX_BODY_BYTES)
        return self._content

    async def json(self) -> Any:
        # Unlike the standard library's, this parser refuses half of a surrogate pair.
        return from_json(await self.body())


async def read_body(request: Request, limit: int) -> bytes:
    """FastAPI's own `max_body_size` answers in plain English text, which a page cannot show."""
    too_big = RequestRefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-big")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_big
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_big
    return bytes(body)


def _require_own_page(request: Request) -> None:
    """Another site can add a header only after a preflight, which we never grant.

    Fetch metadata alone would not do: browsers omit it over plain HTTP on a home network.
    """
    site = request.headers.get("sec-fetch-site", "same-origin")
    if OWN_PAGE_HEADER not in request.headers or site != "same-origin":
        raise RequestRefusedError(HTTPStatus.FORBIDDEN, "other-site")
