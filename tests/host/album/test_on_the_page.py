import re

import pytest

from tests.host.album.albums import album_path, embedded_colours, finish, rows_of
from tests.host.party.test_white_elephant_words import OF_SCROOGE
from tests.host.photos.tables import listed_codes, open_table, upload
from tests.host.web import rooms
from tests.host.web.clients import NAMES, text_of
from tests.support.pictures import colour_of, plain

MARKUP = "<img src=x onerror=x()>"
FORMULA = '=1+1,=2;"@SUM(A1)'


def test_its_link_only_reads_and_gives_away_no_other(phone):
    mc, outsider = finish(phone(), "whiteelephant", NAMES[:3]), phone()
    path = album_path(mc)
    pages = [outsider.http.get(path + end) for end in ("", "/album.html", "/results.csv")]

    assert [page.status_code for page in pages] == [200] * 3
    assert all(name in page.text for page in pages for name in NAMES[:3])
    keys = [mc.code, *(link.rpartition("/")[2] for link in (mc.path, mc.tv_path))]
    assert not any(key in page.text for page in pages for key in keys)
    token = path.rpartition("/")[2]
    wrong = [f"/play/{token}", f"/tv/{token}", path[:-1], *(f"/album/{key}" for key in keys)]
    assert {outsider.http.get(other).status_code for other in wrong} == {404}
    assert outsider.open(mc.path).send("ALBUM")["go"] is None
    assert outsider.http.get(f"{mc.tv_path}/album").headers["location"] == f"{path}?tv#slideshow"


def test_it_waits_for_the_end_and_stays_with_its_game_after_a_rematch(phone):
    mc = open_table(phone())
    assert "once the game is over" in mc.send("ALBUM")["text"]
    assert mc.http.get(f"{mc.tv_path}/album").status_code == 409
    mc.act(command="stop")
    path = mc.tap("Album")["go"]
    first = mc.http.get(f"{path}/results.csv").content
    assert [row[1] for row in rows_of(first)].count("A gift still wrapped") == 3

    mc.press_code("UNDO")
    assert "This game isn't over" in text_of(mc.http.get(path).text).replace("’", "'")
    mc.act(command="stop")
    mc.press_code("AGAIN")
    assert album_path(mc) == path
    mc.press_code("UNDO")
    assert album_path(mc) == path

    mc.press_code("AGAIN")
    rooms.start(mc)
    rooms.play_until(mc, rooms.is_over)
    assert album_path(mc) != path
    assert mc.http.get(f"{path}/results.csv").content == first


@pytest.mark.slow
def test_it_has_the_photos_until_one_is_removed_and_its_file_needs_no_server(phone):
    mc, outsider = open_table(phone(), gifts=2), phone()
    upload(mc, plain("red"), 0)
    upload(mc, plain("blue"), 1)
    mc.act(command="stop")
    path = mc.tap("Album")["go"]
    shown = set(re.findall(r'<img class="picture" src="([^"]+)"', outsider.http.get(path).text))
    assert {colour_of(outsider.http.get(address).content) for address in shown} == {"red", "blue"}

    file = outsider.http.get(f"{path}/album.html")
    assert re.fullmatch(
        r'attachment; filename="album-[\d-]+\.html"', file.headers["content-disposition"]
    )
    assert embedded_colours(file.text) == {"red", "blue"}
    references = re.findall(r'(?:src="|href="|url\()(.{5})', file.text)
    assert set(references) == {"data:", "#gift"}
    assert "<script" not in file.text

    mc.send(listed_codes(mc, "remove")[0])
    mc.press("Yes")
    assert embedded_colours(outsider.http.get(f"{path}/album.html").text) == {"red"}
    assert sorted(outsider.http.get(one).status_code for one in shown) == [200, 200, 404, 404]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("fr", ";")])
def test_users_text_stays_text_and_a_white_elephant_has_no_cards(phone, language, separator):
    mc = phone(language).host("whiteelephant")
    rooms.list_names(mc, ["Leo"])
    for name in (MARKUP, FORMULA):
        phone(language).open(mc.path).type(name)
    mc.page.wait_for("SUM")
    rooms.start(mc)
    rooms.play_until(mc, rooms.is_over)
    path = album_path(mc)

    for html in (mc.http.get(path + end).text for end in ("", "/album.html")):
        text = text_of(re.sub(r"(?s)<style>.*</style>", "", html))
        assert MARKUP not in html and MARKUP in text
        assert OF_SCROOGE.findall(text) == []
    results = mc.http.get(f"{path}/results.csv").content
    assert [len(row) for row in rows_of(results, separator)] == [7] * 4
    for read_with in ",;":
        cells = [cell for row in rows_of(results, read_with) for cell in row]
        assert any("1+1" in cell for cell in cells)
        assert [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+-@"))] == []


def test_the_cards_come_once_they_are_revealed(phone):
    mc = finish(phone(), "scrooge", NAMES[:4])
    path = album_path(mc)

    def seen():
        page, results = (mc.http.get(path + end) for end in ("", "/results.csv"))
        return page.text.count("card-emblem"), rows_of(results.content)[0][-1]

    assert seen() == (0, "Journey")
    mc.press_code("reveal")
    if "reveal:yes" in mc.page.codes:
        mc.press_code("reveal:yes")
    assert seen() == (4, "Card")


def test_the_bank_has_none(phone):
    mc = rooms.open_bank(phone(), NAMES[:2])
    mc.act(command="stop")

    assert "has no album" in mc.send("ALBUM")["text"]
