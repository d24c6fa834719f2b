"""Events as sentences. Which of its wordings an event gets depends on the count of moves alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.protocol import Event
from engine.scrooge import Card, events
from engine.timeline import History
from messages.scrooge.cast import Cast, card_key

_LINKS = ("scrooge-stole", "scrooge-stole-again", "scrooge-stole-yet-again")


@dataclass(frozen=True, slots=True)
class News:
    icon: str
    text: str

    def __str__(self) -> str:
        return f"{self.icon} {self.text}"


def narrate(cast: Cast, entry: History) -> list[News]:
    """One move. The call of the next number is left to the prompt."""
    told = (_tell(cast, event, entry) for event in entry.events)
    return [news for news in told if news is not None]


def plainly(news: Sequence[News]) -> str:
    return " ".join(item.text for item in news)


def _tell(cast: Cast, event: Event, entry: History) -> News | None:
    turn = entry.length
    match event:
        case events.Unwrapped(seat, gift):
            if cast.bare(gift):
                return News(
                    "🎁", cast.words("scrooge-unwrapped", name=cast.name(seat), gift=cast.the(gift))
                )
            return News("🎁", cast.words.vary("scrooge-unwrapped", gift, name=cast.name(seat)))
        case events.Taken():
            return _taking(cast, event, turn)
        case events.CardDeclared(seat, card):
            return News(
                "🃏", cast.words("scrooge-declared", name=cast.name(seat), card=cast.card(card))
            )
        case events.CardPlayed(seat, card, gift):
            the = cast.the(gift) if gift is not None else ""
            text = cast.words(f"scrooge-played-{card_key(card)}", name=cast.name(seat), gift=the)
            return News("🧊" if card is Card.PRESENT else "🃏", text)
        case events.Blocked(seat, taker, gift):
            names = {"name": cast.name(seat), "taker": cast.name(taker)}
            return News("✋", cast.words("scrooge-blocked", **names, gift=cast.the(gift)))
        case events.HandedOver(seat, gift):
            text = cast.words.vary(
                "scrooge-handed-over", turn, name=cast.name(seat), gift=cast.the(gift)
            )
            return News("🤝", text)
        case events.Asked(seat, target):
            return News(
                "🔔", cast.words("scrooge-asked", name=cast.name(seat), target=cast.name(target))
            )
        case events.Traded(fred, seat):
            text = cast.words.vary(
                "scrooge-traded", turn, name=cast.name(seat), fred=cast.name(fred)
            )
            return News("🤝", text)
        case events.Declined(seat, fred):
            text = cast.words.vary(
                "scrooge-declined", turn, name=cast.name(seat), fred=cast.name(fred)
            )
            return News("🙅", text)
        case events.Kept(seat, gift):
            return News("🏁", cast.words("scrooge-kept", name=cast.name(seat), gift=cast.the(gift)))
        case events.Stuck(seat, frozen):
            return News(
                "🏁",
                cast.words(
                    "scrooge-stuck-frozen" if frozen else "scrooge-stuck", name=cast.name(seat)
                ),
            )
        case _:
            return _tell_hosting(cast, event)


def _taking(cast: Cast, event: events.Taken, turn: int) -> News:
    in_chain = _LINKS[min(event.link, len(_LINKS)) - 1]
    key = in_chain if event.given is None else "scrooge-swapped"
    text = cast.words.vary(
        key,
        turn + event.gift,
        name=cast.name(event.seat),
        victim=cast.name(event.former),
        gift=cast.theirs(event.gift, event.former),
        link=event.link,
    )
    if event.froze:
        nth = cast.words("scrooge-nth-steal", count=event.steals)
        return News("🧊", f"{text} {cast.words.vary('scrooge-froze', turn, nth=nth)}")
    return News("🦹" if event.given is None else "🔁", text)


def _tell_hosting(cast: Cast, event: Event) -> News | None:
    match event:
        case events.Joined(seat, returning):
            return News(
                "👋",
                cast.words(
                    "scrooge-returned" if returning else "scrooge-joined", name=cast.name(seat)
                ),
            )
        case events.Left(seat, None):
            return News("👋", cast.words("scrooge-left-wrapped", name=cast.name(seat)))
        case events.Left(seat, int(gift)):
            return News("👋", cast.words("scrooge-left", name=cast.name(seat), gift=cast.the(gift)))
        case events.Reordered(seat, last):
            return News(
                "🔀",
                cast.words(
                    "scrooge-plays-last" if last else "scrooge-plays-next", name=cast.name(seat)
                ),
            )
        case events.Given(seat, former, gift, given):
            key = "scrooge-given" if given is None else "scrooge-exchanged"
            names = {"name": cast.name(seat), "former": cast.name(former)}
            return News("🔧", cast.words(key, **names, gift=cast.theirs(gift, former)))
        case events.Mended(seat, gift, steals, frozen):
            key = "scrooge-mended-frozen" if frozen else "scrooge-mended"
            return News("🔧", cast.words(key, gift=cast.theirs(gift, seat), count=steals))
        case events.FinalDropped():
            return News("⏩", cast.words("scrooge-final-dropped"))
        case events.Stopped():
            return News("🏁", cast.words("scrooge-stopped"))
        case events.CardsRevealed():
            return News("🃏", cast.words("scrooge-cards-revealed"))
        case _:
            return None
