"""Updates come twice, or out of order, by polling and by webhook."""

from http.client import HTTPConnection
from json import dumps
from urllib.parse import urlsplit

import pytest

from tests.faults.family import Household
from tests.support.games import NEXT, UNWRAP, start_scrooge
from tests.support.product import WEBHOOK
from tests.support.stored import Stored


@pytest.fixture(params=["polling", "webhook"])
def either_bot(request):
    if request.param == "webhook":
        return request.getfixturevalue("launch")(**WEBHOOK)
    return request.getfixturevalue("bot")


def test_a_repeated_update_counts_once(either_bot):
    family, telegram = Household(either_bot), either_bot.telegram
    with telegram.held() as updates:
        family.start_tap()
        family.type(5)
        family.type(7)
        family.mc.command(family.chat, "/undo")
    telegram.drain()
    incomes = family.incomes
    assert len(incomes) == 3
    for update in updates * 2:
        telegram.repeat(update)
        telegram.drain()
    assert family.incomes == incomes
    family.plays_on()


def test_updates_out_of_order_all_count(either_bot):
    family, telegram = Household(either_bot), either_bot.telegram
    with telegram.held() as updates:
        for euros in (1, 2, 3):
            family.type(euros)
        late = updates.pop(0)
        updates.reverse()
    family.sees(15)
    telegram.repeat(late)
    family.sees(16)
    assert sorted(family.incomes) == [1, 2, 3, 10]


def test_two_taps_on_one_board_make_one_move(either_bot):
    telegram = either_bot.telegram
    claire = telegram.user("Claire")
    group = telegram.group(claire)
    board = start_scrooge(claire, group)
    with telegram.held() as updates:
        taps = [claire.start_tap(board, UNWRAP) for _ in range(2)]
        updates.reverse()
    answers = [claire.answer_to(tap).text for tap in taps]
    assert sum("nothing changed" in answer for answer in answers) == 1
    group.wait_for_button(NEXT)
    assert len(Stored(either_bot.database_url).moves(group)) == 1


def test_update_ids_may_start_again_lower(launch):
    family = Household(launch())
    family.telegram.drain()
    family.telegram.updates.next_id = 7
    family.type(5)
    family.sees(15)
    family.plays_on()


def test_the_webhook_takes_nothing_without_its_secret(launch):
    bot = launch(**WEBHOOK)
    family = Household(bot)
    with bot.telegram.held() as updates:
        family.type(5)
        update = updates.pop()

    def post(secret):
        connection = HTTPConnection("127.0.0.1", bot.port, timeout=60)
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        path = urlsplit(bot.telegram.webhook.registration.url).path
        connection.request("POST", path, dumps(update), headers)
        status = connection.getresponse().status
        connection.close()
        return status

    assert [post(None), post("a-guess")] == [403, 403]
    assert family.incomes == [10]
    assert post(WEBHOOK["TELEGRAM_WEBHOOK_SECRET"]) == 200
    assert family.incomes == [10, 5]
