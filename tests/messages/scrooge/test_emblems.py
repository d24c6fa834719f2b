from collections import Counter
from random import Random

import pytest

from engine.scrooge import Card
from engine.scrooge.deal import Options
from engine.scrooge.deal import deal as deal_setup
from messages.scrooge.emblems import EMBLEMS
from messages.translator import translator_for
from tests.engine.scrooge.room import deal
from tests.messages.scrooge.scenes import PRESENTER, context


def test_each_card_has_an_emblem_of_its_own():
    emblems = [EMBLEMS[card] for card in Card]

    assert len({one.emoji for one in emblems}) == len({one.lines for one in emblems}) == len(Card)


def test_an_emblem_is_on_the_private_card_and_on_the_tv_once_it_is_played():
    room, emblem = (
        deal(ana="present", ben="belle", cleo="").play("ana unwrap"),
        EMBLEMS[Card.PRESENT],
    )
    shown, secret = context(room.timeline), room.timeline.private_view("ana")
    assert PRESENTER.secrets.emblem(shown, secret) == emblem
    assert emblem.emoji in PRESENTER.secrets.popup(shown, secret)
    assert "Emblem(" not in repr(PRESENTER.tv(shown))

    tv = PRESENTER.tv(context(room.play("ana present").timeline))
    assert [tv.emblem, *(tile.emblem for tile in tv.tiles)] == [emblem, emblem, None, None]


@pytest.mark.parametrize("players", [12, 15, 16, 60])
def test_the_printed_deck_is_the_one_that_is_dealt(players):
    dealt = deal_setup([f"s{n}" for n in range(players)], Options(), Random(0)).deal["cards"]
    printed = PRESENTER.deck(translator_for("en"), players).cards

    assert Counter(card.emblem for card in printed) == Counter(
        EMBLEMS[Card(card)] for card in dealt.values()
    )
