"""Whatever house rule an engine declares, the settings, the record and the rules page follow."""

from dataclasses import dataclass, replace
from random import Random

import pytest
from fluent.runtime import FluentResource

from engine.house_rules import declared_in, house_rule
from engine.protocol import BadRecordError
from engine.scrooge import SCROOGE, deal, game
from engine.scrooge.table import ScroogeRules
from messages import house_rules
from messages.catalogue import PRESENTERS
from messages.context import LobbyContext
from messages.translator import Translator, languages, translator_for

SEATS = {"s1": "Ana", "s2": "Ben"}
DECLARED = pytest.mark.parametrize(
    ("presenter", "rule"),
    [
        pytest.param(presenter, rule, id=rule.name)
        for presenter in PRESENTERS.values()
        if not presenter.variant_of
        for rules in presenter.games
        for rule in rules.house_rules
    ],
)


def settings(tr, **options):
    """Scrooge has a screen for them, and Eurofamily shows them once the referee is on."""
    return LobbyContext(tr, SEATS, (), {"referee": True, **options}, step="house")


def setups_one_tap_away(presenter, lobby):
    for row in presenter.lobby.draw(lobby).rows:
        for button in row:
            options = getattr(presenter.lobby.tap(lobby, button.code), "options", lobby.options)
            yield button.label, presenter.game(options).set_up(list(SEATS), options, Random(0))


@DECLARED
def test_every_value_is_one_tap_away_and_reaches_the_record(presenter, rule):
    setups = setups_one_tap_away(presenter, settings(translator_for("en")))

    assert {setup.rules.get(rule.name, rule.default) for _, setup in setups} == set(rule.values)


@DECLARED
@pytest.mark.parametrize("value", [0, 10, 1.0, "true", []])
def test_a_record_with_another_value_is_malformed(presenter, rule, value):
    rules = presenter.game({"referee": True})
    setup = replace(rules.set_up(list(SEATS), {}, Random(0)), rules={rule.name: value})

    with pytest.raises(BadRecordError, match=f'"{rule.name}" must be .* or '):
        rules.start(setup)


@DECLARED
@pytest.mark.parametrize("language", languages())
def test_every_rule_has_its_words_on_the_rules_page(presenter, rule, language):
    tr, rules = translator_for(language), presenter.game({"referee": True})
    title = tr(f"{rules.name}-house-{rule.name.replace('_', '-')}")
    described = {house_rules.describe(tr, rules, rule, value) for value in rule.values}

    assert title in presenter.rules(tr)[0].text
    assert len(described) == len(rule.values)


@pytest.mark.parametrize(
    ("name", "code", "chosen"),
    [
        ("scrooge", "limit:0", {"steals_to_freeze": None}),
        ("scrooge", "limit:9", {"steals_to_freeze": 9}),
        ("scrooge", "final:0", {"final_round": False}),
        ("eurofamily", "on:early_joker", {"early_joker": True}),
        ("eurofamily", "off:u_turn_reverses", {"u_turn_reverses": False}),
    ],
)
def test_the_first_release_s_buttons_still_set_their_rule(name, code, chosen):
    intent = PRESENTERS[name].lobby.tap(settings(translator_for("en")), code)

    assert chosen.items() <= intent.options.items()


def test_a_new_rule_takes_one_field_and_one_message(monkeypatch):
    @dataclass(frozen=True, slots=True)
    class WithSwaps(ScroogeRules):
        most_swaps: int | None = house_rule(None, values=(None, 10, 20))

    for module in (deal, game):
        monkeypatch.setattr(module, "ScroogeRules", WithSwaps)
    monkeypatch.setattr(game, "HOUSE_RULES", declared_in(WithSwaps))
    monkeypatch.setattr(SCROOGE, "house_rules", declared_in(WithSwaps))
    tr, presenter = Translator("en"), PRESENTERS["scrooge"]
    tr._bundle.add_resource(FluentResource("scrooge-house-most-swaps = Swaps that end the game"))

    setup = dict(setups_one_tap_away(presenter, settings(tr)))["20"]
    lobby = replace(settings(tr, **setup.rules), step="")

    assert SCROOGE.start(setup).table.rules.most_swaps == 20
    assert "Swaps that end the game: 20" in presenter.lobby.draw(lobby).text
    assert "Swaps that end the game: Never by default, or 10, 20." in presenter.rules(tr)[0].text
    with pytest.raises(BadRecordError, match='"most_swaps" must be null, 10 or 20'):
        SCROOGE.start(replace(setup, rules={"most_swaps": 3}))
