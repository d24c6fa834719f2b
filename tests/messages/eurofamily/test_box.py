import pytest

from engine.protocol import LEAVE, Move
from messages.context import Speaker
from messages.eurofamily.memory import box, families
from messages.intents import Play, Popup
from tests.messages.eurofamily.counter import PRESENTER, Counter

BUY, BOX, SEATS = "🎁 Buy", "📦 The box", "👪 Families, goals, counting"
PAIR = ("Zoe", "Tom")


def prices(counter):
    known = box.known(counter.notes).as_json().get("presents", {})
    return {place: present["cents"] for place, present in known.items()}


def family_of(counter):
    chosen = families.choices(counter.context)
    return {counter.labels[seat]: each.family for seat, each in chosen.items()}


def after_a_refereed_game():
    """Zoe's son has a present at €120, and a mishap of €15 on it."""
    counter = Counter(PAIR, referee=True)
    counter.type("200", "200")
    counter.tap(BUY, "🎁 Son")
    counter.type("120")
    counter.tap("⚡ Mishap", "⚡ Son")
    counter.type("15")
    return counter


def buy(counter, name, price):
    counter.tap(name, BUY)
    return counter.type(str(price))


def test_a_family_is_changed_in_two_taps_and_swaps_with_its_holder():
    counter = Counter(PAIR)
    counter.tap("⚽ Zoe · Sport", "🎵 Music")
    assert family_of(counter) == {"Zoe": "music", "Tom": "garden"}
    counter.tap("🌻 Tom · DIY and Garden", "🎵 Music ⇄ Zoe")
    assert family_of(counter) == {"Zoe": "garden", "Tom": "music"}


def test_families_follow_people_into_the_next_game_whatever_their_order():
    counter = Counter()
    counter.type("10")
    again = counter.next_game(("Lila", "Max", "Zoe"))
    assert family_of(again) == {"Lila": "music", "Max": "garden", "Zoe": "sport"}


def test_a_latecomer_takes_a_free_family_and_a_renaming_changes_none():
    counter = Counter(("Zoe", "Tom", "Lila"))
    counter.handle(Play(Move(LEAVE, target="s1")))
    counter.labels |= {"s2": "Thomas", "s4": "Max"}
    counter.handle(Play(Move("join", target="s4")))
    assert family_of(counter) == {
        "Zoe": "sport",
        "Thomas": "garden",
        "Lila": "music",
        "Max": "leisure",
    }


def test_a_child_takes_nobody_elses_family():
    counter = Counter(PAIR)
    counter.viewer = Speaker("s1", is_mc=False)
    counter.tap("⚽ Zoe · Sport")
    assert not counter.intent("🎵 Music").mc_only
    assert counter.intent("🌻 DIY and Garden ⇄ Tom").mc_only


def test_a_known_present_and_a_known_mishap_are_one_button():
    again = after_a_refereed_game().next_game()
    assert not any("120" in label for label in again.labels_shown)
    again.tap("+200", "+200")
    again.tap("👦 Son · €120")
    again.tap("⚡ Mishap", "⚡ Son · €15")
    assert (again.euros["Zoe"], again.context.view.family("s1").owes) == (80, 1500)


def test_a_mishap_under_a_joker_is_still_remembered():
    counter = after_a_refereed_game()
    counter.tap("🃏 Joker", "🃏 Son", BUY, "🎁 Father")
    counter.type("10")
    assert box.known(counter.notes).mishaps_on(3) == [1500]


@pytest.mark.parametrize(("answer", "kept"), [("Remember €150", 15000), ("Keep €120", 12000)])
def test_a_different_price_is_paid_at_once_and_asked_about_once(answer, kept):
    again = after_a_refereed_game().next_game()
    again.tap("+200", "+200", BUY, "✏ Other")
    again.type("150")
    assert again.euros["Zoe"] == 50
    assert "the gift for the son cost €120. Shall I remember €150" in again.board.text
    again.tap(answer)
    assert "remember" not in again.board.text
    assert prices(again.next_game()) == {"sport:3": kept}


def test_undo_corrections_and_another_family_keep_the_box_true():
    counter = Counter(PAIR)
    counter.type("500", "500")
    buy(counter, "Zoe", 100)
    assert prices(counter) == {"sport:1": 10000}
    counter.handle(Play(Move("correct", target="s2", details={"entry": 3, "cents": 9000})))
    assert prices(counter) == {"garden:1": 9000}
    counter.tap(SEATS, "🌻 Tom · DIY and Garden", "👒 Fashion")
    assert prices(counter) == {"fashion:1": 9000}
    counter.tap("↩")
    assert prices(counter) == {"sport:1": 10000}
    counter.tap("↩")
    assert prices(counter) == {}


def test_the_till_recognises_a_known_price_in_another_order():
    counter = Counter(PAIR)
    counter.type("500")
    for price in (100, 60):
        buy(counter, "Zoe", price)
    assert "🎁🎁▫▫▫" in counter.board.text
    again = counter.next_game()
    again.tap("+500")
    for price in (60, 30):
        buy(again, "Zoe", price)
    assert "▫🎁🎁▫▫" in again.board.text
    assert prices(again) == {"sport:1": 10000, "sport:2": 6000, "sport:3": 3000}


def test_the_turn_spares_one_row_for_known_presents():
    counter = Counter(PAIR)
    counter.type("500", "500")
    plain_rows = len(counter.rows)
    for price in (10, 20, 30, 40, 50):
        buy(counter, "Zoe", price)
    again = counter.next_game()
    again.tap("+500", "+500")
    assert len(again.rows) == plain_rows + 1
    assert again.rows[0] == ["👨 €10", "👩 €20", "👦 €30", "👧 €40"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("guitar", "👦 Son · guitar · €120"),
        ("99,50", "👦 Son · €99.50"),
        ("PlayStation 5, 1 200", "👦 Son · PlayStation 5 · €1,200"),
        ("electric guitar €80", "👦 Son · electric guitar · €80"),
    ],
)
def test_a_present_is_named_and_corrected_without_moving_money(typed, shown):
    counter = after_a_refereed_game()
    counter.tap(BOX, "⚽ Sport", "👦 Son · €120")
    counter.type(typed)
    assert shown in counter.labels_shown
    assert counter.euros["Zoe"] == 80
    again = counter.next_game()
    again.tap(BOX)
    assert shown in again.board.text


def test_what_is_erased_does_not_come_back_with_the_next_purchase():
    counter = after_a_refereed_game()
    counter.tap(BOX, "🧹 Erase the box", "Yes, forget them all", BUY, "🎁 Father")
    counter.type("10")
    assert box.known(counter.notes).as_json() == {
        "presents": {"sport:1": {"name": "", "cents": 1000}},
        "mishaps": {},
    }


def test_members_are_renamed_once_for_the_box_and_go_in_the_record():
    counter = Counter(PAIR, "fr", referee=True)
    counter.tap("📦 La boîte", "👪 Noms des membres")
    assert isinstance(counter.type("papi, papi, a, b, c"), Popup)
    assert isinstance(counter.type("papi, maman"), Popup)
    counter.type("le grand-père, maman, l'aîné, la fille, le bébé")
    again = counter.next_game()
    again.type("50", "50")
    again.tap("🎁 J'achète", "🎁 Grand-père")
    assert "le cadeau du grand-père" in again.board.text
    assert PRESENTER.tv(again.context).tiles[0].purse.portraits[0].face == "old-man"
    assert PRESENTER.notes.to_record(again.context)["members"][2] == "l'aîné"


@pytest.mark.parametrize(
    "pasted",
    [
        "Papa Maman Léo Mia Papi",
        "1. Papa\n2. Maman\n3. Léo\n4. Mia\n5. Papi\n6.",
        "- Papa\tp@example.org\n- Maman, m@example.org\n- Léo 06 12 34 56 78\n- Mia\n- Papi",
    ],
)
def test_members_are_read_as_people_paste_them(pasted):
    counter = Counter(PAIR)
    counter.tap("📦 The box", "👪 Members' names")
    counter.type(pasted)
    assert counter.board.lines[0].text == "Papa, Maman, Léo, Mia, Papi"


@pytest.mark.parametrize("screen", [["👪 Members' names"], ["⚽ Sport", "👦 Son"]])
def test_a_move_typed_while_a_screen_of_the_box_is_open_is_a_move(screen):
    counter = Counter(PAIR)
    counter.tap("📦 The box", *screen)
    counter.type("Tom gets 50 euros now")
    assert (counter.euros["Tom"], box.known(counter.notes).as_json()) == (50, {})


def test_amounts_remembered_by_the_release_open_unchanged():
    released = {"amounts": {"income": [[15000, 2], None, [2000, 1]], "buy": [[6000, 1]]}}
    counter = Counter(PAIR, notes=released)
    assert counter.rows[0] == ["+150", "·", "+20"]
    assert PRESENTER.notes.lasting(released) == released


@pytest.mark.parametrize(
    ("language", "asked"),
    [("en", "How much do Ana & Ben get?"), ("fr", "Ana & Ben reçoivent combien")],
)
def test_a_team_is_spoken_of_in_the_plural(language, asked):
    assert asked in Counter(("Ana & Ben", "Tom"), language).board.text
