from engine.bank import BankReason
from tests.engine.bank.table import referee, till


def test_an_old_amount_is_corrected_and_later_entries_stay():
    table = till()
    table.play("Ana", "income", 1500)
    table.play("Ana", "buy", 100)
    table.play("Ben", "income", 20)
    assert table.play(None, "correct", 150, entry=1) == 4
    assert (table.euros, table.view.gift_count("Ana")) == ({"Ana": 50, "Ben": 20}, 1)
    table.play(None, "correct", 160, entry=1)
    assert table.euros["Ana"] == 60


def test_any_entry_of_a_long_ledger_is_found():
    table = till()
    for euros in range(1, 601):
        table.play("Ana", "income", euros)
    edges = (1, 16, 17, 256, 257, 600)
    for number in edges:
        table.play(None, "correct", on="Ben", entry=number)
    assert table.euros["Ben"] == sum(edges)


def test_a_purchase_moves_to_another_seat_with_its_gift():
    table = till()
    table.play("Ana", "income", 100)
    table.play("Ben", "income", 100)
    table.play("Ana", "buy", 30)
    table.play(None, "correct", on="Ben", entry=3)
    assert table.timeline.result()["seats"] == {
        "Ana": {"cents": 10000, "gifts": 0},
        "Ben": {"cents": 7000, "gifts": 1},
    }
    table.play(None, "cancel", entry=3)
    assert (table.euros["Ben"], table.view.gift_count("Ben")) == (100, 0)
    assert table.refusal(None, "cancel", entry=3) == BankReason.NO_SUCH_ENTRY


def test_a_correction_keeps_to_the_rules():
    table = till()
    table.play("Ana", "income", 100)
    for _ in range(5):
        table.play("Ana", "buy", 10)
    table.play("Ben", "income", 10)
    bought = table.play("Ben", "buy", 10)
    assert table.refusal(None, "correct", 49.99, entry=1) == BankReason.ALREADY_SPENT
    assert table.refusal(None, "correct", on="Ben", entry=1) == BankReason.ALREADY_SPENT
    assert table.refusal(None, "correct", on="Ana", entry=bought) == BankReason.ALL_GIFTS_BOUGHT
    assert table.refusal(None, "correct", on="Zed", entry=2) == BankReason.NOT_PLAYING
    assert table.refusal(None, "correct", 0, entry=2) == BankReason.BAD_AMOUNT
    assert table.refusal(None, "correct", 100, entry=1) == BankReason.NOTHING_CHANGED
    for missing in (0, -1, 9):
        assert table.refusal(None, "correct", 5, entry=missing) == BankReason.NO_SUCH_ENTRY


def test_a_correction_is_not_a_turn():
    table = referee(3)
    table.play("Ana", "chance", 100)
    table.play(None, "correct", 10, on="Cleo", entry=1)
    assert (table.view.waiting_for, table.euros) == ("Ben", {"Ana": 0, "Ben": 0, "Cleo": 10})


def test_a_mishap_is_corrected_on_the_board_then_in_its_payment():
    table = referee()
    table.give_gifts("Ben", 1)
    table.turn("Ben", "income", 200)
    mishap = table.turn("Ana", "mishap", 1500, on="Ben", member=1)
    table.play(None, "correct", 150, entry=mishap)
    table.play("Ben", "pay", member=1)
    assert table.euros["Ben"] == 50
    table.play(None, "correct", 15, entry=mishap)
    assert (table.euros["Ben"], table.view.family("Ben").owes) == (185, 0)


def test_a_penalty_stays_500_or_1000_even_once_paid():
    table = referee()
    penalty = table.play("Ana", "penalty", 1000, on="Ben")
    assert table.refusal(None, "correct", 700, entry=penalty) == BankReason.BAD_PENALTY
    table.turn("Ben", "income", 1000)
    payment = table.turn("Ben", "pay")
    assert table.refusal(None, "correct", 700, entry=payment) == BankReason.BAD_PENALTY
    table.play(None, "correct", 500, entry=payment)
    assert table.euros["Ben"] == 500


def test_a_card_moves_while_it_is_on_a_board():
    table = referee(4)
    skip = table.play("Ana", "skip", on="Dev")
    assert table.refusal(None, "correct", on="Ana", entry=skip) == BankReason.NOT_AN_OPPONENT
    assert table.refusal(None, "correct", 5, entry=skip) == BankReason.BAD_AMOUNT
    table.play(None, "correct", on="Cleo", entry=skip)
    table.play("Ben", "discard")
    assert table.view.waiting_for == "Dev"
    assert table.refusal(None, "cancel", entry=skip) == BankReason.NO_SUCH_ENTRY


def test_a_gift_under_a_mishap_changes_price_but_not_hands():
    table = referee()
    table.turn("Ben", "income", 100)
    gift = table.turn("Ben", "buy", 50, member=1)
    table.turn("Ana", "mishap", 15, on="Ben", member=1)
    assert table.refusal(None, "cancel", entry=gift) == BankReason.HAS_MISHAP
    table.play(None, "correct", 5, entry=gift)
    assert (table.euros["Ben"], table.view.family("Ben").gifts) == (95, {1})


def test_taking_away_a_wrong_debt_can_win_the_game():
    table = referee(3)
    penalty = table.turn("Ben", "penalty", 500, on="Ana")
    table.give_gifts("Ana", 1, 2, 3, 4, 5)
    table.play(None, "correct", on="Cleo", entry=penalty)
    assert (table.view.winner, table.view.family("Cleo").owes) == ("Ana", 50000)
