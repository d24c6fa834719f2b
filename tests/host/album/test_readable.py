"""The gift exchange's own screens on small phones, in French, whose words are the longer."""

from datetime import date, timedelta

import pytest

from tests.host.album.albums import album_path
from tests.host.photos.tables import upload
from tests.host.web import rooms
from tests.host.web.browser import borrow, new_phone, show_same, tap
from tests.host.web.checks import assert_accessible
from tests.host.web.test_readable import faults_on_phones
from tests.host.web.tour import LONG_GIFTS, LONG_NAME
from tests.support.pictures import plain


def screens(page, mc, guest):
    def shown(name, phone=mc):
        show_same(page, phone.page)
        return name

    rooms.list_names(mc.host("whiteelephant", LONG_NAME), [LONG_NAME, "Paul", "Mamie"])
    borrow(page, mc)
    for label in ("Invitation", "Date et heure"):
        mc.press(label)
    mc.type(f"{date.today() + timedelta(30)} à 19h")
    mc.find("Terminé")
    yield shown("invitation")
    borrow(page, guest.open(mc.path))
    yield shown("invited", guest)
    borrow(page, mc)
    for label in ("Terminé", "Qui est là"):
        mc.press(label)
    yield shown("who-came")
    rooms.start(mc)
    rooms.move(mc, "unwrap")
    mc.type(LONG_GIFTS["fr"])
    upload(mc, plain("red"))
    tap(page.locator("#photos summary"))
    page.locator("#photos a img").wait_for()
    assert_accessible(page)
    yield "photos"
    rooms.play_until(mc, rooms.is_over)
    yield shown("recap")
    for name, path in [("album", album_path(mc)), ("deck", "/rules/scrooge/deck")]:
        page.goto(mc.url + path)
        yield name


@pytest.mark.slow
def test_the_evening_fits_a_phone(phone, browser):
    page = new_phone(browser, "fr")

    assert faults_on_phones(page, screens(page, phone("fr"), phone("fr"))) == {}
