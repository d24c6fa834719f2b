"""A browser's side of the routes, without the browser: cookies, posts and the event stream."""

import json
import re
import socket
import threading
import time
from contextlib import suppress
from html import unescape
from http.client import HTTPConnection, HTTPException
from typing import Any, Self
from urllib.parse import urlsplit

import httpx

PATIENCE = 60
OWN_PAGE = {"X-Party-Host": "1"}
_GUESTS = """
Claire Paul Mamie Léo Inès Hugo Zoé Tom Lila Papa Nina Omar Maëlle Jean-Baptiste
Alice Basile Camille David Elsa Félix Gabin Hana Iris Jules Karim Louise Marius Noé Olga
Pierre Quentin Rose Sami Théo Ulysse Violette William Xavier Yasmine Zacharie Agathe Bruno
Céleste Diane Émile Fanny Gaspard Héloïse Ivan Jade Kenza Lucien Margot Nathan Océane
Pauline Romane Simon Tess Victor
"""
NAMES = _GUESTS.split()


def text_of(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def _buttons_in(html: str) -> list[tuple[str, str]]:
    found = re.findall(r'data-code="([^"]*)"[^>]*>(?:<span[^>]*>)?([^<]*)<', html)
    return [(text_of(label), unescape(code)) for code, label in found]


class Stream:
    """One open page: every event that it was sent, and the frame that they add up to."""

    def __init__(self, url: str, cookie: str = "") -> None:
        self.events: list[str] = []
        self.frame: dict[str, Any] = {}
        self.arrivals: dict[int, float] = {}
        """When each version first came."""
        self.ended = False
        self._changed = threading.Condition()
        address = urlsplit(url)
        self._connection = HTTPConnection(address.netloc, timeout=PATIENCE)
        self._connection.request("GET", f"{address.path}?{address.query}", None, {"Cookie": cookie})
        self._socket = self._connection.sock
        self._response = self._connection.getresponse()
        assert self._response.status == 200, self._response.status
        threading.Thread(target=self._read, daemon=True).start()
        self.wait(lambda: self.frame)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self.wait(lambda: self.ended)
        self._connection.close()

    def wait(self, condition: Any) -> Any:
        with self._changed:
            found = self._changed.wait_for(condition, PATIENCE)
        assert found, f"Waited in vain. The page shows: {self.text}"
        return found

    def wait_for(self, text: str) -> None:
        self.wait(lambda: text in self.text)

    def reach(self, version: int) -> None:
        self.wait(lambda: self.frame["version"] >= version)

    @property
    def text(self) -> str:
        return text_of(" ".join(part for part in self.frame.values() if isinstance(part, str)))

    @property
    def buttons(self) -> list[tuple[str, str]]:
        """(label, code) pairs."""
        return _buttons_in(self.frame["rows"] + self.frame["dock"])

    @property
    def codes(self) -> list[str]:
        return [code for _, code in self.buttons]

    def _read(self) -> None:
        with suppress(OSError, HTTPException):
            while line := self._response.readline().decode():
                if line.startswith("data: {"):
                    arrived = time.perf_counter()
                    with self._changed:
                        self.events.append(line)
                        self.frame = self.frame | json.loads(line.removeprefix("data: "))
                        self.arrivals.setdefault(self.frame["version"], arrived)
                        self._changed.notify_all()
        with self._changed:
            self.ended = True
            self._changed.notify_all()


class Phone:
    def __init__(self, url: str, language: str = "en") -> None:
        self.url = url
        self.language = language
        self.http = httpx.Client(
            base_url=url,
            headers={"Accept-Language": language},
            timeout=PATIENCE,
            trust_env=False,
            verify=False,  # Loopback is plain HTTP, and loading certificates is slow.
        )
        self.path = ""
        self._stream: Stream | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.leave()
        self.http.close()

    @property
    def page(self) -> Stream:
        assert self._stream, "this phone has no game open"
        return self._stream

    def post(self, path: str, **form: Any) -> httpx.Response:
        return self.http.post(path, json=form, headers=OWN_PAGE)

    def host(self, game: str, name: str = "Claire") -> Self:
        self.http.get("/")
        return self.open(self.post("/play", game=game, name=name).json()["go"])

    def open(self, path: str) -> Self:
        self.leave()
        self.path = path
        self.http.get(path).raise_for_status()
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        self._stream = Stream(f"{self.url}{path}/events?lang={self.language}", cookie)
        return self

    def leave(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None

    def act(self, **form: Any) -> Any:
        return self.post(self.path, **form).json()

    def type(self, text: str) -> Any:
        return self.act(text=text)

    def find(self, label: str) -> str:
        """Wait for a button with these words, and give its code."""
        pattern = re.compile(rf"(?<!\w){re.escape(label)}(?!\w)")

        def codes() -> list[str]:
            offered = sorted(self.page.buttons, key=lambda button: len(button[0]))
            return [code for text, code in offered if pattern.search(text)]

        return self.page.wait(codes)[0]

    def tap(self, label: str) -> Any:
        return self.send(self.find(label))

    def press_code(self, start: str, nth: int = 0) -> Any:
        """Like `press`, for a button whose code starts this way, in any language."""
        codes = self.page.wait(lambda: [c for c in self.page.codes if c.startswith(start)][nth:])
        return self._redrawn_by(codes[0])

    def send(self, code: str) -> Any:
        return self.act(tap=code, version=self.page.frame["version"])

    def press(self, label: str) -> Any:
        """Tap, and wait for the board to be redrawn."""
        return self._redrawn_by(self.find(label))

    def _redrawn_by(self, code: str) -> Any:
        before = self.board
        reply = self.send(code)
        self.page.wait(lambda: self.board != before)
        return reply

    @property
    def board(self) -> list[Any]:
        frame = self.page.frame
        return [frame[part] for part in ("version", "lines", "rows", "dock")]

    @property
    def code(self) -> str:
        return re.findall(r'class="code">(\w+)<', self.http.get(self.path).text)[0]

    @property
    def tv_path(self) -> str:
        return self.http.get(f"/tv/{self.code}").headers["location"]

    def tv(self, url: str = "") -> Stream:
        return Stream(f"{url or self.url}{self.tv_path}/events?lang={self.language}")
