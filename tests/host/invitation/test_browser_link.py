"""From Telegram to a browser, as the same person."""

import re

import pytest

from host import clock
from tests.support.stored import Stored

pytestmark = [pytest.mark.slow, pytest.mark.database]


def link_for(user, ask):
    """The path and the secret."""
    since = len(user.private.history)
    ask()
    text = user.private.wait_for("It works once", since=since).text
    return re.search(r"(/play/\S+)#(\w+)", text).groups()


def use(phone, path, secret):
    phone.http.get("/")
    return phone.post(path, secret=secret)


@pytest.fixture
def dealt(bot):
    claire, paul = bot.telegram.users("Claire", "Paul", started=True)
    group = bot.telegram.group(claire, paul)
    claire.command(group, "/scrooge")
    for user, label in [(claire, "I'm in"), (paul, "I'm in"), (claire, "Deal"), (claire, "Yes")]:
        user.press(group, label)
    bot.settle()
    return group, claire, paul


def test_a_link_works_once_is_reported_and_is_revoked_with_its_open_page(bot, dealt, phone_on):
    (group, _, paul), phone, other = dealt, phone_on(bot), phone_on(bot)
    card = paul.tap(group, "My card").text
    paul.command(group, "/browser")
    private = group.wait_for("in private").buttons[0].url
    path, secret = link_for(paul, lambda: paul.follow(private))
    assert "Continue as Paul" in other.http.get(path).text
    assert use(other, path, secret[:-1]).status_code == 403

    phone.open(use(phone, path, secret).json()["go"])
    assert phone.tap("My card")["text"].endswith(card.partition("\n")[2])
    assert phone.send("START")["outcome"] == "refused"
    assert use(phone, path, secret).json()["go"] == phone.path
    assert use(other, path, secret).status_code == other.http.get(path).status_code == 410
    bot.settle()
    (report,) = [one for one in paul.private.messages if "was just used" in one.text]
    assert secret not in bot.log + Stored(bot.database_url).everything() + str(group)

    paul.tap(report, "Disconnect")
    phone.page.wait(lambda: phone.page.ended)
    assert "disconnected" in phone.send("CARD")["text"]
    assert phone.http.get(f"{phone.path}/events").status_code == 404
    assert phone.http.get(f"{phone.path}?poll=true").status_code == 404
    for _ in "12":
        assert "disconnected" in phone.http.get(phone.path).text
    assert phone.http.get(f"{phone.path}?guest=true").status_code == 303
    assert "Type it to join" in phone.http.get(phone.path).text
    assert paul.tap(group, "My card").text == card


def test_an_mc_is_an_mc_there_in_that_game_only_and_old_links_are_dead(bot, dealt, phone_on):
    (group, claire, _), phone, stored = dealt, phone_on(bot), Stored(bot.database_url)
    replaced, late = (
        link_for(claire, lambda: claire.say(claire.private, "/browser")) for _ in "12"
    )
    assert use(phone, *replaced).status_code == 410
    mine = {"key": late[0].rpartition("/")[2]}
    (expiry,) = stored.run("SELECT present_until FROM access WHERE key = :key", **mine)
    assert 300 < expiry - clock.now() <= 600
    stored.run("UPDATE access SET present_until = present_until - 600 WHERE key = :key", **mine)
    assert use(phone, *late).status_code == 410

    fresh = link_for(claire, lambda: claire.say(claire.private, "/browser"))
    phone.open(use(phone, *fresh).json()["go"]).press("Start")
    group.wait_for_button("Unwrap")

    phone.host("scrooge", "Gran")
    assert "Gran" in phone.page.frame["who"]
