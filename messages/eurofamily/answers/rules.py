"""One card or one word of the rules, in two sentences at most and with this game's house rules."""

from dataclasses import dataclass

from engine.bank import Kind
from engine.eurofamily import RefereeView
from messages.answers import explain_term
from messages.context import LobbyContext
from messages.eurofamily.codes import BankContext
from messages.eurofamily.narration import slug
from messages.eurofamily.screens.lobby import REFEREE, is_on
from messages.translator import Translator


@dataclass(frozen=True, slots=True)
class BankRules:
    tr: Translator
    refereed: bool = False
    u_turn_reverses: bool = True
    early_joker: bool = False

    @classmethod
    def in_play(cls, context: BankContext) -> "BankRules":
        view = context.view
        if isinstance(view, RefereeView):
            return cls(context.tr, True, view.u_turn_reverses, view.early_joker)
        return cls(context.tr)

    @classmethod
    def in_lobby(cls, lobby: LobbyContext) -> "BankRules":
        options = lobby.options
        if is_on(options, REFEREE):
            reverses, early = is_on(options, "u_turn_reverses"), is_on(options, "early_joker")
            return cls(lobby.tr, True, reverses, early)
        return cls(lobby.tr)

    def say(self, key: str) -> str:
        return self.tr(key, **self._house_rules())

    def explain(self, card: str | None, term: str | None) -> str:
        """Empty if neither is known."""
        if card in tuple(Kind):
            return self.say(f"euro-answer-card-{slug(str(card))}")
        return explain_term(self.tr, "euro", term, **self._house_rules())

    def _house_rules(self) -> dict[str, int]:
        return {
            "referee": int(self.refereed),
            "reverses": int(self.u_turn_reverses),
            "early": int(self.early_joker),
        }
