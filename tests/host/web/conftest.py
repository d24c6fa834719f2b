from contextlib import ExitStack

import pytest

from tests.conftest import new_database
from tests.host.web.clients import Phone
from tests.support.in_process import InProcessBot
from tests.support.product import FAST
from tests.support.standin import StandIn


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    """The application with no token. Limits are per address, so each file has its own."""
    directory = tmp_path_factory.mktemp("table")
    database_url = new_database(request, directory)
    with (
        StandIn(FAST) as unused,
        InProcessBot(unused, directory, database_url, TELEGRAM_BOT_TOKEN=None) as running,
    ):
        yield running
    assert "Traceback" not in running.log, running.log[-8000:]


@pytest.fixture
def phone_on():
    with ExitStack() as phones:
        yield lambda server, language="en": phones.enter_context(Phone(server.url, language))


@pytest.fixture
def phone(server, phone_on):
    return lambda language="en": phone_on(server, language)


@pytest.fixture(scope="module")
def shared_chromium(server):
    """After the server: no stand-in can start while Playwright's event loop runs."""
    from tests.host.web.browser import chromium

    with chromium() as running:
        yield running


@pytest.fixture
def browser(shared_chromium):
    yield shared_chromium
    pages = [page for context in shared_chromium.contexts for page in context.pages]
    errors = [error for page in pages for error in page.page_errors()]
    logged = [line.text for page in pages for line in page.console_messages()]
    for context in shared_chromium.contexts:
        context.close()
    assert errors == []
    assert [line for line in logged if "Security Policy" in line] == []
