import pytest

from messages.text.teams import form_teams, read_teams, team_members


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("Ana & Ben, Cléo & Dev", "Ana & Ben|Cléo & Dev"),
        ("ana&ben; cléo + dev", "ana & ben|cléo & dev"),
        ("Ana et Ben, Cléo et Dev", "Ana & Ben|Cléo & Dev"),
        (
            "Ana and Ben\nCléo and Dev\nEve and Finn\nGus and Hana",
            "Ana & Ben|Cléo & Dev|Eve & Finn|Gus & Hana",
        ),
        ("Teams:\r\n1. Ana & Ben\r\n2. Cléo", "Ana & Ben|Cléo"),
        ("Ana\nBen and Cléo", "Ana|Ben & Cléo"),
        ("Ana & Ben, Cléo", "Ana & Ben|Cléo"),
        ("Ana & Ben & Cléo, Dev & Eve", "Ana & Ben & Cléo|Dev & Eve"),
        ("Ana, Ben and Cléo\nDev, Eve and Finn", "Ana & Ben & Cléo|Dev & Eve & Finn"),
        ("Équipe rouge : Ana, Ben\nÉquipe bleue : Cléo, Dev", "Ana & Ben|Cléo & Dev"),
        ("Ana and Ben vs Cléo and Dev", "Ana & Ben|Cléo & Dev"),
        ("Ana avec Papa, Ben avec Maman", "Ana & Papa|Ben & Maman"),
        ("Ana, Ben and Cléo", "Ana|Ben|Cléo"),
        ("Ana, Ben & Cléo", "Ana|Ben|Cléo"),
        ("Ana and Ben and Cléo", "Ana|Ben|Cléo"),
        ("Ana and Ben", "Ana|Ben"),
        ("Ana & Ben", "Ana|Ben"),
        ("Zoé Tom Lila Papa", "Zoé|Tom|Lila|Papa"),
        ("hello everyone", ""),
    ],
)
def test_a_list_is_read_as_seats(text, seats):
    assert "|".join(read_teams(text, spaces=True).names) == seats


@pytest.mark.parametrize("count", range(7, 25))
def test_offered_teams_seat_everybody_in_order_and_are_even(count):
    names = [f"P{number}" for number in range(count)]
    teams = [team_members(label) for label in form_teams(names, 6)]

    assert [name for team in teams for name in team] == names
    assert len(teams) <= 6
    assert max(map(len, teams)) - min(map(len, teams)) <= 1


def test_no_teams_are_offered_to_a_crowd():
    assert form_teams([f"P{number}" for number in range(25)], 6) == ()
