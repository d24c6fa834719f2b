from host.party.actions import Outcome, Tap, Verb
from tests.host.party.evening import buttons


def test_the_message_dealt_in_private_is_the_same_for_everybody_until_opened(dealt):
    claire, paul = dealt
    closed = paul.card
    assert claire.card == closed
    paul.own.tap("My card", panel=closed)
    assert "No. " in paul.card.text
    assert claire.card == closed
    paul.own.tap("Hide it", panel=paul.card)
    assert paul.card == closed


def test_passing_the_phone_goes_round_the_guests_and_its_owner(evening, dealt):
    claire, _ = dealt
    assert claire.tap("Pass the phone").open_private
    secrets = [claire.own.tap(f"It's me, {name}") for name in ("Claire", "Gran", "Leo")]
    assert all(reply.secret and reply.alert for reply in secrets)
    assert len({reply.text for reply in secrets}) == 3
    assert "3/4 have seen their card" in evening.board.text
    assert claire.own.screen == evening.board
    assert buttons(claire.card) == []


def test_every_later_look_is_shown_and_outlives_a_quick_move(evening, dealt):
    claire, _ = dealt
    claire.tap("Pass the phone")
    claire.own.tap("It's me", "It's me", "It's me")
    assert not claire.tap("My card").secret
    assert claire.own.tap("Gran").secret
    claire.tap("Start", "Unwrap")
    assert "Gran's card was looked at again" in evening.board.text


def test_nobody_can_look_up_a_player_with_their_own_phone(evening, dealt):
    claire, paul = dealt
    party = evening.party
    forged = Tap(f"LOOK:{party.seat_of(paul.person.id)}", party.version)
    assert claire.own.send(forged).outcome is Outcome.REFUSED
    assert (
        paul.own.send(Tap(f"LOOK:{party.unclaimed[0]}", party.version)).outcome is Outcome.REFUSED
    )
    assert evening.party.revision == party.revision


def test_a_new_deal_closes_open_cards_and_is_refused_after_a_move(evening, dealt):
    claire, paul = dealt
    closed, first_deal = paul.card, evening.party.state.setup
    paul.own.tap("My card", panel=closed)
    claire.menu("New deal", "Yes")
    assert (paul.card, evening.party.state.setup == first_deal) == (closed, False)
    assert "0/4" in evening.board.text

    claire.tap("Start", "Unwrap")
    assert claire.own.send(Tap("REDEAL", evening.party.version)).outcome is Outcome.REFUSED


def test_the_record_waits_for_the_end_and_going_back_after_it_is_shown(evening, playing):
    claire, paul = playing
    assert claire.command(Verb.EXPORT).documents == ()
    claire.command(Verb.STOP)
    assert paul.command(Verb.EXPORT).documents == ()
    assert b'"Gran"' in claire.command(Verb.EXPORT).documents[0].content
    claire.command(Verb.UNDO)
    assert not evening.party.over
    assert "Claire exported the game" in evening.board.text
