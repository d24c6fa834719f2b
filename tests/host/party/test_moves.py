import asyncio
from contextlib import closing

import pytest

from host.party.actions import Outcome, Tap, Typed, Verb
from host.party.views import screens
from tests.host.party.evening import Evening


def test_a_double_tap_moves_once_and_says_where_things_stand(evening, playing):
    claire, _ = playing
    unwrap = claire.button("Unwrap")
    first, second = claire.send(unwrap), claire.send(unwrap)
    assert (first.outcome, second.outcome) == (Outcome.DONE, Outcome.STALE)
    assert first.text in second.text
    assert evening.moves == ["unwrap"]


def test_a_repeated_delivery_changes_nothing(evening, lobby):
    claire, _ = lobby
    replies = [claire.send(Typed("Hugo"), receipt="update-7") for _ in range(2)]
    assert [reply.outcome for reply in replies] == [Outcome.DONE, Outcome.REPEATED]
    assert evening.labels[4:] == ["Hugo"]


def test_a_player_moves_only_for_themselves(evening, playing):
    claire, paul = playing
    seat = evening.party.seat_of(paul.person.id)
    for _ in range(4):
        own_turn = evening.party.view.waiting_for == seat
        assert (paul.tap("Unwrap").outcome is Outcome.DONE) == own_turn
        claire.tap("Next") if own_turn else claire.tap("Unwrap", "Next")


def test_undo_survives_a_restart_and_old_buttons_stay_dead(evening, playing):
    claire, paul = playing
    unwrap = claire.button("Unwrap")
    claire.send(unwrap)
    assert paul.tap("↩").outcome is Outcome.REFUSED
    claire.tap("↩")
    board = evening.board
    evening.restart()
    assert (evening.board, evening.moves) == (board, [])
    assert "Undo:" in board.text
    assert claire.send(unwrap).outcome is Outcome.STALE


@pytest.mark.database
def test_two_workers_racing_on_one_button_make_one_move(evening, playing, database_url):
    claire, _ = playing
    with closing(Evening(database_url, beside=evening)) as other:
        for label in ("Unwrap", "Next", "Unwrap", "Next"):
            action = claire.action(claire.button(label))

            async def race(action=action):
                return await asyncio.gather(evening.parties.act(action), other.parties.act(action))

            assert sorted(reply.outcome for reply in evening.run(race())) == ["done", "stale"]
    assert evening.moves == ["unwrap", "done", "unwrap", "done"]


@pytest.mark.parametrize(
    "code",
    [
        "",
        ":",
        "ASK",
        "ASK:1:9",
        "CLAIM:s99",
        "LOOK:",
        "REMOVE:s0",
        "SAMEAS:x",
        "LET:1",
        "é:",
        "WHOAMI",
        "SALVAGE",
        "LETNEW:1",
    ],
)
def test_a_forged_button_changes_nothing(evening, playing, code):
    party = evening.party
    playing[0].send(Tap(code, party.version))
    assert evening.party.revision == party.revision


def test_a_pause_stops_players_until_an_mc_resumes(evening, playing):
    claire, paul = playing
    evening.play_until_up(claire, "Paul")
    unwrap = paul.button("Unwrap")
    claire.menu("Pause")
    assert evening.party.wake_at is None
    assert "paused" in paul.send(unwrap).text
    claire.tap("Resume")
    assert paul.send(unwrap).outcome is Outcome.DONE


def reach_the_last_call(evening, claire):
    claire.tap("Settings")
    claire.tap("Quick")
    claire.send(Tap("BACK", evening.party.version))
    claire.tap("Deal", "Yes", "Start", *["Unwrap", "Next"] * 4)
    assert evening.party.clock is not None


@pytest.mark.parametrize("evening", [30.0], indirect=True)
def test_a_clock_starts_when_its_board_is_seen_and_survives_a_restart(evening, lobby):
    reach_the_last_call(evening, lobby[0])
    assert evening.party.deadline is None
    evening.run(evening.parties.shown(evening.party_id, evening.party.version))
    evening.restart()
    evening.wait_until(lambda: evening.party.over)
    assert evening.moves.count("resume") == 1


def test_anybody_may_stop_the_clock_without_being_named(evening, lobby):
    claire, paul = lobby
    reach_the_last_call(evening, claire)
    evening.run(evening.parties.shown(evening.party_id, evening.party.version))
    before = evening.board.text
    paul.tap("Wait!")
    evening.run(evening.parties.shown(evening.party_id, evening.party.version))
    assert evening.party.deadline is None
    assert "Paul" not in evening.board.text.removeprefix(before)


@pytest.mark.parametrize("evening", [1000.0], indirect=True)
def test_a_long_silence_gets_one_nudge_and_no_move(evening, playing):
    evening.wait_until(lambda: "No rush" in evening.board.text)
    party = evening.party
    assert (party.state.reposts, party.wake_at, evening.moves) == (1, None, [])


def test_playing_again_keeps_the_people_and_kills_the_old_buttons(evening, playing):
    claire, _ = playing
    old_undo = claire.button("↩")
    claire.menu("Remove someone", "Leo")
    claire.command(Verb.STOP)
    claire.tap("Play again")
    evening.restart()
    assert evening.labels == ["Claire", "Paul", "Gran"]
    assert claire.send(old_undo).outcome is Outcome.STALE
    claire.tap("Deal", "Yes", "Start", "Unwrap")
    assert evening.moves == ["unwrap"]


def test_a_finished_game_gives_way_and_a_live_one_does_not(evening, playing):
    claire, _ = playing
    first = evening.party_id
    assert "still going here" in claire.open("eurofamily").text
    claire.command(Verb.STOP)
    undo = claire.action(claire.button("↩"))
    assert claire.open("eurofamily").outcome is Outcome.DONE
    assert evening.party_id != first
    assert "another has followed it" in evening.run(evening.parties.act(undo)).text


def test_forgetting_a_chat_erases_its_game_and_its_names(evening, playing):
    claire, _ = playing
    unwrap = claire.button("Unwrap")
    evening.run(evening.parties.forget("chat:group"))
    assert claire.send(unwrap).outcome is Outcome.GONE
    claire.open("scrooge")
    assert evening.party.state.last_names == ()


def test_a_question_keeps_the_choice_that_it_interrupted(evening):
    dad = evening.person("Dad")
    dad.open("eurofamily")
    dad.type("Zoe Tom")
    dad.type("150")
    dad.tap("Zoe", "Buy")
    buying = evening.board
    dad.answer(dad.type("1.000"), "No")
    assert evening.board == buying
    dad.type("1.000")
    dad.type("100")
    assert evening.moves == ["income", "buy"]


def test_a_card_being_confirmed_stops_the_clock(evening, lobby):
    claire, paul = lobby
    reach_the_last_call(evening, claire)
    evening.run(evening.parties.shown(evening.party_id, evening.party.version))
    assert "30" in screens.tv(evening.party).prompt
    paul.tap("Play a card")
    evening.run(evening.parties.shown(evening.party_id, evening.party.version))
    assert evening.party.deadline is None
    assert "30" not in screens.tv(evening.party).prompt


def test_whatever_changes_the_shared_buttons_asks_for_a_redraw_and_a_join_does_not(evening, lobby):
    claire, _ = lobby

    def is_urgent(action):
        before = evening.party.state.urgent_redraws
        action()
        return evening.party.state.urgent_redraws > before

    assert not is_urgent(lambda: evening.person("Hugo").tap("I'm in"))
    assert is_urgent(lambda: claire.tap("Settings"))
    assert is_urgent(lambda: claire.tap("Quick"))
    assert is_urgent(lambda: claire.tap("Back"))
    claire.tap("Deal", "Yes", "Start")
    assert not is_urgent(lambda: claire.tap("⋯"))
    assert is_urgent(lambda: claire.own.tap("Pause"))
    assert is_urgent(lambda: claire.command(Verb.LANGUAGE, "fr"))
