"""A refereed game whose first seat is a team, with a child who saves and counts.

Like `tour.py`, it yields the name of each state. The caller looks at it from any page.
"""

from collections.abc import Iterator

from tests.host.web import rooms
from tests.host.web.clients import NAMES, Phone
from tests.host.web.tour import LONG_NAME

LONG_TEAM = f"Zoé & {LONG_NAME}"
INCOMES = (388, 900, 20, 888.88, 100, 200)


class FamilyGame:
    def __init__(self, mc: Phone, child: Phone, seats: int, team: str = LONG_TEAM) -> None:
        self.mc, self.child, self.seats = mc, child, seats
        rooms.open_bank(mc, [team, "Tom & Lila", *NAMES[1 : seats - 1]], referee=True)
        rooms.let_in(child, mc, "Zoé")

    def states(self) -> Iterator[str]:
        mc, child = self.mc, self.child
        yield "families"
        self.press(mc, "family")
        yield "family"
        self.press(mc, "counts")
        for amount in INCOMES[: self.seats]:
            self.enter(mc, amount)
        self.press(child, "goal")
        yield "goals"
        self.press(child, "goal", 3)
        self.enter(child, 450)
        yield "saving"
        self.press(child, "buy")
        yield "presents"
        self.press(child, "buy", 2)
        self.enter(child, 135)
        yield "picking"
        self.press(child, "pick")
        self.press(child, "change")
        yield "change"
        self.enter(child, 55)
        yield "wrong-change"
        self.enter(child, 65)
        self.attack("mishap")
        self.enter(mc, 15)
        self.discard(self.seats - 2)
        yield "mishap"
        self.press(child, "joker")
        self.press(child, "joker")
        self.attack("penalty")
        self.discard(self.seats - 2)
        self.press(mc, "chance")
        self.enter(mc, 1000)
        yield "within-reach"
        self.discard(self.seats - 1)
        self.press(mc, "bills")
        self.press(mc, "pay")
        self.press(mc, "skip_count")
        self.press(mc, "MENU")
        self.press(mc, "END")
        self.press(mc, "ASK")
        yield "end"

    def press(self, phone: Phone, start: str, nth: int = 0) -> None:
        phone.press_code(start, nth)
        self._catch_up(phone)

    def enter(self, phone: Phone, amount: float) -> None:
        before = phone.board
        reply = phone.type(str(amount))
        assert reply["outcome"] == "done", reply
        phone.page.wait(lambda: phone.board != before)
        self._catch_up(phone)

    def attack(self, card: str) -> None:
        """On the first seat. With one opponent, nobody is asked whom."""
        for start in ["attack"] * (2 if self.seats > 2 else 1) + [card]:
            self.press(self.mc, start)

    def discard(self, turns: int) -> None:
        for _ in range(turns):
            self.press(self.mc, "discard")

    def _catch_up(self, leader: Phone) -> None:
        for phone in (self.mc, self.child):
            phone.page.reach(leader.page.frame["version"])
