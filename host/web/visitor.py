"""Who a browser is: a secret in a cookie, so that no link ever carries a seat."""

import re
import secrets
from dataclasses import dataclass
from urllib.parse import quote, unquote

from fastapi import Request, Response

from host.party.actions import Person
from host.party.links import derive_token
from messages.names import MAX_LABEL, clean_text
from messages.translator import DEFAULT_LANGUAGE, languages, nearest_language

PREFIX = "web:"
_SECRET, _NAME, _LANGUAGE = "party-host", "party-host-name", "party-host-language"
_COOKIE_SECONDS = 90 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Visitor:
    secret: str
    name: str
    language: str

    @classmethod
    def of(cls, request: Request) -> "Visitor":
        """The browser that sent a request, with a new secret if it has none."""
        name = clean_text(unquote(request.cookies.get(_NAME, "")), MAX_LABEL)
        return cls(secret_of(request) or secrets.token_urlsafe(24), name, language_of(request))

    @property
    def id(self) -> str:
        # The database holds only this digest, so reading it gives nobody a seat.
        return PREFIX + derive_token("person", self.secret)

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.language)

    def remember(self, request: Request, response: Response) -> None:
        _set_cookie(request, response, _SECRET, self.secret)
        _set_cookie(request, response, _NAME, quote(self.name))


def language_of(request: Request) -> str:
    """The language chosen on a page, else the first of the browser's that we speak."""
    accepted = request.headers.get("accept-language", "").split(",")
    wishes = [request.query_params.get("lang"), request.cookies.get(_LANGUAGE)]
    wishes += [wish.partition(";")[0].strip() for wish in accepted]
    return next(filter(None, (nearest_language(wish, "") for wish in wishes)), DEFAULT_LANGUAGE)


def remember_language(request: Request, response: Response) -> None:
    if (chosen := request.query_params.get("lang", "")) in languages():
        _set_cookie(request, response, _LANGUAGE, chosen)


def forget_browser(response: Response) -> None:
    for cookie in (_SECRET, _NAME, _LANGUAGE):
        response.delete_cookie(cookie)


def secret_of(request: Request) -> str | None:
    secret = request.cookies.get(_SECRET, "")
    return secret if re.fullmatch(r"[\w-]{32}", secret, re.ASCII) else None


def _set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    # Lax, because a link opened from a chat or a camera must keep its seat.
    secure = request.url.scheme == "https"
    response.set_cookie(name, value, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")
