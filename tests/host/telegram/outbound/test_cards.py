import re

import pytest

from tests.host.telegram.setups import deal, game, lobby, only_board
from tests.support.botapi.faults import Fault

NUMBER = re.compile(r"No\. (\d+)")


def test_everyone_is_dealt_the_same_closed_message_which_opens_and_hides(bot):
    group, *people = lobby(bot, started=True)
    deal(people[0], group)
    closed = [person.private.board for person in people]
    paul = people[1]

    paul.press(paul.private, "My card")
    opened = paul.private.board
    paul.press(paul.private, "Hide")

    assert len({str(message) for message in closed}) == 1
    assert not NUMBER.search(closed[0].text)
    assert NUMBER.search(opened.text)[0] in paul.tap(group, "My card").text
    assert [str(message) for message in paul.private.messages] == [str(closed[1])]


def test_nobody_needs_to_start_the_bot_and_a_pop_up_leaves_no_trace(bot):
    group, *people = lobby(bot)
    deal(people[0], group)

    cards = [person.tap(group, "My card") for person in people]

    assert sorted(NUMBER.search(card.text)[1] for card in cards) == ["1", "2", "3"]
    assert all(card.alert for card in cards)
    group.wait_for("3/3")
    assert not any(NUMBER.search(message.text) for message in group.history)
    assert all(person.private.messages == [] for person in people)
    assert all(len(person.private.writes) <= 1 for person in people)


def test_a_card_is_never_posted_open_even_when_its_first_copy_was(bot):
    group, claire, paul, _ = lobby(bot, started=True)
    unconfirmed = bot.telegram.inject(Fault(["sendMessage"], paul.id, times=None, delivered=True))
    deal(claire, group)

    paul.tap(paul.private, "My card")
    unconfirmed.heal()

    paul.private.wait_for(NUMBER)
    posted = [message for message in paul.private.history if not message.edits]
    assert len(posted) > 1
    assert not any(NUMBER.search(message.text) for message in posted)


def test_somebody_who_has_since_started_the_bot_gets_the_next_deal(bot):
    group, claire, paul, _ = lobby(bot)
    deal(claire, group)
    paul.private.wait(lambda: paul.private.writes, "the first deal to be turned away")
    paul.command(paul.private, "/help")
    paul.private.wait_for("/undo")

    console = claire.follow(claire.tap(group, "⋯").url)
    claire.tap(console, "New deal")

    paul.private.wait_for_button("My card")


def test_after_the_deal_no_move_touches_a_players_phone(bot):
    group, claire, paul, leo = game(bot, started=True)
    for person in (paul, leo):
        person.private.wait_for_button("My card")

    claire.press(group, "Unwrap")
    claire.press(group, "Next")

    group.settle()
    assert [len(person.private.writes) for person in (paul, leo)] == [1, 1]


def test_the_phone_is_passed_in_private_and_a_second_look_is_told(bot):
    group, claire, *_ = lobby(bot, started=True)
    claire.reply(group, "Gran, Tom")
    group.wait_for("5 players")
    deal(claire, group)
    dealt = claire.private.wait_for_button("My card")

    phone = claire.follow(claire.tap(group, "Pass the phone").url)
    cards = [claire.tap(phone, f"It's me, {name}") for name in ("Claire", "Gran", "Tom")]

    assert len({NUMBER.search(card.text)[1] for card in cards}) == 3
    assert not any(NUMBER.search(message.text) for message in phone.history)
    assert not any("Hand the phone" in message.text for message in group.history)
    only_board(phone, after=dealt.id)
    claire.tap(phone, "My card")
    assert claire.tap(phone, "Gran").text == cards[1].text
    group.wait_for("Gran's card was looked at again")


@pytest.mark.database
def test_the_menu_opens_in_private_and_typing_there_reaches_the_groups_game(bot):
    group, claire, *_ = game(bot)
    board = group.board

    console = claire.follow(claire.tap(group, "⋯").url)
    claire.tap(console, "Rename")
    claire.tap(console, "Paul")
    console.wait_for("What shall we call Paul")
    assert group.board == board
    claire.say(console, "Paulo")

    group.wait_for("Paul is now called Paulo")


def test_the_log_holds_no_token_name_or_message(bot):
    group, claire, *_ = lobby(bot, "Claire", "Wilhelmina")
    claire.reply(group, "Bartholomew")
    group.wait_for("3 players")

    assert not re.search(f"Wilhelmina|Bartholomew|{bot.telegram.token.partition(':')[2]}", bot.log)
    assert "Traceback" not in bot.log
