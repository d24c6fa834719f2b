from dataclasses import replace
from random import Random

import pytest

from engine.scrooge import SCROOGE
from messages.catalogue import PRESENTERS
from messages.context import LobbyContext, Speaker
from messages.intents import AddNames, Deal, OpenStep, Popup, SetOptions
from messages.presenter_parts import LobbyScreen
from messages.translator import languages, translator_for
from messages.ui.buttons import CommonCode
from tests.messages.scrooge.scenes import PRESENTER, buttons, code_of, label, labels, utf16


def lobby(players, language="en", name=label, **fields):
    seated = {f"s{n}": name(f"s{n}") for n in range(1, players + 1)}
    return LobbyContext(translator_for(language), seated, ("Claire", "Hugo"), {}, **fields)


def after(start, *taps):
    for text in taps:
        intent = PRESENTER.lobby.tap(start, code_of(PRESENTER.lobby.draw(start), text))
        options = intent.options if isinstance(intent, SetOptions) else start.options
        start = replace(start, step=intent.step, options=options)
    return start


def dealt(start):
    return SCROOGE.set_up(list(start.labels), start.options, Random(0))


@pytest.mark.parametrize(("players", "minutes"), [(2, 5), (14, 20), (35, 45)])
def test_the_lobby_estimates_the_length(players, minutes):
    panel = PRESENTER.lobby.draw(lobby(players))

    assert f"About {minutes} min · Run by Claire, Hugo" in panel.text
    assert labels(panel) == ["I'm in", "Add names", "Settings", "Deal"]


def test_dealing_needs_two_players_and_a_count_of_the_gifts():
    check = after(lobby(14), "Deal")

    assert isinstance(PRESENTER.lobby.tap(lobby(1), "deal"), Popup)
    assert "14 players. Are there 14 gifts on the table?" in PRESENTER.lobby.draw(check).text
    assert PRESENTER.lobby.tap(check, code_of(PRESENTER.lobby.draw(check), "Yes")) == Deal()
    assert PRESENTER.lobby.tap(lobby(15), code_of(PRESENTER.lobby.draw(check), "Yes")) == OpenStep(
        "check"
    )


def test_a_wrong_count_gets_advice():
    asked = after(lobby(14), "Deal", "No")

    assert "Set the 2 spare gifts aside" in PRESENTER.lobby.draw(after(asked, "16")).text
    assert "pair two people" in PRESENTER.lobby.draw(after(asked, "13")).text
    assert PRESENTER.lobby.typed(asked, "only 9 gifts") == OpenStep("count:9")
    assert PRESENTER.lobby.typed(asked, "Ana and Ben") == AddNames(("Ana", "Ben"))


def test_the_presets_reach_the_deal():
    quick = after(lobby(12), "Settings", "Quick")

    assert "fred" not in dealt(quick).deal["cards"].values()
    assert "No final round · Without Fred" in PRESENTER.lobby.draw(replace(quick, step="")).text
    assert dealt(after(quick, "Classic")).rules == {
        "steals_to_freeze": 3,
        "final_round": True,
        "cards": False,
    }


def test_house_rules_the_deck_and_simple_cards_reach_the_deal():
    house = after(lobby(16), "Settings", "House rules", "Never", "Final round", "upward")
    deck = after(replace(house, step="settings"), "Deck", "Fred", "Belle")
    simple = after(replace(deck, step="settings"), "Simple card", "Mamie", "Léo", "Léo")
    setup = dealt(simple)

    assert setup.rules == {"steals_to_freeze": None, "final_round": False, "cards": True}
    assert {"fred", "belle"} & set(setup.deal["cards"].values()) == {"fred"}
    assert setup.deal["numbers"][setup.deal["order"][-1]] == 16
    assert setup.deal["simple"] == ["s3"]
    assert "simple" not in PRESENTER.lobby.lasting_options(simple.options)


@pytest.mark.parametrize("code", ["limit:10", "limit:x", "deck:12:1", "simple:s9:1", "preset:x"])
def test_a_code_that_no_button_carries_means_nothing(code):
    assert PRESENTER.lobby.tap(lobby(2), code) is None


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits_sixty_long_names(language):
    full = lobby(60, language, lambda seat: f"{seat:W>24}", in_group=True)
    full = replace(full, options={"simple": list(full.labels)})
    for step in ("", "names", "settings", "house", "deck", "simple", "check", "count", "count:9"):
        panel = PRESENTER.lobby.draw(replace(full, step=step))
        assert utf16(panel.text) <= 3600 and len(buttons(panel)) <= 90


every_lobby = pytest.mark.parametrize(
    "screen", [*(presenter.lobby for presenter in PRESENTERS.values()), LobbyScreen(SCROOGE)]
)


def codes(panel):
    return {button.code for button in buttons(panel)}


@every_lobby
def test_a_pasted_list_is_read_and_chat_seats_nobody(screen):
    pasted = screen.typed(lobby(0), "Ana\ta@example.org\nBen\tb@example.org")

    assert pasted == AddNames(("Ana", "Ben"))
    assert "no name" in screen.typed(lobby(0), "hello everyone").text
    assert screen.typed(lobby(0, shared=True), "hello everyone") is None


@every_lobby
def test_cancelling_releasing_and_renaming_are_behind_settings(screen):
    managing = {CommonCode.CANCEL, CommonCode.RELEASE, CommonCode.RENAME}
    opened = screen.tap(lobby(3), code_of(screen.draw(lobby(3)), "Settings"))

    assert not managing & codes(screen.draw(lobby(3)))
    assert managing <= codes(screen.draw(lobby(3, step=opened.step)))


@every_lobby
def test_last_time_s_names_stay_on_offer_while_people_join(screen):
    assert CommonCode.SAME_NAMES in codes(screen.draw(lobby(3, last_names=("Gran",))))
    assert CommonCode.SAME_NAMES not in codes(screen.draw(lobby(3)))


@every_lobby
def test_a_guest_is_not_told_to_type_names(screen):
    assert "Type" not in screen.draw(lobby(1, viewer=Speaker("s1", is_mc=False))).text


def test_yes_and_no_answer_the_count_of_the_gifts():
    check = PRESENTER.lobby.draw(after(lobby(3), "Deal"))

    assert [(b.label, b.answer) for b in buttons(check) if b.answer] == [
        ("Yes", "yes"),
        ("No", "no"),
    ]
