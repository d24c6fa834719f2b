"""Scrooge and the white elephant, explained with the rules that this game is played by."""

from collections.abc import Iterator, Sequence

from engine.scrooge import Card
from engine.scrooge.cards import ACTION_CARDS
from engine.scrooge.deal import Options
from engine.scrooge.table import ScroogeRules
from messages.explanation import Briefing, Drawing, Explainer, Slide
from messages.scrooge.wording import card_name
from messages.translator import Translator

_MAX_NAMED_CARDS = 2


class ScroogeExplainer(Explainer):
    def slides(self, briefing: Briefing) -> Sequence[Slide]:
        tr, options = briefing.tr, Options.from_json(briefing.options)
        # The final round may have been dropped in play.
        rules = briefing.view.rules if briefing.view else options.rules
        final = tr("explain-gifts-final", limit=rules.final_swaps or 0)
        return [
            Slide(_numbers(tr, options), Drawing.NUMBERS, int(options.public_order)),
            Slide(_choice(tr, options), Drawing.UNWRAP_OR_STEAL),
            Slide(tr("explain-gifts-robbed"), Drawing.CHAIN),
            *_limits(tr, rules),
            *([_cards(tr, options, briefing.players)] if rules.cards else []),
            *([Slide(final, Drawing.SWAP)] if rules.final_round else []),
            Slide(tr("explain-gifts-end", final=int(rules.final_round)), Drawing.TAKE_HOME),
        ]


def _numbers(tr: Translator, options: Options) -> str:
    order = "public" if options.public_order else "upward" if options.in_order else "random"
    return tr("explain-gifts-numbers", order=order)


def _choice(tr: Translator, options: Options) -> str:
    seconds = options.turn_seconds
    timer = tr("explain-gifts-timer", seconds=seconds) if seconds else ""
    return f"{tr('explain-gifts-choice')} {timer}".strip()


def _limits(tr: Translator, rules: ScroogeRules) -> Iterator[Slide]:
    per_round, to_freeze = rules.steals_per_round, rules.steals_to_freeze
    if per_round:
        yield Slide(tr("explain-gifts-per-round", limit=per_round), Drawing.STEAL_LIMIT, per_round)
    # With either limit at one, no gift can be stolen twice in a round anyway.
    if 1 not in (per_round, to_freeze):
        drawing = Drawing.SAFE if rules.safe_for_round else Drawing.NO_STEAL_BACK
        yield Slide(tr("explain-gifts-safe", safe=int(rules.safe_for_round)), drawing)
    drawing = Drawing.FREEZE if to_freeze else Drawing.NO_FREEZE
    yield Slide(tr("explain-gifts-freeze", limit=to_freeze or 0), drawing, to_freeze or 0)


def _cards(tr: Translator, options: Options, players: int) -> Slide:
    """From the deck that the lobby shows, never from the cards that were dealt."""
    deck = options.cards_for(players)
    out = [card_name(tr, card) for card in ACTION_CARDS if card not in deck]
    parts = [tr("explain-gifts-cards", scrooge=int(Card.SCROOGE in deck))]
    if len(out) > _MAX_NAMED_CARDS:
        parts.append(tr("explain-gifts-many-out", count=len(out)))
    elif out:
        parts.append(tr("explain-gifts-without", cards=tr.listing(out)))
    return Slide(" ".join(parts), Drawing.SECRET_CARD)
