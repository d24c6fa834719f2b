"""Two games that differ only in what is hidden must send the same bytes to every other page."""

import json
import re
from contextlib import ExitStack
from random import Random

import pytest

from engine.scrooge.cards import ACTION_CARDS, Card
from tests.host.web import rooms
from tests.host.web.clients import NAMES
from tests.support.stored import Stored

SEATS = [f"s{number}" for number in range(1, 9)]
WATCHERS, PEEKER = SEATS[1:3], SEATS[3]
ROUNDS = 6
# These two cannot always steal, and a try in their name is announced.
BANNED = (Card.GENTLEMAN, Card.MARTHA)


def twin_deals(rng):
    """Alike in the watchers' own cards, in the rounds played, and in Fred, who shows himself."""
    order = rng.sample(SEATS, len(SEATS))
    hand = rng.sample(list(ACTION_CARDS), len(SEATS))
    cards = dict(zip(SEATS, hand, strict=True))
    hidden = [seat for seat in SEATS if seat not in WATCHERS and cards[seat] is not Card.FRED]
    undealt = [card for card in ACTION_CARDS if card not in hand and card is not Card.FRED]
    pool = [*(cards[seat] for seat in hidden), *undealt, Card.VILLAGER]
    others = cards
    while any(others[seat] == cards[seat] for seat in hidden):
        others = cards | dict(zip(hidden, rng.sample(pool, len(hidden)), strict=True))
    numbers = {seat: number for number, seat in enumerate(SEATS, 1)}
    return (
        {"order": order, "cards": cards, "numbers": numbers},
        {"order": order[:ROUNDS] + order[: ROUNDS - 1 : -1], "cards": others, "numbers": numbers},
    )


class Twin:
    def __init__(self, server, phone, stack, deal):
        self.mc = mc = phone().host("scrooge")
        rooms.list_names(mc, NAMES[: len(SEATS)])
        guests = [rooms.claim(phone(), mc, name) for name in NAMES[1:4]]
        mc.page.wait_for(f"{NAMES[3]} connected")
        rooms.deal(mc)
        self._stack_the_deck(Stored(server.database_url), deal)
        mc.press("Start")
        *self.watchers, self.peeker = (guest.open(mc.path) for guest in guests)
        self.streams = [stack.enter_context(mc.tv()), *(one.page for one in self.watchers)]
        self.keys = [mc.path.removeprefix("/play/"), mc.code, mc.tv_path.removeprefix("/tv/")]
        self.tv_path = mc.tv_path
        self.pages = []

    def _stack_the_deck(self, stored, deal):
        token = self.mc.path.removeprefix("/play/")
        (party,) = stored.run("SELECT party_id FROM access WHERE key = :key", key=token)
        room = json.loads(stored.run("SELECT room FROM party WHERE id = :id", id=party)[0])
        room["setup"]["deal"] = deal
        change = "UPDATE party SET room = :room, revision = revision + 1 WHERE id = :id"
        stored.run(change, room=json.dumps(room), id=party)
        self.party_id = party

    def play(self, code):
        assert rooms.move(self.mc, code)
        for stream in self.streams:
            stream.reach(self.mc.page.frame["version"])

    def reload(self):
        self.pages.append(self.mc.http.get(self.tv_path).text)
        for watcher in self.watchers:
            html = watcher.http.get(self.mc.path).text
            # The invitation and the TV's code and link are each party's own.
            html = re.sub(r"<svg.*?</svg>", "", html)
            self.pages.append(re.sub("|".join(self.keys), "", html))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_hidden_cards_and_private_taps_change_no_byte_of_other_pages(server, phone, seed):
    rng = Random(seed)
    deals = twin_deals(rng)
    banned = {NAMES[SEATS.index(s)] for d in deals for s in SEATS if d["cards"][s] in BANNED}
    with ExitStack() as stack:
        one, other = twins = [Twin(server, phone, stack, deal) for deal in deals]
        secrets = set()
        while not (f"Round {ROUNDS}/" in one.mc.page.text and "done" in one.mc.page.codes):
            codes = one.mc.page.codes
            up = re.findall(r'aria-current="true"><b>(.*?)<', one.streams[0].frame["tiles"])
            code = rooms.choose(codes, rng, steals=0 if banned.intersection(up) else 0.5)
            # Only in one twin: a look at a card, and a first tap on 🃏, which only warns.
            secrets.add(one.peeker.send("CARD")["text"])
            one.peeker.page.reach(one.mc.page.frame["version"])
            one.peeker.send("card")
            for twin in twins:
                twin.play(code)
                twin.reload()

        is_fred = deals[0]["cards"][PEEKER] is Card.FRED
        assert (other.peeker.send("CARD")["text"] in secrets) == is_fred
        assert [stream.events for stream in one.streams] == [s.events for s in other.streams]
        assert one.pages == other.pages
        assert len(one.streams[0].events) >= 2 * ROUNDS
        for_the_tv = "".join([*one.streams[0].events, *one.pages[::3]])
        assert all(key not in for_the_tv for key in (*one.keys, one.party_id))
