import html
import re

import pytest

from host.party.actions import Tap
from host.telegram.markup import (
    UserMention,
    command_key,
    fit,
    paginate,
    read_button,
    to_html,
    to_keys,
    units,
)
from messages.ui.panel import Button, Line, Style


def as_read(written):
    return html.unescape(re.sub(r"<[^>]+>", "", written))


def test_a_name_made_of_markup_is_escaped_once():
    written = to_html([Line("<b>Zoé</b> & co &amp;", Style.TITLE)])

    assert written == "<b>&lt;b&gt;Zoé&lt;/b&gt; &amp; co &amp;amp;</b>"


def test_figures_share_one_block_so_that_their_columns_line_up():
    lines = [Line("Zoe 170", Style.FIGURES), Line("Tom  40", Style.FIGURES), Line("Next?")]

    assert to_html(lines) == "<pre>Zoe 170\nTom  40</pre>\nNext?"


@pytest.mark.parametrize("text", ["🎁" * 150, "a" + "🎁" * 150, "é" * 201])
def test_a_long_pop_up_is_cut_in_utf16_units_between_characters(text):
    cut = fit(text, 200)

    assert 199 <= units(cut) <= 200
    assert cut.endswith("…")
    assert text.startswith(cut[:-1])


def test_a_pop_up_of_exactly_the_limit_is_left_whole():
    assert fit("🎁" * 100, 200) == "🎁" * 100


def test_a_message_is_cut_to_the_limit_before_it_is_escaped():
    written = to_html([Line("&" * 3000), Line("<" * 3000, Style.ASIDE)])

    assert units(as_read(written)) == 4096
    assert written.endswith("…</i>")


def test_a_message_is_measured_in_code_points():
    lines = [Line(f"{number} " + "𝒜" * 60) for number in range(60)]

    assert to_html(lines) == "\n".join(line.text for line in lines)
    assert len(paginate(lines)) == 1


def test_a_list_that_is_too_long_shortens_its_longest_lines_and_loses_nobody():
    lines = [Line(f"Guest {number}: " + "𝒜" * (number % 2) * 200) for number in range(60)]

    written = to_html(lines)

    assert len(written) == 4096
    assert re.findall(r"Guest (\d+)", written) == [str(number) for number in range(60)]


def test_a_long_text_is_spread_over_messages_and_loses_nothing():
    lines = [Line(f"{number} " + "x" * 500) for number in range(20)]

    pages = paginate(lines)

    assert len(pages) == 3
    assert "\n".join(as_read(to_html(page)) for page in pages) == "\n".join(x.text for x in lines)


def test_whoever_is_up_is_mentioned_once_in_the_headline():
    lines = [Line("Paul robs Paula."), Line("Paula watches. PAUL, you're up!", Style.TITLE)]

    assert to_html(lines, UserMention("Paul", 7)) == (
        'Paul robs Paula.\n<b>Paula watches. <a href="tg://user?id=7">PAUL</a>, you\'re up!</b>'
    )


def test_a_mention_gets_its_own_line_if_only_the_figures_name_them():
    written = to_html([Line("<Zoe> 170", Style.FIGURES)], UserMention("<Zoe>", 7))

    assert written.startswith('👉 <a href="tg://user?id=7">&lt;Zoe&gt;</a>\n<pre>')


def test_the_longest_button_fits_and_comes_back_as_it_left():
    code = "a:" + "x" * 38
    [[key]] = to_keys([(Button("Go", code),)], "Ab_-01234567", 1_000_000)

    assert len(key["callback_data"].encode()) <= 64
    assert read_button(key["callback_data"]) == ("Ab_-01234567", Tap(code, 1_000_000))


@pytest.mark.parametrize(
    "data", ["", "x", "p:1", "p::go", "p:-1:go", "p:zz:go", "p\0:1:go", "/undo"]
)
def test_other_data_is_no_button(data):
    assert read_button(data) is None


def test_an_oversized_keyboard_keeps_its_bottom_row_and_telegrams_shape():
    names = tuple(Button(str(number), f"n{number}") for number in range(120))

    keys = to_keys([names, (Button("Back", "BACK"),)], "p", 1)

    assert max(map(len, keys)) == 8
    assert sum(map(len, keys)) == 100
    assert keys[-1][0]["text"] == "Back"


def test_a_command_too_long_for_a_button_loses_its_text_rather_than_part_of_it():
    assert command_key("Go", "pay", "é" * 40)["callback_data"] == "/pay"
