"""A game at the bank, played in whole euros."""

from engine.eurofamily import EUROFAMILY
from engine.protocol import Move, Refused, Setup
from engine.till import TILL
from engine.timeline import Timeline

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay")


def move(by, name, euros=None, *, on=None, **details):
    if euros is not None:
        details["cents"] = round(euros * 100)
    return Move(name, by, on, details)


class BankTable:
    def __init__(self, game, players, **rules):
        self.timeline = Timeline.start(game, Setup(NAMES[:players], rules))

    @property
    def view(self):
        return self.timeline.public_view()

    @property
    def euros(self):
        return {seat: cents / 100 for seat, cents in self.view.balances.items()}

    def play(self, *arguments, **details):
        """Returns the entry's number."""
        outcome = self.timeline.play(move(*arguments, **details))
        assert not isinstance(outcome, Refused), outcome
        self.timeline = outcome
        return len(outcome)

    def refusal(self, *arguments, **details):
        outcome = self.timeline.play(move(*arguments, **details))
        return outcome.reason if isinstance(outcome, Refused) else None

    def wait_for(self, seat):
        for _ in range(2 * len(NAMES)):
            if self.view.waiting_for == seat:
                return
            self.play(self.view.waiting_for, "discard")
        raise AssertionError(f"the turn never reaches {seat}")

    def turn(self, seat, *arguments, **details):
        """The others discard until it is this seat's turn."""
        self.wait_for(seat)
        return self.play(seat, *arguments, **details)

    def refusal_in_turn(self, seat, *arguments, **details):
        self.wait_for(seat)
        return self.refusal(seat, *arguments, **details)

    def give_gifts(self, seat, *members):
        for member in members:
            self.turn(seat, "income", 10)
            self.turn(seat, "buy", 10, member=member)


def till(players=2):
    return BankTable(TILL, players)


def referee(players=2, **rules):
    return BankTable(EUROFAMILY, players, **rules)
