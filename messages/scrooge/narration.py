"""Events as sentences. Which of its wordings an event gets depends on the count of moves alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.protocol import Event
from engine.scrooge import Card, events
from engine.timeline import History
from messages.scrooge.wording import Wording, card_key

_LINKS = ("scrooge-stole", "scrooge-stole-again", "scrooge-stole-yet-again")


@dataclass(frozen=True, slots=True)
class News:
    icon: str
    text: str

    def __str__(self) -> str:
        return f"{self.icon} {self.text}"


def narrate(wording: Wording, entry: History) -> list[News]:
    """One move. The call of the next number is left to the prompt."""
    told = (_event_news(wording, event, entry) for event in entry.events)
    return [news for news in told if news is not None]


def without_icons(news: Sequence[News]) -> str:
    return " ".join(item.text for item in news)


def _event_news(wording: Wording, event: Event, entry: History) -> News | None:
    turn = entry.length
    match event:
        case events.Unwrapped(seat, gift):
            if wording.gift_name(gift):
                return News(
                    "🎁",
                    wording.tr(
                        "scrooge-unwrapped", name=wording.name(seat), gift=wording.the_gift(gift)
                    ),
                )
            return News("🎁", wording.tr.vary("scrooge-unwrapped", gift, name=wording.name(seat)))
        case events.Taken():
            return _taking(wording, event, turn)
        case events.CardDeclared(seat, card):
            return News(
                "🃏",
                wording.tr("scrooge-declared", name=wording.name(seat), card=wording.card(card)),
            )
        case events.CardPlayed(seat, card, gift):
            the = wording.the_gift(gift) if gift is not None else ""
            text = wording.tr(f"scrooge-played-{card_key(card)}", name=wording.name(seat), gift=the)
            return News("🧊" if card is Card.PRESENT else "🃏", text)
        case events.Blocked(seat, taker, gift):
            names = {"name": wording.name(seat), "taker": wording.name(taker)}
            return News("✋", wording.tr("scrooge-blocked", **names, gift=wording.the_gift(gift)))
        case events.HandedOver(seat, gift):
            text = wording.tr.vary(
                "scrooge-handed-over", turn, name=wording.name(seat), gift=wording.the_gift(gift)
            )
            return News("🤝", text)
        case events.Asked(seat, target):
            return News(
                "🔔",
                wording.tr("scrooge-asked", name=wording.name(seat), target=wording.name(target)),
            )
        case events.Traded(fred, seat):
            text = wording.tr.vary(
                "scrooge-traded", turn, name=wording.name(seat), fred=wording.name(fred)
            )
            return News("🤝", text)
        case events.Declined(seat, fred):
            text = wording.tr.vary(
                "scrooge-declined", turn, name=wording.name(seat), fred=wording.name(fred)
            )
            return News("🙅", text)
        case events.Kept(seat, gift):
            return News(
                "🏁",
                wording.tr("scrooge-kept", name=wording.name(seat), gift=wording.the_gift(gift)),
            )
        case events.OutOfSwaps():
            return News("🏁", wording.tr("scrooge-out-of-swaps"))
        case events.FriendlyTrade(seat, former):
            names = {"name": wording.name(seat), "other": wording.name(former)}
            return News("🤝", wording.tr.vary("scrooge-friendly-trade", turn, **names))
        case events.Stuck(seat, frozen):
            return News(
                "🏁",
                wording.tr(
                    "scrooge-stuck-frozen" if frozen else "scrooge-stuck", name=wording.name(seat)
                ),
            )
        case _:
            return _host_move_news(wording, event)


def _taking(wording: Wording, event: events.Taken, turn: int) -> News:
    in_chain = _LINKS[min(event.link, len(_LINKS)) - 1]
    key = in_chain if event.given is None else "scrooge-swapped"
    text = wording.tr.vary(
        key,
        turn + event.gift,
        name=wording.name(event.seat),
        victim=wording.name(event.former),
        gift=wording.holders_gift(event.gift, event.former),
        link=event.link,
    )
    if event.froze:
        nth = wording.tr("scrooge-nth-steal", count=event.steals)
        return News("🧊", f"{text} {wording.tr.vary('scrooge-froze', turn, nth=nth)}")
    return News("🦹" if event.given is None else "🔁", text)


def _host_move_news(wording: Wording, event: Event) -> News | None:
    match event:
        case events.PlayerJoined(seat, returning):
            return News(
                "👋",
                wording.tr(
                    "scrooge-returned" if returning else "scrooge-joined", name=wording.name(seat)
                ),
            )
        case events.PlayerLeft(seat, None):
            return News("👋", wording.tr("scrooge-left-wrapped", name=wording.name(seat)))
        case events.PlayerLeft(seat, int(gift)):
            return News(
                "👋",
                wording.tr("scrooge-left", name=wording.name(seat), gift=wording.the_gift(gift)),
            )
        case events.Reordered(seat, last):
            return News(
                "🔀",
                wording.tr(
                    "scrooge-plays-last" if last else "scrooge-plays-next", name=wording.name(seat)
                ),
            )
        case events.Given(seat, former, gift, given):
            key = "scrooge-given" if given is None else "scrooge-exchanged"
            names = {"name": wording.name(seat), "former": wording.name(former)}
            return News("🔧", wording.tr(key, **names, gift=wording.holders_gift(gift, former)))
        case events.Repaired(seat, gift, steals, frozen):
            key = "scrooge-mended-frozen" if frozen else "scrooge-mended"
            return News("🔧", wording.tr(key, gift=wording.holders_gift(gift, seat), count=steals))
        case events.FinalDropped():
            return News("⏩", wording.tr("scrooge-final-dropped"))
        case events.Stopped():
            return News("🏁", wording.tr("scrooge-stopped"))
        case events.CardsRevealed():
            return News("🃏", wording.tr("scrooge-cards-revealed"))
        case _:
            return None
