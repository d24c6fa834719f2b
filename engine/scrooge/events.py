"""What the whole room learns from a move. A `gift` is an index into `Table.gifts`."""

from dataclasses import dataclass

from engine.protocol import Seat
from engine.scrooge.cards import Card


@dataclass(frozen=True, slots=True)
class Called:
    seat: Seat
    number: int


@dataclass(frozen=True, slots=True)
class Unwrapped:
    seat: Seat
    gift: int


@dataclass(frozen=True, slots=True)
class Shown:
    seat: Seat
    gift: int


@dataclass(frozen=True, slots=True)
class Moved:
    """What every move of a gift has in common: `seat` gets `gift` from `former`."""

    seat: Seat
    former: Seat
    gift: int
    given: int | None
    """The gift that `former` gets in exchange."""


@dataclass(frozen=True, slots=True)
class Taken(Moved):
    """A steal or a swap: anything that counts as one steal of the gift."""

    steals: int
    froze: bool
    link: int
    """Its place in the round's chain, from 1. A card swap is in no chain, and has 0."""


@dataclass(frozen=True, slots=True)
class CardDeclared:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class CardPlayed:
    """Comes before the card's effects. Fred's comes once, with his first question."""

    seat: Seat
    card: Card
    gift: int | None = None
    """The gift that Marley or Present was played on."""


@dataclass(frozen=True, slots=True)
class Blocked(Moved):
    """Scrooge takes his gift back."""


@dataclass(frozen=True, slots=True)
class HandedOver:
    seat: Seat
    gift: int


@dataclass(frozen=True, slots=True)
class Asked:
    seat: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class Traded(Moved):
    """Fred gets the gift that he asked for."""


@dataclass(frozen=True, slots=True)
class Declined:
    seat: Seat
    fred: Seat


@dataclass(frozen=True, slots=True)
class Resumed:
    pass


@dataclass(frozen=True, slots=True)
class FinalOpened:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Kept:
    seat: Seat
    gift: int


@dataclass(frozen=True, slots=True)
class Stuck:
    """The final round ends, because this player cannot swap."""

    seat: Seat
    frozen: bool


@dataclass(frozen=True, slots=True)
class OutOfSwaps:
    """The final round ends, because it has had all the swaps that the house rules allow."""

    swaps: int


@dataclass(frozen=True, slots=True)
class FriendlyTrade(Moved):
    """After the end. `given` is None if `seat` had only a wrapped gift to give."""


@dataclass(frozen=True, slots=True)
class PlayerJoined:
    seat: Seat
    returning: bool


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    seat: Seat
    gift: int | None


@dataclass(frozen=True, slots=True)
class Reordered:
    seat: Seat
    last: bool
    """To the end of the order, or else to its front."""


@dataclass(frozen=True, slots=True)
class Given(Moved):
    """A repair."""


@dataclass(frozen=True, slots=True)
class Repaired:
    """A repair of a count or a freeze."""

    seat: Seat
    gift: int
    steals: int
    frozen: bool


@dataclass(frozen=True, slots=True)
class FinalDropped:
    pass


@dataclass(frozen=True, slots=True)
class Stopped:
    pass


@dataclass(frozen=True, slots=True)
class CardsRevealed:
    cards: tuple[tuple[Seat, Card], ...]
