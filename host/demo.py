"""The demo's make-believe guests. Each function gives the host's next tap or words, or None."""

from collections.abc import Callable, Mapping
from random import Random

from engine.bank import GIFTS, Kind
from engine.scrooge import Act, Card, Secret, Table, offered
from engine.till import WIN
from host.party.actions import Request, Tap, Typed
from host.party.party import Party
from host.party.state import Phase
from host.party.views import screens
from messages.eurofamily.codes import BankCode
from messages.scrooge.codes import ScroogeCode, code
from messages.scrooge.notes import gift_name
from messages.translator import translator_for
from messages.ui.buttons import CommonCode

Guests = Callable[[Party, Random], Request | None]

_APPETITE: Mapping[str, int] = {Act.UNWRAP: 4, Act.STEAL: 5, Act.KEEP: 4, ScroogeCode.AIM: 1} | (
    dict.fromkeys((Act.DONE, Act.HAND_OVER, Act.ACCEPT, Act.DECLINE, Act.RESUME, Act.REVEAL), 1)
)
# Bob's choice is secret, so there would be nothing to watch.
_WORTH_WATCHING = frozenset(Card) - {Card.BOB, Card.FRED}

# Made up for the show: the real amounts are on the box's cards.
_INCOMES = (10_000, 15_000, 20_000, 25_000)
_PRICES = (4_000, 6_000, 8_000, 12_000)
_BILL = 1_500


def play_scrooge(party: Party, rng: Random) -> Request | None:
    tr = translator_for(party.language)
    if party.phase is Phase.LOBBY:
        return Tap("deal", party.version) if party.seats else Typed(tr("cli-demo-scrooge-names"))
    if party.phase is Phase.DEALT:
        return Tap(CommonCode.START, party.version)
    table: Table = party.view
    if table.revealed:
        return None
    if table.gifts and not gift_name(party.state.notes, len(table.gifts) - 1):
        return Typed(tr("cli-demo-gifts").splitlines()[len(table.gifts) - 1])
    card = None if table.declared else _card_to_play(party, rng)
    return Tap(card or _button_to_tap(party, rng), party.version)


def _card_to_play(party: Party, rng: Random) -> str | None:
    for seat in party.seats:
        card = _card_of(party, seat)
        is_time = any(move.name == card for move in offered(party.view, seat))
        if card in _WORTH_WATCHING and is_time and rng.random() < 0.5:
            return code(ScroogeCode.CARD, seat)
    return None


def _button_to_tap(party: Party, rng: Random) -> str:
    buttons: dict[str, list[str]] = {}
    for row in screens.board(party, None).rows:
        for button in row:
            buttons.setdefault(button.code.partition(":")[0], []).append(button.code)
    up = party.view.waiting_for
    if up is not None and _card_of(party, up) in (Card.GENTLEMAN, Card.MARTHA):
        buttons.pop(Act.STEAL, None)
    kinds = [kind for kind in buttons if kind in _APPETITE]
    (kind,) = rng.choices(kinds, [_APPETITE[kind] for kind in kinds])
    return rng.choice(buttons[kind])


def _card_of(party: Party, seat: str) -> Card:
    """Each guest looks at their own card, as they would on their phone."""
    secret = party.timeline and party.timeline.private_view(seat)
    assert isinstance(secret, Secret)
    return secret.card


def play_eurofamily(party: Party, rng: Random) -> Request | None:
    if party.phase is Phase.LOBBY:
        return Typed(translator_for(party.language)("cli-demo-eurofamily-names"))
    if party.over:
        return None
    books, price = party.view, rng.choice(_PRICES)
    seat = books.marker
    if winner := next((each for each in books.seats if books.gift_count(each) == GIFTS), None):
        draft = BankCode(WIN, winner)
    elif books.balances[seat] < price:
        draft = BankCode(Kind.INCOME, seat, cents=rng.choice(_INCOMES))
    elif rng.random() < 0.15:
        draft = BankCode(Kind.PAY, seat, cents=_BILL)
    else:
        draft = BankCode(Kind.BUY, seat, cents=price)
    return Tap(draft.code, party.version)


GUESTS: Mapping[str, Guests] = {"scrooge": play_scrooge, "eurofamily": play_eurofamily}
