"""Questions about the invitation, and its details typed or edited with no field open."""

import pytest

from messages.phrases.invitation_sentences import detail_asked, details_given


@pytest.mark.parametrize(
    ("text", "detail"),
    [
        ("When is it again?", "date"),
        ("C’est à quelle heure ?", "date"),
        ("where's the party", "place"),
        ("c'est où ?", "place"),
        ("What's the budget?", "budget"),
        ("on met combien ?", "budget"),
        ("Il y a un thème ?", "theme"),
        ("when is it my turn?", None),
        ("where is the robot?", None),
    ],
)
def test_questions_are_read_in_either_language(text, detail):
    assert detail_asked(text) == detail


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("The budget is $30", {"budget": "$30"}),
        ("budget 15 €", {"budget": "15 €"}),
        ("Lieu\u00a0: chez Mamie", {"place": "chez Mamie"}),
        ("le thème, c’est fait main", {"theme": "fait main"}),
        ("c'est reporté au 9 janvier", {"date": "9 janvier"}),
        ("place: Elm St, Leeds, budget 20", {"place": "Elm St, Leeds", "budget": "20"}),
        ("Xmas!\n📍 Where: Elm St\n🎨 Theme: red", {"place": "Elm St", "theme": "red"}),
        ("C'est le 24 décembre à 19h chez Mamie, budget 15 €", {}),
        ("the budget is what?", {}),
        ("Place, Theme, Date", {}),
        ("Budget Bob, Ana", {}),
    ],
)
def test_a_new_value_follows_its_details_name(text, given):
    assert details_given(text) == given


def test_an_mc_gives_a_detail_and_a_guest_asks_for_it(evening, lobby):
    claire, paul = lobby
    assert paul.type("what's the budget?").text == "The invitation doesn't say."
    claire.type("the budget is $30")
    paul.type("the budget is $5")
    assert "Deal" in claire.labels
    claire.type("place: 12 Elm Street")
    assert paul.type("where is it?").text == "📍 12 Elm Street"
    assert "Elm" not in evening.person("Eve").type("where is it?").text

    claire.tap("Deal", "Yes", "Start")
    assert paul.type("what's the budget?").text == "💰 Budget: $30"
    assert "Elm" not in paul.type("where is it?").text


def test_an_edited_answer_corrects_its_own_detail_whatever_is_asked_by_then(evening, lobby):
    claire, _ = lobby
    claire.tap("Invitation", "Place")
    claire.type("12 Elm Street", message="place")
    claire.tap("Date and time")
    claire.type("tomorow at 77", message="date")
    claire.type("14 Elm Street", message="place", edited=True)
    assert "When is it?" in evening.board.text

    claire.type("tomorrow at 7pm", message="date", edited=True)
    details = evening.party.state.invitation.details
    assert (details.place, details.hour.hour, len(evening.labels)) == ("14 Elm Street", 19, 4)


def test_an_mc_passes_on_other_peoples_answers(evening, lobby):
    claire, paul = lobby
    claire.type("date: tomorrow at 7pm, budget: $20")
    claire.type("Paul and Gran can't come")
    claire.type("Gran viendra peut-être")
    assert paul.type("who's coming?").text == "Coming: Claire, Leo\nMaybe: Gran\nCan't: Paul"
    claire.type("Paul is coming after all")
    assert evening.party.label_of(evening.party.seat_of(paul.person.id)) == "Paul"


def test_a_group_hears_of_a_new_date_once_guests_have_answered(bot):
    claire, paul = bot.telegram.users("Claire", "Paul")
    group = bot.telegram.group(claire, paul)
    claire.command(group, "/whiteelephant")
    for hour in ("6 pm", "7 pm"):
        claire.reply(group, f"date: tomorrow at {hour}")
        board = group.wait_for(hour)
    assert "has changed" not in board.text
    paul.press(group, "Maybe")
    claire.reply(group, "date: tomorrow at 9 pm")
    assert group.wait_for("The date has changed").id > board.id


def test_the_start_page_lists_a_coming_party_by_its_date(bot, phone_on):
    mc = phone_on(bot).host("whiteelephant")
    mc.type("date: tomorrow at 7pm")
    assert "at 7 pm" in " ".join(mc.http.get("/").text.split())
