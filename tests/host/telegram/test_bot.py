"""Starting and restarting the adapter, and its webhook."""

import json
from http.client import HTTPConnection

from tests.host.telegram.setups import game, only_board, till
from tests.support.botapi.faults import Fault
from tests.support.player import play_until
from tests.support.product import WEBHOOK


def post(bot, body, secret):
    connection = HTTPConnection("127.0.0.1", bot.port, timeout=30)
    headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
    connection.request("POST", "/telegram", body, headers)
    status = connection.getresponse().status
    connection.close()
    return status


def test_the_webhook_checks_its_secret_and_commits_before_it_answers(launch):
    bot = launch(**WEBHOOK)
    secret = WEBHOOK["TELEGRAM_WEBHOOK_SECRET"]
    dad = bot.telegram.user("Dad")
    till(dad, dad.private)
    with bot.telegram.held() as updates:
        dad.say(dad.private, "150")
        income = json.dumps(updates.pop())

    assert [post(bot, income, wrong) for wrong in (None, "wrong", "é")] == [403] * 3
    assert [post(bot, body, secret) for body in ("", "[]", "{}")] == [400] * 3
    assert post(bot, json.dumps({"update_id": 1, "message": {"from": 1}}), secret) == 200
    assert "150" not in dad.private.board.text
    assert [post(bot, income, secret) for _ in range(2)] == [200, 200]
    bot.restart()

    dad.private.wait_for("€150")
    bot.telegram.repeat(json.loads(income))
    dad.private.settle()
    assert not any("€300" in message.text for message in dad.private.history)
    assert not any(call.method == "getUpdates" for call in bot.telegram.calls)


def test_an_update_that_cannot_be_read_does_not_stop_the_polling(bot):
    claire = bot.telegram.user("Claire")
    with bot.telegram.held():
        bot.telegram.push("message", {"chat": {"id": claire.id}})
        claire.command(claire.private, "/start")

    claire.private.wait_for_button("Scrooge")
    bot.settle()
    assert len(claire.private.messages) == 1


def test_polling_offers_no_webhook(bot):
    assert post(bot, "{}", "anything") in (403, 404, 405)


def test_a_running_clock_survives_a_restart(launch_fork):
    bot = launch_fork(CLOCK_SPEED="10")
    group, claire, *_ = game(bot, "Claire", "Paul", "Leo", "Ana", "Ben", "Cleo", "Dan", "Eve")
    waiting = play_until(claire, group, "Wait!")
    group.settle()

    bot.kill()
    assert group.board == waiting
    bot.start()

    group.wait(lambda: group.board.text != waiting.text, "the clock to run out")
    assert only_board(group).id == waiting.id


def test_a_rejected_token_ends_the_process_and_is_not_logged(launch_process):
    bot = launch_process(
        start=False, TELEGRAM_BOT_TOKEN="7000000002:AAanother-token-that-nobody-issued-01"
    )

    assert bot.spawn().process.wait(120) != 0
    assert "BotFather" in bot.log
    assert "nobody-issued" not in bot.log


def test_the_bot_starts_while_telegram_is_away_and_catches_up(launch):
    bot = launch(start=False)
    bot.telegram.inject(Fault(["getMe"], times=2))
    claire = bot.telegram.user("Claire")
    claire.command(claire.private, "/start")

    bot.start()

    claire.private.wait_for_button("Scrooge")
