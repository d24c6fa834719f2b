"""The players of Scrooge in `party-host demo`."""

from collections.abc import Mapping
from random import Random

from engine.scrooge import Act, Card, Table, offered
from messages.presenter_parts import DemoInput, DemoPlayers, DemoTable
from messages.scrooge.codes import ScroogeCode, code
from messages.scrooge.notes import gift_name

_WEIGHTS: Mapping[str, int] = {Act.UNWRAP: 4, Act.STEAL: 5, Act.KEEP: 4, ScroogeCode.AIM: 1} | (
    dict.fromkeys((Act.DONE, Act.HAND_OVER, Act.ACCEPT, Act.DECLINE, Act.RESUME, Act.REVEAL), 1)
)
# Bob's choice is secret, so there would be nothing to watch.
_CARDS_PLAYED = frozenset(Card) - {Card.BOB, Card.FRED}


class ScroogeDemo(DemoPlayers[Table]):
    def next_input(self, table: DemoTable[Table], rng: Random) -> DemoInput | None:
        context, newest = table.context, len(table.context.view.gifts) - 1
        if context.view.revealed:
            return None
        if newest >= 0 and not gift_name(context.notes, newest):
            return DemoInput(text=context.tr("scrooge-demo-gifts").splitlines()[newest])
        card = None if context.view.declared else _card_to_play(table, rng)
        return DemoInput(card or _button_to_tap(table, rng))


def _card_to_play(table: DemoTable[Table], rng: Random) -> str | None:
    view = table.context.view
    for seat in view.seats:
        card = table.secret_of(seat).card
        is_time = any(move.name == card for move in offered(view, seat))
        if card in _CARDS_PLAYED and is_time and rng.random() < 0.5:
            return code(ScroogeCode.CARD, seat)
    return None


def _button_to_tap(table: DemoTable[Table], rng: Random) -> str:
    buttons: dict[str, list[str]] = {}
    for row in table.board.rows:
        for button in row:
            buttons.setdefault(button.code.partition(":")[0], []).append(button.code)
    up = table.context.view.waiting_for
    if up is not None and table.secret_of(up).card in (Card.GENTLEMAN, Card.MARTHA):
        buttons.pop(Act.STEAL, None)
    kinds = [kind for kind in buttons if kind in _WEIGHTS]
    (kind,) = rng.choices(kinds, [_WEIGHTS[kind] for kind in kinds])
    return rng.choice(buttons[kind])
