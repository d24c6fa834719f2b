"""Everyone on their own phone, in a group with privacy mode on."""

import re
from random import Random

import pytest

from tests.games.scrooge_evening import (
    MY_CARD,
    PLAY_A_CARD,
    export_and_replay,
    gift_of,
    offers,
    read_card,
    step,
    who_is_up,
)
from tests.support.games import NAMES, NEXT, UNWRAP, YES, either, start_scrooge
from tests.support.player import is_over, play_to_the_end

KEEP = either("Keep it and finish", "Je garde, fin de la partie")
MOST_DEALS = 60


def gather(bot, count, language, *, cards=True):
    """The first player is also the MC."""
    users = bot.telegram.users(*NAMES[:count], language=language)
    group = bot.telegram.group(*users)
    start_scrooge(users[0], group, guests=(), players=users, cards=cards)
    return {user.name: user for user in users}, users[0], group


def look_at_cards(players, group, language):
    pop_ups = {name: user.tap(group, MY_CARD) for name, user in players.items()}
    assert all(pop_up.alert for pop_up in pop_ups.values())
    return {name: read_card(pop_up.text, language)[1] for name, pop_up in pop_ups.items()}


def play_own_card(user, group):
    assert "🃏" in user.tap(group, PLAY_A_CARD).text
    step(user, group, PLAY_A_CARD)


def deal_until(bot, count, language, suits):
    """A story that needs a certain hand deals again until it comes."""
    players, mc, group = gather(bot, count, language)
    for _ in range(MOST_DEALS):
        if suits(cards := look_at_cards(players, group, language), who_is_up(group), mc.name):
            return players, mc, group, cards
        before = group.board
        console = mc.follow(mc.tap(group, "⋯").url)
        bot.settle()
        mc.tap(console, either("New deal", "Redistribuer"))
        mc.tap(console, YES)
        group.wait(lambda old=before: group.board.rows != old.rows, "the new deal")
        step(mc, group, either("Start", "C'est parti"))
    raise AssertionError(f"No deal suited in {MOST_DEALS}")


@pytest.mark.parametrize("language", ["en", pytest.param("fr", marks=pytest.mark.database)])
def test_six_people_play_for_themselves(bot, language):
    players, mc, group = gather(bot, 6, language)
    cards = look_at_cards(players, group, language)
    assert "scrooge" in cards.values() and len(set(cards.values())) == 6

    first = who_is_up(group)
    bystander = next(user for user in players.values() if user.name not in (first, mc.name))
    before = group.board
    assert first in bystander.tap(group, UNWRAP).text
    step(players[first], group, UNWRAP)
    bystander.reply(group, "un robot" if language == "fr" else "a robot")
    group.wait_for(re.compile("(unwraps the|déballe le) robot"))
    step(players[first], group, NEXT)

    # A tap on the first board, long out of date, unwraps nothing for the second player.
    second = who_is_up(group)
    assert second.upper() in mc.tap(before, UNWRAP).text
    assert offers(group, f"{first} · robot ○○○")

    end = play_to_the_end(mc, group)
    assert all(re.search(rf"^{name} · ", end.text, re.MULTILINE) for name in players)
    assert not [one for one in group.history if "Martha" in str(one) or "Belle" in str(one)]


@pytest.mark.slow
def test_scrooge_blocks_from_his_own_phone_and_the_pause_ends_by_itself(launch):
    def suits(cards, up, mc):
        return cards[up] == "scrooge" and up != mc and cards[mc] != "gentleman"

    players, mc, group, _ = deal_until(launch(CLOCK_SPEED="10"), 2, "en", suits)
    scrooge = players[who_is_up(group)]
    scrooge.tap(group, PLAY_A_CARD)
    assert "Keep it for later" in scrooge.tap(group, PLAY_A_CARD).text

    step(scrooge, group, UNWRAP)
    step(scrooge, group, NEXT)
    step(mc, group, gift_of(scrooge.name))
    seen = len(group.history)
    play_own_card(scrooge, group)

    group.wait_for(f"{scrooge.name} was Scrooge!", since=seen)
    group.wait_for(f"Your move, {mc.name.upper()}!", since=seen)
    assert not [one for one in group.history if "Tried" in one.text]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
def test_thirty_five_people_unwrap_in_two_taps_and_steal_in_one(bot, tmp_path, language):
    players, mc, group = gather(bot, 35, language, cards=False)
    rng, holders, steals = Random(0), [], {}

    def taps_for(name, move, *arguments):
        taps = players[name].taps
        move(players[name], group, *arguments)
        return players[name].taps - taps

    for _ in players:
        up = who_is_up(group)
        takeable = [name for gift, name in enumerate(holders) if steals.get(gift, 0) < 3]
        if takeable and rng.random() < 0.5:
            victim = rng.choice(takeable)
            assert taps_for(up, step, gift_of(victim)) == 1
            gift = holders.index(victim)
            holders[gift], steals[gift], up = up, steals.get(gift, 0) + 1, victim
        assert taps_for(up, step, UNWRAP) + taps_for(up, step, NEXT) == 2
        holders.append(up)
    if not is_over(group.board):
        step(mc, group, KEEP)

    record, result = export_and_replay(mc, group, tmp_path)
    assert result["over"] and len(record["players"]) == 35
    assert [gift["holder"] for gift in result["gifts"]] == holders


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
def test_thirty_five_people_play_with_cards(bot, language):
    players, mc, group = gather(bot, 35, language)
    cards = list(look_at_cards(players, group, language).values())

    assert (cards.count("villager"), cards.count("fred")) == (24, 0)
    end = play_to_the_end(mc, group)
    assert all(re.search(rf"^{name} · ", end.text, re.MULTILINE) for name in players)
