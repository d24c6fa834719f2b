from random import Random

import pytest

from engine.bank import MAX_CENTS
from messages.text.amounts import Amount, Problem, explain, read_amount, say_amount, write_amount
from messages.translator import languages, translator_for


@pytest.mark.parametrize(
    ("cents", "spellings"),
    [
        (150_00, ["150", " +150 ", "+ 150", "150,00", "0150"]),
        (12_50, ["12,50", "12.5", "12€50", "12 € 50", "12 euros 50", "€12.50", "12,50\xa0€"]),
        (15_00, ["15€", "€15", "€ 15", "15 euros", "15 Euro", "15 EUR", "15e"]),
        (1_000_00, ["1000", "1 000", "1\xa0000", "1\u202f000", "1\u2009000", "1\t000", "1'000"]),
        (1_234_50, ["1,234.50", "1.234,5", "1 234,50 €"]),
        (50, ["0,50", ".5", "50 centimes", "50c"]),
        (29, ["0.29"]),
        (MAX_CENTS, ["100 000", "100000"]),
    ],
)
def test_amounts_are_read_as_people_type_them(cents, spellings):
    for spelling in spellings:
        assert read_amount(spelling) == Amount((cents,)), spelling


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1.000", (1_000_00, 1_00)),
        ("1,000", (1_000_00, 1_00)),
        ("€1,500", (1_500_00, 1_50)),
        ("12.345", (12_345_00,)),
        ("12€5", (12_50, 12_05)),
    ],
)
def test_an_amount_that_languages_read_differently_is_doubtful(text, readings):
    assert read_amount(text) == Amount(readings, doubtful=True)


@pytest.mark.parametrize(
    ("problem", "texts"),
    [
        (Problem.ZERO, ["0", "0,00", "-0", "0€"]),
        (Problem.NEGATIVE, ["-20", "−20", "- 20 €", "€-20", "-€20"]),
        (Problem.TOO_LARGE, ["100000,01", "1 000 000", "1,000,000", "9" * 5000]),
        (Problem.UNREADABLE, ["", "€", "nan", "1e9", "12 50", "1,2,3", "1,000,50", "0.001", "5²"]),
    ],
)
def test_anything_else_is_a_named_problem(problem, texts):
    assert {text: read_amount(text) for text in texts} == dict.fromkeys(texts, problem)
    assert "nothing changed" in explain(translator_for("en"), problem)


def test_each_language_writes_and_says_its_own_way():
    english, french = translator_for("en"), translator_for("fr")
    assert [write_amount(english, cents) for cents in (170_00, 1_234_05)] == ["€170", "€1,234.05"]
    assert write_amount(french, 1_234_50) == "1\xa0234,50\xa0€"
    said = [say_amount(french, cents) for cents in (1_00, 1_234_50, 5)]
    assert said == ["1 euro", "1234 euros 50", "5 centimes"]
    said = [say_amount(english, cents) for cents in (1_250_00, 12_50, 12_05)]
    assert said == ["1,250 euros", "12 euros 50", "12 euros and 5 cents"]


@pytest.mark.parametrize("language", languages())
def test_what_is_written_reads_back(language):
    rng = Random(3)
    for _ in range(300):
        cents = rng.randint(1, 10 ** rng.randint(1, 5)) * rng.choice((1, 100))
        assert read_amount(write_amount(translator_for(language), cents)).readings[0] == cents
