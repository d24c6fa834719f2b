"""The demo's make-believe guests. Each function gives the host's next tap or words, or None."""

from collections.abc import Callable, Mapping
from random import Random

from engine.bank import GIFTS, Kind
from engine.scrooge import Act, Card, Secret, Table, offered
from engine.till import WIN
from host.party import screens
from host.party.actions import Request, Tap, Typed
from host.party.party import Party
from host.party.room import Phase
from messages.common import Common
from messages.eurofamily.drafts import Draft
from messages.scrooge.codes import Code, code
from messages.scrooge.notes import gift_name
from messages.words import words_in

Guests = Callable[[Party, Random], Request | None]

_APPETITE: Mapping[str, int] = {Act.UNWRAP: 4, Act.STEAL: 5, Act.KEEP: 4, Code.AIM: 1} | (
    dict.fromkeys((Act.DONE, Act.HAND_OVER, Act.ACCEPT, Act.DECLINE, Act.RESUME, Act.REVEAL), 1)
)
# Bob's choice is secret, so there would be nothing to watch.
_WORTH_WATCHING = frozenset(Card) - {Card.BOB, Card.FRED}

# Made up for the show: the real amounts are on the box's cards.
_INCOMES = (10_000, 15_000, 20_000, 25_000)
_PRICES = (4_000, 6_000, 8_000, 12_000)
_BILL = 1_500


def play_scrooge(party: Party, chance: Random) -> Request | None:
    words = words_in(party.language)
    if party.phase is Phase.LOBBY:
        return Tap("deal", party.version) if party.seats else Typed(words("cli-demo-scrooge-names"))
    if party.phase is Phase.DEALT:
        return Tap(Common.START, party.version)
    table: Table = party.view
    if table.revealed:
        return None
    if table.gifts and not gift_name(party.room.notes, len(table.gifts) - 1):
        return Typed(words("cli-demo-gifts").splitlines()[len(table.gifts) - 1])
    card = None if table.declared else _card_to_play(party, chance)
    return Tap(card or _button_to_tap(party, chance), party.version)


def _card_to_play(party: Party, chance: Random) -> str | None:
    for seat in party.seats:
        card = _card_of(party, seat)
        is_time = any(move.name == card for move in offered(party.view, seat))
        if card in _WORTH_WATCHING and is_time and chance.random() < 0.5:
            return code(Code.CARD, seat)
    return None


def _button_to_tap(party: Party, chance: Random) -> str:
    buttons: dict[str, list[str]] = {}
    for row in screens.board(party, None).rows:
        for button in row:
            buttons.setdefault(button.code.partition(":")[0], []).append(button.code)
    up = party.view.waiting_for
    if up is not None and _card_of(party, up) in (Card.GENTLEMAN, Card.MARTHA):
        buttons.pop(Act.STEAL, None)
    kinds = [kind for kind in buttons if kind in _APPETITE]
    (kind,) = chance.choices(kinds, [_APPETITE[kind] for kind in kinds])
    return chance.choice(buttons[kind])


def _card_of(party: Party, seat: str) -> Card:
    """Each guest looks at their own card, as they would on their phone."""
    secret = party.timeline and party.timeline.private_view(seat)
    assert isinstance(secret, Secret)
    return secret.card


def play_eurofamily(party: Party, chance: Random) -> Request | None:
    if party.phase is Phase.LOBBY:
        return Typed(words_in(party.language)("cli-demo-eurofamily-names"))
    if party.over:
        return None
    books, price = party.view, chance.choice(_PRICES)
    seat = books.marker
    if winner := next((each for each in books.seats if books.gift_count(each) == GIFTS), None):
        draft = Draft(WIN, winner)
    elif books.balances[seat] < price:
        draft = Draft(Kind.INCOME, seat, cents=chance.choice(_INCOMES))
    elif chance.random() < 0.15:
        draft = Draft(Kind.PAY, seat, cents=_BILL)
    else:
        draft = Draft(Kind.BUY, seat, cents=price)
    return Tap(draft.code, party.version)


GUESTS: Mapping[str, Guests] = {"scrooge": play_scrooge, "eurofamily": play_eurofamily}
