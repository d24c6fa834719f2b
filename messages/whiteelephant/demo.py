"""The players of the white elephant in `party-host demo`."""

from random import Random

from engine.scrooge import Act, Table, events
from messages.presenter_parts import DemoInput, DemoTable
from messages.scrooge.codes import code
from messages.scrooge.demo import ScroogeDemo


class WhiteElephantDemo(ScroogeDemo):
    def next_input(self, table: DemoTable[Table], rng: Random) -> DemoInput | None:
        """One friendly trade follows the end."""
        context = table.context
        if not context.view.over:
            return super().next_input(table, rng)
        if any(isinstance(event, events.FriendlyTrade) for event in context.history.events):
            return None
        return DemoInput(code(Act.TRADE, *rng.sample(context.view.seats, 2)))
