from random import Random

import pytest

from engine.bank import BankReason
from engine.protocol import Move, Refused
from messages.intents import Play
from messages.translator import languages
from tests.messages.eurofamily.counter import PRESENTER, Counter


def test_a_turn_offers_only_what_can_be_done():
    counter = Counter(("Zoe", "Tom"), referee=True)
    assert counter.rows == [["🍀 Chance"], ["⚡ Mishap", "🗑 Discard"], ["↩", "⋯"]]
    counter.type("100")
    counter.tap("🗑 Discard", "🎁 Buy", "🎁 2")
    assert counter.rows == [["‹ Back"]]
    counter.type("60")
    counter.tap("⚡ Mishap")
    assert counter.rows[0] == ["⚡ On gift 2"]
    counter.tap("⚡ On gift 2")
    counter.type("15")
    assert counter.board.lines[0].text == "▶ ZOE  €40  ▫⚡▫▫▫"
    assert "Zoe owes €15" in counter.board.text.splitlines()
    counter.tap("🧾 Pay a bill", "⚡ Gift 2 · €15")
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
