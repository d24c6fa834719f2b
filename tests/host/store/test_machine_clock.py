"""The machine's clock is set, by libfaketime, under a real process."""

from pathlib import Path

import pytest

from tests.faults.family import Household
from tests.support.games import start_scrooge


@pytest.fixture
def set_clock(tmp_path):
    def set_clock(offset):
        (tmp_path / "next-offset").write_text(offset)
        (tmp_path / "next-offset").replace(tmp_path / "offset")

    set_clock("+0")
    return set_clock


@pytest.fixture
def server(launch_process, set_clock, tmp_path):
    libraries = list(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))
    assert libraries, "libfaketime is needed: install the package faketime."
    return launch_process(
        LD_PRELOAD=str(libraries[0]),
        FAKETIME_TIMESTAMP_FILE=str(tmp_path / "offset"),
        FAKETIME_CACHE_DURATION="1",
        FAKETIME_DONT_FAKE_MONOTONIC="1",
        CLOCK_SPEED="60",
    )


@pytest.mark.sqlite
def test_boards_deadlines_and_games_outlive_every_change_of_the_clock(server, set_clock):
    def a_deadline_passes_after(offset):
        group = server.telegram.group(family.mc)
        start_scrooge(family.mc, group)
        assert family.stored.party(group, "wake_at")
        set_clock(offset)
        server.telegram.wait(lambda: not family.stored.party(group, "wake_at"), "the reminder")

    family = Household(server)
    a_deadline_passes_after("-1h")
    family.plays_on()
    a_deadline_passes_after("+400d")
    family.plays_on()

    server.kill()
    set_clock("-3d")
    server.start()
    family.plays_on()
