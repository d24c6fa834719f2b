"""What the party does with a sentence's meaning: chains, names, tasks and answers."""

from host.party.actions import Outcome, Verb


def test_several_moves_are_one_version_and_one_undo_even_after_a_restart(evening, banker):
    version = evening.party.version
    banker.type("Tom gets 200 and buys a gift for 80")
    assert (evening.moves, evening.party.version) == (["income", "buy"], version + 1)
    assert "Tom gets €200" in evening.board.text
    evening.restart()
    banker.tap("↩")
    assert (evening.moves, evening.balances["Tom"]) == ([], 0)
    assert "+200" not in banker.labels


def test_a_chain_with_a_refused_move_plays_nothing(evening, banker):
    reply = banker.type("Tom gets 50 and buys a gift for 80")
    assert (evening.moves, bool(reply.text)) == ([], True)


def test_a_gifts_name_is_undone_before_its_move_and_a_double_tap_stops_there(evening, playing):
    claire, paul = playing
    claire.tap("Unwrap")
    paul.type("a teapot")
    assert "teapot" in evening.board.text
    undo = paul.button("↩")
    assert (paul.send(undo).outcome, claire.send(undo).outcome) == (Outcome.DONE, Outcome.STALE)
    assert (evening.moves, evening.party.state.notes.get("gift_names")) in (
        (["unwrap"], None),
        (["unwrap"], [None]),
    )


def test_running_the_room_has_the_menus_rights_and_questions(evening, playing):
    claire, paul = playing
    for text in ("pause the game", "Nadine just arrived", "Leo is leaving", "end the game"):
        assert paul.type(text).outcome is Outcome.REFUSED, text
    assert (evening.moves, evening.party.state.paused) == ([], False)

    claire.type("end the game")
    paul.type("yes")
    assert not evening.party.over
    claire.type("no")
    claire.type("end the game")
    assert not evening.party.over
    claire.type("yes")
    assert evening.party.over


def test_a_choice_is_answered_by_its_place(evening, banker):
    banker.type("Tom +1.000")
    first, second, _ = banker.own.labels
    banker.type("the second one")
    assert first != second
    assert f"€{evening.balances['Tom']:,.0f}" in second


def test_a_label_typed_in_the_lobby_taps_its_button_but_never_shows_a_card(evening, lobby):
    claire, _ = lobby
    claire.type("Deal")
    claire.type("Yes")
    reply = claire.type("My card")
    assert not reply.secret
    assert "0/4" in evening.board.text


def test_a_sentence_that_changes_nothing_is_still_answered(playing):
    claire, _ = playing
    claire.type("pause")
    assert claire.type("pause").text == claire.command(Verb.STATUS).text
