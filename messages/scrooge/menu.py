"""This game's entries in the MC's menu, and the screens that they open."""

from engine.protocol import Move, Seat
from engine.scrooge import Act, Gift
from engine.scrooge.objections import objection
from messages.panel import Button, Field, Keyboard, Line, Panel, Style, in_rows
from messages.scrooge.board import back_row, name_rows
from messages.scrooge.cast import Cast
from messages.scrooge.codes import Code, code, whole_number

_COUNTS_OFFERED = 10


def entries(cast: Cast) -> list[Button]:
    table = cast.table
    useful = {
        Code.FIX: bool(table.held),
        Code.ABSENT: bool(table.uncalled),
        Code.SOONER: len(table.uncalled) > 1,
        Act.DROP_FINAL: table.rules.final_round,
    }
    return [
        Button(cast.words(f"scrooge-menu-{entry.replace('_', '-')}"), entry.value)
        for entry, shown in useful.items()
        if shown and not table.over
    ]


def gift_being_fixed(cast: Cast) -> Gift | None:
    step, _, argument = cast.scene.step.partition(":")
    number = whole_number(argument) if step == Code.FIX else None
    return next((gift for gift in cast.table.held.values() if gift.index + 1 == number), None)


def menu_screen(cast: Cast) -> Panel | None:
    step = cast.scene.step
    if gift := gift_being_fixed(cast):
        return _repairs(cast, gift)
    if step == Code.FIX:
        held = cast.table.held
        gifts = (held[seat] for seat in cast.alphabetical(list(held)))
        buttons = (Button(cast.tag(gift), code(Code.FIX, gift.index + 1)) for gift in gifts)
        rows = in_rows(buttons, 2)
    elif step in (Code.ABSENT, Code.SOONER):
        act = Act.PLAY_LAST if step == Code.ABSENT else Act.PLAY_NEXT
        rows = name_rows(cast, _accepted_targets(cast, act), act)
    else:
        return None
    lines: list[Line | str] = [
        Line(cast.words(f"scrooge-choose-{step}"), Style.TITLE),
        cast.words(f"scrooge-choose-{step}-detail"),
    ]
    return Panel.of(lines, [*rows, back_row(cast)])


def _accepted_targets(cast: Cast, act: Act, **details: int) -> list[Seat]:
    table = cast.table
    return [seat for seat in table.seats if not objection(table, Move(act, None, seat, details))]


def _repairs(cast: Cast, gift: Gift) -> Panel:
    """Everything is on one screen, so that any repair is its fourth tap."""
    number = gift.index + 1
    highest = max(cast.table.rules.steals_to_freeze or 0, gift.steals + 1)
    counts = (
        Button(cast.words("scrooge-button-count", count=count), code(Act.SET_STEALS, number, count))
        for count in range(highest + 1)[-_COUNTS_OFFERED:]
        if count != gift.steals
    )
    act = Act.THAW if gift.frozen else Act.FREEZE
    rows = [
        *in_rows(counts, 3),
        (Button(cast.words(f"scrooge-button-{act}"), code(act, number)),),
        *name_rows(cast, _accepted_targets(cast, Act.GIVE, gift=number), Act.GIVE, number),
        back_row(cast),
    ]
    lines: list[Line | str] = [
        Line(f"🔧 {cast.tag(gift)}", Style.TITLE),
        cast.words("scrooge-repairs-detail"),
    ]
    return Panel.of(lines, rows, Field(Keyboard.TEXT, cast.words("scrooge-name-field")))
