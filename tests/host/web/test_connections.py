"""Pages follow the game when a stream is not to be had."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect

from tests.host.web import rooms
from tests.host.web.browser import borrow, key_in, new_phone, new_tv, tap, visit
from tests.support.botapi.webhook import LOOPBACK

pytestmark = pytest.mark.slow


@contextmanager
def buffering_proxy(port, block):
    """Forwards an event stream in whole blocks only, and any other response at once."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection((LOOPBACK, port)) as upstream:
                threading.Thread(target=self.forward_requests, args=[upstream], daemon=True).start()
                held, is_stream = b"", False
                while data := upstream.recv(65536):
                    is_stream |= b"text/event-stream" in data
                    held += data
                    whole = len(held) - (len(held) % block if is_stream else 0)
                    self.request.sendall(held[:whole])
                    held = held[whole:]

        def forward_requests(self, upstream):
            with suppress(OSError):
                while data := self.request.recv(65536):
                    upstream.sendall(data)
                upstream.shutdown(socket.SHUT_RDWR)

    with socketserver.ThreadingTCPServer((LOOPBACK, 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{proxy.server_address[1]}"
        finally:
            proxy.shutdown()


def pay(page, digits):
    key_in(page, digits)
    tap(page.locator(".pad .enter"))


@pytest.mark.parametrize("block", [1024, 1_000_000])
def test_pages_follow_the_game_through_a_proxy_that_buffers(server, phone, browser, block):
    till = rooms.open_bank(phone(), ["Zoé", "Tom"])
    with buffering_proxy(server.port, block) as url:
        tv, page = new_tv(browser), borrow(new_phone(browser), till)
        tv.goto(url + till.tv_path)
        visit(page, url + till.path)
        pay(page, "50")
        expect(page.locator(".pad label")).to_contain_text("Tom")
        rooms.enter(till, 20)
        for screen in (tv, page):
            expect(screen.locator(".tile .balance")).to_have_text(["€50", "€20"])
            expect(screen.locator("#offline")).to_be_hidden()


def test_more_tabs_than_the_browser_has_connections_all_play_and_follow(phone, browser):
    till = rooms.open_bank(phone(), ["Zoé", "Tom"])
    first = borrow(new_phone(browser), till)
    tabs = [first, *(visit(first.context.new_page(), first.url) for _ in range(6))]
    pay(tabs[-1], "50")
    expect(first.locator(".pad label")).to_contain_text("Tom")
    pay(first, "20")
    for tab in tabs:
        expect(tab.locator(".tile .balance")).to_have_text(["€50", "€20"])
