from contextlib import closing

import pytest

from tests.host.party.evening import Evening


@pytest.fixture
def evening(request, database_url):
    with closing(Evening(database_url, getattr(request, "param", 1.0))) as evening:
        yield evening


@pytest.fixture
def lobby(evening):
    """Claire runs it and plays, Paul has a phone, and Gran and Leo have none."""
    claire, paul = evening.people("Claire", "Paul")
    claire.open("scrooge")
    claire.tap("I'm in")
    paul.tap("I'm in")
    claire.type("Gran, Leo")
    return claire, paul


@pytest.fixture
def dealt(lobby):
    lobby[0].tap("Deal", "Yes")
    return lobby


@pytest.fixture
def playing(dealt):
    dealt[0].tap("Start")
    return dealt


@pytest.fixture
def banker(evening):
    """Dad keeps the till for Zoe, Tom and Lila, and does not play."""
    dad = evening.person("Dad")
    dad.open("eurofamily")
    dad.type("Zoe, Tom, Lila")
    return dad
