import pytest

from tests.faults.family import Household


@pytest.fixture
def family(bot):
    return Household(bot)
