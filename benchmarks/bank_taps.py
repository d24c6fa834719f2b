"""Taps for one whole scripted game of Eurofamily: with a new box, then again with a known one.

One parent runs three seats on one phone, and always takes the shortest way that the board offers.
An amount that has no button is typed, and counted apart. The amounts are made up.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.beside import running_earlier
from benchmarks.rig import PlayedGroup, drive, read_options, report, running
from tests.support.chats import Wanted, find_button
from tests.support.process import Bot

SEATS = ("Zoe", "Tom", "Lila")
MEMBERS = ("Father", "Mother", "Son", "Daughter", "Grandma")
FACES = "👨👩👦👧👵"
INCOMES = (100, 150, 200)
MISHAPS = {1: 15, 3: 25}
"""By the member that they land on."""
CLEARLY_FEWER = 0.85


@dataclass(frozen=True, slots=True)
class Turn:
    seat: str
    kind: str
    euros: int
    member: int = 0
    target: str = ""


@dataclass(slots=True)
class Effort:
    taps: int = 0
    typed: int = 0

    def __str__(self) -> str:
        return f"{self.taps} taps, {self.typed} typed"


def script() -> Iterator[Turn]:
    """Each seat earns and buys five times, and twice plays a mishap and pays one. Zoe wins."""
    for member in range(1, 6):
        for place, seat in enumerate(SEATS):
            yield Turn(seat, "income", INCOMES[(member + place) % len(INCOMES)])
        for place, seat in enumerate(SEATS if member < 5 else SEATS[:1]):
            yield Turn(seat, "buy", 30 + 10 * member + 3 * place, member)
        if member in MISHAPS:
            for seat, target in zip(SEATS, SEATS[1:] + SEATS[:1], strict=True):
                yield Turn(seat, "mishap", MISHAPS[member], member, target)
            yield from (Turn(seat, "pay", MISHAPS[member], member) for seat in SEATS)


class Parent:
    def __init__(self, bot: Bot, refereed: bool) -> None:
        self._group, self._refereed = PlayedGroup(bot.telegram), refereed
        self._effort = Effort()

    async def play_twice(self) -> tuple[Effort, Effort]:
        await self._group.command("/eurofamily")
        if self._refereed:
            await self._group.tap("Referee")
        await self._group.type(", ".join(SEATS))
        first = await self._play()
        await self._group.tap("Rematch")
        await self._group.offering(f"+{INCOMES[0]}")
        return first, await self._play()

    async def _play(self) -> Effort:
        self._effort = Effort()
        for turn in script():
            await self._record(turn)
        if not self._refereed:
            await self._tap("No: I win!")
        await self._group.offering("Rematch")
        assert "Well done, Zoe" in self._group.board.text
        return self._effort

    async def _record(self, turn: Turn) -> None:
        price = re.compile(f"^€{turn.euros}$")
        if turn.kind == "income":
            await self._give_amount(f"+{turn.euros}", turn.euros)
        elif turn.kind == "pay":
            await self._tap("Pay a bill")
            await self._give_amount(re.compile(f"€{turn.euros}$"), turn.euros)
        elif turn.kind == "buy":
            known = re.compile(f"^{FACES[turn.member - 1]}.* €{turn.euros}$")
            if not await self._try(known):
                await self._tap("Buy")
                if not await self._try(known):
                    await self._try(self._member_button("🎁", turn.member))
                    await self._give_amount(price, turn.euros)
        elif self._refereed:
            await self._tap("Mishap")
            await self._tap(turn.target)
            if not await self._try(f"⚡ {MEMBERS[turn.member - 1]} · €{turn.euros}"):
                await self._tap(self._member_button("⚡", turn.member))
                await self._give_amount(price, turn.euros)

    @staticmethod
    def _member_button(symbol: str, member: int) -> Wanted:
        """Release 0.1.0 numbers the members."""
        return re.compile(f"^{symbol} ({MEMBERS[member - 1]}|(On gift )?{member})$")

    async def _give_amount(self, label: Wanted, euros: int) -> None:
        if not await self._try(label):
            await self._group.type(str(euros))
            self._effort.typed += 1

    async def _try(self, label: Wanted) -> bool:
        is_offered = find_button(self._group.board, label) is not None
        if is_offered:
            await self._tap(label)
        return is_offered

    async def _tap(self, label: Wanted) -> None:
        await self._group.tap(label)
        self._effort.taps += 1


def measure(bot: Bot, refereed: bool) -> tuple[Effort, Effort]:
    return drive(bot, Parent(bot, refereed).play_twice())


def main() -> int:
    options = read_options(__doc__, beside=True)
    met = []
    with running() as bot, running_earlier(options.beside) as earlier_bot:
        for refereed, mode in ((False, "Till"), (True, "Referee")):
            ours = measure(bot, refereed)
            earlier = measure(earlier_bot, refereed) if earlier_bot else None
            for at, (game, most) in enumerate((("new box", 1), ("known box", CLEARLY_FEWER))):
                report(f"{mode}, {game}", str(ours[at]))
                if earlier:
                    now, then = (each[at].taps + each[at].typed for each in (ours, earlier))
                    report(f"  the same with {options.beside}", str(earlier[at]))
                    figure = f"{now} / {then} = {now / then:.2f}"
                    met.append(report("  ratio", figure, f"at most {most}", now <= most * then))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
