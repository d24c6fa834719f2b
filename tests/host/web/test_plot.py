from itertools import pairwise

import pytest

from host.web.rendering.plot import HEIGHT, MAX_LANES, WIDTH, lay_out
from messages.ui.tv import Chart, Series


def test_higher_values_are_drawn_higher_and_time_runs_to_the_right():
    chart = Chart("", (Series("Zoé", ((0, 0), (4, 100))),), ((0, "0 €"), (100, "100 €")))
    plot = lay_out(chart)
    (bottom, _), (top, _) = plot.rules
    assert top < bottom
    assert (plot.traces[0].start, plot.traces[0].end) == ((plot.left, bottom), (plot.right, top))


@pytest.mark.parametrize("count", [2, 6, 60])
@pytest.mark.parametrize("level", [0, 50, 100])
def test_lines_that_end_together_keep_their_labels_apart_and_in_the_picture(count, level):
    series = tuple(Series(f"Player {n}", ((0, 0), (1, 100), (2, level))) for n in range(count))
    plot = lay_out(Chart("", series, ()))
    heights = sorted(trace.label_y for trace in plot.traces)
    assert all(below - above >= plot.font for above, below in pairwise(heights))
    assert heights[0] > 0 and heights[-1] < HEIGHT


def test_a_crowd_keeps_the_longest_journeys_with_the_right_names():
    still = tuple(Series(f"gift {n}", ((0, n), (9, n))) for n in range(59))
    robot = Series("robot", ((0, 57), (4, 30), (9, 59)))
    plot = lay_out(Chart("", (*still, robot), tuple((n, f"seat {n}") for n in range(60))))
    lanes, journey = dict(plot.rules), plot.traces[0]
    assert len(lanes) == MAX_LANES
    assert journey.label == "robot"
    assert (lanes[journey.start[1]], lanes[journey.end[1]]) == ("seat 57", "seat 59")


def test_a_long_ledger_has_no_more_points_than_pixels():
    plot = lay_out(Chart("", (Series("Tom", tuple((n, n % 7) for n in range(10_000))),), ()))
    assert plot.traces[0].path.count(",") <= WIDTH


def test_a_game_ended_before_its_first_move_still_has_a_picture():
    plot = lay_out(Chart("", (Series("Tom", ((0, 0),)), Series("Zoé", ())), ()))
    assert [trace.label for trace in plot.traces] == ["Tom"]
