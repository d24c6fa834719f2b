import pytest

from engine.bank import MAX_CENTS, BankReason
from engine.protocol import BadRecordError, Move, Setup
from engine.till import TILL
from engine.timeline import Timeline
from tests.engine.bank.table import NAMES, till


def test_any_seat_moves_at_any_time():
    table = till(3)
    table.play("Cleo", "income", 120)
    table.play("Cleo", "income", 50.5)
    table.play("Cleo", "buy", 100)
    table.play("Cleo", "pay", 20)
    assert table.timeline.result() == {
        "over": False,
        "winner": None,
        "seats": {
            "Ana": {"cents": 0, "gifts": 0},
            "Ben": {"cents": 0, "gifts": 0},
            "Cleo": {"cents": 5050, "gifts": 1},
        },
    }


@pytest.mark.parametrize("spending", ["buy", "pay"])
def test_the_last_cent_may_be_spent_but_not_one_more(spending):
    table = till()
    table.play("Ana", "income", 30)
    assert table.refusal("Ana", spending, 30.01) == BankReason.TOO_POOR
    table.play("Ana", spending, 30)
    assert table.euros["Ana"] == 0


@pytest.mark.parametrize("name", ["income", "buy", "pay"])
@pytest.mark.parametrize("cents", [0, -1, MAX_CENTS + 1, 10**30])
def test_an_amount_out_of_range_is_refused_and_not_malformed(name, cents):
    table = till()
    table.play("Ana", "income", 100_000)
    table.play("Ana", "income", 100_000)
    TILL.check_shape(Move(name, "Ana", details={"cents": cents}))
    assert table.refusal("Ana", name, cents=cents) == BankReason.BAD_AMOUNT


def test_five_gifts_win_only_once_the_seat_says_so():
    table = till()
    table.play("Ana", "income", 100)
    for _ in range(5):
        assert table.refusal("Ana", "win") == BankReason.GIFTS_MISSING
        table.play("Ana", "buy", 10)
    assert not table.view.over
    assert table.refusal("Ana", "buy", 10) == BankReason.ALL_GIFTS_BOUGHT
    table.play("Ana", "win")
    assert (table.view.over, table.view.winner) == (True, "Ana")
    assert table.refusal("Ben", "income", 10) == BankReason.GAME_OVER


@pytest.mark.parametrize(
    ("players", "served", "suggested"),
    [
        (4, "Ana", "Ben"),
        (4, "Ana Cleo", "Dev"),
        (4, "Ana Ben Ana", "Dev"),
        (4, "Ana Ben Ana Dev", "Cleo"),
        (4, "Ana Ben Ana Ben", "Cleo"),
        (2, "Ana Ben Ana", "Ben"),
        (3, "Ana Cleo", "Ana"),
        (3, "Ana Cleo Ben", "Ana"),
        (3, "Ana Ana Cleo", "Ben"),
    ],
)
def test_the_marker_follows_the_direction_that_it_sees(players, served, suggested):
    table = till(players)
    for seat in served.split():
        table.play(seat, "income", 10)
    assert table.view.marker == suggested


def test_a_leaver_comes_back_to_the_same_place_money_and_gifts():
    table = till(3)
    table.play("Ben", "income", 50)
    table.play("Ben", "buy", 20)
    table.play("Ana", "income", 10)
    table.play(None, "leave", on="Ben")
    assert (table.view.seats, table.view.marker, table.view.over) == (
        ("Ana", "Cleo"),
        "Cleo",
        False,
    )
    assert table.refusal("Ben", "income", 10) == BankReason.NOT_PLAYING
    table.play(None, "join", on="Ben")
    assert table.view.seats == ("Ana", "Ben", "Cleo")
    assert (table.euros["Ben"], table.view.gift_count("Ben")) == (30, 1)


def test_a_latecomer_sits_last_if_a_board_is_free():
    table = till(6)
    assert table.refusal(None, "join", on="Gus") == BankReason.TABLE_FULL
    assert table.refusal(None, "join", on="Ana") == BankReason.ALREADY_PLAYING
    table.play(None, "leave", on="Ana")
    table.play(None, "join", on="Gus")
    assert (table.view.seats[-1], table.euros["Gus"]) == ("Gus", 0)


def test_the_game_ends_only_when_the_last_player_leaves():
    table = till()
    table.play(None, "leave", on="Ana")
    table.play("Ben", "income", 10)
    table.play(None, "leave", on="Ben")
    assert (table.view.over, table.view.winner) == (True, None)


@pytest.mark.parametrize(
    "written",
    [
        {"by": "Ana", "move": "chance", "cents": 1},
        {"by": "Ana", "move": "income"},
        {"move": "income", "cents": 1},
        {"by": "Ana", "move": "income", "cents": "1"},
        {"by": "Ana", "move": "income", "cents": True},
        {"by": "Ana", "move": "income", "cents": 12.5},
        {"move": "correct", "entry": 1, "cents": [1]},
    ],
)
def test_a_mistyped_move_is_malformed(written):
    with pytest.raises(BadRecordError):
        TILL.check_shape(Move.from_json(written))


@pytest.mark.parametrize("players", [("Ana",), (*NAMES, "Gus"), ("Ana", "Ana")])
def test_a_game_needs_two_to_six_different_players(players):
    with pytest.raises(BadRecordError):
        TILL.start(Setup(players))


def test_among_three_one_step_back_does_not_undo_a_u_turn():
    table = till(3)
    for seat in ("Ana", "Ben", "Ana", "Cleo"):
        table.play(seat, "income", 10)
    assert table.view.marker == "Ben"

    table.play("Ana", "income", 10)

    assert table.view.marker == "Cleo"


def test_a_purchase_may_name_its_member_and_one_that_does_not_fit_is_ignored_as_it_always_was():
    timeline = Timeline.start(TILL, Setup(("Ana", "Ben")))
    incomes = [Move("income", name, details={"cents": 900}) for name in ("Ana", "Ben")]

    def buy(name, **member):
        return Move("buy", name, details={"cents": 100, **member})

    purchases = [buy("Ana"), buy("Ana", member=1), buy("Ben", member=1)]
    timeline, refused = timeline.play_all([*incomes, *purchases])
    assert refused is None
    assert timeline.result()["seats"]["Ana"] == {"cents": 700, "gifts": 2}
    for member, kept in ((2, 2), (1, None), (6, None), ("son", None), (True, None)):
        TILL.check_shape(buy("Ana", member=member))
        assert timeline.play(buy("Ana", member=member)).history.events[0].member == kept
    moved = Move("correct", target="Ana", details={"entry": 5})
    assert timeline.play(moved).reason == BankReason.HAS_GIFT
