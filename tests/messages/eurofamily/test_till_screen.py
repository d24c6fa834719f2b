import pytest

from engine.protocol import Move
from messages.context import Speaker
from messages.intents import Ask, Popup
from messages.ui.panel import Keyboard
from tests.messages.eurofamily.counter import PRESENTER, Counter

BUY, PAY, CORRECT = "🎁 Buy", "🧾 Pay a bill", "✏ Correct an entry"


def test_the_board_shows_every_balance_and_the_last_sum():
    counter = Counter()
    counter.type("Dad +170", "320", "Zoe")
    counter.tap(BUY)
    counter.type("150", "40", "Dad +20")
    assert counter.board.text.splitlines() == [
        "▶ ZOE   €170  🎁▫▫▫▫ ⚽",
        "  Tom    €40  ▫▫▫▫▫ 🌻",
        "  Lila    €0  ▫▫▫▫▫ 🎵",
        "  Dad   €190  ▫▫▫▫▫ 🎨",
        "Dad: 170 + 20 = €190",
        "How much does Zoe get? Tap or type.",
    ]
    assert counter.board.field.keyboard is Keyboard.AMOUNT


def test_no_amount_is_invented():
    counter = Counter()
    assert counter.rows == [
        [BUY, PAY, "↩", "⋯"],
        ["Zoe", "Tom", "Lila", "Dad"],
        ["⚽ Zoe · Sport", "🌻 Tom · DIY and Garden"],
        ["🎵 Lila · Music", "🎨 Dad · Leisure"],
    ]
    counter.tap(PAY)
    assert counter.rows[0] == ["€500", "€1,000"]


def test_amounts_keep_their_places_from_game_to_game():
    counter = Counter()
    counter.type("150", "20", "12,50", "20", "20")
    assert counter.rows[0] == ["+150", "+20", "+12.50"]
    again = Counter(notes=PRESENTER.notes.lasting(counter.notes))
    again.tap("+150", "↩")
    assert again.rows[0] == counter.rows[0]


def test_an_undone_typo_does_not_stay_a_button():
    counter = Counter()
    counter.type("150", "51")
    counter.tap("↩")
    assert counter.rows[0] == ["+150"]


def test_a_corrected_typo_gives_up_its_place_and_its_neighbours_stay():
    counter = Counter()
    counter.type("20", "51", "21", "100")
    counter.tap(CORRECT, "2. Tom +51")
    counter.type("50")
    counter.tap(CORRECT, "3. Lila +21", "+20")
    assert counter.rows[0] == ["+20", "+50", "·", "+100"]
    assert isinstance(counter.tap("·"), Popup)
    counter.type("30")
    assert counter.rows[0] == ["+20", "+50", "+30", "+100"]


def test_amounts_can_be_forgotten():
    counter = Counter()
    counter.type("20", "50")
    assert counter.tap("🧹 Forget amounts", "✕ €50").mc_only
    assert counter.rows[0] == ["+20"]
    counter.tap("🧹 Forget amounts", "Forget them all")
    assert counter.notes["amounts"]
    counter.tap("Yes, forget them all")
    assert (counter.rows[0][0], counter.euros["Tom"]) == (BUY, 50)


@pytest.mark.parametrize(
    ("text", "name", "euros"),
    [
        ("150", "Zoé", 150),
        ("+12€50", "Zoé", 12.5),
        ("Tom +150", "Tom", 250),
        ("tom -20", "Tom", 80),
        ("TOM-20€", "Tom", 80),
        ("zoe: 1 000", "Zoé", 1000),
        ("Tom 2 150", "Tom 2", 150),
    ],
)
def test_a_name_and_a_sign_say_whose_money_goes_which_way(text, name, euros):
    counter = Counter(("Zoé", "Tom 2", "Tom"))
    counter.type("Tom +100", text)
    assert counter.euros == {"Zoé": 0, "Tom 2": 0, "Tom": 100, name: euros}


def test_an_amount_in_words_answers_the_question_on_the_board():
    counter = Counter(language="fr")
    counter.type("200")
    counter.tap("Zoe", "🎁 J'achète")
    counter.type("cent cinquante")
    assert (counter.euros["Zoe"], counter.context.view.gift_count("s1")) == (50, 1)


@pytest.mark.parametrize("text", ["0", "-20", "999999", "1,2,3", "12abc", "Tom +0", "Tom +1e9"])
def test_a_bad_amount_is_explained_and_changes_nothing(text):
    counter = Counter()
    assert "nothing changed" in counter.type(text).text
    assert len(counter.timeline) == 0


def test_doubtful_and_unusual_amounts_are_asked_about():
    counter = Counter()
    doubtful = counter.type("1.000")
    offered = [PRESENTER.name_move(counter.context, play.move) for play in doubtful.plays]
    assert offered == ["Zoe gets €1,000", "Zoe gets €1"]
    unusual = counter.type("150", "1500")
    assert unusual.question == "€1,500 for Tom, is that right?"
    counter.handle(unusual.plays[0])
    assert not isinstance(counter.type("2000"), Ask)
    assert counter.euros == {"Zoe": 150, "Tom": 1500, "Lila": 2000, "Dad": 0}


def test_nothing_unclear_is_played_while_a_price_is_awaited():
    counter = Counter()
    counter.type("Tom +200")
    counter.tap("Tom", BUY)
    assert "can't read that amount" in counter.type("abc").text
    assert isinstance(counter.type("1 0 0"), Ask)
    assert [play.move.name for play in counter.type("150 for Tom").plays] == ["buy", "income"]


def test_too_poor_says_by_how_much():
    assert Counter().type("Tom +120", "tom -150") == "You're €30 short, Tom. Nearly there!"


def test_after_yes_to_a_debt_the_claim_stays_on_the_board():
    counter = Counter()
    counter.type("Tom +500")
    for _ in range(5):
        counter.tap("Tom", BUY)
        counter.type("100")
    assert counter.rows[0] == ["No: I win!", "Yes"]
    counter.tap("Yes")
    counter.type("Zoe +10")
    assert counter.rows[-1] == ["🎁 Tom", "No more debts"]
    counter.tap("↩", "↩", "Tom", BUY, "€100")
    assert counter.rows[0] == ["No: I win!", "Yes"]
    counter.tap("Yes", "No more debts")
    assert counter.board.lines[0].text == "Well done, Tom: a gift for everyone!"


@pytest.mark.parametrize("own_income", [False, True])
def test_a_player_spends_their_own_money_and_takes_income_only_if_allowed(own_income):
    counter = Counter(own_income=own_income)
    counter.type("50")
    counter.viewer = Speaker("s3", is_mc=False)
    assert (["+50"] in counter.rows) == own_income
    income = counter.type("600")
    assert (income.move.by, income.mc_only) == ("s3", not own_income)
    bill = counter.tap(PAY, "€500")
    assert (bill.move.by, bill.mc_only, bill.once) == ("s3", False, True)


def test_an_old_entry_takes_three_taps_after_the_menu_or_its_number():
    counter = Counter()
    counter.type(*["20"] * 99, "50")
    assert counter.tap("✏ Entries 1–40", "2. Tom +20", "Lila").mc_only
    counter.tap(CORRECT)
    counter.type("#45", "50")
    assert counter.euros == {"Zoe": 530, "Tom": 480, "Lila": 520, "Dad": 530}


@pytest.mark.parametrize(
    "code", ["", "end", "leave::s1", "join::s1", "income:s9:::100", "income:s1:::x", "correct", ":"]
)
def test_a_code_that_no_button_carries_means_nothing(code):
    counter = Counter()
    assert PRESENTER.tap(counter.context, code, counter.viewer) is None


def test_yes_and_no_answer_the_fifth_gift_s_question():
    counter = Counter()
    counter.type("Zoe +100")
    for _ in range(5):
        counter.handle(PRESENTER.tap(counter.context, "buy:s1:::100", counter.viewer))

    answers = [(button.label, button.answer) for button in counter.board.rows[0]]
    assert answers == [("No: I win!", "no"), ("Yes", "yes")]


def test_the_amount_field_s_key_changes_with_its_question_alone():
    counter = Counter()
    keys = []
    for label in ("Tom", BUY, "Lila"):
        counter.tap(label)
        keys.append(counter.board.field.key)
    counter.timeline = counter.timeline.play(Move("income", "s1", details={"cents": 5}))

    assert keys == ["income:s2", "buy:s2", "buy:s3"]
    assert counter.board.field.key == "buy:s3"
