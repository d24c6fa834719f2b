"""The reminder, over restarts and workers. Time passes by bringing its stored moment forward."""

import json
from contextlib import closing
from datetime import date, timedelta

import pytest

from host import clock
from host.party.notifications import SendReminder
from host.telegram.outbound.notifications import reminder_text
from tests.host.invitation.test_invitation import write
from tests.host.party.evening import Evening
from tests.support.stored import Stored

pytestmark = [pytest.mark.slow, pytest.mark.database]

DAY = date.today() + timedelta(5)


def make_due(stored, seconds=0):
    (room,) = map(json.loads, stored.run("SELECT room FROM party WHERE wake_at IS NOT NULL"))
    room["invitation"]["remind_at"] = due = clock.now() + seconds
    change = "UPDATE party SET room = :room, wake_at = :due, revision = revision + 1"
    stored.run(change, room=json.dumps(room), due=due)


def test_it_is_posted_once_in_the_lobbys_topic_and_takes_answers(launch):
    bot = launch()
    claire, paul, zoe = bot.telegram.users("Claire", "Paul", "Zoe")
    topic = bot.telegram.group(claire, paul, zoe, forum=True).topic(claire)
    claire.command(topic, "/scrooge")
    claire.press(topic, "Invitation")
    claire.reply(topic, f"{DAY} 7pm")
    topic.wait_for("one reminder, the day before")
    claire.press(topic, "Done")
    bot.stop()
    make_due(Stored(bot.database_url), 0.5)

    bot.start()
    reminder = topic.wait_for("Reminder")
    paul.tap(reminder, "I'm in")
    zoe.tap(reminder, "Maybe")
    topic.wait_for("Maybe: Zoe")
    bot.restart()
    bot.settle()

    assert [message for message in topic.history if "Reminder" in message.text] == [reminder]


def test_it_moves_with_the_date_and_two_workers_queue_it_once(evening, database_url):
    stored, claire = Stored(database_url), evening.person("Claire", time_zone="Indian/Reunion")
    claire.open("scrooge")
    write(claire, Date=f"{DAY} 7pm")
    (first,) = stored.run("SELECT wake_at FROM party")
    write(claire, Date=f"{DAY + timedelta(2)}")
    assert stored.run("SELECT wake_at FROM party") == [first + 2 * 24 * 3600]

    make_due(stored)
    evening.restart()
    with closing(Evening(database_url, beside=evening)):
        evening.wait_until(lambda: evening.party.wake_at is None)
    write(claire, Date="8pm")
    assert evening.party.wake_at is None
    assert len(stored.run("SELECT id FROM surface WHERE delivery LIKE '%SendReminder%'")) == 1
    queued, later = (SendReminder(str(DAY + timedelta(days))) for days in (2, 9))
    assert "8 pm" in reminder_text(queued, evening.party).html

    write(claire, Date=f"{DAY + timedelta(9)}")
    assert reminder_text(queued, evening.party) is None
    assert evening.party.wake_at == first + (9 * 24 + 1) * 3600
    claire.type("Gran, Leo")
    claire.tap("Deal", "Yes")
    assert stored.run("SELECT wake_at FROM party") == [None]
    assert reminder_text(later, evening.party) is None
