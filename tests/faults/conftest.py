import pytest

from tests.faults.family import Family


@pytest.fixture
def family(bot):
    return Family(bot)
