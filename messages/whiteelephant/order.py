"""The public order: the result of the draw, and each number until it is called."""

from dataclasses import replace

from engine.protocol import Seat
from messages.scrooge.wording import Wording
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Line, Panel, Style
from messages.ui.tv import Tile, TvView

# A longer list goes on one line, so that Start stays in sight.
_MAX_IN_A_COLUMN = 10


def board(wording: Wording) -> Panel:
    """Between the draw and Start."""
    tr = wording.tr
    places = [
        f"{number}.\N{NO-BREAK SPACE}{wording.name(seat)}" for seat, number in _drawn(wording)
    ]
    lines: list[Line | str] = [
        Line(tr("party-dealt-title"), Style.TITLE),
        *(places if len(places) <= _MAX_IN_A_COLUMN else [" · ".join(places)]),
    ]
    return Panel.of(
        lines, [[button(tr, CommonCode.START, primary=True), button(tr, CommonCode.MENU)]]
    )


def tv(wording: Wording) -> TvView:
    """Between the draw and Start."""
    tr, drawn = wording.tr, _drawn(wording)
    tiles = (Tile(wording.name(seat), badge=_badge(wording, number)) for seat, number in drawn)
    first = tr("whiteelephant-goes-first", name=wording.name(drawn[0][0])) if drawn else ""
    title, headline = tr("whiteelephant-title"), tr("whiteelephant-drawn")
    return TvView(title, headline, first, tiles=tuple(tiles), speech=f"{headline} {first}".strip())


def with_numbers(wording: Wording, shown: TvView) -> TvView:
    """The tiles in the order of the numbers, which shows everybody how long they have to wait."""
    table = wording.table
    if table.upcoming is None:
        return shown
    numbers = {**table.numbers, **table.upcoming}
    waiting = {} if table.over else table.upcoming
    tiles = sorted(zip(table.seats, shown.tiles, strict=True), key=lambda pair: numbers[pair[0]])
    numbered = (
        replace(tile, badge=_badge(wording, numbers[seat])) if seat in waiting else tile
        for seat, tile in tiles
    )
    return replace(shown, tiles=tuple(numbered))


def _drawn(wording: Wording) -> list[tuple[Seat, int]]:
    table = wording.table
    first = [(seat, table.numbers[seat]) for seat in table.seats if seat == table.waiting_for]
    return [*first, *(table.upcoming or {}).items()]


def _badge(wording: Wording, number: int) -> str:
    return wording.tr("scrooge-number", number=number)
