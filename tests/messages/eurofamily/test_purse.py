import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.bank import MAX_CENTS
from engine.protocol import Move
from messages.context import Speaker
from messages.eurofamily import cash
from messages.eurofamily.memory import box, counts, families
from messages.intents import Play, Popup
from messages.translator import translator_for
from tests.messages.eurofamily.counter import BANKER, PRESENTER, Counter

PAIR = ("Zoe", "Tom")
SEEDED = settings(max_examples=25, deadline=None, derandomize=True, database=None)
ZOE = Speaker("s1", is_mc=False)
PAY, SKIP = "✅ Pay", "⏭ Skip counting"


def total(drawn):
    return sum(pile.cents * pile.count for pile in drawn)


def counting_counter(**options):
    counter = Counter(PAIR, **options)
    counter.tap("⚽ Zoe · Sport", "⬜ 🪙 Counting mode")
    return counter


def paying_120_from_270():
    counter = counting_counter()
    counter.type("270", "Zoe -120")
    return counter


@SEEDED
@given(st.integers(0, 50 * MAX_CENTS))
def test_notes_and_coins_add_up_and_are_real_euros(cents):
    drawn = cash.drawn(translator_for("en"), cents)
    assert total(drawn) == cents
    assert all(str(pile.cents).rstrip("0") in "125" and pile.cents <= 500_00 for pile in drawn)


@SEEDED
@given(st.integers(1, 2_000_00), st.randoms(use_true_random=False))
def test_any_handful_of_a_purse_is_known_by_its_sum(balance, rng):
    handful = {value: rng.randint(0, held) for value, held in cash.pieces(balance).items()}
    picked = sum(value * count for value, count in handful.items())
    assert cash.pieces(picked) == {value: count for value, count in handful.items() if count}
    assert cash.can_be_picked(picked, balance)


ENTRIES = st.tuples(st.sampled_from(["income", "buy", "pay"]), st.integers(1, 900_00))


@SEEDED
@given(st.booleans(), st.lists(ENTRIES, max_size=8), st.randoms(use_true_random=False))
def test_counting_leaves_the_same_ledger_as_plain_play(refereed, entries, rng):
    plain, counted = Counter(PAIR, referee=refereed), Counter(PAIR, referee=refereed)
    for seat in counted.labels:
        counted.notes = families.with_counting(counted.context, seat, True)
    for kind, cents in [("income", 888_88), ("income", 543_21), *entries]:
        details = (
            {"cents": cents, "member": rng.randint(1, 5)} if kind == "buy" else {"cents": cents}
        )
        play = Play(Move(kind, plain.context.view.marker, details=details))
        if refereed and kind == "pay":
            play = Play(penalty_or_its_payment(plain.context.view))
        plain.handle(play)
        counted.handle(play)
        count_at_random(counted, rng)
        assert counted.timeline.moves() == plain.timeline.moves()
        balances = counted.context.view.balances.values()
        assert [total(t.purse.cash) for t in PRESENTER.tv(counted.context).tiles] == [*balances]


def penalty_or_its_payment(view):
    if view.family(view.marker).owes:
        return Move("pay", view.marker)
    return Move("penalty", view.marker, view.neighbour(view.marker, 1), {"cents": 500_00})


def count_at_random(counter, rng):
    """A few wild taps, then every piece and every guess. Only the last tap records."""
    before = len(counter.timeline)
    for tries in range(60):
        if (payment := counter.board.payment) is None:
            return
        assert len(counter.timeline) == before
        pictured = [b.label for row in counter.board.rows for b in row if b.picture]
        if tries < 6:
            counter.tap(rng.choice([*pictured, *([] if payment.asks_change else [PAY])]))
        elif payment.asks_change:
            counter.tap(pictured[tries % len(pictured)])
        else:
            counter.tap(pictured[0] if pictured else PAY)
    raise AssertionError(counter.board.text)


def test_a_wrong_count_gets_a_hint_and_another_try():
    counter = paying_120_from_270()
    assert counter.rows[0] == ["💶 200", "💶 50", "💶 20"]
    counter.tap("💶 50", PAY)
    assert "that makes €50, and you need €120" in counter.board.text
    counter.tap("↺ Start again", "💶 200", PAY)
    counter.type("70")
    assert "€120 and €70 make only €190" in counter.board.text
    assert "190 euros" in PRESENTER.tv(counter.context).speech
    assert counter.euros["Zoe"] == 270
    right = next(b.code for row in counter.board.rows for b in row if b.label == "€80")
    counter.tap("€80")
    assert counter.euros["Zoe"] == 150
    assert PRESENTER.tap(counter.context, right, BANKER) is None


def test_the_exact_money_needs_no_change_and_a_sum_can_be_said():
    counter = counting_counter()
    counter.type("270", "Zoe -70")
    assert isinstance(counter.type("60"), Popup)
    counter.type("seventy euros")
    assert counter.euros["Zoe"] == 200


@pytest.mark.parametrize("way_out", ["‹ Back", "Zoe gets 5"])
def test_an_abandoned_count_records_nothing(way_out):
    counter = paying_120_from_270()
    counter.tap("💶 200", PAY)
    (counter.tap if way_out in counter.labels_shown else counter.type)(way_out)
    assert counter.board.payment is None
    assert {move.name for move in counter.timeline.moves()} == {"income"}


def test_a_child_counts_on_their_own_phone_and_only_an_mc_can_skip():
    counter = counting_counter()
    counter.type("270")
    counter.viewer = ZOE
    counter.type("I buy a gift for 120")
    assert counter.board.payment.price == "€120"
    assert counter.intent(SKIP).mc_only
    counter.viewer = BANKER
    assert counter.board.payment is None
    counter.tap(f"{SKIP}: Zoe, €120")
    assert counter.euros["Zoe"] == 150
    assert not counts.open_counts(counter.context)


def test_a_payment_that_is_refused_opens_no_count():
    counter = counting_counter()
    assert counter.type("Zoe -20") == "You're €20 short, Zoe. Nearly there!"
    assert (len(counter.timeline), counter.board.payment) == (0, None)


def test_a_chain_is_played_up_to_the_payment_that_must_be_counted():
    counter = counting_counter()
    played = counter.type("Zoe gets 50, Zoe buys a guitar for 20 and Tom gets 30")
    assert (counter.euros, counter.board.payment.price) == ({"Zoe": 50, "Tom": 0}, "€20")
    assert played.remark.endswith("as it isn't recorded: Tom gets €30")
    counter.type("Tom gets 30", "Tom buys a gift for 10")
    counter.tap(SKIP)
    assert counter.euros == {"Zoe": 30, "Tom": 20}
    names = [box.presents_of(counter.context, seat)[1].name for seat in ("s1", "s2")]
    assert names == ["guitar", ""]


def test_the_host_says_once_that_a_goal_is_within_reach():
    counter = Counter(PAIR)
    counter.viewer = ZOE
    counter.tap("🎯 Goal", "👦 Son")
    assert not counter.type("120").mc_only
    counter.viewer = BANKER
    counter.type("Zoe +90", "Tom +5")
    assert "🎯 Zoe needs €30 more for the gift for the son." in counter.board.text
    goal = PRESENTER.tv(counter.context).tiles[0].purse.goal
    assert (goal.percent, total(goal.missing_cash)) == (75, 3000)
    counter.type("Zoe +30")
    assert "Within reach! Zoe can buy" in PRESENTER.tv(counter.context).speech
    counter.type("Tom +5")
    assert "Within reach" not in PRESENTER.tv(counter.context).speech
    counter.tap("👦 Son · €120")
    assert PRESENTER.tv(counter.context).tiles[0].purse.goal is None
    counter.tap("↩")
    assert PRESENTER.tv(counter.context).tiles[0].purse.goal.missing == ""


def test_the_end_picture_balances_after_a_correction():
    counter = Counter(PAIR)
    counter.type("Zoe +3000", "Zoe +300", "Zoe -40", "Zoe buys a gift for 100")
    counter.handle(Play(Move("correct", details={"entry": 1, "cents": 20000})))
    counter.handle(Play(Move("end")))
    counter.viewer = ZOE
    flow = counter.board.purse.flow
    assert [(share.key, share.amount) for share in (*flow.sources, *flow.uses)] == [
        ("income", "€500"),
        ("buy", "€100"),
        ("pay", "€40"),
        ("kept", "€360"),
    ]
    assert PRESENTER.recap.chart(counter.context).flows[0] == flow


def test_a_goals_price_is_kept_while_the_host_asks_whose_present_it_is():
    counter = Counter(PAIR, "fr")
    counter.type("Zoe économise pour le vélo à 250")
    assert "250" in counter.tap("👦 Fils").answer


def test_the_tv_calls_whoever_is_counting_and_not_whoever_is_next():
    assert "Zoe" in PRESENTER.tv(paying_120_from_270().context).headline
