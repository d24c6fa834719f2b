from io import BytesIO

import pytest
from PIL import Image

from host.party.views.chart import draw_png
from messages.ui.tv import Chart, Series
from tests.messages.eurofamily.counter import PRESENTER, Counter


def journeys(names):
    count = len(names)
    series = tuple(
        Series(f"gift {gift}", ((gift, gift), (count, (gift + 1) % count))) for gift in range(count)
    )
    return Chart("Gifts", series, tuple(enumerate(names)), "Moves")


@pytest.mark.parametrize("players", [2, 60])
def test_the_picture_is_a_png_that_telegram_takes_as_a_photo(players):
    content = draw_png(journeys([f"Player {number}" for number in range(players)]))

    image = Image.open(BytesIO(content))
    assert image.format == "PNG"
    assert image.height >= 24 * players
    assert max(image.size) <= 2560
    assert len(content) < 2**20


def test_each_seat_has_bars_as_long_as_its_money():
    counter = Counter(("Zoe", "Tom"))
    counter.type("Zoe +400", "Tom +200", "Zoe -100")

    image = Image.open(BytesIO(draw_png(PRESENTER.recap.chart(counter.context))))
    rows = (image.crop((0, y, image.width, y + 1)).getcolors(2000) for y in range(image.height))
    blue = (count for row in rows for count, colour in row if colour == (0x6A, 0xA7, 0xDD))
    widths = [count for count in blue if count > 300]
    assert widths[0] == pytest.approx(2 * widths[-1], rel=0.02)


def test_accented_letters_are_drawn_as_themselves():
    names = ("Zo", "Zoe", "Zoé", "Zoë", "Zoễ", "Zoж")

    assert len({draw_png(journeys([name])) for name in names}) == len(names)


def test_what_the_font_lacks_is_left_out_rather_than_drawn_as_a_box():
    assert draw_png(journeys(["🎅 Tom\n"])) == draw_png(journeys(["Tom"]))


def test_a_long_name_is_cut_rather_than_squeeze_the_chart():
    assert draw_png(journeys(["W" * 30])) == draw_png(journeys(["W" * 200]))


@pytest.mark.parametrize("series", [(), (Series("Ana", ()),), (Series("Ana", ((0, 0),)),)])
def test_a_game_that_ended_before_any_move_still_has_a_picture(series):
    assert Image.open(BytesIO(draw_png(Chart("Balances", series, ())))).width == 1280
