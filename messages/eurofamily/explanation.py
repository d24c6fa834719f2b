"""Eurofamily, explained to a table that has the box open."""

from collections.abc import Sequence

from messages.eurofamily.screens.lobby import OWN_INCOME, REFEREE, is_on
from messages.explanation import Briefing, Drawing, Explainer, Slide


class BankExplainer(Explainer):
    def slides(self, briefing: Briefing) -> Sequence[Slide]:
        tr, options = briefing.tr, briefing.options
        refereed = is_on(options, REFEREE)
        # The house rules are the referee's: the till plays as the box says.
        reverses = int(not refereed or is_on(options, "u_turn_reverses"))
        early = int(refereed and is_on(options, "early_joker"))
        own = int(is_on(options, OWN_INCOME))
        return [
            Slide(tr("explain-euro-goal"), Drawing.FAMILY),
            Slide(tr("explain-euro-turn"), Drawing.HAND),
            Slide(tr("explain-euro-income", own=own), Drawing.INCOME),
            Slide(tr("explain-euro-buy"), Drawing.PURCHASE),
            Slide(tr("explain-euro-mishap"), Drawing.MISHAP),
            Slide(tr("explain-euro-joker", early=early), Drawing.JOKER),
            Slide(tr("explain-euro-corner", reverses=reverses), Drawing.RED_CORNER),
            Slide(tr("explain-euro-bank", referee=int(refereed)), Drawing.BANK),
        ]
