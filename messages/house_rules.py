"""Any game's house rules as buttons and as words, from their declaration in its engine.

The rule `final_round` of the game `scrooge` is named by the message `scrooge-house-final-round`.
An optional `scrooge-house-final-round-is` says what a `$value` means: yes, no, never, or a number.
"""

from collections.abc import Mapping
from typing import Any

from engine.house_rules import HouseRule, RuleValue
from engine.protocol import Game
from messages.translator import Translator
from messages.ui.panel import Button, Line, Row, Style, in_rows

_CODE = "rule"
_VALUES_PER_ROW = 5


def describe(tr: Translator, game: Game[Any, Any], rule: HouseRule, value: RuleValue) -> str:
    """Frozen after 2 steals"""
    key = f"{_key(game, rule)}-is"
    if tr.has(key):
        return tr(key, value=value if type(value) is int else _word(value))
    return tr("house-rule-is", rule=_title(tr, game, rule), value=_label(tr, value))


def unusual(tr: Translator, game: Game[Any, Any], options: Mapping[str, Any]) -> list[str]:
    """The rules that these options change."""
    changed = (rule for rule in game.house_rules if rule.value_in(options) != rule.default)
    return [describe(tr, game, rule, rule.value_in(options)) for rule in changed]


def rules_page_lines(tr: Translator, game: Game[Any, Any]) -> list[Line]:
    """Each rule, with its default and its other values."""
    lines = [
        Line(
            tr(
                "house-rule-choices",
                rule=_title(tr, game, rule),
                usual=_label(tr, rule.default),
                others=", ".join(_label(tr, v) for v in rule.values if v != rule.default),
            )
        )
        for rule in game.house_rules
    ]
    return [Line(tr("house-rules-title"), Style.TITLE), *lines] if lines else []


def button_rows(tr: Translator, game: Game[Any, Any], options: Mapping[str, Any]) -> list[Row]:
    """A switch is one button. Any other rule has its name, above a button for each value."""
    rows: list[Row] = []
    for rule in game.house_rules:
        title, chosen = _title(tr, game, rule), rule.value_in(options)
        if rule.is_switch:
            rows.append((switch(title, bool(chosen), rule_code(rule.name, not chosen)),))
            continue
        rows.append((Button(title, rule_code(rule.name, chosen)),))
        choices = (
            choice(_label(tr, value), value == chosen, rule_code(rule.name, value))
            for value in rule.values
        )
        rows += in_rows(choices, _VALUES_PER_ROW)
    return rows


def read_code(game: Game[Any, Any], code: str) -> dict[str, RuleValue] | None:
    """The option that this button sets, or None if it is no house rule's."""
    offered = ((rule.name, value) for rule in game.house_rules for value in rule.values)
    return next(({name: value} for name, value in offered if rule_code(name, value) == code), None)


def rule_code(name: str, value: RuleValue) -> str:
    """It holds the value to set, so that a double tap does not switch a rule back."""
    return f"{_CODE}:{name}:{_word(value)}"


def switch(label: str, on: bool, code: str) -> Button:
    return Button(f"{'✅' if on else '⬜'} {label}", code)


def choice(label: str, chosen: bool, code: str) -> Button:
    return Button(f"✓ {label}" if chosen else label, code)


def _key(game: Game[Any, Any], rule: HouseRule) -> str:
    return f"{game.name}-house-{rule.name.replace('_', '-')}"


def _title(tr: Translator, game: Game[Any, Any], rule: HouseRule) -> str:
    return tr.optional(_key(game, rule)) or rule.name.replace("_", " ").capitalize()


def _word(value: RuleValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "never" if value is None else str(value)


def _label(tr: Translator, value: RuleValue) -> str:
    return str(value) if type(value) is int else tr(f"house-value-{_word(value)}")
