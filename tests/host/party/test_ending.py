"""No single tap destroys anything."""

import json

import pytest
from sqlalchemy import update

from host.party.actions import Action, Home, Outcome, Tap, Verb
from host.party.views import screens
from host.store.tables import MoveRow, PartyRow
from tests.host.party.evening import buttons


def exported(reply):
    return json.loads(reply.documents[0].content)


def test_ending_asks_first_and_can_be_undone(evening, playing):
    claire, _ = playing
    claire.menu("End the game", "No")
    assert not evening.party.over
    claire.own.tap("End the game")
    assert claire.own.labels == ["Yes, end the game", "No"]
    claire.own.tap("Yes")
    assert evening.party.over
    claire.tap("↩")
    assert evening.party.running


def test_a_second_tap_on_end_does_not_answer_its_question(evening, playing):
    claire, _ = playing
    claire.tap("⋯")
    end = claire.own.button("End the game")
    claire.own.send(end)
    claire.own.send(end)
    assert not evening.party.over


def test_a_game_stopped_before_start_reopens_with_the_same_cards(evening, dealt):
    claire, paul = dealt
    card = paul.tap("My card").text
    claire.command(Verb.STOP)
    assert evening.party.over
    assert paul.tap("Reopen").outcome is Outcome.REFUSED
    claire.command(Verb.EXPORT)
    claire.tap("Reopen")
    assert paul.tap("My card").text == card
    assert "may have seen every card" in evening.board.text


def test_a_lobby_is_cancelled_after_a_question_and_can_be_reopened(evening, lobby):
    claire, paul = lobby
    cancel = Tap("CANCEL", evening.party.version)
    assert paul.send(cancel).outcome is Outcome.REFUSED
    question = claire.send(cancel)
    assert not evening.party.over
    claire.answer(question, "Yes, cancel")
    assert evening.party.over
    claire.command(Verb.UNDO)
    assert "4 players" in evening.board.text


def test_a_lobby_that_gives_way_to_another_game_leaves_its_names(evening, lobby):
    claire, _ = lobby
    claire.open("eurofamily")
    claire.open("scrooge")
    claire.tap("Same as last time")
    assert evening.labels == ["Claire", "Paul", "Gran", "Leo"]


def test_a_new_deal_asks_once_somebody_has_looked(evening, dealt):
    claire, paul = dealt
    paul.tap("My card")
    deal = evening.party.state.first_version
    claire.menu("New deal")
    assert evening.party.state.first_version == deal
    claire.own.tap("Yes")
    assert evening.party.state.first_version > deal


@pytest.mark.database
def test_a_rematch_leaves_the_finished_game_whole(evening, banker):
    banker.type("Tom +100")
    banker.command(Verb.STOP)
    recap, record = evening.board.lines, exported(banker.command(Verb.EXPORT))
    banker.tap("Rematch")
    assert exported(banker.command(Verb.EXPORT)) == record
    banker.type("Zoe +5")
    evening.restart()

    old = evening.load(evening.party.state.previous_game)
    board = screens.board(old, None)
    (download,) = buttons(board)

    def tap(code):
        action = Action(old.id, banker.person, Tap(code, old.version))
        return evening.run(evening.parties.act(action))

    assert board.lines == recap
    assert [tap(code).outcome for code in ("UNDO", "AGAIN")] == [Outcome.REFUSED] * 2
    assert exported(tap(download.code)) == record
    assert evening.balances == {"Zoe": 5, "Tom": 0, "Lila": 0}


@pytest.mark.database
def test_a_rematch_tapped_by_mistake_is_undone(evening, banker):
    banker.type("Tom +100")
    banker.command(Verb.STOP)
    banker.tap("Rematch")
    archive = evening.party.state.previous_game
    banker.tap("↩")
    evening.restart()
    assert (evening.moves, evening.load(archive)) == (["income", "end"], None)
    banker.tap("↩")
    assert (evening.party.running, evening.balances["Tom"]) == (True, 100)


def test_play_again_is_undone_from_the_new_lobby_until_somebody_joins(evening, playing):
    claire, _ = playing
    claire.tap("Unwrap")
    claire.command(Verb.STOP)
    claire.tap("Play again", "Back to the last game")
    assert evening.moves == ["unwrap", "end"]
    claire.tap("Play again")
    evening.person("Hugo").tap("I'm in")
    assert claire.command(Verb.UNDO).outcome is Outcome.REFUSED


def test_a_finished_game_that_another_replaces_can_still_be_downloaded(evening, banker):
    banker.type("Tom +100")
    banker.command(Verb.STOP)
    first = evening.party_id
    banker.open("scrooge")
    evening.party_id = first
    assert len(exported(banker.tap("Download"))["moves"]) == 2


def test_a_browser_holds_ten_unfinished_games(evening):
    ana = evening.person("Ana")
    browser = Home("web:ana", has_board=False)
    assert {ana.open("scrooge", browser).outcome for _ in range(10)} == {Outcome.DONE}
    assert "10 games" in ana.open("scrooge", browser).text
    ana.own.command(Verb.STOP)
    assert ana.open("scrooge", browser).outcome is Outcome.DONE


def damage(evening, statement):
    evening.run(evening.database.write(lambda connection: connection.execute(statement).close()))
    evening.restart()


def test_a_game_with_a_damaged_move_says_so_and_goes_on_from_the_one_before(evening, banker):
    for text in ("Tom +100", "Tom +500", "Zoe +7"):
        banker.type(text)
    overdraft = json.dumps({"by": "s2", "move": "pay", "cents": 40_000})
    damage(evening, update(MoveRow).where(MoveRow.number == 2).values(move=overdraft))

    for reply in (banker.type("Lila +1"), banker.command(Verb.UNDO), banker.command(Verb.STOP)):
        assert "Move 2 of this game is damaged" in reply.text
    record = exported(banker.tap("Download"))
    assert (len(record["moves"]), len(record["unplayable"])) == (1, 2)
    banker.answer(banker.tap("Go on"), "Yes")
    banker.type("Lila +1")
    evening.restart()
    assert evening.balances == {"Zoe": 0, "Tom": 100, "Lila": 1}


def test_an_unreadable_game_says_so_and_does_not_lock_its_chat(evening, banker):
    damage(evening, update(PartyRow).values(room="{"))
    assert "damaged" in banker.type("Tom +100").text
    assert banker.open("scrooge").outcome is Outcome.DONE
    assert evening.party.game == "scrooge"
