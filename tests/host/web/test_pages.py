"""One game on several pages, over real sockets."""

import json
import re
from base64 import b64decode

import pytest

from host.party.limits import MAX_GAMES_PER_CHAT
from tests.host.web import rooms
from tests.host.web.clients import NAMES, text_of

MARKUP = "<b onclick=x()>&'\""


@pytest.fixture
def mc(phone):
    host = phone().host("scrooge")
    rooms.list_names(host, NAMES[:4])
    return host


@pytest.fixture
def till(phone):
    banker = phone().host("eurofamily")
    rooms.list_names(banker, ["Zoé", "Tom"])
    return banker


def test_a_guest_claims_a_name_and_keeps_it_after_a_reload(mc, phone):
    paul = rooms.claim(phone(), mc, "Paul")
    rooms.deal(mc)
    card = paul.tap("My card")
    assert card["secret"]
    assert paul.open(mc.path).tap("My card")["text"] == card["text"]
    assert not phone().open(mc.path).send("CARD")["secret"]


def test_a_player_moves_for_their_own_seat_only(till, phone):
    tom = phone().open(till.path)
    tom.press("Tom")
    till.press("Let Tom in")
    rooms.enter(till, "Zoé gets 100")
    rooms.enter(till, "Tom gets 100")
    tom.page.reach(till.page.frame["version"])
    tom.type("Zoé pays 50")
    rooms.enter(tom, "Tom pays 30")
    assert re.findall(r'"balance">(.*?)<', tom.page.frame["tiles"]) == ["€100", "€70"]


def test_the_mc_sees_who_is_connected_and_the_room_sees_a_seat_released(mc, phone):
    paul = rooms.claim(phone(), mc, "Paul")
    mc.page.wait_for("Paul connected")
    assert paul.page.frame["people"] == ""
    rooms.start(mc)
    paul.leave()
    mc.page.wait_for("Paul not connected")

    with mc.tv() as tv:
        for label in ("⋯", "Release a seat", "Paul"):
            mc.press(label)
        tv.wait_for("released Paul's seat")
    assert not paul.open(mc.path).send("CARD")["secret"]


def test_a_page_says_whose_it_is_and_the_mc_sees_the_names_that_nobody_has_claimed(mc, phone):
    paul = phone().open(mc.path)
    assert paul.page.frame["who"] == ""
    paul.press("Paul")
    assert text_of(paul.page.frame["who"]) == "You Paul"
    assert text_of(mc.page.frame["who"]) == "You, as MC Claire"
    mc.page.wait_for("Paul connected")
    assert "Mamie no phone yet Léo no phone yet" in text_of(mc.page.frame["people"])


def test_a_page_that_polls_gets_the_streams_frame_and_counts_as_connected(mc, phone):
    paul = rooms.claim(phone(), mc, "Paul")
    frame = paul.page.frame
    paul.leave()
    mc.page.wait_for("Paul not connected")
    assert paul.http.get(mc.path, params={"poll": "true"}).json()["frame"] == frame
    mc.page.wait_for("Paul connected")
    with mc.tv() as tv:
        assert mc.http.get(mc.tv_path, params={"poll": "true"}).json()["frame"] == tv.frame


def test_the_tv_has_the_invitation_only_in_the_lobby_and_when_an_mc_asks(mc, phone):
    paul = rooms.claim(phone(), mc, "Paul")
    with mc.tv() as tv:
        assert paul.post(f"{mc.path}/poster", shown=True).status_code == 403
        assert "<svg" not in "".join(tv.events) + mc.http.get(mc.tv_path).text
        mc.post(f"{mc.path}/poster", shown=True)
        tv.wait(lambda: "<svg" in tv.frame["aside"])
        rooms.deal(mc)
        tv.wait(lambda: tv.frame["aside"] == "")
        assert mc.path.removeprefix("/play/") not in "".join(tv.events)


def test_an_action_sent_again_counts_once(till):
    outcomes = [till.act(text="50", receipt="abc")["outcome"] for _ in range(2)]
    assert outcomes == ["done", "repeated"]
    assert text_of(till.http.get(till.tv_path).text).count("€0") == 1


def test_a_repair_is_announced_and_the_recap_has_a_chart_and_a_record(mc):
    rooms.start(mc)
    rooms.move(mc, "unwrap")
    mc.type("a robot")
    mc.page.wait_for("robot")
    with mc.tv() as tv:
        for label in ("⋯", "Fix a gift", "robot", "Freeze"):
            mc.press(label)
        tv.wait(lambda: "frozen" in tv.frame["tiles"])
        mc.press("↩")
        tv.wait(lambda: "frozen" not in tv.frame["tiles"])
        assert mc.act(command="export")["documents"] == []

        rooms.play_until(mc, rooms.is_over)
        tv.wait(lambda: tv.frame["aside"].count("<g ") == 4)
    (document, *_) = mc.act(command="export")["documents"]
    assert sorted(json.loads(b64decode(document["base64"]))["players"]) == sorted(NAMES[:4])


def test_the_clock_starts_once_a_page_has_its_board(mc):
    rooms.start(mc)
    rooms.play_until(mc, lambda phone: "resume" in phone.page.codes)
    with mc.tv() as tv:
        tv.wait(lambda: tv.frame["deadline"])


def test_each_page_has_its_own_language_and_speech_has_the_games(till, phone):
    with phone("fr").open(till.path).tv() as tv:
        rooms.enter(till, 50)
        tv.wait_for("50 €")
        assert tv.frame["show"]["language"] == "en"
        assert "Zoé" in tv.frame["show"]["speech"]


def test_a_name_made_of_markup_stays_text(phone):
    mc = phone().host("scrooge", MARKUP)
    mc.press("I'm in")
    rooms.list_names(mc, ["Paul"])
    rooms.start(mc)
    rooms.play_until(mc, rooms.is_over)
    regions = "".join(part for part in mc.page.frame.values() if isinstance(part, str))
    for html in (regions, *(mc.http.get(path).text for path in ("/", mc.path, mc.tv_path))):
        assert "&lt;b onclick" in html
        assert "<b onclick" not in html.lower()


def test_the_start_page_leads_back_to_a_game_until_the_data_is_erased(mc, phone):
    paul = rooms.claim(phone(), mc, "Paul")
    mc.page.wait_for("Paul connected")
    assert mc.path in mc.http.get("/").text and mc.path in paul.http.get("/").text
    assert mc.path not in phone().http.get("/").text
    tv_path, tv = mc.tv_path, mc.tv()

    assert phone().host("scrooge").post("/forget").status_code == 200
    assert mc.http.get(mc.path).status_code == 200
    mc.post("/forget")

    tv.wait(lambda: tv.ended)
    tv.close()
    assert not mc.http.cookies
    assert [mc.http.get(path).status_code for path in (mc.path, tv_path)] == [404, 404]


def listed_games(phone):
    links = re.findall(
        r'<a class="button resume.*?href="(.*?)">(.*?)</a>', phone.http.get("/").text, re.S
    )
    return {path: text_of(label) for path, label in links}


def test_a_finished_game_stays_listed_and_downloadable_after_a_rematch(till):
    rooms.enter(till, 50)
    till.act(command="stop")
    assert "finished game Zoé, Tom" in listed_games(till)[till.path]
    record = till.act(command="export")["documents"][0]
    till.press("Rematch")

    games = listed_games(till)
    assert "back to your game" in games.pop(till.path)
    ((path, label),) = games.items()
    assert "finished game Zoé, Tom" in label
    till.open(path)
    assert "€50" in till.page.text and not till.page.frame["flags"]["open"]
    assert till.type("Tom gets 20")["outcome"] == "refused"
    assert till.tap("Download")["documents"][0] == record


def test_a_browser_has_ten_games_that_can_be_told_apart_until_one_is_cancelled(launch, phone_on):
    mc = phone_on(launch(TELEGRAM_BOT_TOKEN=None)).host("scrooge")
    replies = [mc.post("/play", game="scrooge").json() for _ in range(MAX_GAMES_PER_CHAT)]
    assert [reply["outcome"] for reply in replies[-2:]] == ["done", "refused"]
    assert len(set(listed_games(mc).values())) == MAX_GAMES_PER_CHAT == 10

    for label in ("Settings", "Cancel", "Yes"):
        mc.press(label)
    assert mc.path not in listed_games(mc)
    assert mc.post("/play", game="scrooge").json()["outcome"] == "done"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_rules_page_has_both_games_with_a_paper_fallback(phone, language):
    html = phone(language).http.get("/rules").text
    assert (html.count("<table>"), html.count("<details")) == (2, 3)
    assert html.count("<dt>") == 13
    assert [table.count("<tr>") for table in re.findall("<tbody>.*?</tbody>", html)] == [24, 12]


def test_open_pages_do_not_hold_up_a_stop(launch_fork, phone_on):
    process = launch_fork(TELEGRAM_BOT_TOKEN=None)
    mc = phone_on(process).host("scrooge")
    assert process.stop() == 0
    mc.page.wait(lambda: mc.page.ended)
    assert "Traceback" not in process.log and "graceful" not in process.log


@pytest.mark.postgres
def test_pages_on_one_worker_follow_what_happens_on_another(launch, phone_on):
    first = launch(TELEGRAM_BOT_TOKEN=None)
    second = launch(TELEGRAM_BOT_TOKEN=None, beside=first)
    mc = phone_on(first).host("scrooge")
    rooms.list_names(mc, NAMES[:3])
    paul = rooms.claim(phone_on(second), mc, "Paul")
    mc.page.wait_for("Paul connected")
    with mc.tv(second.url) as tv:
        mc.post(f"{mc.path}/poster", shown=True)
        tv.wait_for("Scan to join")
        rooms.start(mc)
        rooms.move(mc, "unwrap")
        tv.wait_for("Hold it up")
    paul.leave()
    mc.page.wait_for("Paul not connected")
