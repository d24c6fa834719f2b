"""What the real Bot API server does, and a simple stand-in would not."""

import pytest

from tests.faults.family import Household
from tests.host.telegram.setups import PlainListener
from tests.support.botapi.faults import Fault
from tests.support.games import JOIN, UNWRAP, start_scrooge
from tests.support.product import WEBHOOK


def answers_to(telegram, query):
    return [call for call in telegram.calls if call.params.get("callback_query_id") == query.id]


def test_a_slow_update_holds_up_no_other_chat_and_no_tap_is_answered_twice(bot, family):
    telegram = bot.telegram
    claire, visitor = telegram.users("Claire", "Sam")
    office = telegram.group(claire, visitor)
    start_scrooge(claire, office)
    lookup = telegram.inject(Fault(["getChatAdministrators"], office.id, hold=0.7))
    slow = visitor.start_tap(office, "⋯")
    queued = claire.start_tap(office, UNWRAP)
    office.wait(lambda: lookup.hits, "the slow update")
    polls = len(telegram.calls)
    office.wait(lambda: len(telegram.calls) > polls + 1, "two more polls")

    quick = family.start_tap()
    family.mc.answer_to(quick)

    with telegram.lock:
        assert slow.answer is None
        assert slow.update["update_id"] in telegram.updates.unconfirmed
    bot.settle()
    assert [len(answers_to(telegram, tap)) for tap in (slow, queued, quick)] == [1, 1, 1]


def test_a_tap_that_is_delivered_again_is_answered_once(family):
    tap = family.start_tap()
    family.type(1)
    family.chat.settle()

    family.telegram.repeat(tap.update)

    family.chat.settle()
    assert len(answers_to(family.telegram, tap)) == 1


@pytest.mark.slow
def test_a_send_that_is_held_for_eight_seconds_makes_one_board(bot):
    claire = bot.telegram.user("Claire")
    group = bot.telegram.group(claire)
    bot.telegram.inject(Fault(["sendMessage"], group.id, hold=8))

    claire.command(group, "/scrooge")

    group.wait_for_button(JOIN)
    group.settle()
    assert len(group.writes) == 1


def test_a_refused_webhook_is_set_again_and_the_bot_is_not_ready_until_then(launch):
    bot = launch(start=False, **WEBHOOK)
    refusal = "bad webhook: Failed to resolve host: Temporary failure in name resolution"
    dns = bot.telegram.inject(Fault(["setWebhook"], times=None, status=400, description=refusal))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bot, "_listens_to_telegram", lambda: dns.hits)
        bot.start()
    adapter = bot.application.bot

    assert not adapter.is_ready
    assert "name resolution" in adapter.trouble
    dns.heal()
    bot.call(adapter.until_ready())
    Household(bot).plays_on()


@pytest.mark.parametrize(("language", "words"), [("en", "What shall we play"), ("fr", "à quoi")])
def test_a_group_that_adds_the_bot_is_greeted_once_with_buttons(bot, language, words):
    claire = bot.telegram.user("Claire", language)
    group = bot.telegram.group(claire)
    group.state.bot_status = "left"

    group.add_bot(claire)
    group.add_bot(claire, admin=True)

    group.settle()
    [greeting] = group.messages
    assert words in greeting.text
    claire.tap(greeting, "Scrooge")
    group.wait_for_button("Je joue" if language == "fr" else JOIN)


def test_a_group_in_mid_game_that_adds_the_bot_again_is_not_greeted(family):
    family.chat.remove_bot(family.mc)

    family.chat.add_bot(family.mc)

    family.chat.settle()
    assert len(family.chat.messages) == 1


def test_a_note_is_read_from_the_disk_of_a_local_server(launch, tmp_path):
    family = Household(launch(listener=PlainListener()))
    family.telegram.methods.local_directory = tmp_path

    family.mc.send_voice(family.chat, b"Tom gets 5")

    family.sees(15)


@pytest.mark.parametrize(
    ("method", "trouble"),
    [
        ("getFile", {"status": 502}),
        ("download", {"status": 502}),
        pytest.param("download", {"hold": 6, "times": None}, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_a_download_is_given_time_and_another_try(launch, method, trouble):
    family = Household(launch(listener=PlainListener()))
    fault = family.telegram.inject(Fault([method], **trouble))

    family.mc.send_voice(family.chat, b"Tom gets 5")

    family.chat.settle()
    assert (family.incomes, fault.hits) == ([10, 5], 1)


def test_cards_dealt_in_private_do_not_bury_a_basic_groups_board(bot):
    people = bot.telegram.users(*(f"{a}{b}" for a in "BDFKM" for b in ("al", "ed")), started=True)
    group, mc = bot.telegram.group(*people, basic=True), people[0]
    board = start_scrooge(mc, group, (), people)
    bot.settle()
    mc.reply(group, "Ha!")

    mc.press(group, UNWRAP)

    group.settle()
    assert [each.id for each in group.boards] == [board.id]


def test_an_admin_takes_over_from_a_bot_that_is_no_admin(bot):
    claire, boss = bot.telegram.users("Claire", "Boss")
    group = bot.telegram.group(boss, claire)
    start_scrooge(claire, group)

    for _ in range(2):
        boss.tap(group, "⋯")

    group.wait_for("Boss has taken over")
