"""The players of Eurofamily in `party-host demo`, at the till."""

from random import Random
from typing import Any

from engine.bank import GIFTS, Books, Kind
from engine.protocol import Game
from engine.till import WIN
from messages.eurofamily.codes import BankCode
from messages.presenter_parts import DemoInput, DemoPlayers, DemoTable
from messages.translator import Translator

# Made up: the real amounts are on the box's cards.
_INCOMES = (10_000, 15_000, 20_000, 25_000)
_PRICES = (4_000, 6_000, 8_000, 12_000)
_BILL = 1_500


class BankDemo(DemoPlayers[Books]):
    def names(self, tr: Translator, game: Game[Any, Any]) -> list[str]:
        return tr("euro-demo-names").split(", ")

    def next_input(self, table: DemoTable[Books], rng: Random) -> DemoInput | None:
        books = table.context.view
        if books.over:
            return None
        seat, price = books.marker, rng.choice(_PRICES)
        if winner := next((each for each in books.seats if books.gift_count(each) == GIFTS), None):
            choice = BankCode(WIN, winner)
        elif books.balances[seat] < price:
            choice = BankCode(Kind.INCOME, seat, cents=rng.choice(_INCOMES))
        elif rng.random() < 0.15:
            choice = BankCode(Kind.PAY, seat, cents=_BILL)
        else:
            choice = BankCode(Kind.BUY, seat, cents=price)
        return DemoInput(choice.code)
