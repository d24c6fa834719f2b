"""The lobby's settings, changed by a sentence."""

from collections.abc import Mapping
from dataclasses import replace

from engine.house_rules import RuleValue
from engine.scrooge import WHITE_ELEPHANT
from engine.scrooge.cards import ACTION_CARDS
from engine.scrooge.deal import TURN_SECONDS, Options
from messages.context import LobbyContext
from messages.intents import Popup, SetOptions
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.words.lexicon import WordClass

_RULES = {rule.name: rule for rule in WHITE_ELEPHANT.house_rules}
_SWITCHES: Mapping[str, tuple[str, RuleValue]] = {
    "cards": ("cards", True),
    "no_cards": ("cards", False),
    "final": ("final_round", True),
    "no_final": ("final_round", False),
    "no_limit": ("steals_to_freeze", None),
    "safe": ("safe_for_round", True),
    "no_safe": ("safe_for_round", False),
    "no_per_round": ("steals_per_round", None),
    "no_final_swaps": ("final_swaps", None),
    "public_order": ("public_order", True),
    "secret_order": ("public_order", False),
    "no_timer": ("turn_seconds", None),
}
_COUNTS = {
    "limit": "steals_to_freeze",
    "per_round": "steals_per_round",
    "final_swaps": "final_swaps",
}
_OF_THE_WHITE_ELEPHANT = (
    "no_safe",
    "per_round",
    "final_swaps",
    "public_order",
    "timer",
)
_SECONDS_IN_A_MINUTE = 60
_USUAL_SECONDS = 60


def interpret(lobby: LobbyContext, clause: Clause) -> SetOptions | Popup | None:
    if not clause.intent.startswith("set."):
        return None
    if clause.kind in _OF_THE_WHITE_ELEPHANT:
        return Popup(lobby.tr("reader-white-elephant-only"))
    return change(lobby, clause, clause.kind)


def change(lobby: LobbyContext, clause: Clause, kind: str) -> SetOptions | Popup | None:
    if kind in _SWITCHES:
        return _with(lobby, *_SWITCHES[kind])
    if kind in _COUNTS:
        return _counted(lobby, _COUNTS[kind], clause)
    if kind == "timer":
        return _timed(lobby, clause)
    options = _dealt_otherwise(Options.from_json(lobby.options), clause)
    return SetOptions(options.as_json()) if options else None


def _with(lobby: LobbyContext, name: str, value: RuleValue) -> SetOptions:
    return SetOptions(Options.from_json({**lobby.options, name: value}).as_json())


def _counted(lobby: LobbyContext, name: str, clause: Clause) -> SetOptions | Popup | None:
    said = clause.value("times")
    count = clause.number(SlotRole.COUNT, SlotRole.ORDINAL, SlotRole.NUMBER)
    count = int(said) if said and count is None else count
    # "One" is a word, unless it has a unit.
    count = 1 if count is None and clause.has(WordClass.NUMERAL) else count
    if count is None:
        return None
    if _RULES[name].allows(count):
        return _with(lobby, name, count)
    allowed = [value for value in _RULES[name].values if value]
    return Popup(lobby.tr("reader-count-range", least=min(allowed), most=max(allowed)))


def _timed(lobby: LobbyContext, clause: Clause) -> SetOptions | Popup:
    count = clause.number(SlotRole.COUNT, SlotRole.NUMBER, SlotRole.AMOUNT)
    in_minutes = clause.has("minute-word")
    seconds = (count or 1) * _SECONDS_IN_A_MINUTE if in_minutes else count or _USUAL_SECONDS
    if seconds in TURN_SECONDS:
        return _with(lobby, "turn_seconds", seconds)
    return Popup(lobby.tr("reader-timer-range", seconds=", ".join(map(str, TURN_SECONDS))))


def _dealt_otherwise(options: Options, clause: Clause) -> Options | None:
    card = clause.value("card")
    match clause.kind:
        case "card_in" | "card_out" if card in ACTION_CARDS:
            return replace(options, deck={**options.deck, card: clause.kind == "card_in"})
        case "in_order" | "at_random":
            return replace(options, in_order=clause.kind == "in_order")
        case "simple" if seats := clause.people():
            return replace(options, simple=tuple(dict.fromkeys((*options.simple, *seats))))
        case _:
            return None
