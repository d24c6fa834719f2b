"""The invitation, from writing it to ticking who came."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from host.party import limits, reminders
from host.party.actions import Home, Outcome, Tap
from host.party.sharing import limited_reach
from host.party.views import screens
from messages.invitation import PartyDetails
from tests.host.web.clients import text_of
from tests.support.chats import plain
from tests.support.stored import Stored

pytestmark = pytest.mark.slow

DAY = date.today() + timedelta(200)
# Neither reading may be today, whose evening could have passed.
TWO_READINGS = (
    ("06/07", "7 juin", "6 juillet") if date.today().month < 6 else ("03/04", "4 mars", "3 avril")
)
PLACE = "12 <b>Holly</b> Lane; END:VEVENT, C:\\New\\north { $x }"


def write(mc, **answers):
    mc.tap("Invitation")
    for label, text in answers.items():
        mc.tap(label)
        assert mc.type(text).outcome is Outcome.DONE
    mc.tap("Done")


@pytest.fixture
def claire(evening):
    mc = evening.person("Claire", time_zone="Europe/Paris")
    mc.open("scrooge")
    write(mc, Date=f"{DAY} 7pm", Place=PLACE, Budget="$20")
    return mc


def event_of(reply):
    (event,) = Calendar.from_ical(reply.documents[0].content).walk("VEVENT")
    return event


def test_a_group_is_invited_answers_and_plays_with_those_who_came(bot):
    claire, paul, zoe, tom = bot.telegram.users("Claire", "Paul", "Zoé", "Tom", language="fr")
    group = bot.telegram.group(claire, paul, zoe, tom)
    claire.command(group, "/whiteelephant")
    claire.press(group, "Invitation")
    claire.press(group, "Date et heure")
    claire.press(group, "Fuseau horaire")
    claire.press(group, "Paris")
    typed, other, meant = TWO_READINGS
    claire.reply(group, f"{typed} à 19h")
    assert other in str(group.wait_for("Laquelle"))
    claire.press(group, meant)
    claire.press(group, "Lieu")
    claire.reply(group, "<i>Chez Mamie</i>\n3 rue du Houx")
    group.wait_for("📍 <i>Chez Mamie</i>, 3 rue du Houx")
    assert "Wi-Fi" in claire.tap(group, "Texte à copier").text
    assert "?start=" in group.wait_for("Réponds sur Telegram").text
    claire.press(group, "Terminé")
    board = group.wait_for("On t'invite")
    assert "à 19 h (heure de Paris)" in plain(board.text)
    assert "carte" not in board.text

    for guest, answer in [(claire, "Je joue"), (paul, "Je joue"), (zoe, "Peut-être")]:
        guest.press(group, answer)
    tom.press(group, "Je ne peux pas")
    assert "Peut-être : Zoé\nPas disponibles : Tom" in plain(group.board.text)
    for guest in (paul, zoe):
        guest.tap(group, "agenda")
    assert b"BEGIN:VALARM" in group.wait_for_file(".ics")
    bot.settle()
    assert len([message for message in group.messages if message.document]) == 1

    assert paul.tap(group, "Qui est là").alert
    for label in ("Qui est là", "Paul", "Zoé", "Tirer"):
        claire.press(group, label)
    assert "2 cadeaux sur la table ?\nClaire, Zoé" in plain(group.board.text)


def test_a_browser_answers_by_name_and_no_tv_has_the_place(bot, phone_on):
    mc, guest = phone_on(bot).host("scrooge"), phone_on(bot)
    mc.http.headers["X-Time-Zone"] = "America/Chicago"
    mc.type("Gran, Leo")
    for label, text in [("Date and time", f"{DAY} 7pm"), ("Place", PLACE)]:
        mc.send("INVITE")
        mc.press(label)
        mc.type(text)
    mc.page.wait_for("7 pm (Chicago time)")
    copied = mc.tap("Text to copy")
    assert "only works on this computer" in copied["text"]
    assert PLACE in text_of(copied["panel"])

    guest.open(mc.path).press("Maybe")
    guest.type("Nina")
    guest.page.wait_for("You're down as a maybe, Nina")
    assert PLACE in guest.page.text
    assert "Max-Age=34560000" in guest.http.get(mc.path).headers["set-cookie"]
    assert guest.type("thanks")["outcome"] == "refused"
    mc.press("Done")
    mc.page.wait_for("Maybe: Nina")
    guest.press("I'm in")
    mc.page.wait_for("Gran, Leo, Nina")
    assert "Maybe: Nina" not in mc.page.text

    with mc.tv() as tv:
        seen = [*tv.events, *(mc.http.get(mc.tv_path + end).text for end in ("", "?poll=true"))]
    assert "Nina" in seen[-1]
    assert not any("Holly" in text for text in seen)


def test_an_answer_in_words_is_an_answer_and_never_a_name(claire):
    evening, (paul, zoe) = claire.evening, claire.evening.people("Paul", "Zoe")
    browser = evening.person("").own
    paul.type("Count me in!")
    zoe.type("Sorry, I can't come")
    for text in ("Oui", "Nina"):
        browser.type(text)
    paul.type("no")
    assert evening.labels == ["Paul", "Nina"]
    assert "Can't: Zoe" in plain(evening.board.text)

    paul.type("maybe")
    assert evening.labels == ["Nina"]


def test_the_calendar_file_follows_the_invitation_and_keeps_text_as_text(claire):
    first = event_of(claire.tap("Add to calendar"))
    start = datetime.combine(DAY, time(19), ZoneInfo("Europe/Paris"))
    assert (first.start, first["location"], len(first.walk("VALARM"))) == (start, PLACE, 1)
    assert claire.evening.party_id not in first.to_ical().decode()

    claire.tap("Invitation", "Time zone", "New York", "Done")
    moved = event_of(claire.tap("Add to calendar"))
    assert moved.start == start.replace(tzinfo=ZoneInfo("America/New_York"))
    assert (moved["uid"], moved["sequence"]) == (first["uid"], first["sequence"] + 1)

    claire.tap("Invitation", "Date and time")
    claire.answer(claire.tap("Remove it"), "Yes")
    claire.tap("Date and time")
    claire.type(str(DAY))
    claire.tap("No time yet", "Done")
    all_day = event_of(claire.tap("Add to calendar"))
    assert (all_day["dtstart"].dt, all_day["uid"]) == (DAY, first["uid"])
    assert all_day["sequence"] > moved["sequence"]


def test_bad_input_names_its_cause_and_changes_nothing(claire):
    before = claire.evening.party.state.invitation
    cases = [
        ("Date", "yesterday", "already passed"),
        ("Date", f"{DAY + timedelta(200)}", "more than a year"),
        ("Date", "soon", "no such date"),
        ("Time zone", "Narnia", "don't know that time zone"),
        ("Theme", "x" * 201, "200 characters"),
    ]
    claire.tap("Invitation")
    for label, text, cause in cases:
        claire.tap(label)
        assert cause in claire.type(text).text
        claire.tap("Back")
    for code in ("at:2020-01-01", "at:9999-12-31T0000", "in:../x", "which:x", "clear:zone"):
        reply = claire.send(Tap(f"INVITE:{code}", claire.evening.party.version))
        assert reply.outcome in (Outcome.REFUSED, Outcome.STALE)

    assert claire.evening.party.state.invitation == before


def test_ticks_can_be_taken_back_and_keep_each_phone_with_its_seat(claire):
    evening, (paul, zoe) = claire.evening, claire.evening.people("Paul", "Zoe")
    paul.tap("I'm in")
    zoe.tap("Can't")
    claire.type("Gran, Leo")
    claire.tap("Who came?")
    order = [label[2:] for label in claire.labels[:4]]
    untick = claire.button("Paul")
    claire.send(untick)
    claire.send(untick)
    claire.tap("Gran", "Zoe")
    assert evening.labels == ["Leo", "Zoe"]
    assert [label[2:] for label in claire.labels[:4]] == order

    claire.tap("Paul", "Deal", "Yes")
    assert evening.labels == ["Leo", "Zoe", "Paul"]
    assert paul.tap("My card").secret
    assert "Holly" not in evening.board.text + repr(screens.tv(evening.party))

    claire.tap("Start")
    claire.command("stop")
    claire.tap("Play again")
    assert "Holly" not in evening.board.text


def test_a_lobby_waits_for_its_date_and_for_its_mc(claire, database_url):
    evening, stored = claire.evening, Stored(database_url)
    start = datetime.combine(DAY, time(19), ZoneInfo("Europe/Paris")).timestamp()
    assert stored.run("SELECT expires_at FROM party") == [start + limits.KEEP_UNFINISHED]

    lobby, paul = evening.party_id, evening.person("Paul")
    evening.parties._clock_speed = 1e9
    paul.open("scrooge")
    assert not evening.party.is_mc(paul.person.id)
    assert claire.open("eurofamily").outcome is Outcome.REFUSED
    assert evening.party_id == lobby

    assert stored.run("SELECT wake_at FROM party") != [None]
    claire.command("stop")
    assert stored.run("SELECT wake_at FROM party") == [None]
    assert stored.run("SELECT expires_at FROM party")[0] < start

    claire.open("eurofamily", Home("chat:other", shared=True))
    assert not any("Invitation" in label for label in claire.labels)


@pytest.mark.parametrize(
    ("hour", "reminded"), [(time(19), 18), (time(0, 30), 8), (time(23), 20), (None, 11)]
)
def test_the_reminder_is_the_day_before_at_a_waking_hour(hour, reminded):
    # The clocks go forward that night.
    due = reminders.reminder_time(PartyDetails(date(2027, 3, 28), hour, "Europe/Paris"))

    assert due == datetime(2027, 3, 27, reminded, tzinfo=UTC).timestamp()


def test_only_a_public_address_works_from_anywhere():
    hosts = ["party.example", "192.168.1.4:8000", "[fe80::1]", "salon.local", "localhost:8000"]

    reaches = [limited_reach(f"http://{host}") for host in hosts]

    assert reaches == ["", "network", "network", "network", "machine"]
