"""People keep their seats, and see only what they may do."""

import pytest

from host.party.actions import Outcome, Tap, Verb
from tests.host.party.evening import buttons


def in_a_browser(evening):
    return evening.person("", channel=None).own


@pytest.mark.parametrize("released", [False, True])
def test_a_player_in_another_browser_gets_the_same_seat_and_card(evening, playing, released):
    claire, paul = playing
    card, again = paul.tap("My card").text, in_a_browser(evening)
    again.type("paul")
    if released:
        claire.menu("Release a seat", "Paul")
    claire.own.tap("Let paul in")
    assert again.tap("My card").text == card
    assert (evening.labels, evening.moves) == (["Claire", "Paul", "Gran", "Leo"], [])
    assert paul.tap("My card").outcome is Outcome.STRANGER
    assert "Paul now plays from" in evening.board.text


def test_a_latecomer_with_a_players_name_can_be_let_in_as_somebody_else(evening, playing):
    claire, paul = playing
    in_a_browser(evening).type("Paul")
    claire.own.tap("It's another Paul")
    assert evening.labels[-1] == "Paul 2"
    assert paul.tap("My card").secret


def test_in_the_lobby_only_an_mc_merges_two_browsers(evening, lobby):
    claire, _ = lobby
    again = in_a_browser(evening)
    again.type("Paul")
    merge = claire.button("Paul 2 is Paul")
    assert again.send(merge).outcome is Outcome.REFUSED
    claire.send(merge)
    assert evening.labels == ["Claire", "Paul", "Gran", "Leo"]
    assert evening.party.label_of(evening.party.seat_of(again.person.id)) == "Paul"


def test_a_name_claimed_by_mistake_is_given_back_and_a_mistyped_one_goes(evening, lobby):
    guest = in_a_browser(evening)
    guest.tap("Gran", "That's not me")
    guest.type("Hgo")
    guest.tap("That's not me")
    guest.tap("Leo")
    party = evening.party
    assert evening.labels == ["Claire", "Paul", "Gran", "Leo"]
    assert [party.label_of(seat) for seat in party.unclaimed] == ["Gran"]


def test_a_seat_is_given_back_in_mid_game_after_a_question(evening, playing):
    paul = playing[1].own
    paul.tap("⋯", "That's not me", "Yes")
    assert len(evening.party.unclaimed) == 3
    assert "Paul's seat" in evening.board.text


def test_a_latecomer_added_by_name_is_led_to_ask_and_the_mc_is_told(evening, playing):
    claire, _ = playing
    claire.menu("Add someone")
    claire.own.type("Nadine")
    assert "Nadine has yet to look" in evening.board.text
    nadine = evening.person("Nadine")
    assert nadine.tap("My card").open_private
    assert nadine.tap("⋯").open_private
    board = evening.board
    nadine.own.tap("Nadine")
    assert evening.board == board
    assert "Nadine asks to join" in claire.tap("Unwrap").text
    claire.own.tap("Let Nadine in")
    assert nadine.tap("My card").secret


def test_the_phone_goes_to_the_latecomer_first_and_the_reminder_goes(evening, playing):
    claire = playing[0].own
    claire.tap("⋯", "Add someone")
    claire.type("Nadine")
    claire.tap("⋯", "Pass the phone", "It's me, Nadine")
    assert "yet to look" not in evening.board.text


def test_an_mc_is_not_told_to_hand_the_phone_to_themselves(dealt):
    claire = dealt[0].own
    claire.tap("Pass the phone")
    assert "Hand the phone" not in claire.screen.text
    claire.tap("It's me, Claire")
    assert "Hand the phone to Gran" in claire.screen.text


def test_names_added_by_mistake_in_mid_game_go_with_one_undo(evening, playing):
    claire, _ = playing
    claire.menu("Add someone")
    claire.own.type("Nadine, Omar")
    claire.tap("↩")
    assert (evening.moves, list(evening.party.labels.values())) == ([], evening.labels)


def test_no_button_on_a_guests_screen_is_for_somebody_else(evening, lobby):
    claire, paul = lobby
    seen = set()

    def check():
        for button in buttons(paul.own.screen):
            seen.add(button.label)
            if button.code not in ("NOTME", "unwrap", "done") and "steal" not in button.code:
                assert "MC" not in paul.own.send(Tap(button.code, evening.party.version)).text
                paul.own.send(Tap("BACK", evening.party.version))
        is_up = evening.party.running and evening.party.view.waiting_for == "s2"
        assert is_up == any("Unwrap" in each or "Next" in each for each in paul.own.labels)

    assert paul.own.screen.field is None
    for label in ("Deal", "Yes", "Start", "Unwrap", "Next", "Unwrap", "Next", "Unwrap"):
        check()
        claire.tap(label)
    assert "🤫 My card" in seen
    assert not seen & {"I'm in", "Deal", "Settings", "Start ▶", "↩", "Pass the phone"}


def test_a_guest_cannot_add_players_but_an_mc_can_agree_to_their_list(evening, lobby):
    claire, paul = lobby
    assert paul.own.type("Hugo, Ines").outcome is Outcome.REFUSED
    question = paul.type("Hugo, Ines")
    assert paul.answer(question, "Yes").outcome is Outcome.REFUSED
    assert len(evening.labels) == 4
    claire.answer(question, "Yes")
    assert evening.labels[4:] == ["Hugo", "Ines"]


def test_one_tap_takes_a_whole_list_back(evening, lobby):
    claire, _ = lobby
    claire.type("Hugo, Ines, Jo")
    undo = claire.button("↩")
    claire.send(undo)
    claire.send(undo)
    assert evening.labels == ["Claire", "Paul", "Gran", "Leo"]


def test_a_list_that_started_the_till_is_taken_back_and_not_remembered(evening, banker):
    banker.tap("↩")
    assert (evening.party.timeline, evening.labels) == (None, [])
    assert "Same as last time" not in banker.labels


def test_same_as_last_time_means_those_who_finished_the_game(evening, playing):
    claire, paul = playing
    claire.menu("Add someone")
    claire.own.type("Nadine")
    claire.menu("Remove someone", "Leo")
    for old, new in (("Claire", "Mum"), ("Paul", "Polo")):
        claire.menu("Rename", old)
        claire.own.type(new)
    claire.command(Verb.STOP)

    claire.open("scrooge")
    paul.tap("I'm in")
    evening.person("Hugo").tap("I'm in")
    claire.tap("Same as last time")
    party = evening.party
    assert sorted(evening.labels) == ["Gran", "Hugo", "Mum", "Nadine", "Polo"]
    assert party.label_of(party.seat_of(claire.person.id)) == "Mum"
    assert "Same as last time" not in claire.labels


def test_the_limit_on_names_is_named_as_such(evening, playing, monkeypatch):
    monkeypatch.setattr("host.party.handlers.people.roster.MAX_SEATS", 5)
    claire, _ = playing
    claire.menu("Add someone")
    assert "5 names in all" in claire.own.type("Nadine, Omar").text


def test_a_name_that_was_removed_is_no_longer_offered_to_be_taken_back(lobby):
    claire, _ = lobby
    claire.type("Hugo")
    claire.tap("Settings", "Remove someone", "Hugo")
    assert not any("↩" in label for label in claire.labels)


def test_joining_takes_no_chat_address_or_phone_number_for_a_name(evening, lobby):
    assert in_a_browser(evening).type("hello everyone").outcome is Outcome.REFUSED
    in_a_browser(evening).type("Hugo hugo@example.org")
    evening.person("Ines +33 6 12 34 56 78").tap("I'm in")
    assert evening.labels[4:] == ["Hugo", "Ines"]
    assert not {"@", "+"} & set(evening.party.state.as_text())
