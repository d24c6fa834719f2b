import re

import pytest

from tests.host.photos.tables import colours
from tests.support.botapi.faults import Fault
from tests.support.games import NAMES, START, UNWRAP, YES, either, start_till
from tests.support.pictures import plain
from tests.support.stored import Stored

pytestmark = pytest.mark.slow


class Table:
    def __init__(self, bot, phone_on, language="en", *, in_group=True):
        self.bot, self.phone = bot, phone_on(bot)
        self.mc, self.paul = bot.telegram.users("Claire", "Paul", language=language, started=True)
        self.chat = bot.telegram.group(self.mc, self.paul) if in_group else self.mc.private
        self.mc.command(self.chat, "/whiteelephant")
        if in_group:
            self.paul.tap(self.chat, either("I'm in"))
        self.mc.reply(self.chat, ", ".join(NAMES[:4]))
        self.chat.wait_for(NAMES[3])
        for label in (re.compile("Draw|Tirer"), YES, START):
            self.mc.tap(self.chat, label)
        self.mc.command(self.chat, "/table")
        self.tv_path = re.search(r"/tv/[\w-]{20,}", str(self.chat.wait_for("/tv/")))[0]

    @property
    def board(self):
        self.chat.settle()
        return self.chat.wait_for_button(UNWRAP)

    def unwrap(self, count=1):
        for _ in range(count):
            self.mc.tap(self.board, UNWRAP)

    def send(self, sender, picture, caption="", **options):
        """The bot's answer."""
        options.setdefault("reply_to", self.board)
        sent = sender.send_photo(self.chat, picture, caption, **options)
        self.chat.settle()
        return next((one for one in self.chat.messages if one.id > sent.id), None)

    @property
    def shown(self):
        return colours(self.phone, self.tv_path)


def test_a_reply_goes_on_the_gift_just_unwrapped_and_a_wrong_one_is_moved(bot, phone_on):
    table = Table(bot, phone_on)
    assert "No gift is unwrapped yet" in table.send(table.paul, plain("red")).text
    table.unwrap(2)
    table.chat.settle()
    calls = len(table.chat.writes)

    answer = table.send(table.paul, plain("red", size=(2600, 1300)))
    assert re.fullmatch(r"📷 Photo added: \w+ · Gift 2", answer.text)
    assert table.shown == {1: "red"}
    assert len(table.chat.writes) == calls + 1
    sent = table.chat.state.messages[answer.reply_to].extras["photo"]
    assert bot.telegram.downloads[-1] == next(s["file_id"] for s in sent if s["width"] == 1280)

    table.paul.tap(answer, "Wrong gift?")
    question = table.chat.wait_for("Which gift is this?")
    assert table.shown == {}
    table.unwrap()
    assert "Gift 1" in table.paul.tap(question, "Gift 1").text
    table.chat.settle()
    assert table.shown == {0: "red"}
    assert not table.chat.state.messages[question.id].rows


def test_a_caption_chooses_and_names_and_only_an_mc_replaces(bot, phone_on):
    table = Table(bot, phone_on)
    table.unwrap(2)

    answer = table.send(table.mc, plain("red", "PNG"), "1: a <b>robot", as_file="IMG.png")
    assert answer.text.endswith(" · <b>robot")
    assert any("<b>robot" in label for label in table.board.labels)

    question = table.send(table.paul, plain("blue"), "1")
    assert "There is already a photo" in question.text
    assert not any("robot" in label for label in question.labels)
    assert "Only an MC" in table.paul.tap(answer, "Wrong gift?").text

    question = table.send(table.mc, plain("green"), "1")
    table.mc.tap(question, "🔁")
    confirmation = table.chat.wait_for("deleted for good")
    assert table.shown == {0: "red"}
    table.mc.tap(confirmation, YES)
    assert table.shown == {0: "green"}


def test_an_album_and_a_reply_to_an_old_board_are_asked_about(bot, phone_on):
    table = Table(bot, phone_on)
    table.unwrap()
    old = table.board
    table.unwrap()
    table.chat.settle()
    first, second = table.paul.send_album(table.chat, [plain("red"), plain("blue")])
    table.chat.settle()
    questions = {one.reply_to: one for one in table.chat.messages if "Which gift" in one.text}
    assert table.shown == {}

    table.paul.tap(questions[second.id], "Gift 1")
    assert table.shown == {0: "blue"}

    # The board has not been redrawn yet, as when the group is at its rate limit.
    table.chat.settle()
    table.chat.state.messages[old.id] = old
    assert "Which gift" in table.send(table.paul, plain("green"), reply_to=old).text

    table.mc.command(table.chat, "/undo")
    table.chat.settle()
    table.unwrap()
    assert "wrapped again" in table.paul.tap(questions[first.id], "Gift 2").text
    assert table.shown == {0: "blue"}


def test_on_one_phone_in_french_a_photo_is_added_and_removed_from_the_menu(bot, phone_on):
    table = Table(bot, phone_on, "fr", in_group=False)
    mc, chat = table.mc, table.chat
    table.unwrap()
    assert "Photo ajoutée" in table.send(mc, plain("red"), "une théière").text
    assert table.board.id == chat.messages[-1].id

    for label in ("⋯", "Photos", "théière", "Supprimer"):
        mc.press(chat, label)
        chat.settle()
    assert table.shown == {0: "red"}
    mc.tap(chat, YES)
    assert table.shown == {}
    party = Stored(bot.database_url).party_id(chat)
    assert Stored(bot.database_url).run("SELECT id FROM photo WHERE party_id = :p", p=party) == []


def test_what_is_no_photo_gets_its_cause_or_silence(bot, phone_on):
    table = Table(bot, phone_on)
    table.unwrap()
    mc, downloads = table.mc, len(bot.telegram.downloads)
    stranger = bot.telegram.user("Sam")

    assert "over 15 MB" in table.send(mc, bytes(15 * 2**20 + 1), as_file="big.jpg").text
    assert table.send(mc, b"GIF89a", as_file="cat.gif") is None
    assert table.send(stranger, plain("red")) is None
    assert len(bot.telegram.downloads) == downloads
    assert "JPEG, PNG, WebP and HEIC" in table.send(mc, b"%PDF-1.7 ....", as_file="a.jpg").text
    bot.telegram.inject(Fault(methods={"getFile"}, status=400))
    assert "didn't reach me" in table.send(mc, plain("red")).text.replace("’", "'")

    start_till(mc, mc.private)
    mc.send_photo(mc.private, plain("red"))
    mc.private.wait_for("This game has no photos")


@pytest.mark.database
def test_forget_erases_a_chats_photos(bot, phone_on):
    table, stored = Table(bot, phone_on), Stored(bot.database_url)
    table.unwrap()
    table.send(table.mc, plain("red"))
    query, party = "SELECT count(*) FROM photo WHERE party_id = :p", stored.party_id(table.chat)
    assert stored.run(query, p=party) == [1]

    table.mc.command(table.chat, "/forget")
    table.mc.tap(table.chat, re.compile("Yes|[Ee]rase"))
    table.chat.settle()
    assert stored.run(query, p=party) == [0]
