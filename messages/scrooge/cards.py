"""The rules page, and what a player reads about their own number and card."""

from engine.protocol import Move
from engine.scrooge import Card, Secret, Table
from messages.context import RenderContext
from messages.presenter import Secrets
from messages.scrooge.emblems import EMBLEMS
from messages.scrooge.moves import name_move
from messages.scrooge.wording import Wording, card_key, card_name
from messages.translator import Translator
from messages.ui.emblem import Emblem
from messages.ui.panel import Line, Panel, Style


def how_to_play(tr: Translator) -> list[Panel]:
    game: list[Line | str] = [
        Line(tr("scrooge-full-title"), Style.TITLE),
        *tr("scrooge-rules").splitlines(),
    ]
    cards: list[Line | str] = [
        Line(tr("scrooge-rules-cards-title"), Style.TITLE),
        *tr("scrooge-rules-cards").splitlines(),
        *(f"🃏 {card_name(tr, card)} · {_rule(tr, card)}" for card in Card),
    ]
    legend = Line(tr("scrooge-rules-legend"), Style.ASIDE)
    return [Panel.of([*lines, legend]) for lines in (game, cards)]


class ScroogeSecrets(Secrets[Table]):
    def popup(self, context: RenderContext[Table], secret: Secret) -> str:
        wording = Wording(context)
        if not wording.table.rules.cards:
            return f"{_number(wording, secret)} · {wording.tr('scrooge-secret-no-cards')}"
        kind = "spent" if secret.spent else "simple" if secret.simple else card_key(secret.card)
        advice = wording.tr(f"scrooge-secret-{kind}")
        card = f"{wording.card(secret.card)} {EMBLEMS[secret.card].emoji}"
        return f"{_number(wording, secret)} · {card}\n{advice}"

    def emblem(self, context: RenderContext[Table], secret: Secret) -> Emblem | None:
        return EMBLEMS[secret.card] if context.view.rules.cards else None

    def in_full(self, context: RenderContext[Table], secret: Secret) -> Panel:
        wording = Wording(context)
        title, *advice = self.popup(context, secret).splitlines()
        lines: list[Line | str] = [Line(title, Style.TITLE), *advice]
        if wording.table.rules.cards and secret.card is not Card.VILLAGER:
            lines.append(Line(_rule(wording.tr, secret.card).replace("⚖️ ", ""), Style.ASIDE))
        return Panel.of(lines)

    def attempt(self, context: RenderContext[Table], move: Move) -> str:
        return context.tr("scrooge-attempt", move=name_move(Wording(context), move))


def _number(wording: Wording, secret: Secret) -> str:
    return wording.tr("scrooge-number", number=secret.number)


def _rule(tr: Translator, card: Card) -> str:
    return tr(f"scrooge-rule-{card_key(card)}")
