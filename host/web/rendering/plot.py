"""Where a chart's lines and labels go in its SVG."""

from dataclasses import dataclass, replace

from host.party.views.chart_labels import spread
from messages.text.names import shorten
from messages.ui.tv import Chart, Series

WIDTH, HEIGHT = 1200, 680
_MARGIN = 24
_MAX_FONT = 32
_MAX_LEGEND = 18
MAX_LANES = 18
_GLYPH_WIDTH = 0.64
"""Of an average bold letter in a wide font, as a share of the font's size."""


@dataclass(frozen=True, slots=True)
class Trace:
    label: str
    path: str
    start: tuple[int, int]
    end: tuple[int, int]
    label_y: int


@dataclass(frozen=True, slots=True)
class SvgLayout:
    font: int
    left: int
    right: int
    rules: tuple[tuple[int, str], ...]
    traces: tuple[Trace, ...]
    width: int = WIDTH
    height: int = HEIGHT


def lay_out(chart: Chart) -> SvgLayout:
    if len(chart.y_labels) > MAX_LANES:
        chart = _most_travelled(chart)
    drawn = [series for series in chart.series if series.points]
    legends = [shorten(series.label, _MAX_LEGEND) for series in drawn]
    rules = [(y, shorten(label, _MAX_LEGEND)) for y, label in chart.y_labels]
    font = min(_MAX_FONT, (HEIGHT - 2 * _MARGIN) // max(len(rules), len(drawn), 1))
    left = _room_for([label for _, label in rules], font)
    right = WIDTH - _room_for(legends, font)
    xs = [x for series in drawn for x, _ in series.points] or [0]
    ys = [y for series in drawn for _, y in series.points] + [y for y, _ in rules] or [0]
    first, last, lowest, highest = min(xs), max(xs), min(ys), max(ys)

    def place(x: int, y: int) -> tuple[int, int]:
        across = (x - first) / (last - first or 1)
        up = (y - lowest) / (highest - lowest or 1)
        return (
            round(left + across * (right - left)),
            round(HEIGHT - _MARGIN - up * (HEIGHT - 2 * _MARGIN)),
        )

    lines = [[place(*point) for point in series.points] for series in drawn]
    heights = spread([line[-1][1] for line in lines], font, _MARGIN, HEIGHT - _MARGIN)
    traces = (
        Trace(legend, _path(line), line[0], line[-1], round(height))
        for legend, line, height in zip(legends, lines, heights, strict=True)
    )
    placed_rules = tuple((place(first, y)[1], label) for y, label in rules)
    return SvgLayout(font, left, right, placed_rules, tuple(traces))


def _most_travelled(chart: Chart) -> Chart:
    """Sixty lanes cannot be read across a room, so keep those of the longest journeys."""

    def lanes_of(series: Series) -> set[int]:
        return {y for _, y in series.points}

    kept: list[Series] = []
    lanes: set[int] = set()
    for series in sorted(chart.series, key=lambda series: -len(lanes_of(series))):
        if not kept or len(lanes | lanes_of(series)) <= MAX_LANES:
            kept.append(series)
            lanes |= lanes_of(series)
    rank = {y: place for place, y in enumerate(sorted(lanes))}
    return replace(
        chart,
        series=tuple(Series(s.label, tuple((x, rank[y]) for x, y in s.points)) for s in kept),
        y_labels=tuple((rank[y], label) for y, label in chart.y_labels if y in rank),
    )


def _room_for(labels: list[str], font: int) -> int:
    return _MARGIN + font // 2 + round(max(map(len, labels), default=0) * font * _GLYPH_WIDTH)


def _path(line: list[tuple[int, int]]) -> str:
    # One point per column of pixels is all that shows of a ledger's thousands of entries.
    points = line if len(line) <= WIDTH else list(dict(line).items())
    return "M" + " ".join(f"{x},{y}" for x, y in points)
