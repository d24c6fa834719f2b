"""The lobby's settings: each rule as a sentence, above the button that changes it."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.house_rules import HouseRule, RuleValue
from engine.scrooge import WHITE_ELEPHANT
from engine.scrooge.deal import TURN_SECONDS, Options
from engine.scrooge.table import ScroogeRules
from messages.context import LobbyContext
from messages.house_rules import choice, rule_code, switch
from messages.intents import LobbyIntent, OpenStep, SetOptions
from messages.presenter_parts import SETTINGS, management_rows
from messages.scrooge.codes import code
from messages.scrooge.screens.lobby import ScroogeLobby
from messages.scrooge.screens.settings import last_row
from messages.translator import Translator
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Line, Panel, Style, in_rows

USUAL = Options(ScroogeRules(cards=False), in_order=True, public_order=True)

_RULES = {rule.name: rule for rule in WHITE_ELEPHANT.house_rules}
_SETTINGS = (
    _RULES["steals_to_freeze"],
    _RULES["safe_for_round"],
    _RULES["steals_per_round"],
    _RULES["final_round"],
    _RULES["final_swaps"],
    # Options leave this one out when it is off.
    HouseRule("public_order", False),
    HouseRule("turn_seconds", None, (*TURN_SECONDS, None)),
)
_VALUES_PER_ROW = 3


def in_words(tr: Translator, options: Mapping[str, Any]) -> list[str]:
    """Every setting that counts in this game, each as a sentence."""
    return [_sentence(tr, rule, rule.value_in(options)) for rule in _in_force(options)]


def unusual(tr: Translator, options: Mapping[str, Any]) -> list[str]:
    """The sentences of the settings that differ from the usual game's."""
    usual = in_words(tr, USUAL.as_json())
    return [sentence for sentence in in_words(tr, options) if sentence not in usual]


class WhiteElephantLobby(ScroogeLobby):
    def settings_screen(self, lobby: LobbyContext) -> Panel | None:
        if lobby.step == SETTINGS:
            return _overview(lobby)
        rule = next((rule for rule in _SETTINGS if _step(rule) == lobby.step), None)
        return _values(lobby, rule) if rule else None

    def settings_tap(self, lobby: LobbyContext, code: str) -> LobbyIntent | None:
        if code in (SETTINGS, *(_step(rule) for rule in _SETTINGS if not rule.is_switch)):
            return OpenStep(code)
        for rule in _SETTINGS:
            for value in rule.values:
                if rule_code(rule.name, value) == code:
                    changed = Options.from_json({**lobby.options, rule.name: value})
                    return SetOptions(changed.as_json(), SETTINGS)
        return None

    def summary(self, lobby: LobbyContext) -> str:
        return " ".join(unusual(lobby.tr, lobby.options))


def _in_force(options: Mapping[str, Any]) -> Iterator[HouseRule]:
    has_final = _RULES["final_round"].value_in(options)
    return (rule for rule in _SETTINGS if has_final or rule.name != "final_swaps")


def _overview(lobby: LobbyContext) -> Panel:
    tr, options = lobby.tr, lobby.options
    lines: list[Line | str] = [
        Line(tr("lobby-settings"), Style.TITLE),
        *(f"• {sentence}" for sentence in in_words(tr, options)),
        Line(tr("whiteelephant-settings-kept"), Style.ASIDE),
    ]
    rows = [(_button(tr, rule, rule.value_in(options)),) for rule in _in_force(options)]
    return Panel.of(lines, [*rows, *management_rows(lobby), last_row(lobby)])


def _values(lobby: LobbyContext, rule: HouseRule) -> Panel:
    tr, chosen = lobby.tr, rule.value_in(lobby.options)
    *numbers, without = (
        choice(_label(tr, rule, value), value == chosen, rule_code(rule.name, value))
        for value in rule.values
    )
    lines: list[Line | str] = [
        Line(tr(f"{_key(rule)}-question"), Style.TITLE),
        _sentence(tr, rule, chosen),
    ]
    back = Button(button(tr, CommonCode.BACK).label, SETTINGS)
    join = [button(tr, CommonCode.JOIN)] if lobby.shared else []
    return Panel.of(lines, [*in_rows(numbers, _VALUES_PER_ROW), [without], [*join, back]])


def _button(tr: Translator, rule: HouseRule, value: RuleValue) -> Button:
    if rule.is_switch:
        return switch(tr(_key(rule)), bool(value), rule_code(rule.name, not value))
    return Button(tr(_key(rule), value=_label(tr, rule, value).lower()), _step(rule))


def _sentence(tr: Translator, rule: HouseRule, value: RuleValue) -> str:
    return tr(f"{_key(rule)}-is", value=int(value or 0))


def _label(tr: Translator, rule: HouseRule, value: RuleValue) -> str:
    if rule.name == "turn_seconds":
        return tr("whiteelephant-seconds", value=int(value or 0))
    return tr("whiteelephant-no-limit") if value is None else str(value)


def _key(rule: HouseRule) -> str:
    return f"whiteelephant-setting-{rule.name.replace('_', '-')}"


def _step(rule: HouseRule) -> str:
    return code("choose", rule.name)
