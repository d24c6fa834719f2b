"""The end of the game, with praise only, and the game retold."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from engine.bank import Entry, Kind
from engine.protocol import Seat
from messages.amounts import write_amount
from messages.common import Common
from messages.eurofamily import layout, narration
from messages.eurofamily.drafts import BankScene
from messages.panel import Button, Line, Panel, Style
from messages.stage import Chart, Series

_GRID_LINES = 5


def _entries(scene: BankScene) -> Iterator[Entry]:
    """As corrected: a typo earns no honour, and makes no peak in the picture."""
    journal = scene.view.journal
    return filter(None, map(journal.get, range(1, journal.length + 1)))


def verdict(scene: BankScene) -> str:
    winner = scene.view.winner
    if winner is None:
        return scene.words("euro-told-ended")
    return scene.words("euro-told-won", name=scene.labels[winner])


def honours(scene: BankScene) -> list[str]:
    scores = {key: Counter[Seat]() for key in ("generous", "windfall", "reliable")}
    for entry in _entries(scene):
        if entry.change > 0:
            scores["windfall"][entry.seat] = max(scores["windfall"][entry.seat], entry.cents)
        elif entry.change < 0:
            scores["generous" if entry.kind is Kind.BUY else "reliable"][entry.seat] += entry.cents
    scores["saver"] = +Counter(scene.view.balances)
    lines = []
    for key, by_seat in scores.items():
        if best := max(by_seat.values(), default=0):
            names = scene.words.listing([scene.labels[s] for s in by_seat if by_seat[s] == best])
            amount = write_amount(scene.words, best)
            lines.append(scene.words(f"euro-honour-{key}", names=names, amount=amount))
    return lines


def board(scene: BankScene) -> Panel:
    sums = [text for event in scene.history.events for text in narration.sums(scene, event)]
    rematch = Button(scene.words("euro-button-rematch"), Common.AGAIN.value, primary=True)
    return Panel.of(
        [
            Line(verdict(scene), Style.TITLE),
            *layout.balances(scene, None),
            *(Line(text, Style.NEWS) for text in sums),
            *honours(scene),
        ],
        [(rematch,), layout.controls(scene)],
    )


def chart(scene: BankScene) -> Chart | None:
    points = {seat: [(0, 0)] for seat in scene.view.balances}
    running = Counter[Seat]()
    for entry in _entries(scene):
        if entry.change:
            line = points[entry.seat]
            running[entry.seat] += entry.change
            if line[-1][0] < entry.number - 1:
                line.append((entry.number - 1, line[-1][1]))
            # After a correction, money may seem to have been spent before it came in.
            line.append((entry.number, max(running[entry.seat], 0)))
    peak = max(cents for line in points.values() for _, cents in line)
    if not peak:
        return None
    end = scene.history.length
    series = tuple(
        Series(scene.labels[seat], (*line, *([(end, line[-1][1])] if line[-1][0] < end else [])))
        for seat, line in points.items()
    )
    round_steps = (first * 10**power for power in count(2) for first in (1, 2, 5))
    step = next(step for step in round_steps if step * _GRID_LINES >= peak)
    grid = tuple((y, write_amount(scene.words, y)) for y in range(0, peak + step, step))
    return Chart(scene.words("euro-chart-title"), series, grid)


def story(scene: BankScene) -> list[str]:
    lines = []
    for move in scene.history.oldest_first():
        told = [narration.tell(scene, event) for event in move.events]
        sums = [f"({text})" for text in narration.sums(scene, move.events[0])]
        lines.append(" ".join([f"{move.length}.", told[0], *sums, *told[1:]]))
    view = scene.view
    lines += ["", *(line.text for line in layout.balances(scene, view.waiting_for))]
    return lines + (honours(scene) if view.over else [])
