import re

import pytest

from host.web.rendering.ribbons import ribbons
from messages.ui.purse import Share


def edges(*cents):
    """Each ribbon's top and bottom where it meets the purse."""
    drawn = ribbons([Share("buy", "", "", amount, "") for amount in cents])
    return [tuple(map(float, re.findall(r"100 ([\d.]+)V([\d.]+)", one.path)[0])) for one in drawn]


def test_ribbons_are_as_thick_as_their_amounts_and_meet_edge_to_edge():
    assert edges(300, 200, 100) == [(35, 50), (50, 60), (60, 65)]


@pytest.mark.parametrize("cents", [(10_000_000, 1), (0, 0)])
def test_the_smallest_amount_still_shows(cents):
    assert all(bottom - top >= 1 for top, bottom in edges(*cents))


def test_no_shares_make_no_ribbons():
    assert ribbons([]) == []
