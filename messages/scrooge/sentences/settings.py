"""The lobby's settings, changed by a sentence."""

from dataclasses import replace

from engine.scrooge import SCROOGE
from engine.scrooge.cards import ACTION_CARDS
from engine.scrooge.deal import Options
from messages.understanding.clause import Clause, SlotRole

(_LIMIT,) = (rule for rule in SCROOGE.house_rules if rule.name == "steals_to_freeze")


def changed(options: Options, clause: Clause) -> Options | None:
    rules, card = options.rules, clause.value("card")
    said = clause.value("times")
    limit = clause.number(SlotRole.COUNT, SlotRole.ORDINAL) if said is None else int(said)
    match clause.intent:
        case "set.card_in" | "set.card_out" if card in ACTION_CARDS:
            return replace(options, deck={**options.deck, card: clause.kind == "card_in"})
        case "set.cards" | "set.no_cards":
            return replace(options, rules=replace(rules, cards=clause.kind == "cards"))
        case "set.final" | "set.no_final":
            return replace(options, rules=replace(rules, final_round=clause.kind == "final"))
        case "set.limit" if limit and _LIMIT.allows(limit):
            return replace(options, rules=replace(rules, steals_to_freeze=limit))
        case "set.no_limit":
            return replace(options, rules=replace(rules, steals_to_freeze=None))
        case "set.in_order" | "set.at_random":
            return replace(options, in_order=clause.kind == "in_order")
        case "set.simple" if seats := clause.people():
            return replace(options, simple=tuple(dict.fromkeys((*options.simple, *seats))))
        case _:
            return None
