from contextlib import ExitStack

import pytest

from tests.conftest import new_database
from tests.host.web.clients import Phone
from tests.support.process import FAST, Bot
from tests.support.standin import StandIn


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    """The real process with no token. Limits are per address, so each file has its own."""
    directory = tmp_path_factory.mktemp("table")
    database_url = new_database(request, directory)
    with (
        StandIn(FAST) as unused,
        Bot(unused, directory, database_url, TELEGRAM_BOT_TOKEN=None) as process,
    ):
        yield process
    assert "Traceback" not in process.log


@pytest.fixture
def phone_on():
    with ExitStack() as phones:
        yield lambda process, language="en": phones.enter_context(Phone(process.url, language))


@pytest.fixture
def phone(server, phone_on):
    return lambda language="en": phone_on(server, language)
