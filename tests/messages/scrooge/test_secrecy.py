"""Permute the cards not yet shown and the numbers not yet called: nothing public changes."""

from dataclasses import replace
from random import Random

import pytest

from engine.protocol import Move, Refused
from engine.scrooge import SCROOGE, Act, Card, offered
from engine.timeline import Timeline
from tests.engine.scrooge.room import deal, random_game
from tests.messages.scrooge.scenes import MC, PRESENTER, buttons, context

STEPS = ("", "card", "fix", "fix:1", "absent", "sooner", "letters:0", "place")


def everything_public(timeline, language):
    table = timeline.public_view()
    shown = context(timeline, language)
    panels = [PRESENTER.board(replace(shown, step=step, viewer=MC)) for step in STEPS]
    entries = timeline.history.oldest_first()
    return {
        "view": table,
        "events": [entry.events for entry in entries],
        "offered": [offered(table, seat) for seat in table.seats],
        "panels": panels,
        "taps": [PRESENTER.tap(shown, button.code, MC) for button in buttons(panels[0])],
        "menu": PRESENTER.menu(shown),
        "tv": PRESENTER.tv(shown),
        "status": PRESENTER.status(shown),
        "undo": [PRESENTER.undoing(shown, entry.events) for entry in entries[-2:]],
        "clock": PRESENTER.clock(table),
        "story": PRESENTER.recap.story(shown),
        "vocabulary": PRESENTER.conversation.vocabulary(shown),
    }


def shuffled(values, seats, rng):
    moved = rng.sample([values[seat] for seat in seats], len(seats))
    return {**values, **dict(zip(seats, moved, strict=True))}


def another_deal(timeline, rng):
    table, setup = timeline.public_view(), timeline.setup
    unknown = [seat for seat in setup.players if seat not in table.known]
    uncalled = [seat for seat in setup.players if seat not in table.numbers]
    swapped = shuffled({seat: seat for seat in setup.players}, uncalled, rng)
    # Below twelve, the cards left in the box are as secret as those in people's hands.
    box = sorted(set(Card) - set(setup.deal["cards"].values())) if table.rules.cards else []
    cards = shuffled(setup.deal["cards"] | dict(enumerate(box)), [*unknown, *range(len(box))], rng)
    dealt = {
        "cards": {seat: cards[seat] for seat in setup.players},
        "numbers": shuffled(setup.deal["numbers"], uncalled, rng),
        "order": [swapped[seat] for seat in setup.deal["order"]],
    }
    return replace(setup, deal=dealt)


def allows_the_same_history(timeline, other):
    """Bob's own number may be called sooner, and Fred is revealed when his question falls due."""
    one, two = timeline.public_view(), other.public_view()
    same_freds = (Card.FRED in one.known.values()) == (Card.FRED in two.known.values())
    return same_freds and list(one.numbers) == list(two.numbers)


@pytest.mark.parametrize(
    "seeds", [range(24), pytest.param(range(24, 150), marks=pytest.mark.slow)], ids=["some", "many"]
)
def test_nothing_public_depends_on_a_secret(seeds):
    compared = 0
    for seed in seeds:
        rng, language = Random(seed), ("en", "fr")[seed // 2 % 2]
        for timeline in rng.choices(list(random_game(seed, hosted=seed % 2 == 1)), k=6):
            setup = another_deal(timeline, rng)
            other, refused = Timeline.start(SCROOGE, setup).play_all(timeline.moves())
            if refused is None and allows_the_same_history(timeline, other):
                assert everything_public(other, language) == everything_public(timeline, language)
                compared += other.setup.deal["cards"] != timeline.setup.deal["cards"]

    assert compared > 2 * len(seeds)


def test_bobs_place_shows_nowhere():
    def after(place):
        room = deal(ana="", ben="bob", cleo="", dev="").play("ben declare")
        return everything_public(room.play("ben bob", place=place).timeline, "en")

    assert after(2) == after(3) == after(4)


def test_a_shared_screen_never_offers_bobs_places():
    timeline = deal(ana="", ben="bob", cleo="").play("ben declare").timeline

    assert PRESENTER.board(context(timeline, step="place")) == PRESENTER.board(context(timeline))


def test_what_the_room_reads_of_a_failed_try_is_the_same_for_every_card():
    def try_a_card(card):
        timeline, move = deal(ana="", ben=card).timeline, Move(Act.DECLARE, "ben")
        refused = timeline.play(move)
        assert isinstance(refused, Refused) and refused.hidden
        return PRESENTER.secrets.attempt(context(timeline), move)

    assert len({try_a_card(card) for card in set(Card) - {Card.BOB}}) == 1


def test_no_button_names_a_card_in_its_data():
    for timeline in random_game(1, players=13, options={}):
        for step in STEPS:
            panel = PRESENTER.board(context(timeline, step=step, viewer=MC))
            assert not [one for one in buttons(panel) for card in Card if card in one.code]
