"""House rules. Each is declared once, as a field of the dataclass that the rules read it from.

The lobby's settings, the check of a record and the rules page all follow from that declaration.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, TypeAlias

RuleValue: TypeAlias = bool | int | None

_SWITCH = (True, False)


@dataclass(frozen=True, slots=True)
class HouseRule:
    name: str
    """Its key in a record's `rules`, and in the lobby's options."""
    default: RuleValue
    values: tuple[RuleValue, ...] = _SWITCH

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def allows(self, value: object) -> bool:
        # Python takes 1, 1.0 and True for equal, and a record must not.
        return any(type(value) is type(own) and value == own for own in self.values)

    def value_in(self, options: Mapping[str, Any]) -> RuleValue:
        """The lobby's choice, or else the default."""
        value: RuleValue = options.get(self.name, self.default)
        return value if self.allows(value) else self.default

    def describe_values(self) -> str:
        """As a record writes them: true or false."""
        *others, last = map(json.dumps, self.values)
        return f"{', '.join(others)} or {last}"


def house_rule(default: RuleValue, values: Sequence[RuleValue] = _SWITCH) -> Any:
    """Declare a dataclass field to be a house rule."""
    return field(default=default, metadata={HouseRule: tuple(values)})


def declared_in(holder: Any) -> tuple[HouseRule, ...]:
    """The house rules among the fields of a dataclass."""
    declared: Iterable[Any] = fields(holder)
    return tuple(
        HouseRule(each.name, each.default, each.metadata[HouseRule])
        for each in declared
        if HouseRule in each.metadata
    )


def chosen_values(rules: Iterable[HouseRule], options: Mapping[str, Any]) -> dict[str, Any]:
    return {rule.name: rule.value_in(options) for rule in rules}
