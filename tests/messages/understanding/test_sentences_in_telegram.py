"""Sentences typed to the real process."""

from tests.support.games import NEXT, UNWRAP, balance, start_scrooge, start_till


def test_sentences_run_the_till_and_banter_does_not(bot):
    claire = bot.telegram.user("Claire", language="en")
    chat = claire.private
    start_till(claire, chat)

    claire.say(chat, "Tom gets a hundred and fifty")
    chat.wait_for(balance("Tom", 150))
    claire.say(chat, "Tom is going to pay 100")
    claire.say(chat, "Tom pays twenty euros")
    chat.wait_for(balance("Tom", 130))
    claire.say(chat, "oops, undo")
    chat.wait_for(balance("Tom", 150))


def test_replies_in_a_group_unwrap_name_and_steal_a_gift(bot):
    claire = bot.telegram.user("Claire", language="fr")
    group = bot.telegram.group(claire)
    guests = ["Agathe", "Bruno", "Camille"]

    def who_is_up():
        board = group.wait_for_button(UNWRAP)
        return next(name for name in guests if name.upper() in board.text)

    start_scrooge(claire, group, guests, cards=False)
    first = who_is_up()
    claire.reply(group, f"{first} ouvre un cadeau")
    group.wait_for_button(NEXT)
    claire.reply(group, "un robot")
    claire.reply(group, "au suivant")
    second = who_is_up()
    claire.reply(group, f"{second} pique le robot")
    group.wait_for(first.upper())
    assert who_is_up() == first
