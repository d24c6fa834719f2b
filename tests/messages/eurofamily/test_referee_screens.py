from random import Random

import pytest

from engine.bank import BankReason
from engine.protocol import Move, Refused
from messages.eurofamily.narration import question_about
from messages.intents import Play
from messages.translator import languages
from tests.messages.eurofamily.counter import PRESENTER, Counter


def test_a_turn_offers_only_what_can_be_done():
    counter = Counter(("Zoe", "Tom"), referee=True)
    assert counter.rows == [
        ["🍀 Chance"],
        ["⚡ Mishap", "🗑 Discard"],
        ["↩", "⋯"],
        ["⚽ Zoe · Sport", "🌻 Tom · DIY and Garden"],
    ]
    counter.type("100")
    counter.tap("🗑 Discard", "🎁 Buy", "🎁 Mother")
    assert counter.rows == [["‹ Back"]]
    counter.type("60")
    counter.tap("⚡ Mishap")
    assert counter.rows[0] == ["⚡ Mother"]
    counter.tap("⚡ Mother")
    counter.type("15")
    assert counter.board.lines[0].text == "▶ ZOE  €40  ▫⚡▫▫▫ ⚽"
    assert "Zoe owes €15" in counter.board.text.splitlines()
    counter.tap("🧾 Pay a bill", "⚡ Mother · €15")
    assert counter.euros["Zoe"] == 25


def test_a_typed_amount_follows_the_step_and_the_turn():
    counter = Counter(("Zoe", "Tom"), referee=True)
    assert counter.type("Tom +20") == "It's Zoe's turn."
    counter.type("600")
    counter.tap("⚡ Mishap", "🟥 Penalty €500", "🎁 Buy")
    assert [play.move.details["member"] for play in counter.type("60").plays] == [1, 2, 3, 4, 5]
    counter.tap("‹ Back")
    counter.type("zoe -500")
    assert (counter.euros["Zoe"], counter.context.view.family("s1").owes) == (100, 0)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("refereed", [True, False])
def test_wandering_over_every_screen_breaks_nothing(refereed, language):
    rng = Random(7)
    names = [f"{letter}{'é' * 23}" for letter in "ABC"]
    counter = Counter(names, language, referee=refereed, early_joker=True)
    for _ in range(500):
        board, context = counter.board, counter.context
        buttons = [button for row in board.rows for button in row]
        assert all(len(button.code) <= 40 and button.label for button in buttons)
        assert len(PRESENTER.status(context)) <= 150
        assert all(ord(letter) < 0x2190 for letter in PRESENTER.tv(context).speech)
        if context.history.events:
            assert PRESENTER.undoing(context, context.history.events).label
        if board.field and rng.random() < 0.3:
            counter.type(rng.choice(["15", "40", "12,50", "600"]))
            continue
        offered = PRESENTER.menu(context) if rng.random() < 0.05 else buttons
        intent = counter.intent(rng.choice(offered).label)
        assert intent is not None
        if refereed and isinstance(intent, Play):
            assert not isinstance(counter.timeline.play(intent.move), Refused), intent
        counter.handle(intent)
    assert len(PRESENTER.recap.story(counter.context)) > len(counter.timeline) > 20


@pytest.mark.parametrize("language", languages())
def test_every_refusal_has_words_that_fit_a_pop_up(language):
    context = Counter(("Z" * 24, "Tom"), language).context
    for reason in BankReason:
        refused = Refused(reason, {"seat": "s1", "member": 2})
        assert 0 < len(PRESENTER.refusal(context, Move("pay", "s1"), refused)) <= 200


def after_moves(*moves, **settings):
    counter = Counter(("Zoe", "Tom"), referee=True, **settings)
    counter.timeline, refused = counter.timeline.play_all(moves)
    assert refused is None
    return counter


PAID_PENALTY = (
    Move("income", "s1", details={"cents": 60000}),
    Move("penalty", "s2", "s1", {"cents": 50000}),
    Move("pay", "s1"),
)


def test_cancelling_a_payment_says_that_the_debt_is_back():
    counter = after_moves(*PAID_PENALTY)
    counter.tap("✏ Correct an entry", "3. Zoe 🧾 €500")
    assert ["Tom"] not in counter.rows
    counter.tap("🗑 Cancel this entry")

    assert counter.euros["Zoe"] == 600
    assert "Entry 3 cancelled (Zoe pays €500). Zoe owes €500 again." in counter.board.text


def test_an_entry_that_cannot_be_cancelled_says_why():
    counter = after_moves(*PAID_PENALTY, Move("penalty", "s2", "s1", {"cents": 100000}))
    counter.tap("✏ Correct an entry", "3. Zoe 🧾 €500")

    assert counter.rows[-1] == ["‹ Back"]
    assert "Zoe's red corner has another card" in counter.board.text


def test_an_edited_message_becomes_a_correction_of_its_own_entry():
    context = after_moves(*PAID_PENALTY).context

    def correction(number, *move):
        found = PRESENTER.correction(context, number, Move(*move))
        return found and found.as_json()

    assert correction(1, "income", "s1", None, {"cents": 70000}) == {
        "move": "correct",
        "entry": 1,
        "cents": 70000,
    }
    assert correction(2, "penalty", "s2", "s1", {"cents": 100000})["move"] == "amend"
    assert correction(1, "income", "s1", None, {"cents": 60000}) is None
    assert correction(1, "chance", "s1", None, {"cents": 5}) is None


def test_a_question_agrees_with_its_button():
    context = Counter().context
    asked = [
        question_about(context, Move(n, "s2", None, {"cents": 20000}))
        for n in ("income", "pay", "buy")
    ]

    assert asked == [
        "€200 for Tom, is that right?",
        "Tom pays €200, is that right?",
        "Tom buys a gift for €200, is that right?",
    ]


def test_every_amount_field_names_whose_money_it_is():
    counter = after_moves(
        *(Move("income", seat, details={"cents": 9000}) for seat in ("s1", "s2")),
        Move("discard", "s1"),
        Move("buy", "s2", details={"cents": 100, "member": 1}),
    )
    named = {
        "": "Zoe",
        "chance:s1": "Zoe",
        "buy:s1::2": "Zoe",
        "mishap:s1:s2:1": "Tom",
        "entry:::::2": "Tom",
    }
    fields = {}
    for counter.step, name in named.items():
        fields[counter.board.field] = name

    assert len({field.key for field in fields}) == len(named)
    assert all(name in field.label for field, name in fields.items())
