import pytest

from host.party.actions import Outcome, Tap, Verb


@pytest.fixture
def dad(evening):
    dad = evening.person("Dad")
    dad.open("eurofamily")
    return dad


def label_of(evening, participant):
    party = evening.party
    return party.label_of(party.seat_of(participant.person.id))


def test_every_phone_of_a_team_plays_for_it_and_no_other(evening, dad):
    ana, ben, cleo = evening.people("Ana", "Ben", "Cléo")
    for player in (ana, ben):
        player.tap("I'm in")
    dad.type("Ana & Ben, Cléo & Dev")
    cleo.own.type("cleo")
    dad.own.tap("Let Cléo in")
    dad.type("Ana & Ben +100")

    assert evening.labels == ["Ana & Ben", "Cléo & Dev"]
    assert [ana.type("Ana & Ben -10").outcome, ben.type("Ana & Ben -20").outcome] == ["done"] * 2
    assert cleo.type("Ana & Ben -30").outcome is Outcome.REFUSED
    assert (evening.balances["Ana & Ben"], label_of(evening, cleo)) == (70, "Cléo & Dev")


def test_taking_the_teams_back_gives_people_their_own_seats_again(evening, dad):
    ana = evening.person("Ana")
    ana.tap("I'm in")
    dad.type("Ana & Ben, Cléo & Dev")
    dad.tap("↩")
    assert (evening.labels, label_of(evening, ana)) == (["Ana"], "Ana")


def test_seven_names_get_an_offer_of_teams(evening, dad):
    offer = dad.type("Ana, Ben, Cléo, Dev, Eve, Finn, Gus")
    assert ("Cléo & Dev" in offer.panel.text, evening.labels) == (True, [])
    dad.answer(offer, "Yes")
    assert evening.labels == ["Ana & Ben", "Cléo & Dev", "Eve & Finn", "Gus"]
    assert evening.party.running


def test_one_member_leaving_keeps_the_seat_for_the_other(evening, dad):
    ana, ben = evening.people("Ana", "Ben")
    dad.type("Ana & Ben, Cléo")
    dad.command(Verb.STOP)
    dad.send(Tap("AGAIN:lobby", evening.party.version))
    for player in (ana, ben):
        player.tap("I'm in")
    ana.own.tap("That's not me")
    assert (evening.labels, label_of(evening, ben)) == (["Ana & Ben", "Cléo"], "Ana & Ben")


def test_long_names_stay_whole_in_a_team_and_come_back_next_time(evening, dad):
    teams = ["Marie-Antoinette & Jean-Christophe", "Cléo & Dev"]
    dad.type(", ".join(teams))
    dad.command(Verb.STOP)
    dad.open("eurofamily")
    dad.tap("Same as last time")
    assert evening.labels == teams


def test_scrooge_seats_couples_apart(evening, lobby):
    lobby[0].type("Ana & Ben, Cléo & Dev")
    assert evening.labels[4:] == ["Ana", "Ben", "Cléo", "Dev"]
