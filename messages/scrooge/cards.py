"""The rules page, and what a player reads about their own number and card."""

from engine.scrooge import Card, Secret
from messages.panel import Line, Panel, Style
from messages.scrooge.cast import Cast, card_key, card_name
from messages.words import Words


def rules(words: Words) -> list[Panel]:
    game: list[Line | str] = [
        Line(words("scrooge-full-title"), Style.TITLE),
        *words("scrooge-rules").splitlines(),
    ]
    cards: list[Line | str] = [
        Line(words("scrooge-rules-cards-title"), Style.TITLE),
        *words("scrooge-rules-cards").splitlines(),
        *(f"🃏 {card_name(words, card)} · {_rule(words, card)}" for card in Card),
    ]
    legend = Line(words("scrooge-rules-legend"), Style.ASIDE)
    return [Panel.of([*lines, legend]) for lines in (game, cards)]


def secret(cast: Cast, own: Secret) -> str:
    if not cast.table.rules.cards:
        return f"{_number(cast, own)} · {cast.words('scrooge-secret-no-cards')}"
    kind = "spent" if own.spent else "simple" if own.simple else card_key(own.card)
    advice = cast.words(f"scrooge-secret-{kind}")
    return f"{_number(cast, own)} · {cast.card(own.card)}\n{advice}"


def secret_in_full(cast: Cast, own: Secret) -> Panel:
    title, *advice = secret(cast, own).splitlines()
    lines: list[Line | str] = [Line(title, Style.TITLE), *advice]
    if cast.table.rules.cards and own.card is not Card.VILLAGER:
        lines.append(Line(_rule(cast.words, own.card).replace("⚖️ ", ""), Style.ASIDE))
    return Panel.of(lines)


def _number(cast: Cast, own: Secret) -> str:
    return cast.words("scrooge-number", number=own.number)


def _rule(words: Words, card: Card) -> str:
    return words(f"scrooge-rule-{card_key(card)}")
