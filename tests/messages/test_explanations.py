import pytest

from host.web.rendering.markup import render
from messages.catalogue import PRESENTERS
from messages.explanation import Briefing, Drawing, Slide
from messages.text.aloud import for_the_ear
from messages.translator import languages, translator_for

STRICT = {"steals_per_round": 2, "safe_for_round": False, "final_swaps": 4, "turn_seconds": 30}
REFEREED = {"referee": True, "u_turn_reverses": False, "early_joker": True, "own_income": True}


def slides(game, language="en", players=8, **chosen):
    presenter, tr = PRESENTERS[game], translator_for(language)
    options = {**presenter.first_options, **chosen}
    briefing = Briefing(tr, game, presenter.title(tr), presenter.game(options), options, players)
    return presenter.explainer.slides(briefing)


def script(game, language="en", **chosen):
    return " ".join(slide.text for slide in slides(game, language, **chosen))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {}) for game in PRESENTERS),
        ("scrooge", {"players": 20, "steals_to_freeze": 9}),
        ("whiteelephant", STRICT),
        ("eurofamily", REFEREED),
    ],
)
def test_it_takes_about_a_minute_and_needs_no_rewriting_for_the_ear(game, options):
    drawings = {tuple(each.drawing for each in slides(game, tag, **options)) for tag in languages()}
    assert len(drawings) == 1
    for language in languages():
        text = script(game, language, **options)
        assert 100 <= len(text.split()) <= 175
        assert for_the_ear(translator_for(language), text) == " ".join(text.split())


@pytest.mark.parametrize(
    ("game", "options", "usual", "instead"),
    [
        ("scrooge", {"steals_to_freeze": 2}, "third time", "second time"),
        ("scrooge", {"steals_to_freeze": None}, "it freezes", "never freeze"),
        ("scrooge", {"final_round": False}, "went first", "last gift is open, we stop"),
        ("scrooge", {"cards": False}, "secret card", "secret number"),
        ("scrooge", {"in_order": True}, "at random", "from one upwards"),
        ("scrooge", {"deck": {"scrooge": False}}, "block a theft", "without Scrooge"),
        ("whiteelephant", {"public_order": False}, "in that order", "secret number"),
        ("whiteelephant", {"safe_for_round": False}, "is safe", "never by whoever just lost"),
        ("whiteelephant", {"steals_per_round": 1}, "is safe", "just one steal a round"),
        ("whiteelephant", {"final_swaps": 4}, "keeps theirs.", "or we reach 4 swaps"),
        ("whiteelephant", STRICT, "open. Been", "30 seconds"),
        ("eurofamily", {"referee": True}, "leave the notes", "the referee"),
        ("eurofamily", REFEREED, "reverses play", "only costs a turn"),
        ("eurofamily", REFEREED, "for good. A", "before any mishap"),
        ("eurofamily", {"own_income": True}, "the bank pays you", "your own phone"),
    ],
)
def test_it_tells_this_games_house_rules(game, options, usual, instead):
    assert usual in script(game)
    assert usual not in script(game, **options)
    assert instead in script(game, **options)


def test_rules_that_are_not_in_play_go_unmentioned():
    assert script("eurofamily", u_turn_reverses=False, early_joker=True) == script("eurofamily")
    assert "card" not in script("whiteelephant")


def test_every_drawing_exists_and_differs():
    drawn = {
        render("regions/explanation.html", "en", title="", slides=[Slide("", each, 3)], step=0)
        for each in Drawing
    }
    assert len(drawn) == len(Drawing)
