"""One card or one word of the rules, in two sentences at most and with this game's house rules."""

from dataclasses import dataclass, replace

from engine.scrooge import Card, Table
from engine.scrooge.deal import Options
from messages.answers import explain_term, sentences
from messages.context import RenderContext
from messages.questions import Question, Term
from messages.scrooge.screens.prompts import BELLE_SECONDS, LAST_CALL_SECONDS
from messages.scrooge.wording import card_key
from messages.translator import Translator

_NEED_CARDS = frozenset(
    {Term.CARDS, Term.PLAY_CARD, Term.LAST_CALL, Term.HANDOVER, Term.DISPUTE, Term.LATE_CARD}
)


def card_in(question: Question) -> Card | None:
    return Card(question.card) if question.card in tuple(Card) else None


@dataclass(frozen=True, slots=True)
class RuleBook:
    tr: Translator
    options: Options

    @classmethod
    def of(cls, context: RenderContext[Table]) -> "RuleBook":
        """The table's rules win over the lobby's, since an MC may have dropped the final round."""
        options = Options.from_json(context.options)
        table = context.view
        is_public = table.upcoming is not None
        return cls(context.tr, replace(options, rules=table.rules, public_order=is_public))

    def say(self, key: str) -> str:
        return self.tr(key, **self._house_rules())

    def explain(self, card: Card | None, term: str | None) -> str:
        """Empty if neither is known."""
        return self.card(card) if card else self.term(term)

    def card(self, card: Card) -> str:
        key = f"scrooge-answer-card-{card_key(card)}"
        if not self.options.rules.cards:
            return self.tr("scrooge-answer-unused-card", rule=self.say(key))
        if self.is_out_of_deck(card):
            return sentences(self.say(key), self.tr("scrooge-answer-out-of-deck"))
        return sentences(self.say(key), self.say(f"{key}-detail"))

    def is_out_of_deck(self, card: Card) -> bool:
        """Whether the host took it out. Which of the others were dealt is a secret."""
        return not self.options.deck.get(card, True)

    def term(self, term: str | None) -> str:
        if term in _NEED_CARDS and not self.options.rules.cards:
            return self.tr("scrooge-answer-classic")
        return explain_term(self.tr, "scrooge", term, **self._house_rules())

    def order(self) -> str:
        return self.say("scrooge-answer-order")

    def how_to_play(self) -> str:
        parts = ("turn", "limits", "cards" if self.options.rules.cards else "", "end")
        return sentences(*(self.say(f"scrooge-answer-how-{part}") for part in parts if part))

    def _house_rules(self) -> dict[str, int]:
        rules = self.options.rules
        return {
            "limit": rules.steals_to_freeze or 0,
            "final": int(rules.final_round),
            "cards": int(rules.cards),
            "upward": int(self.options.in_order),
            "public": int(self.options.public_order),
            "safe": int(rules.safe_for_round),
            "chain": rules.steals_per_round or 0,
            "swaps": rules.final_swaps or 0,
            "belle": BELLE_SECONDS,
            "call": LAST_CALL_SECONDS,
        }
