"""The room's big screen, and what it says aloud."""

import unicodedata

from engine.protocol import Event
from engine.scrooge import Card, Gift, events
from messages.scrooge.emblems import EMBLEMS, emblem_just_played
from messages.scrooge.honours import honours
from messages.scrooge.narration import narrate, without_icons
from messages.scrooge.notes import known_cards
from messages.scrooge.screens.prompts import progress, prompt, who_is_next
from messages.scrooge.wording import Wording, short_card_name
from messages.ui.tv import Cue, Holding, Look, Tile, TvView

_NEWS_ITEMS = 3


def tv_view(wording: Wording) -> TvView:
    table, history, asked = wording.table, wording.context.history, prompt(wording)
    known = known_cards(wording.context.notes, table)
    tiles = (
        Tile(
            wording.name(seat),
            _holding(wording, table.held[seat]) if seat in table.held else None,
            short_card_name(wording.tr, known[seat]) if seat in known else "",
            seat == table.waiting_for,
            emblem=EMBLEMS[known[seat]] if seat in known else None,
        )
        for seat in table.seats
    )
    told = [without_icons(narrate(wording, entry)) for entry in history.latest(2 * _NEWS_ITEMS)]
    news = list(honours(wording)) if table.over else [text for text in told if text][-_NEWS_ITEMS:]
    # The end is announced once, and not again with each trade.
    traded = any(isinstance(event, events.FriendlyTrade) for event in history.events)
    news += told[-1:] if traded else []
    has_just_ended = table.over and not (table.revealed or traded)
    speech = " ".join([*told[-1:], asked.speech if has_just_ended or not table.over else ""])
    return TvView(
        wording.tr("scrooge-full-title"),
        asked.headline,
        " ".join(filter(None, (asked.detail, who_is_next(wording)))),
        progress(wording),
        tuple(tiles),
        tuple(news),
        _without_emoji(speech),
        Cue.FINISH if has_just_ended else _cue(history.events),
        emblem=emblem_just_played(history.events),
    )


def _holding(wording: Wording, gift: Gift) -> Holding:
    name = wording.gift_caption(gift.index)
    states = {"frozen": gift.frozen, "safe": gift.safe and not gift.frozen, "marley": gift.marley}
    # The recap does not point out which gifts nobody stole.
    is_counted = gift.steals or not wording.table.over
    facts = [name, *([wording.tr("scrooge-steals", count=gift.steals)] if is_counted else [])]
    facts += (wording.tr(f"scrooge-is-{state}") for state, holds in states.items() if holds)
    limit = 0 if gift.marley or wording.table.over else wording.table.rules.steals_to_freeze or 0
    return Holding(
        str(gift.index),
        f"⛓ {name}" if gift.marley else name,
        filled=gift.steals,
        slots=max(limit, gift.steals),
        look=Look.ICE if gift.frozen else Look.SHIELD if gift.safe else Look.RIBBON,
        description=", ".join(facts),
    )


def _cue(happened: tuple[Event, ...]) -> Cue | None:
    """The first event decides, so that a card sounds like a card whatever it then does."""
    for event in happened:
        match event:
            case events.Taken(froze=True) | events.CardPlayed(card=Card.PRESENT):
                return Cue.FREEZE
            case events.CardDeclared() | events.CardPlayed() | events.CardsRevealed():
                return Cue.CARD
            case events.Taken() | events.Traded() | events.FriendlyTrade():
                return Cue.STEAL
            case events.Unwrapped():
                return Cue.OPEN
    return None


def _without_emoji(text: str) -> str:
    """A voice would read out the emoji in a name."""
    kept = (c for c in text if unicodedata.category(c) not in ("So", "Sk", "Cf") and c != "\ufe0f")
    return " ".join(filter(None, "".join(kept).split(" ")))
