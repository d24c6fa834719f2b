"""Events as sentences. Which of its wordings an event gets depends on the count of moves alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.protocol import Event
from engine.scrooge import Card, events
from engine.timeline import History
from messages.scrooge.cast import Cast, card_key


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
                return News("🎁", cast.say("unwrapped", name=cast.name(seat), gift=cast.the(gift)))
            return News("🎁", cast.vary("unwrapped", gift, name=cast.name(seat)))
        case events.Taken():
            return _taking(cast, event, turn)
        case events.CardDeclared(seat, card):
            return News("🃏", cast.say("declared", name=cast.name(seat), card=cast.card(card)))
        case events.CardPlayed(seat, card, gift):
            the = cast.the(gift) if gift is not None else ""
            text = cast.say(f"played-{card_key(card)}", name=cast.name(seat), gift=the)
            return News("🧊" if card is Card.PRESENT else "🃏", text)
        case events.Blocked(seat, taker, gift):
            names = {"name": cast.name(seat), "taker": cast.name(taker)}
            return News("✋", cast.say("blocked", **names, gift=cast.the(gift)))
        case events.HandedOver(seat, gift):
            text = cast.vary("handed-over", turn, name=cast.name(seat), gift=cast.the(gift))
            return News("🤝", text)
        case events.Asked(seat, target):
            return News("🔔", cast.say("asked", name=cast.name(seat), target=cast.name(target)))
        case events.Traded(fred, seat):
            text = cast.vary("traded", turn, name=cast.name(seat), fred=cast.name(fred))
            return News("🤝", text)
        case events.Declined(seat, fred):
            text = cast.vary("declined", turn, name=cast.name(seat), fred=cast.name(fred))
            return News("🙅", text)
        case events.Kept(seat, gift):
            return News("🏁", cast.say("kept", name=cast.name(seat), gift=cast.the(gift)))
        case events.Stuck(seat, frozen):
            return News("🏁", cast.say("stuck-frozen" if frozen else "stuck", name=cast.name(seat)))
        case _:
            return _tell_hosting(cast, event)


def _taking(cast: Cast, event: events.Taken, turn: int) -> News:
    if event.given is not None:
        key = "swapped"
    else:
        key = ("stole", "stole-again", "stole-yet-again")[min(event.link, 3) - 1]
    text = cast.vary(
        key,
        turn + event.gift,
        name=cast.name(event.seat),
        victim=cast.name(event.former),
        gift=cast.theirs(event.gift, event.former),
        link=event.link,
    )
    if event.froze:
        nth = cast.say("nth-steal", count=event.steals)
        return News("🧊", f"{text} {cast.vary('froze', turn, nth=nth)}")
    return News("🦹" if event.given is None else "🔁", text)


def _tell_hosting(cast: Cast, event: Event) -> News | None:
    match event:
        case events.Joined(seat, returning):
            return News("👋", cast.say("returned" if returning else "joined", name=cast.name(seat)))
        case events.Left(seat, None):
            return News("👋", cast.say("left-wrapped", name=cast.name(seat)))
        case events.Left(seat, int(gift)):
            return News("👋", cast.say("left", name=cast.name(seat), gift=cast.the(gift)))
        case events.Reordered(seat, last):
            return News(
                "🔀", cast.say("plays-last" if last else "plays-next", name=cast.name(seat))
            )
        case events.Given(seat, former, gift, given):
            key = "given" if given is None else "exchanged"
            names = {"name": cast.name(seat), "former": cast.name(former)}
            return News("🔧", cast.say(key, **names, gift=cast.theirs(gift, former)))
        case events.Mended(seat, gift, steals, frozen):
            key = "mended-frozen" if frozen else "mended"
            return News("🔧", cast.say(key, gift=cast.theirs(gift, seat), count=steals))
        case events.FinalDropped():
            return News("⏩", cast.say("final-dropped"))
        case events.Stopped():
            return News("🏁", cast.say("stopped"))
        case events.CardsRevealed():
            return News("🃏", cast.say("cards-revealed"))
        case _:
            return None
