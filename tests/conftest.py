"""The fixtures that any test may use. `tests/support/standin.py` shows how."""

import re
from contextlib import ExitStack

import pytest

from tests.support.postgres import Cluster
from tests.support.process import FAST, Bot, sqlite_url
from tests.support.standin import StandIn

BOTS = pytest.StashKey[list]()


def pytest_addoption(parser):
    parser.addoption(
        "--database",
        choices=("sqlite", "postgres"),
        default="sqlite",
        help="the database behind the fixtures `database_url`, `bot` and `launch`",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite: always runs on SQLite")
    config.addinivalue_line("markers", "database: follows --database (set automatically)")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"database_url", "bot"} & set(item.fixturenames) and not required_database(item):
            item.add_marker("database")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        for bot in item.stash.get(BOTS, []):
            log = re.sub(r"(?m)^ *[█▀].*\n", "", bot.log)  # Without the QR code.
            report.sections.append((f"Output of the bot at {bot.url}", log[-6000:]))
    return report


def required_database(node):
    return next((kind for kind in ("postgres", "sqlite") if node.get_closest_marker(kind)), None)


def new_database(request, directory):
    if (required_database(request.node) or request.config.getoption("database")) == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return sqlite_url(directory)


@pytest.fixture(scope="session")
def postgres():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def database_url(request, tmp_path):
    """An empty database."""
    return new_database(request, tmp_path)


@pytest.fixture
def telegram_api():
    """A stand-in with no bot behind it."""
    with StandIn(FAST) as telegram:
        yield telegram


@pytest.fixture(scope="session")
def shared_bot(request, tmp_path_factory):
    directory = tmp_path_factory.mktemp("bot")
    database_url = new_database(request, directory)
    with StandIn(FAST) as telegram, Bot(telegram, directory, database_url) as bot:
        yield bot


@pytest.fixture
def bot(request, shared_bot):
    """The running product, shared between tests. Its game clocks run in real time."""
    request.node.stash.setdefault(BOTS, []).append(shared_bot)
    if shared_bot.process.poll() is not None:
        shared_bot.start()
    calls_before = len(shared_bot.telegram.calls)
    yield shared_bot
    shared_bot.telegram.heal()
    assert shared_bot.telegram.mistakes(calls_before) == []


@pytest.fixture
def launch(request, tmp_path, database_url):
    """Start the product for this test alone: `launch(pace=1, CLOCK_SPEED="10")`.

    `beside=bot` makes it a second worker, on the same stand-in. All share one database.
    """
    bots = []
    with ExitStack() as stack:

        def launch(*, pace=FAST, beside=None, start=True, **settings):
            telegram = beside.telegram if beside else stack.enter_context(StandIn(pace))
            bot = Bot(telegram, tmp_path / f"bot-{len(bots)}", database_url, **settings)
            bots.append(bot)
            request.node.stash.setdefault(BOTS, []).append(bot)
            stack.callback(bot.kill)
            return bot.start() if start else bot

        yield launch
    assert [call for bot in bots for call in bot.telegram.mistakes()] == []
