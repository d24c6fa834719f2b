"""A game explained in about a minute, as a few sentences that each have a drawing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engine.protocol import Game
from messages import house_rules
from messages.translator import Translator

_MAX_RULE_LINES = 6


class Drawing(StrEnum):
    """Each is a macro of the template `drawings.html`."""

    PLAYERS = "players"
    RULES = "rules"
    SETTINGS = "settings"
    BUTTONS = "buttons"

    NUMBERS = "numbers"
    UNWRAP_OR_STEAL = "unwrap_or_steal"
    CHAIN = "chain"
    SAFE = "safe"
    NO_STEAL_BACK = "no_steal_back"
    STEAL_LIMIT = "steal_limit"
    FREEZE = "freeze"
    NO_FREEZE = "no_freeze"
    SECRET_CARD = "secret_card"
    SWAP = "swap"
    TAKE_HOME = "take_home"

    FAMILY = "family"
    HAND = "hand"
    INCOME = "income"
    PURCHASE = "purchase"
    MISHAP = "mishap"
    RED_CORNER = "red_corner"
    JOKER = "joker"
    BANK = "bank"


@dataclass(frozen=True, slots=True)
class Slide:
    text: str
    """One or two short sentences, which are both shown and spoken."""
    drawing: Drawing
    count: int = 0
    """The number that the drawing shows, such as the steals that freeze a gift."""


@dataclass(frozen=True, slots=True)
class Briefing:
    """What an explanation may depend on. All of it is public."""

    tr: Translator
    name: str
    title: str
    game: Game[Any, Any]
    options: Mapping[str, Any]
    players: int
    view: Any = None
    """None in the lobby."""


class Explainer:
    """By default: the game's `<name>-pitch` and `<name>-rules`, its house rules, and the buttons.

    Every language must get the same number of slides, since a TV may show another than is spoken.
    """

    def slides(self, briefing: Briefing) -> Sequence[Slide]:
        tr, game, name = briefing.tr, briefing.game, briefing.name
        players = tr("game-players", least=game.min_players, most=game.max_players)
        welcome = tr("explain-welcome", title=briefing.title)
        rules = tr.optional(f"{name}-rules").splitlines()[:_MAX_RULE_LINES]
        chosen = [
            house_rules.describe(tr, game, rule, rule.value_in(briefing.options))
            for rule in game.house_rules
        ]
        settings = tr("explain-house-rules", rules=". ".join(chosen))
        return [
            Slide(f"{welcome} {tr.optional(f'{name}-pitch') or players}", Drawing.PLAYERS),
            *(Slide(line, Drawing.RULES) for line in rules),
            *([Slide(settings, Drawing.SETTINGS)] if chosen else []),
            Slide(tr("explain-buttons"), Drawing.BUTTONS),
        ]
