import pytest

from engine.bank import BankReason, correcting_move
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


def with_a_paid_mishap():
    """Ana has paid €150 on gift 1, and has €50 left. Ben has gift 1 too, and €200."""
    table = referee(3)
    for seat in ("Ana", "Ben"):
        table.give_gifts(seat, 1)
        table.turn(seat, "income", 200)
    mishap = table.turn("Cleo", "mishap", 150, on="Ana", member=1)
    return table, mishap, table.turn("Ana", "pay", member=1)


def accounts(table):
    """Ana's and Ben's euros, and what each owes."""
    return [(table.euros[seat], table.view.family(seat).owes / 100) for seat in ("Ana", "Ben")]


def test_cancelling_a_payment_brings_its_debt_back_and_delays_the_win():
    table, _, payment = with_a_paid_mishap()
    table.play(None, "void", entry=payment)
    assert accounts(table) == [(200, 150), (200, 0)]
    table.give_gifts("Ana", 2, 3, 4, 5)
    assert table.view.winner is None
    table.turn("Ana", "pay", member=1)
    assert table.view.winner == "Ana"


def test_a_payment_only_moves_to_a_seat_with_the_same_debt():
    table, _, payment = with_a_paid_mishap()
    assert table.refusal(None, "amend", on="Ben", entry=payment) == BankReason.NO_SUCH_DEBT
    other = table.turn("Cleo", "mishap", 15, on="Ben", member=1)
    assert table.refusal(None, "amend", on="Ben", entry=payment) == BankReason.NO_SUCH_DEBT
    table.play(None, "amend", 150, entry=other)
    table.play(None, "amend", on="Ben", entry=payment)
    assert accounts(table) == [(200, 150), (50, 0)]
    table.play(None, "void", entry=payment)
    assert accounts(table) == [(200, 150), (200, 150)]


def test_a_paid_mishap_that_is_cancelled_or_moved_is_refunded():
    table, mishap, payment = with_a_paid_mishap()
    table.play(None, "amend", on="Ben", entry=mishap)
    assert accounts(table) == [(200, 0), (200, 150)]
    assert table.refusal(None, "void", entry=payment) == BankReason.NO_SUCH_ENTRY
    table.turn("Ben", "pay", member=1)
    table.play(None, "void", entry=mishap)
    assert accounts(table) == [(200, 0), (200, 0)]


def test_a_debt_comes_back_at_its_corrected_amount():
    table, _, payment = with_a_paid_mishap()
    table.play(None, "correct", 15, entry=payment)
    table.play(None, "void", entry=payment)
    assert accounts(table)[0] == (200, 15)


def test_a_debt_cannot_come_back_under_another_card_or_a_joker():
    table, _, payment = with_a_paid_mishap()
    table.turn("Cleo", "mishap", 15, on="Ana", member=1)
    assert table.refusal(None, "void", entry=payment) == BankReason.DEBT_CANNOT_RETURN
    table.turn("Ana", "joker", member=1)
    assert table.refusal(None, "void", entry=payment) == BankReason.DEBT_CANNOT_RETURN


@pytest.mark.parametrize("names_the_mishap", [False, True])
@pytest.mark.parametrize(
    ("name", "seat", "result"),
    [("cancel", None, [(200, 0), (200, 0)]), ("correct", "Ben", [(200, 0), (50, 0)])],
)
def test_the_first_release_s_corrections_keep_their_results(names_the_mishap, name, seat, result):
    table, mishap, payment = with_a_paid_mishap()
    table.play(None, name, on=seat, entry=mishap if names_the_mishap else payment)
    assert accounts(table) == result
    assert table.refusal(None, "void", entry=mishap) == BankReason.NO_SUCH_ENTRY


def test_only_a_paid_debt_needs_the_newer_moves():
    table, mishap, payment = with_a_paid_mishap()
    names = [
        (
            correcting_move(table.view, n, cents=5).name,
            correcting_move(table.view, n, cancel=True).name,
        )
        for n in (1, mishap, payment)
    ]
    assert names == [("correct", "cancel"), ("amend", "void"), ("amend", "void")]
