"""The recap's chart as a PNG, for chats that show pictures but no markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import cycle, pairwise

from PIL import Image, ImageDraw, ImageFont

from host.party.views.chart_labels import spread
from messages.ui.purse import MoneyFlow, Share
from messages.ui.tv import Chart

Point = tuple[float, float]

# Pillow draws jagged lines, so the picture is drawn large and then reduced.
_ZOOM = 2
_WIDTH = 1280
_MARGIN = 48
_TOP, _BOTTOM = 148, 100
_MIN_PLOT_HEIGHT, _MAX_PLOT_HEIGHT = 520, 1560
_MAX_LABEL_WIDTH = 250
_CURVE_STEPS = 16
_FLOW_HEIGHT, _BAR_HEIGHT, _BAR_LEFT = 190, 26, 190
_MOST_FLOWS = 8

_BACKGROUND, _GRID = "#12261f", "#29423a"
_INK, _FAINT_INK, _GOLD = "#fbf4e4", "#b4c7bd", "#f5c451"
_COLOURS = (_GOLD, "#ff8272", "#6fc7ff", "#8fe08a", "#d6a2ff", "#ffa957", "#5fe0cf", "#ff9fcb")
_SHARE_COLOURS = {
    "income": "#6aa7dd",
    "chance": "#58bd7f",
    "buy": "#e8606a",
    "pay": "#a3aac0",
    "kept": "#eebb45",
}


@dataclass(frozen=True, slots=True)
class _Plot:
    """Where the chart's values fall on the picture."""

    left: float
    right: float
    bottom: float
    x_span: tuple[int, int]
    y_span: tuple[int, int]

    def x(self, value: int) -> float:
        return self.left + _share(value, self.x_span) * (self.right - self.left)

    def y(self, value: int) -> float:
        return self.bottom - _share(value, self.y_span) * (self.bottom - _TOP)


class _Canvas:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (_WIDTH * _ZOOM, height * _ZOOM), _BACKGROUND)
        self._draw = ImageDraw.Draw(self._image)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        zoomed = [(x * _ZOOM, y * _ZOOM) for x, y in points]
        self._draw.line(zoomed, colour, round(width * _ZOOM), joint="curve")

    def dot(self, centre: Point, colour: str, radius: float) -> None:
        x, y = centre
        box = [edge * _ZOOM for edge in (x - radius, y - radius, x + radius, y + radius)]
        self._draw.ellipse(box, colour)

    def text(self, at: Point, text: str, colour: str, size: int, anchor: str) -> None:
        self._draw.text((at[0] * _ZOOM, at[1] * _ZOOM), text, colour, _font(size), anchor)

    def png(self) -> bytes:
        content = BytesIO()
        self._image.reduce(_ZOOM).save(content, "PNG")
        return content.getvalue()


def draw_png(chart: Chart) -> bytes:
    """It blocks while it draws: call it off the event loop."""
    series = [line for line in chart.series if line.points]
    rows = max(len(series), len(chart.y_labels), 1)
    plot_height = min(max(rows * 34, _MIN_PLOT_HEIGHT), _MAX_PLOT_HEIGHT)
    size = max(min(26, int(plot_height / rows * 0.75)), 8)
    y_labels = [(y, _fitted(text, size, _MAX_LABEL_WIDTH)) for y, text in chart.y_labels]
    names = [_fitted(line.label, size, _MAX_LABEL_WIDTH) for line in series]
    points = [point for line in series for point in line.points]
    plot = _Plot(
        _MARGIN + _widest([text for _, text in y_labels], size) + 20,
        _WIDTH - _MARGIN - _widest(names, size) - 36,
        _TOP + plot_height,
        _span([x for x, _ in points]),
        _span([y for _, y in points] + [y for y, _ in y_labels]),
    )

    flows, flows_top = chart.flows[:_MOST_FLOWS], _TOP + plot_height + _BOTTOM
    canvas = _Canvas(flows_top + len(flows) * _FLOW_HEIGHT)
    _draw_flows(canvas, flows, flows_top)
    crest_colours = {flow.label: flow.crest.colour for flow in flows}
    colours = [crest_colours.get(line.label, own) for line, own in zip(series, cycle(_COLOURS))]
    _draw_frame(canvas, plot, chart)
    for y, text in y_labels:
        canvas.line([(plot.left, plot.y(y)), (plot.right, plot.y(y))], _GRID, 1)
        canvas.text((plot.left - 20, plot.y(y)), text, _INK, size, "rm")
    paths = [[(plot.x(x), plot.y(y)) for x, y in line.points] for line in series]
    heights = spread([path[-1][1] for path in paths], size * 1.25, _TOP, plot.bottom)
    width = 5 if len(series) <= 16 else 3.5
    for path, name, height, colour in zip(paths, names, heights, colours, strict=True):
        canvas.line(_curve([path[-1], (plot.right + 28, height)]), colour, 1)
        canvas.text((plot.right + 36, height), name, colour, size, "lm")
        _draw_path(canvas, path, colour, width)
    return canvas.png()


def _draw_frame(canvas: _Canvas, plot: _Plot, chart: Chart) -> None:
    state = _WIDTH - 2 * _MARGIN
    canvas.text((_MARGIN, 62), _fitted(chart.title, 46, state), _INK, 46, "lm")
    canvas.line([(_MARGIN, 102), (_MARGIN + 88, 102)], _GOLD, 4)
    middle = (plot.left + plot.right) / 2
    canvas.text((middle, plot.bottom + 56), _fitted(chart.x_title, 24, 600), _FAINT_INK, 24, "mm")


def _draw_flows(canvas: _Canvas, flows: Sequence[MoneyFlow], top: float) -> None:
    """Two bars for each seat, all to one scale: what came in, and where it went."""
    largest = max((sum(share.cents for share in flow.sources) for flow in flows), default=0)
    scale = (_WIDTH - _MARGIN - _BAR_LEFT) / max(largest, 1)
    for place, flow in enumerate(flows):
        y = top + place * _FLOW_HEIGHT
        name = _fitted(f"{flow.label} · {flow.crest.name}", 30, _WIDTH - 2 * _MARGIN)
        canvas.text((_MARGIN, y), name, flow.crest.colour, 30, "lm")
        for down, title, shares in (
            (40, flow.sources_title, flow.sources),
            (106, flow.uses_title, flow.uses),
        ):
            canvas.text((_MARGIN, y + down), title, _FAINT_INK, 24, "lm")
            _draw_bar(canvas, y + down, shares, scale)


def _draw_bar(canvas: _Canvas, y: float, shares: Sequence[Share], scale: float) -> None:
    """The captions stand below in the same order, so colour is not the only sign."""
    left = caption_left = float(_BAR_LEFT)
    for share in shares:
        colour, width = _SHARE_COLOURS.get(share.key, _INK), share.cents * scale
        canvas.line([(left, y), (left + max(width - 3, 1), y)], colour, _BAR_HEIGHT)
        caption = _fitted(f"{share.label} {share.amount}", 22, 320)
        canvas.text((caption_left, y + 30), caption, colour, 22, "lm")
        left += width
        caption_left += _widest([caption], 22) + 32


def _draw_path(canvas: _Canvas, path: Sequence[Point], colour: str, width: float) -> None:
    curve = _curve(path)
    # A dark edge shows which line passes over which.
    canvas.line(curve, _BACKGROUND, width + 3)
    canvas.line(curve, colour, width)
    canvas.dot(path[0], colour, width + 3)
    canvas.dot(path[0], _BACKGROUND, width)
    canvas.dot(path[-1], colour, width + 3)


def _curve(path: Sequence[Point]) -> list[Point]:
    """Ease from each point to the next, never going beyond either."""
    curve = [path[0]]
    for (x0, y0), (x1, y1) in pairwise(path):
        steps = 1 if y0 == y1 or x1 - x0 < 4 else _CURVE_STEPS
        for step in range(1, steps + 1):
            t = step / steps
            curve.append((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t * t * (3 - 2 * t)))
    return curve


def _span(values: Sequence[int]) -> tuple[int, int]:
    return min(values, default=0), max(values, default=0)


def _share(value: int, span: tuple[int, int]) -> float:
    low, high = span
    return (value - low) / (high - low) if high > low else 0.5


def _fitted(text: str, size: int, width: float) -> str:
    """The text without what the font lacks (emoji, some scripts), cut to the width."""
    spaced = " ".join(text.split())
    drawable = " ".join("".join(filter(_has_glyph, spaced)).split())
    if spaced and not drawable:
        return "…"
    while _widest([drawable], size) > width:
        drawable = drawable[:-2].rstrip() + "…"
    return drawable


def _widest(texts: Sequence[str], size: int) -> float:
    return max((_font(size).getlength(text) for text in texts), default=0) / _ZOOM


@lru_cache(maxsize=2048)
def _has_glyph(character: str) -> bool:
    # U+FFFF is in no font, so it draws the box that stands for every missing letter.
    return bytes(_font(12).getmask(character)) != bytes(_font(12).getmask("\uffff"))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf"
    return ImageFont.truetype(str(path), size * _ZOOM)
