"""Drives the application layer on a real database, with no adapter in between."""

import asyncio
import time
from dataclasses import replace
from itertools import count
from random import Random

from host.party.actions import Action, Command, Home, Person, Tap, Typed
from host.party.service import PartyService
from host.party.views import screens
from host.store.database import Database
from messages.catalogue import PRESENTERS

GROUP = Home("chat:group", shared=True)


class Evening:
    def __init__(self, url, clock_speed=1.0, beside=None):
        """`beside` makes it a second worker on another evening's event loop."""
        self.url, self.clock_speed = url, clock_speed
        self._runner = asyncio.Runner()
        self.run = beside.run if beside else self._runner.run
        self._ids = count(1)
        self.party_id = None
        self._start()

    def _start(self):
        self.database = Database(self.url)
        self.parties = PartyService(self.database, PRESENTERS, self.clock_speed, Random(1))
        self.run(self.database.open())
        self.run(self.parties.start())

    def _stop(self):
        self.run(self.parties.stop())
        self.run(self.database.close())

    def restart(self):
        self._stop()
        self._start()

    def close(self):
        self._stop()
        self._runner.close()

    def person(self, name, **details):
        number = next(self._ids)
        person = Person(f"chat:{number}", name, "en", channel=f"chat:{number}")
        return Participant(self, replace(person, **details))

    def people(self, *names):
        return [self.person(name) for name in names]

    @property
    def party(self):
        return self.run(self.parties.load(self.party_id))

    @property
    def labels(self):
        party = self.party
        return [party.label_of(seat) for seat in party.seats]

    @property
    def moves(self):
        return [move.name for move in self.party.timeline.moves()]

    @property
    def balances(self):
        """In euros, by name."""
        party = self.party
        return {party.label_of(seat): cents / 100 for seat, cents in party.view.balances.items()}

    def load(self, party_id):
        return self.run(self.parties.load(party_id))

    def play_until_up(self, mc, name):
        for _ in self.labels:
            party = self.party
            if party.label_of(party.view.waiting_for) == name:
                return
            mc.tap("Unwrap", "Next")
        raise AssertionError(f"{name} was never called")

    @property
    def board(self):
        return screens.board(self.party, None)

    def wait_until(self, condition):
        limit = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < limit, self.board.text
            self.run(asyncio.sleep(0.02))


class Participant:
    """Acts on the shared board, or through `.own` on a screen of their own."""

    def __init__(self, evening, person, shared=True):
        self.evening, self.person, self.shared = evening, person, shared

    @property
    def own(self):
        return Participant(self.evening, self.person, shared=False)

    @property
    def screen(self):
        return screens.board(self.evening.party, None if self.shared else self.person.id)

    @property
    def card(self):
        return screens.card(self.evening.party, self.person.id)

    def open(self, game, home=GROUP):
        evening = self.evening
        opened = evening.run(evening.parties.open(game, self.person, home, self.person.language))
        evening.party_id = opened.party_id or evening.party_id
        return opened.reply

    def action(self, request, receipt=None):
        return Action(self.evening.party_id, self.person, request, self.shared, receipt)

    def send(self, request, receipt=None):
        return self.evening.run(self.evening.parties.act(self.action(request, receipt)))

    def button(self, label, panel=None):
        offered = buttons(panel or self.screen)
        found = [b for b in offered if b.label == label] or [b for b in offered if label in b.label]
        assert found, (label, [button.label for button in offered])
        return Tap(found[0].code, self.evening.party.version)

    def tap(self, *labels, panel=None):
        return [self.send(self.button(label, panel)) for label in labels][-1]

    def type(self, text, **details):
        return self.send(Typed(text, **details))

    def answer(self, reply, label):
        """Tap a button of the question that came with this reply."""
        return self.tap(label, panel=reply.panel)

    @property
    def labels(self):
        return [button.label for button in buttons(self.screen)]

    def command(self, name, text=""):
        return self.send(Command(name, text))

    def menu(self, *labels):
        self.tap("⋯")
        return self.own.tap(*labels)


def buttons(panel):
    return [button for row in panel.rows for button in row]
