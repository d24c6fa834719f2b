"""A question that follows the host's own verdict."""

from tests.games.scrooge_evening import who_is_up


def test_why_not_explains_the_move_that_was_just_asked_about(bot):
    claire = bot.telegram.user("Claire")
    chat = claire.private

    def says(text):
        claire.say(chat, text)
        chat.settle()

    claire.command(chat, "/whiteelephant")
    for text in ("Gran, Leo, Sam", "draw the numbers", "yes", "start"):
        says(text)
    first = who_is_up(chat)
    says(f"{first} unwraps a robot")
    says(f"{who_is_up(chat)} steals the robot")
    says(f"can {first} steal the robot?")
    says("why not?")

    verdicts = [message.text for message in chat.messages if "allowed" in message.text]
    assert len(verdicts) == 2
    assert all(text.startswith("No") for text in verdicts)
