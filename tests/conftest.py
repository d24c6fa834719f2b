"""The fixtures that any test may use. `tests/support/standin.py` shows how."""

import gc
import os
import re
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.botapi.webhook import LOOPBACK
from tests.support.deals import DEALS
from tests.support.forked import ForkedBot
from tests.support.in_process import InProcessBot
from tests.support.jitter import add_jitter
from tests.support.postgres import Cluster
from tests.support.process import Bot
from tests.support.product import FAST, sqlite_url
from tests.support.standin import StandIn

BOTS = pytest.StashKey[list]()
DIALECT_MATTERS = (
    "tests/host/store/",
    "tests/host/cli/",
    "tests/faults/test_database.py",
    "tests/faults/test_privacy.py",
)
"""Where every test that uses a database gets the mark `database`. Others ask for it."""


def pytest_addoption(parser):
    parser.addoption(
        "--database",
        choices=("sqlite", "postgres"),
        default="sqlite",
        help="the database behind the fixtures `database_url`, `bot` and `launch`",
    )
    parser.addoption(
        "--jitter",
        type=float,
        default=0,
        metavar="SECONDS",
        help="delay requests, calls and transactions at random, by up to this long",
    )


def pytest_configure(config):
    os.environ["no_proxy"] = LOOPBACK
    config.addinivalue_line("markers", "sqlite: always runs on SQLite")
    config.addinivalue_line("markers", "database: CI runs it on PostgreSQL too")


def pytest_xdist_auto_num_workers():
    # One more than the cores, since tests also wait. Each worker takes seconds to start.
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        has_a_choice = "database_url" in item.fixturenames and not required_database(item)
        if has_a_choice and item.nodeid.startswith(DIALECT_MATTERS):
            item.add_marker("database")
        if {"launch_process", "launch_fork"} & set(item.fixturenames):
            item.add_marker("slow")


def pytest_collection_finish():
    # Each full collection would otherwise go through every module and test loaded so far.
    gc.freeze()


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


@pytest.fixture(scope="session", autouse=True)
def jitter(request):
    with pytest.MonkeyPatch.context() as patch:
        if seconds := request.config.getoption("jitter"):
            add_jitter(patch, seconds)
        yield


@pytest.fixture(autouse=True)
def seeded_deals(request):
    DEALS.restart(request.node.name)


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
    with StandIn(FAST) as telegram, InProcessBot(telegram, directory, database_url) as bot:
        yield bot


@pytest.fixture
def bot(request, shared_bot):
    """The running product, shared between tests. Its game clocks run in real time."""
    request.node.stash.setdefault(BOTS, []).append(shared_bot)
    if not shared_bot.is_running:
        shared_bot.start()
    shared_bot.capture_log()
    calls_before = len(shared_bot.telegram.calls)
    yield shared_bot
    shared_bot.telegram.heal()
    assert shared_bot.telegram.mistakes(calls_before) == []


@contextmanager
def launcher(kind, request, directory, database_url):
    bots = []
    with ExitStack() as stack:

        def launch(*, pace=FAST, beside=None, start=True, **settings):
            telegram = beside.telegram if beside else stack.enter_context(StandIn(pace))
            everyone = request.node.stash.setdefault(BOTS, [])
            bot = kind(telegram, directory / f"bot-{len(everyone)}", database_url, **settings)
            bots.append(bot)
            everyone.append(bot)
            stack.callback(bot.close)
            return bot.start() if start else bot

        yield launch
    assert [call for bot in bots for call in bot.telegram.mistakes()] == []


@pytest.fixture
def launch(request, tmp_path, database_url):
    """Start the product for this test alone, on a thread: `launch(pace=1, CLOCK_SPEED="10")`.

    `beside=bot` puts it on the same stand-in. All share one database.
    """
    with launcher(InProcessBot, request, tmp_path, database_url) as launch:
        yield launch


@pytest.fixture
def launch_process(request, tmp_path, database_url):
    """Like `launch`, in a real process that can be killed. It marks the test `slow`."""
    with launcher(Bot, request, tmp_path, database_url) as launch:
        yield launch


@pytest.fixture
def launch_fork(request, tmp_path, database_url):
    """Like `launch_process`, for `serve` alone, without the seconds that imports take."""
    with launcher(ForkedBot, request, tmp_path, database_url) as launch:
        yield launch
