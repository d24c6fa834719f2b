"""Who a browser is: a secret in a cookie, so that a party's address carries no seat."""

import re
import secrets
from dataclasses import dataclass, replace
from urllib.parse import quote, unquote

from fastapi import Request, Response

from host.party.actions import Person
from host.party.browser_links import LINK_ID_LENGTH, BrowserLinks
from host.party.links import derive_token
from host.store.access import Role
from host.web.ports import is_on_second_port
from messages.text.names import MAX_LABEL, clean_text
from messages.translator import DEFAULT_LANGUAGE, languages, nearest_language

PREFIX = "web:"
_SECRET, _NAME, _LANGUAGE = "party-host", "party-host-name", "party-host-language"
_LINK = "party-host-link"
_ZONE_HEADER = "x-time-zone"
# An invitation may be answered a year ahead. Browsers keep no cookie for longer than this.
_COOKIE_SECONDS = 400 * 24 * 3600


class RevokedLinkError(Exception):
    """This browser acted for somebody in a chat, who has disconnected it."""


@dataclass(frozen=True, slots=True)
class Visitor:
    secret: str
    name: str
    language: str
    time_zone: str = ""
    link: str = ""
    acts_for: str | None = None
    """In this party, the person from a chat whose link it has used."""

    @classmethod
    def of(cls, request: Request) -> "Visitor":
        """The browser that sent a request, with a new secret if it has none."""
        name = clean_text(unquote(request.cookies.get(_NAME, "")), MAX_LABEL)
        secret = secret_of(request) or secrets.token_urlsafe(24)
        return cls(secret, name, language_of(request), request.headers.get(_ZONE_HEADER, ""))

    @classmethod
    async def identify(cls, request: Request, links: BrowserLinks) -> "Visitor":
        """Like `of`, but as the person whose link it has used in the party of this address."""
        visitor, link = cls.of(request), request.cookies.get(_LINK, "")
        token = request.path_params.get("token")
        if not (token and re.fullmatch(rf"[\w-]{{{LINK_ID_LENGTH}}}", link, re.ASCII)):
            return visitor
        found = await links.person_behind(link, visitor.id)
        if found is None:
            raise RevokedLinkError
        if derive_token(Role.INVITATION, found[0]) != token:
            return visitor
        return replace(visitor, link=link, acts_for=found[1])

    @property
    def id(self) -> str:
        return self.acts_for or self.browser_id

    @property
    def browser_id(self) -> str:
        # The database holds only this digest, so reading it gives nobody a seat.
        return PREFIX + derive_token("person", self.secret)

    @property
    def person(self) -> Person:
        return Person(
            self.id, self.name, self.language, channel=self.acts_for, time_zone=self.time_zone
        )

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


def remember_link(request: Request, response: Response, path: str, link: str) -> None:
    """For one party's pages only. In any other, the browser is still itself."""
    _set_cookie(request, response, _LINK, link, path)


def forget_link(response: Response, path: str) -> None:
    response.delete_cookie(_LINK, path)


def forget_browser(response: Response) -> None:
    for cookie in (_SECRET, _NAME, _LANGUAGE):
        response.delete_cookie(cookie)


def secret_of(request: Request) -> str | None:
    secret = request.cookies.get(_SECRET, "")
    return secret if re.fullmatch(r"[\w-]{32}", secret, re.ASCII) else None


def _set_cookie(
    request: Request, response: Response, name: str, value: str, path: str = "/"
) -> None:
    # Lax, because a link opened from a chat or a camera must keep its seat.
    secure = request.url.scheme == "https" and not is_on_second_port(request)
    response.set_cookie(
        name, value, _COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax"
    )
