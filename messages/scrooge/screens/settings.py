"""The lobby's settings: presets, house rules, the deck, and simple cards."""

from collections.abc import Mapping
from dataclasses import replace

from engine.scrooge import SCROOGE, Card
from engine.scrooge.cards import ACTION_CARDS
from engine.scrooge.deal import Options
from engine.scrooge.table import ScroogeRules
from messages import house_rules
from messages.context import LobbyContext
from messages.house_rules import choice, rule_code
from messages.intents import LobbyIntent, OpenStep, SetOptions
from messages.presenter_parts import management_rows
from messages.scrooge.codes import code
from messages.scrooge.wording import card_name, short_card_name
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Line, Panel, Row, Style, in_rows

_PRESETS: Mapping[str, Options] = {
    "cards": Options(),
    "classic": Options(ScroogeRules(cards=False)),
    "quick": Options(ScroogeRules(final_round=False), deck={Card.FRED.value: False}),
}
# Buttons that release 0.1.0 left in chats.
_FORMER_CODES = {
    **{f"limit:{count}": rule_code("steals_to_freeze", count or None) for count in range(10)},
    **{f"final:{int(on)}": rule_code("final_round", on) for on in (False, True)},
}


def screen(lobby: LobbyContext) -> Panel | None:
    if lobby.step not in _SCREENS:
        return None
    tr = lobby.tr
    lines: list[Line | str] = [
        Line(tr(f"scrooge-screen-{lobby.step}"), Style.TITLE),
        *tr(f"scrooge-screen-{lobby.step}-detail").splitlines(),
    ]
    rows = _SCREENS[lobby.step](lobby, Options.from_json(lobby.options))
    return Panel.of(lines, [*rows, last_row(lobby)])


def last_row(lobby: LobbyContext) -> Row:
    tr = lobby.tr
    # A group sees this screen in place of the lobby, and people are still arriving.
    join = [button(tr, CommonCode.JOIN)] if lobby.shared else []
    deal = Button(tr("scrooge-button-deal"), "check", primary=True)
    return (*join, button(tr, CommonCode.BACK), deal)


def tap(lobby: LobbyContext, tapped: str) -> LobbyIntent | None:
    """A switch's code holds the value that it sets, so that a double tap does not switch back."""
    options, step = Options.from_json(lobby.options), "house"
    if chosen := house_rules.read_code(SCROOGE, _FORMER_CODES.get(tapped, tapped)):
        return SetOptions({**options.as_json(), **chosen}, step)
    match tapped.split(":"):
        case [name] if name in _SCREENS:
            return OpenStep(name)
        case ["preset", name] if name in _PRESETS:
            options, step = _with_preset(options, name), "settings"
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
    tr, options = lobby.tr, Options.from_json(lobby.options)
    rules, deck = options.rules, options.cards_for(len(lobby.labels))
    out = [card_name(tr, card) for card in ACTION_CARDS if card not in deck]
    simple = [label for seat, label in lobby.labels.items() if seat in options.simple]
    differences = {
        "without": rules.cards and out,
        "upward": options.in_order,
        "simple": rules.cards and simple,
    }
    values = {"cards": ", ".join(out), "names": ", ".join(simple)}
    said = (tr(f"scrooge-summary-{key}", **values) for key, on in differences.items() if on)
    return " · ".join([*house_rules.unusual(tr, SCROOGE, lobby.options), *said])


def _with_preset(options: Options, name: str) -> Options:
    """A preset chooses the cards, the deck and the final round, and leaves the rest alone."""
    preset = _PRESETS[name]
    rules = replace(options.rules, cards=preset.rules.cards, final_round=preset.rules.final_round)
    return replace(options, rules=rules, deck=preset.deck)


def _switch(label: str, on: bool, *prefix: str | int) -> Button:
    return house_rules.switch(label, on, code(*prefix, int(not on)))


def _main(lobby: LobbyContext, options: Options) -> list[Row]:
    tr = lobby.tr
    presets = tuple(
        choice(
            tr(f"scrooge-preset-{name}"),
            _with_preset(options, name) == options,
            code("preset", name),
        )
        for name in _PRESETS
    )
    screens = ("house", "deck", "simple") if options.rules.cards else ("house",)
    buttons = [Button(tr(f"scrooge-screen-{name}"), name) for name in screens]
    return [presets, *in_rows(buttons, 2), *management_rows(lobby)]


def _house(lobby: LobbyContext, options: Options) -> list[Row]:
    upward = _switch(lobby.tr("scrooge-summary-upward"), options.in_order, "upward")
    return [*house_rules.button_rows(lobby.tr, SCROOGE, lobby.options), (upward,)]


def _deck(lobby: LobbyContext, options: Options) -> list[Row]:
    deck = options.cards_for(len(lobby.labels))
    switches = (
        _switch(short_card_name(lobby.tr, card), card in deck, "deck", at)
        for at, card in enumerate(ACTION_CARDS)
    )
    return in_rows(switches, 2)


def _simple(lobby: LobbyContext, options: Options) -> list[Row]:
    labels = lobby.labels.items()
    switches = (_switch(label, seat in options.simple, "simple", seat) for seat, label in labels)
    return in_rows(switches, 3)


_SCREENS = {"settings": _main, "house": _house, "deck": _deck, "simple": _simple}
