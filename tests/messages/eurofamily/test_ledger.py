import csv
import io

import pytest

from engine.protocol import Move
from messages.context import Speaker
from messages.intents import Play
from messages.ui.tv import Cue
from tests.messages.eurofamily.counter import BANKER, PRESENTER, Counter


def ledger(counter, name="", speaker=BANKER):
    return PRESENTER.commands["ledger"](counter.context, name, speaker)


def cells(counter, delimiter):
    (document,) = PRESENTER.recap.documents(counter.context)
    assert document.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(document.content.decode("utf-8-sig")), delimiter=delimiter))


def with_a_corrected_typo():
    counter = Counter(("Zoe", "Tom"))
    counter.type("900", "120")
    counter.tap("🎁 Buy")
    counter.type("30")
    counter.tap("✏ Correct an entry", "1. Zoe +900")
    counter.type("90")
    return counter


def test_a_statement_says_what_how_much_the_balance_and_who_recorded_it():
    counter = with_a_corrected_typo()
    assert ledger(counter, "zoe").panel.text.splitlines() == [
        "📒 Zoe: €60",
        "1. Income · +€900 → €900 · by Mum",
        "3. Gift · −€30 → €870 · by Mum",
        "4. Correction of entry 1 (Zoe gets €90) · −€810 → €60 · by Mum",
    ]
    assert ledger(counter, speaker=Speaker("s2", is_mc=False)) == ledger(counter, "Tom")
    assert ledger(counter, "Zed").text == "Zed isn't in the game."


@pytest.mark.parametrize("name", ["", "1"])
def test_a_long_statement_fits_one_message_and_ends_with_the_latest(name):
    counter = Counter([f"{number}{'🎅' * 23}" for number in range(1, 7)], "fr")
    for entry in range(1, 400, 2):
        counter.handle(Play(Move("income", "s1", details={"cents": 9_999_999})))
        seat = f"s{entry % 5 + 2}"
        counter.handle(Play(Move("correct", target=seat, details={"entry": entry})))
    text = ledger(counter, name).panel.text
    assert len(text.encode("utf-16-le")) // 2 < 4096
    assert "400. Correction" in text
    assert "export" in text


@pytest.mark.parametrize(
    ("language", "delimiter", "row"),
    [
        ("en", ",", ["2", "Zoé", "Bill paid", "-12.50", "987.50", "Mum"]),
        ("fr", ";", ["2", "Zoé", "Imprévu réglé", "-12,50", "987,50", "Mum"]),
    ],
)
def test_the_spreadsheet_is_in_its_languages_dialect(language, delimiter, row):
    counter = Counter(("Zoé", "Tom"), language)
    counter.type("1000", "zoe -12,5")
    header, _, last = cells(counter, delimiter)
    assert (len(header), last) == (6, row)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", ["=1+1", "+33", "-2", "@A1", "a;=1+1", "a,=1+1", 'a;"=1', "1/2"])
def test_a_name_stays_text_whichever_separator_the_spreadsheet_expects(name, language):
    counter = Counter((name, "Tom"), language)
    counter.type("10")
    counter.handle(Play(Move("correct", details={"entry": 1, "cents": 2000})))
    for delimiter in ",;":
        for row in cells(counter, delimiter):
            assert not any(cell.startswith(("=", "+", "-", "@", "1/2")) for cell in row), row


def test_the_recap_praises_and_draws_the_entries_as_corrected():
    counter = with_a_corrected_typo()
    counter.handle(Play(Move("end")))
    tv_view, chart = PRESENTER.tv(counter.context), PRESENTER.recap.chart(counter.context)
    assert tv_view.cue is Cue.FINISH
    assert tv_view.news == (
        "🎁 Most generous: Zoe, €30 in gifts",
        "🍀 Biggest windfall: Tom, €120 at once",
        "🐷 Fullest piggy bank: Tom, €120",
    )
    assert chart.series[0].points == ((0, 0), (1, 9000), (2, 9000), (3, 6000), (5, 6000))
    assert [label for _, label in chart.y_labels] == ["€0", "€50", "€100", "€150"]


def test_the_same_move_is_not_always_told_the_same_way():
    counter = Counter()
    said = {counter.type("Tom +12,50") and PRESENTER.tv(counter.context).speech for _ in range(5)}
    assert len(said) == 5
    assert all("12 euros 50" in line for line in said)
