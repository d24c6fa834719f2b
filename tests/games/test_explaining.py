# ruff: noqa: F401 (the fixture adds the third game)
from tests.games.test_third_game import in_the_catalogue


def test_in_telegram_it_is_one_message_with_the_house_rules_even_for_a_new_game(bot):
    ana = bot.telegram.user("Ana")
    chat = ana.private
    ana.command(chat, "/matches")
    for label in ("Settings", "7"):
        ana.press(chat, label)

    ana.tap(chat, "Explain the game")

    assert chat.wait_for("in a minute").text.splitlines()[1:3] == [
        "1. Welcome to Matches! For 2 to 4 players.",
        "2. Here is how we play today. Matches: 7.",
    ]


def test_a_group_asks_for_it_in_a_sentence(bot):
    claire, paul = bot.telegram.users("Claire", "Paul", language="fr")
    group = bot.telegram.group(claire, paul)
    claire.command(group, "/scrooge")
    group.wait_for_button("Je joue")

    claire.reply(group, "explique le jeu")

    assert "8. Et vous repartez" in group.wait_for("en une minute").text
