"""This game's entries in the MC's menu, and the screens that they open."""

from engine.protocol import Move, Seat
from engine.scrooge import Act, Gift
from engine.scrooge.objections import objection
from messages.scrooge.codes import ScroogeCode, code, whole_number
from messages.scrooge.screens.board import back_row, gift_rows, name_rows
from messages.scrooge.wording import Wording
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Style, in_rows

_COUNTS_OFFERED = 10
_ABOUT_ONE_GIFT = (ScroogeCode.FIX, ScroogeCode.NAME)


def entries(wording: Wording) -> list[Button]:
    table = wording.table
    useful = {
        ScroogeCode.FIX: bool(table.held),
        ScroogeCode.ABSENT: bool(table.uncalled),
        ScroogeCode.SOONER: len(table.uncalled) > 1,
        Act.DROP_FINAL: table.rules.final_round,
    }
    running = {} if table.over else useful
    return [
        Button(wording.tr(f"scrooge-menu-{entry.replace('_', '-')}"), entry.value)
        for entry, shown in {**running, ScroogeCode.NAME: bool(table.held)}.items()
        if shown
    ]


def gift_being_fixed(wording: Wording) -> Gift | None:
    """The gift whose screen is open, where typed text is its name."""
    step, _, argument = wording.context.step.partition(":")
    number = whole_number(argument) if step in _ABOUT_ONE_GIFT else None
    return next((gift for gift in wording.table.held.values() if gift.index + 1 == number), None)


def menu_screen(wording: Wording) -> Panel | None:
    step = wording.context.step
    is_naming = step.startswith(ScroogeCode.NAME)
    if wording.table.over and not is_naming:
        return None
    if gift := gift_being_fixed(wording):
        return _naming(wording, gift) if is_naming else _repairs(wording, gift)
    if step in _ABOUT_ONE_GIFT:
        held = wording.table.held
        gifts = (held[seat] for seat in wording.alphabetical(list(held)))
        rows = gift_rows(wording, {code(step, gift.index + 1): gift for gift in gifts})
    elif step in (ScroogeCode.ABSENT, ScroogeCode.SOONER):
        act = Act.PLAY_LAST if step == ScroogeCode.ABSENT else Act.PLAY_NEXT
        rows = name_rows(wording, _accepted_targets(wording, act), act)
    else:
        return None
    lines: list[Line | str] = [
        Line(wording.tr(f"scrooge-choose-{step}"), Style.TITLE),
        wording.tr(f"scrooge-choose-{step}-detail"),
    ]
    return Panel.of(lines, [*rows, back_row(wording)])


def _accepted_targets(wording: Wording, act: Act, **details: int) -> list[Seat]:
    table = wording.table
    return [seat for seat in table.seats if not objection(table, Move(act, None, seat, details))]


def _naming(wording: Wording, gift: Gift) -> Panel:
    tr, name = wording.tr, wording.name(gift.holder)
    lines: list[Line | str] = [
        Line(f"🏷 {wording.gift_button_label(gift)}", Style.TITLE),
        tr("scrooge-naming-detail", name=name),
    ]
    return Panel.of(lines, [back_row(wording)], Field(Keyboard.TEXT, tr("scrooge-name-field")))


def _repairs(wording: Wording, gift: Gift) -> Panel:
    """Everything is on one screen, so that any repair is its fourth tap."""
    number = gift.index + 1
    highest = max(wording.table.rules.steals_to_freeze or 0, gift.steals + 1)
    counts = (
        Button(wording.tr("scrooge-button-count", count=count), code(Act.SET_STEALS, number, count))
        for count in range(highest + 1)[-_COUNTS_OFFERED:]
        if count != gift.steals
    )
    act = Act.THAW if gift.frozen else Act.FREEZE
    rows = [
        *in_rows(counts, 3),
        (Button(wording.tr(f"scrooge-button-{act}"), code(act, number)),),
        *name_rows(wording, _accepted_targets(wording, Act.GIVE, gift=number), Act.GIVE, number),
        back_row(wording),
    ]
    lines: list[Line | str] = [
        Line(f"🔧 {wording.gift_button_label(gift)}", Style.TITLE),
        wording.tr("scrooge-repairs-detail"),
    ]
    return Panel.of(lines, rows, Field(Keyboard.TEXT, wording.tr("scrooge-name-field")))
