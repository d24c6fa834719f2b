"""The rules page, and what a player reads about their own number and card."""

from engine.scrooge import Card, Secret
from messages.scrooge.wording import Wording, card_key, card_name
from messages.translator import Translator
from messages.ui.panel import Line, Panel, Style


def rules(tr: Translator) -> list[Panel]:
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


def secret(wording: Wording, own: Secret) -> str:
    if not wording.table.rules.cards:
        return f"{_number(wording, own)} · {wording.tr('scrooge-secret-no-cards')}"
    kind = "spent" if own.spent else "simple" if own.simple else card_key(own.card)
    advice = wording.tr(f"scrooge-secret-{kind}")
    return f"{_number(wording, own)} · {wording.card(own.card)}\n{advice}"


def secret_in_full(wording: Wording, own: Secret) -> Panel:
    title, *advice = secret(wording, own).splitlines()
    lines: list[Line | str] = [Line(title, Style.TITLE), *advice]
    if wording.table.rules.cards and own.card is not Card.VILLAGER:
        lines.append(Line(_rule(wording.tr, own.card).replace("⚖️ ", ""), Style.ASIDE))
    return Panel.of(lines)


def _number(wording: Wording, own: Secret) -> str:
    return wording.tr("scrooge-number", number=own.number)


def _rule(tr: Translator, card: Card) -> str:
    return tr(f"scrooge-rule-{card_key(card)}")
