import pytest

from host.party.actions import Home, Outcome, Verb
from tests.host.party.evening import buttons


def test_joining_twice_takes_one_seat(evening, lobby):
    _, paul = lobby
    assert "already in" in paul.tap("I'm in").text
    assert evening.labels == ["Claire", "Paul", "Gran", "Leo"]


def test_a_namesake_gets_an_initial(evening, lobby):
    reply = evening.person("Paul", surname="Martin").tap("I'm in")
    assert "Shall we call you Paul M.?" in reply.text
    assert evening.labels[-1] == "Paul M."


def test_somebody_who_was_already_listed_can_say_so(evening, lobby):
    _, paul = lobby
    leo = evening.person("Léo", surname="Blanc")
    leo.tap("I'm in")
    assert paul.tap("Léo B. is Leo").outcome is Outcome.REFUSED
    leo.tap("Léo B. is Leo")
    assert evening.labels == ["Claire", "Paul", "Gran", "Leo"]
    assert evening.party.label_of(evening.party.seat_of(leo.person.id)) == "Leo"


def test_a_list_pasted_again_adds_only_its_new_names(evening, lobby):
    claire, _ = lobby
    assert "Already listed: Gran, Leo." in claire.type("Claire, Gran, Leo, Hugo").text
    claire.type("Leo")
    assert evening.labels == ["Claire", "Paul", "Gran", "Leo", "Hugo", "Leo 2"]


def test_a_list_past_the_limit_adds_nobody(evening, lobby):
    reply = lobby[0].type(", ".join(f"Guest{number}" for number in range(57)))
    assert (reply.outcome, "60" in reply.text) == (Outcome.REFUSED, True)
    assert len(evening.labels) == 4


def test_an_invisible_name_gets_a_visible_label(evening, lobby):
    evening.person("\u3164\u2800\u200b").tap("I'm in")
    assert evening.labels[-1] == "Player 5"


def test_an_invitation_claims_a_listed_name_and_an_mc_can_take_it_back(evening, dealt):
    claire, _ = dealt
    guest = evening.person("").own
    guest.tap("Gran")
    assert guest.send(claire.button("My card")).outcome is Outcome.STRANGER

    claire.menu("Let Gran in")
    assert guest.tap("My card").secret
    assert "Gran now plays from their own phone" in evening.board.text

    claire.own.tap("Release a seat", "Gran")
    assert "Claire released Gran's seat" in evening.board.text
    assert not guest.send(claire.button("My card")).secret


def test_a_latecomer_needs_a_yes_and_the_room_is_not_troubled(evening, playing):
    claire, _ = playing
    board = evening.board
    hugo, prankster = evening.person("").own, evening.person("").own
    hugo.type("Hugo")
    prankster.type("Nobody")
    assert evening.board == board

    claire.menu("Let Hugo in", "Not now")
    assert evening.labels[4:] == ["Hugo"]
    assert hugo.tap("My card").secret
    assert "Who are you?" in prankster.screen.text


def test_somebody_who_comes_back_has_the_same_card(evening, playing):
    claire, paul = playing
    card = paul.tap("My card").text
    claire.menu("Remove someone", "Paul")
    assert "Paul" not in evening.labels
    claire.menu("Add someone")
    claire.own.type("paul")
    assert paul.tap("My card").text == card


def test_a_name_can_be_changed_but_not_to_somebody_elses(evening, playing):
    claire, _ = playing
    claire.menu("Rename", "Gran")
    assert claire.own.type("PAUL").outcome is Outcome.REFUSED
    claire.own.type("Granny")
    assert evening.labels == ["Claire", "Paul", "Granny", "Leo"]


def test_a_stranger_changes_nothing_whatever_they_tap(evening, playing):
    stranger = evening.person("Eve")
    revision = evening.party.revision
    replies = [stranger.tap(button.label) for button in buttons(evening.board)]
    replies += [stranger.command(verb, "fr") for verb in Verb if verb is not Verb.ARRIVE]
    replies += [
        stranger.type("Paul unwraps"),
        stranger.open("scrooge"),
        stranger.open("eurofamily"),
    ]
    assert {reply.outcome for reply in replies} == {Outcome.STRANGER, Outcome.NEEDS_MC}
    assert evening.party.revision == revision


def test_a_player_takes_over_only_once_the_mcs_have_gone(evening, playing):
    claire, paul = playing
    assert paul.tap("⋯", "⋯").outcome is Outcome.NEEDS_MC
    claire.command(Verb.DEPART)
    assert "Tap ⋯ again" in paul.tap("⋯").text
    assert paul.tap("⋯").open_private
    assert evening.party.mcs == [paul.person.id]
    assert "Paul has taken over" in evening.board.text


def test_an_administrator_can_always_take_over(evening, playing):
    admin = evening.person("Boss", is_admin=True)
    admin.tap("⋯", "⋯")
    assert evening.party.is_mc(admin.person.id)


@pytest.mark.parametrize("evening", [3000.0], indirect=True)
def test_a_forgotten_lobby_does_not_lock_its_chat(evening, lobby):
    newcomer = evening.person("Nina")
    evening.wait_until(lambda: newcomer.open("scrooge") and evening.party.is_mc(newcomer.person.id))
    assert len(evening.labels) == 4


def test_a_chat_holds_a_limited_number_of_games(evening):
    claire = evening.person("Claire")
    replies = [claire.open("scrooge", Home("chat:forum", topic, True)) for topic in range(11)]
    assert [reply.outcome for reply in replies] == [Outcome.DONE] * 10 + [Outcome.REFUSED]


def test_a_latecomer_whose_arrival_was_undone_plays_nothing_and_can_come_back(evening, banker):
    eve = evening.person("Eve")
    eve.own.type("Eve")
    banker.own.tap("Let Eve in")
    banker.tap("↩")
    for person, text in [(banker, "Eve buys a hat for 20"), (eve, "I get 20"), (eve, "Eve +20")]:
        person.type(text)
    assert evening.moves == []
    banker.type("Eve just arrived")
    assert evening.party.seat_of(eve.person.id) in evening.party.seats
