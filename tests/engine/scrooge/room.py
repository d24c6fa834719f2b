"""A game of Scrooge as a test tells it, and random ones."""

from random import Random

from engine.protocol import Move, Refused, Setup
from engine.scrooge import SCROOGE, Act, offered
from engine.timeline import Timeline


def move(sentence, **details):
    """From "ben steal ana", "ana done", or for the host "- leave ben"."""
    by, name, *target = sentence.split()
    return Move(name, None if by == "-" else by, target[0] if target else None, details)


class ScroogeGame:
    def __init__(self, timeline):
        self.timeline = timeline

    @property
    def table(self):
        return self.timeline.public_view()

    @property
    def up(self):
        return self.table.waiting_for

    def gift_of(self, seat):
        return self.table.held[seat]

    def play(self, *sentences, **details):
        for sentence in sentences:
            outcome = self.timeline.play(move(sentence, **details))
            assert not isinstance(outcome, Refused), f"{sentence}: {outcome}"
            self.timeline = outcome
        return self

    def opens(self, *seats):
        """Each in turn unwraps a gift and shows it."""
        for seat in seats:
            self.play(f"{seat} unwrap", f"{seat} done")
        return self

    def refusal(self, sentence, **details):
        outcome = self.timeline.play(move(sentence, **details))
        assert isinstance(outcome, Refused), f"{sentence} was accepted"
        return outcome

    def refuses(self, sentence, **details):
        return self.refusal(sentence, **details).reason


def deal(rules=None, **cards):
    """The players are called in this order. An empty card is a Villager."""
    dealt = {"order": list(cards), "cards": {s: card or "villager" for s, card in cards.items()}}
    return ScroogeGame(Timeline.start(SCROOGE, Setup(tuple(cards), rules or {}, dealt)))


def state_of(timeline):
    return timeline._state


def players_moves(timeline):
    table, state = timeline.public_view(), state_of(timeline)
    legal = [one for seat in table.seats for one in SCROOGE.legal_moves(state, seat)]
    return [*legal, *offered(table, None)]


def hosts_move(timeline, rng):
    """Any of the host's moves but the end. It may well be refused."""
    table = timeline.public_view()
    seat = rng.choice(table.seats)
    gift = {"gift": rng.randint(1, len(table.gifts) + 1)}
    comer = rng.choice([*sorted(table.gone), f"s{len(table.seats) + len(table.gone) + 1}"])
    return rng.choice(
        [
            timeline.admission(comer, {}, rng),
            *(Move(act, None, seat) for act in (Act.LEAVE, Act.PLAY_LAST, Act.PLAY_NEXT)),
            Move(Act.GIVE, None, seat, gift),
            Move(Act.SET_STEALS, details={**gift, "steals": rng.randint(0, 4)}),
            Move(rng.choice([Act.FREEZE, Act.THAW]), details=gift),
        ]
    )


def random_move(timeline, rng):
    """Each kind of move is as likely as another, however many targets it has."""
    table, state = timeline.public_view(), state_of(timeline)
    involved = (table.waiting_for, *table.chain[-1:], rng.choice(table.seats))
    seats = dict.fromkeys(involved) if table.waiting_for else table.seats
    moves = [one for seat in seats for one in SCROOGE.legal_moves(state, seat)]
    moves += offered(table, None)
    name = rng.choice(sorted({one.name for one in moves}))
    return rng.choice([one for one in moves if one.name == name])


def random_game(seed, *, players=None, hosted=False, options=None):
    """Every timeline of one game, from the deal to the end. `seed` may be a `Random`."""
    rng = seed if isinstance(seed, Random) else Random(seed)
    seats = [f"s{number + 1}" for number in range(players or rng.choice([2, 3, 4, 6, 9, 13]))]
    house_rules = {
        "steals_to_freeze": rng.choice([1, 2, 3, 3, None]),
        "final_round": rng.random() < 0.8,
        "cards": rng.random() < 0.9,
    }
    setup = SCROOGE.set_up(seats, house_rules if options is None else options, rng)
    timeline = Timeline.start(SCROOGE, setup)
    yield timeline
    for _ in range(5000):
        if timeline.public_view().over:
            return
        if hosted and rng.random() < 0.15:
            outcome = timeline.play(hosts_move(timeline, rng))
            if isinstance(outcome, Refused):
                continue
        else:
            outcome = timeline.play(random_move(timeline, rng))
        timeline = outcome
        yield timeline
    raise AssertionError("the game does not end")
