"""What is kept, for how long, and what never reaches a log."""

import re

import pytest

from engine.scrooge.cards import Card
from host import clock
from host.party.limits import KEEP_FINISHED, KEEP_UNFINISHED
from tests.faults.family import Household
from tests.faults.test_database import failing_halfway
from tests.support.botapi.faults import Fault
from tests.support.games import AGAIN, NAMES, UNWRAP, start_scrooge
from tests.support.player import play_to_the_end
from tests.support.stored import Stored


def forget_a_game(bot, guests):
    claire, paul = bot.telegram.users("Claire", "Paul", started=True)
    group, stored = bot.telegram.group(claire, paul), Stored(bot.database_url)
    board = start_scrooge(claire, group, guests, [paul])
    claire.press(group, UNWRAP)
    claire.command(group, "/table")
    group.wait_for(bot.url)
    traces = [*guests, stored.party_id(group)]
    assert all(trace in stored.everything() for trace in traces)

    paul.command(group, "/forget")
    group.wait_for("Only the MC")
    claire.command(group, "/forget")
    claire.tap(group, "Yes, erase everything")
    group.wait_for("erased")
    assert [trace for trace in traces if trace in stored.everything()] == []
    assert "no longer exists" in claire.tap(board, UNWRAP).text


def test_forget_erases_one_chat_and_no_other(bot, family):
    forget_a_game(bot, ["Philomene", "Barnaby"])
    family.plays_on()


@pytest.mark.sqlite
def test_forget_leaves_nothing_in_the_database_files(launch, tmp_path):
    forget_a_game(launch(), ["Philomene", "Barnaby"])
    files = list(tmp_path.glob("*.db*"))
    assert files
    assert [file.name for file in files if b"Philomene" in file.read_bytes()] == []


def test_finished_and_abandoned_games_are_deleted_in_their_time(launch):
    bot = launch()
    finished, abandoned, recent = (Household(bot) for _ in range(3))
    stored = recent.stored
    finished.mc.command(finished.chat, "/stop")
    finished.chat.wait_for_button(AGAIN)
    expiries = [stored.party(family.chat, "expires_at") for family in (finished, abandoned)]
    kept_for = [expiry - clock.now() for expiry in expiries]
    assert kept_for == pytest.approx([KEEP_FINISHED, KEEP_UNFINISHED], abs=600)

    old = [stored.party_id(family.chat) for family in (finished, abandoned)]
    bot.stop()
    for party_id in old:
        stored.run(
            "UPDATE party SET expires_at = :now WHERE id = :id", now=clock.now(), id=party_id
        )
    bot.start()
    recent.chat.wait(lambda: len(stored.run("SELECT id FROM party")) == 1, "the housekeeping")
    assert [party_id for party_id in old if party_id in stored.everything()] == []
    assert "no longer exists" in abandoned.tap().text
    recent.plays_on()


def test_logs_hold_no_card_token_or_text_even_when_things_go_wrong(launch_fork):
    bot = launch_fork()
    telegram, stored = bot.telegram, Stored(bot.database_url)
    claire = telegram.user("Philomene", started=True)
    group = telegram.group(claire)
    for trouble in ({"status": 500}, {"hang_up": True}, {"retry_after": 1}, {"status": 400}):
        telegram.inject(Fault(chat_id=claire.id, **trouble))
        telegram.inject(Fault(["getUpdates"], **trouble))
    start_scrooge(claire, group, NAMES[:12], [claire])
    secret = claire.tap(group, "My card").text
    with failing_halfway(stored):
        claire.tap(group, UNWRAP)
    claire.command(group, "/table")
    links = re.findall(rf"{bot.url}(/\S+)", group.wait_for(bot.url).text)
    assert all(bot.get(link)[0] for link in links)
    claire.reply(group, "a rutabaga in a sock")
    telegram.push("message", {"text": "a rutabaga with no chat", "from": {}})
    play_to_the_end(claire, group)
    party_id = stored.party_id(group)
    assert bot.stop() == 0

    log = bot.log.lower()
    assert "warning" in log
    cards = [card.value for card in Card if card is not Card.SCROOGE]
    private = [telegram.token.partition(":")[2], party_id, secret[-30:], *links, *cards]
    private += ["rutabaga", "Philomene", *NAMES[:12]]
    log = log.replace(str(bot.directory.parent).lower(), "")
    assert [one for one in private if re.search(rf"(?<![a-z]){re.escape(one.lower())}", log)] == []
