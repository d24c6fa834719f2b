import pytest

from engine.bank import BankReason, Kind, TurnLost
from engine.protocol import BadRecordError
from tests.engine.bank.table import referee


def test_play_goes_round_in_the_order_of_the_names():
    table = referee(3)
    assert table.refusal("Ben", "income", 10) == BankReason.NOT_YOUR_TURN
    table.play("Ana", "income", 10)
    table.play("Ben", "chance", 12.5)
    table.play("Cleo", "discard")
    assert (table.view.waiting_for, table.euros) == ("Ana", {"Ana": 10, "Ben": 12.5, "Cleo": 0})


def test_a_member_gets_one_gift_which_must_be_paid_for_in_full():
    table = referee()
    table.turn("Ana", "income", 100)
    table.turn("Ana", "buy", 60, member=2)
    assert table.refusal_in_turn("Ana", "buy", 10, member=2) == BankReason.HAS_GIFT
    assert table.refusal("Ana", "buy", 40.01, member=3) == BankReason.TOO_POOR
    assert table.refusal("Ana", "buy", 0, member=3) == BankReason.BAD_AMOUNT
    assert table.refusal("Ana", "buy", 40, member=3) is None


@pytest.mark.parametrize("member", [0, 6, -1])
@pytest.mark.parametrize("name", ["buy", "mishap", "pay", "joker"])
def test_members_are_numbered_one_to_five(name, member):
    assert referee().refusal("Ana", name, 10, on="Ben", member=member) == BankReason.NO_SUCH_MEMBER


def test_a_mishap_needs_an_opponents_bare_gift():
    table = referee()
    table.give_gifts("Ben", 1)
    table.give_gifts("Ana", 1)
    assert table.refusal_in_turn("Ana", "mishap", 15, on="Ben", member=2) == BankReason.NO_GIFT
    assert table.refusal("Ana", "mishap", 15, on="Ana", member=1) == BankReason.NOT_AN_OPPONENT
    assert table.refusal("Ana", "mishap", 15, on="Zed", member=1) == BankReason.NOT_PLAYING
    table.play("Ana", "mishap", 15, on="Ben", member=1)
    assert table.refusal_in_turn("Ana", "mishap", 15, on="Ben", member=1) == BankReason.HAS_MISHAP
    assert (table.view.family("Ben").owes, table.euros["Ben"]) == (1500, 0)


def test_a_debt_is_paid_in_full_and_its_place_can_be_hit_again():
    table = referee()
    table.give_gifts("Ben", 1)
    table.turn("Ana", "mishap", 15, on="Ben", member=1)
    table.turn("Ben", "income", 14.99)
    assert table.refusal_in_turn("Ben", "pay", member=1) == BankReason.TOO_POOR
    assert table.refusal("Ben", "pay") == BankReason.NO_PENALTY
    table.play("Ben", "income", 5.01)
    table.turn("Ben", "pay", member=1)
    assert (table.euros["Ben"], table.view.family("Ben").owes) == (5, 0)
    assert table.refusal_in_turn("Ben", "pay", member=1) == BankReason.NO_MISHAP
    assert table.refusal_in_turn("Ana", "mishap", 15, on="Ben", member=1) is None


def test_a_penalty_is_500_or_1000_and_fills_the_corner():
    table = referee()
    assert table.refusal("Ana", "penalty", 700, on="Ben") == BankReason.BAD_PENALTY
    table.play("Ana", "penalty", 1000, on="Ben")
    assert table.view.waiting_for == "Ben"
    table.wait_for("Ana")
    for card in ("penalty", "skip", "u_turn"):
        assert table.refusal("Ana", card, 500, on="Ben") == BankReason.CORNER_TAKEN


def test_a_skip_costs_one_turn():
    table = referee(3)
    table.play("Ana", "skip", on="Ben")
    assert table.view.waiting_for == "Cleo"
    assert table.timeline.history.events[1:] == (TurnLost("Ben", Kind.SKIP, False),)
    table.turn("Ana", "discard")
    assert table.view.waiting_for == "Ben"


@pytest.mark.parametrize(("reverses", "order"), [(True, "Ben Ana Dev"), (False, "Dev Ana Ben")])
def test_a_u_turn_acts_when_the_turn_reaches_it(reverses, order):
    table = referee(4, u_turn_reverses=reverses)
    table.play("Ana", "u_turn", on="Cleo")
    table.play("Ben", "discard")
    for seat in order.split():
        table.play(seat, "discard")
    assert table.view.waiting_for == "Cleo"


def test_a_u_turn_gives_the_turn_back_to_a_seat_just_skipped():
    table = referee(4)
    table.play("Ana", "u_turn", on="Dev")
    table.play("Ben", "skip", on="Cleo")
    assert table.view.waiting_for == "Cleo"


def test_a_joker_cancels_a_mishap_and_protects_for_good():
    table = referee()
    table.give_gifts("Ben", 1)
    assert table.refusal_in_turn("Ben", "joker", member=1) == BankReason.NO_MISHAP
    table.turn("Ana", "mishap", 15, on="Ben", member=1)
    table.play("Ben", "joker", member=1)
    assert table.timeline.result()["seats"]["Ben"] == {
        "cents": 0,
        "owes": 0,
        "gifts": [1],
        "jokers": [1],
    }
    assert table.refusal("Ana", "mishap", 15, on="Ben", member=1) == BankReason.PROTECTED


def test_an_early_joker_still_needs_a_gift_and_the_box_has_six():
    table = referee(early_joker=True)
    assert table.refusal("Ana", "joker", member=1) == BankReason.NO_GIFT
    for seat in ("Ana", "Ben"):
        table.give_gifts(seat, 1, 2, 3, 4)
        for member in (1, 2, 3):
            table.turn(seat, "joker", member=member)
    assert table.refusal_in_turn("Ana", "joker", member=1) == BankReason.PROTECTED
    assert table.refusal("Ana", "joker", member=4) == BankReason.NO_JOKER_LEFT


def test_the_fifth_gift_wins_at_once():
    table = referee()
    table.give_gifts("Ana", 1, 2, 3, 4, 5)
    assert (table.view.over, table.view.winner, table.view.waiting_for) == (True, "Ana", None)
    assert table.refusal("Ben", "discard") == BankReason.GAME_OVER


@pytest.mark.parametrize(
    ("card", "place", "remedy"),
    [("mishap", {"member": 1}, "pay"), ("mishap", {"member": 1}, "joker"), ("penalty", {}, "pay")],
)
def test_a_debt_allows_the_fifth_gift_but_holds_back_the_win(card, place, remedy):
    table = referee()
    table.give_gifts("Ana", 1, 2, 3, 4)
    table.turn("Ben", card, 500, on="Ana", **place)
    table.give_gifts("Ana", 5)
    table.turn("Ana", "income", 500)
    assert not table.view.over
    table.turn("Ana", remedy, **place)
    assert table.view.winner == "Ana"


def test_a_skip_in_the_corner_cannot_be_paid_and_is_no_debt():
    table = referee(3)
    table.give_gifts("Cleo", 1, 2, 3, 4)
    table.turn("Cleo", "income", 10)
    skip = table.turn("Ben", "skip", on="Ana")
    # Only a correction can put a skip before a seat whose turn has already come.
    table.play(None, "correct", on="Cleo", entry=skip)
    assert table.refusal("Cleo", "pay") == BankReason.NO_PENALTY
    table.play("Cleo", "buy", 10, member=5)
    assert table.view.winner == "Cleo"


def test_the_turn_passes_over_a_leaver_until_they_return():
    table = referee(3)
    table.play("Ana", "penalty", 500, on="Ben")
    table.play(None, "leave", on="Ben")
    assert table.refusal("Cleo", "skip", on="Ben") == BankReason.NOT_PLAYING
    table.play("Cleo", "discard")
    table.play(None, "join", on="Ben")
    table.play("Ana", "discard")
    assert (table.view.waiting_for, table.view.family("Ben").owes) == ("Ben", 50000)


def test_ending_early_names_no_winner():
    table = referee()
    table.play(None, "end")
    assert (table.view.over, table.view.winner, table.view.waiting_for) == (True, None, None)


def test_a_house_rule_is_true_or_false():
    with pytest.raises(BadRecordError, match="early_joker"):
        referee(early_joker="yes")
