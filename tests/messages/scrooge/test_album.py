from itertools import pairwise

import pytest

from engine.scrooge import Card
from messages.scrooge.wording import card_name
from messages.translator import translator_for
from tests.engine.scrooge.room import deal, random_game
from tests.messages.scrooge.scenes import PRESENTER, context, label


@pytest.mark.parametrize("seed", range(20))
def test_each_journey_ends_with_whoever_took_the_gift_home(seed):
    language = ("en", "fr")[seed // 2 % 2]
    timelines = random_game(seed, hosted=seed % 2 == 1)
    finished = [timeline for timeline in timelines if timeline.public_view().over]
    assert finished

    for timeline in finished:
        table, album = timeline.public_view(), PRESENTER.recap.album(context(timeline, language))
        holders = [label(gift.holder) for gift in table.gifts]
        taken_home = {one.key: one.name for one in album.takeaways if one.key}
        assert [taken_home[journey.key] for journey in album.journeys] == holders
        assert [journey.stops[-1].name for journey in album.journeys] == holders
        assert len({len(row) for row in album.results}) == 1
        unseen = set(Card) - set(table.known.values()) - {Card.SCROOGE}
        assert [c for c in unseen if card_name(translator_for(language), c) in repr(album)] == []


def test_a_journey_tells_each_steal_and_the_most_stolen_gift_is_honoured():
    room = deal(ana="", ben="", cleo="", dev="").opens("ana")
    for victim, thief in pairwise(("ana", "ben", "cleo", "dev")):
        room.play(f"{thief} steal {victim}").opens(victim)
    album = PRESENTER.recap.album(context(room.timeline, gifts=["a robot"]))

    (robot,) = album.most_wanted
    assert (robot.title, robot.detail, robot.holder) == ("robot", "stolen 3 times", "Dev")
    assert [f"{stop.name} {stop.deed}" for stop in robot.stops] == [
        "Ana unwraps it",
        "Ben steals it",
        "Cleo steals it",
        "Dev steals it, and it freezes",
    ]
    assert album.results[-1] == ("Dev", "robot", 1, "Ana", 3, "", "Ana → Ben → Cleo → Dev")


def test_a_wide_tie_goes_to_the_gift_that_was_stolen_the_fastest():
    room = deal(ana="", ben="", cleo="", dev="").opens("ana").opens("ben")
    room.play("cleo steal ben", "ben steal ana").opens("ana").play("dev steal ana").opens("ana")
    album = PRESENTER.recap.album(context(room.timeline))

    assert [journey.title for journey in album.most_wanted] == ["Gift 2"]
    assert album.honours[0].startswith("3 gifts were stolen that often")
