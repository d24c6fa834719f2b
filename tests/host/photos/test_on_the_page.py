import re
import socket
import time
from contextlib import ExitStack

import pytest
from PIL import Image

from host.party.photos.service import PLACES_FOR_ONE_PARTY
from tests.host.photos.tables import addresses, colours, listed_codes, open_table, upload
from tests.host.web import rooms
from tests.host.web.clients import OWN_PAGE, PATIENCE
from tests.support.pictures import encoded, plain
from tests.support.stored import Stored

pytestmark = pytest.mark.slow


def stored_photos(bot):
    return Stored(bot.database_url).run("SELECT id FROM photo")


def id_in(address):
    return address.split("/")[-2]


def test_a_photo_is_seen_by_its_own_party_alone(bot, phone_on):
    mc, other, outsider = open_table(phone_on(bot)), open_table(phone_on(bot)), phone_on(bot)
    assert upload(mc, plain("red"), receipt="a")["outcome"] == "done"
    assert upload(mc, plain("red"), receipt="a")["outcome"] == "repeated"
    address = addresses(mc)[0]

    response = outsider.http.get(address)
    assert response.headers["content-type"] == "image/jpeg"
    assert response.headers["cache-control"].startswith("private")
    assert outsider.http.get(address.replace(mc.tv_path, other.tv_path)).status_code == 404
    assert outsider.http.get(address.replace(id_in(address), "%00")).status_code == 404

    outsider.open(mc.path)
    assert upload(outsider, plain("blue"))["outcome"] == "stranger"
    assert id_in(address) not in outsider.http.get(f"{mc.path}/photos").text
    assert id_in(address) not in str(outsider.page.frame)
    from_another_site = mc.http.post(f"{mc.path}/photos?subject=0&version=1", content=b"")
    assert from_another_site.status_code == 403


def test_a_photo_follows_its_gift_and_an_undo_never_passes_it_on(bot, phone_on):
    mc = open_table(phone_on(bot), gifts=2)
    upload(mc, plain("red"), 1)
    rooms.move(mc, [code for code in mc.page.codes if code.startswith("steal:")][-1])
    assert colours(mc) == {1: "red"}

    rooms.move(mc, "UNDO")
    before = mc.page.frame["version"]
    rooms.move(mc, "UNDO")
    mc.page.wait_for("photo is set aside")
    rooms.move(mc, "unwrap")
    late = upload(mc, plain("blue"), 1, version=before)
    assert "wrapped again" in late["panel"]
    assert colours(mc) == {}

    mc.send(listed_codes(mc, "choose")[0])
    mc.press("Gift 2")
    assert colours(mc) == {1: "red"}


def test_a_guest_changes_their_own_photo_and_an_mc_any(bot, phone_on):
    leo, ana = phone_on(bot), phone_on(bot)
    mc = open_table(phone_on(bot), {"Leo": leo, "Ana": ana})
    for guest in (leo, ana):
        guest.page.reach(mc.page.frame["version"])
    upload(leo, plain("red"))
    first, (remove,) = id_in(addresses(mc)[0]), listed_codes(leo, "remove")

    assert listed_codes(ana, "remove") == []
    assert "Only an MC" in ana.send(remove)["text"]
    assert "An MC can replace one" in upload(ana, plain("blue"), replaces=first)["text"]
    assert upload(mc, plain("green"), replaces=first)["outcome"] == "done"
    assert colours(mc) == {0: "green"}
    assert first not in stored_photos(bot)
    assert leo.send(remove)["outcome"] == "stale"


@pytest.mark.database
def test_photos_go_with_their_game_at_a_rematch_and_come_back_with_it(bot, phone_on):
    mc = open_table(phone_on(bot))
    upload(mc, plain("red"))
    photo, played = id_in(addresses(mc)[0]), mc.page.frame["version"]
    mc.act(command="stop")
    mc.press_code("AGAIN")
    assert mc.http.get(f"{mc.tv_path}/photos/{photo}/small.jpg").status_code == 404
    assert "earlier game" in upload(mc, plain("blue"), version=played)["text"]
    mc.press_code("UNDO")
    assert colours(mc) == {0: "red"}

    mc.press_code("AGAIN")
    rooms.start(mc)
    rooms.move(mc, "unwrap")
    assert colours(mc) == {}

    games = set(re.findall(r'href="(/play/[\w-]+)"', mc.http.get("/").text))
    (archived,) = games - {mc.path}
    mc.open(archived)
    assert colours(mc) == {0: "red"}
    mc.send(listed_codes(mc, "remove")[0])
    assert photo in stored_photos(bot)
    mc.press("Yes")
    assert photo not in stored_photos(bot)


def test_the_queue_is_bounded_and_moves_go_on(bot, phone_on):
    mc = open_table(phone_on(bot))
    cookie = "; ".join(f"{name}={value}" for name, value in mc.http.cookies.items())
    headers = {**OWN_PAGE, "Host": "table", "Cookie": cookie, "Content-Length": "5000"}
    lines = [f"POST {mc.path}/photos?subject=0&version={mc.page.frame['version']} HTTP/1.1"]
    lines += [f"{name}: {value}" for name, value in headers.items()]

    def wait_for_answer(text):
        deadline = time.monotonic() + PATIENCE
        while text not in upload(mc, b"no picture at all")["text"]:
            assert time.monotonic() < deadline

    with ExitStack() as slow_phones:
        for _ in range(PLACES_FOR_ONE_PARTY + 1):
            slow = slow_phones.enter_context(socket.create_connection(("127.0.0.1", bot.port)))
            slow.sendall("\r\n".join([*lines, "", ""]).encode())
        wait_for_answer("Too many photos are arriving")
        assert rooms.move(mc, "unwrap")
    wait_for_answer("not a photo")

    undeclared = (b"\xff\xd8\xff" + bytes(2**20) for _ in range(15))
    assert "over 15 MB" in upload(mc, undeclared)["text"]


@pytest.mark.database
def test_a_full_server_says_so_and_expiry_makes_room(launch, phone_on):
    bot = launch(PHOTO_STORAGE_MB="1")
    stored, mc = Stored(bot.database_url), open_table(phone_on(bot, "fr"), gifts=2)
    upload(mc, plain("red"))
    stored.run("UPDATE photo SET size = 999000")
    version, noise = mc.page.frame["version"], encoded(Image.effect_noise((64, 64), 80))

    assert "1 Mo réservés aux photos" in upload(mc, noise, 1)["text"].replace("\u00a0", " ")
    assert (colours(mc), mc.page.frame["version"]) == ({0: "red"}, version)
    assert "PHOTO_STORAGE_MB" in bot.log

    stored.run("UPDATE party SET expires_at = 1")
    bot.restart()
    deadline = time.monotonic() + PATIENCE
    while stored_photos(bot):
        assert time.monotonic() < deadline
        time.sleep(0.02)
