"""The lobby's settings: presets, house rules, the deck, and simple cards."""

from collections.abc import Mapping
from dataclasses import replace

from engine.scrooge import Card
from engine.scrooge.cards import ACTION_CARDS
from engine.scrooge.deal import FREEZE_LIMITS, Options
from engine.scrooge.table import HouseRules
from messages.context import LobbyContext
from messages.intents import LobbyIntent, OpenStep, SetOptions
from messages.scrooge.codes import code, whole_number
from messages.scrooge.wording import card_name
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Line, Panel, Row, Style, in_rows

_PRESETS: Mapping[str, Options] = {
    "cards": Options(),
    "classic": Options(HouseRules(cards=False)),
    "quick": Options(HouseRules(final_round=False), deck={Card.FRED.value: False}),
}


def settings_screen(lobby: LobbyContext) -> Panel | None:
    if lobby.step not in _SCREENS:
        return None
    tr = lobby.tr
    lines: list[Line | str] = [
        Line(tr(f"scrooge-screen-{lobby.step}"), Style.TITLE),
        *tr(f"scrooge-screen-{lobby.step}-detail").splitlines(),
    ]
    # A group sees this screen in place of the lobby, and people are still arriving.
    join = [button(tr, CommonCode.JOIN)] if lobby.shared else []
    rows = _SCREENS[lobby.step](lobby, Options.from_json(lobby.options))
    deal = Button(tr("scrooge-button-deal"), "check", primary=True)
    return Panel.of(lines, [*rows, [*join, button(tr, CommonCode.BACK), deal]])


def settings_tap(lobby: LobbyContext, tapped: str) -> LobbyIntent | None:
    """A switch's code holds the value that it sets, so that a double tap does not switch back."""
    options = Options.from_json(lobby.options)
    rules, step = options.rules, "house"
    match tapped.split(":"):
        case [screen] if screen in _SCREENS:
            return OpenStep(screen)
        case ["preset", name] if name in _PRESETS:
            options, step = _with_preset(options, name), "settings"
        case ["limit", text] if (limit := whole_number(text)) in (0, *FREEZE_LIMITS):
            options = replace(options, rules=replace(rules, steals_to_freeze=limit or None))
        case ["final", "0" | "1" as on]:
            options = replace(options, rules=replace(rules, final_round=on == "1"))
        case ["upward", "0" | "1" as on]:
            options = replace(options, in_order=on == "1")
        case ["deck", at, "0" | "1" as on] if at in map(str, range(len(ACTION_CARDS))):
            deck = {**options.deck, ACTION_CARDS[int(at)].value: on == "1"}
            options, step = replace(options, deck=deck), "deck"
        case ["simple", seat, "0" | "1" as on] if seat in lobby.labels:
            others = tuple(other for other in options.simple if other != seat)
            simple = (*others, seat) if on == "1" else others
            options, step = replace(options, simple=simple), "simple"
        case _:
            return None
    return SetOptions(options.as_json(), step)


def summary(lobby: LobbyContext) -> str:
    """Whatever differs from the usual game."""
    tr, options = lobby.tr, Options.from_json(lobby.options)
    rules, deck = options.rules, options.cards_for(len(lobby.labels))
    out = [card_name(tr, card) for card in ACTION_CARDS if card not in deck]
    simple = [label for seat, label in lobby.labels.items() if seat in options.simple]
    differences = {
        "no-cards": not rules.cards,
        "without": rules.cards and out,
        "no-final": not rules.final_round,
        "limit": rules.steals_to_freeze != HouseRules().steals_to_freeze,
        "upward": options.in_order,
        "simple": rules.cards and simple,
    }
    values: dict[str, str | int] = {
        "cards": ", ".join(out),
        "names": ", ".join(simple),
        "count": rules.steals_to_freeze or 0,
    }
    said = (tr(f"scrooge-summary-{key}", **values) for key, on in differences.items() if on)
    return " · ".join(said)


def _with_preset(options: Options, name: str) -> Options:
    preset = _PRESETS[name]
    rules = replace(preset.rules, steals_to_freeze=options.rules.steals_to_freeze)
    return replace(options, rules=rules, deck=preset.deck)


def _switch(label: str, on: bool, *prefix: str | int) -> Button:
    return Button(f"{'✅' if on else '⬜'} {label}", code(*prefix, int(not on)))


def _choice(label: str, chosen: bool, tapped: str) -> Button:
    return Button(f"✓ {label}" if chosen else label, tapped)


def _main(lobby: LobbyContext, options: Options) -> list[Row]:
    tr = lobby.tr
    presets = tuple(
        _choice(
            tr(f"scrooge-preset-{name}"),
            _with_preset(options, name) == options,
            code("preset", name),
        )
        for name in _PRESETS
    )
    screens = ("house", "deck", "simple") if options.rules.cards else ("house",)
    buttons = [Button(tr(f"scrooge-screen-{screen}"), screen) for screen in screens]
    buttons += (
        button(tr, common) for common in (CommonCode.ADD_MC, CommonCode.RENAME, CommonCode.REMOVE)
    )
    return [presets, *in_rows(buttons, 2)]


def _house(lobby: LobbyContext, options: Options) -> list[Row]:
    tr, current = lobby.tr, options.rules.steals_to_freeze or 0
    labels = {**{limit: str(limit) for limit in FREEZE_LIMITS}, 0: tr("scrooge-never")}
    limits = (_choice(label, at == current, code("limit", at)) for at, label in labels.items())
    return [
        *in_rows(limits, 5),
        (_switch(tr("scrooge-final-round"), options.rules.final_round, "final"),),
        (_switch(tr("scrooge-summary-upward"), options.in_order, "upward"),),
    ]


def _deck(lobby: LobbyContext, options: Options) -> list[Row]:
    deck = options.cards_for(len(lobby.labels))
    switches = (
        _switch(card_name(lobby.tr, card), card in deck, "deck", at)
        for at, card in enumerate(ACTION_CARDS)
    )
    return in_rows(switches, 2)


def _simple(lobby: LobbyContext, options: Options) -> list[Row]:
    labels = lobby.labels.items()
    switches = (_switch(label, seat in options.simple, "simple", seat) for seat, label in labels)
    return in_rows(switches, 3)


_SCREENS = {"settings": _main, "house": _house, "deck": _deck, "simple": _simple}
