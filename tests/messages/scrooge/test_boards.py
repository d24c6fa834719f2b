import json
from dataclasses import replace
from random import Random

import pytest

from engine.protocol import Move, Refused
from engine.scrooge import Act, Card, ScroogeReason, Secret, offered
from messages.context import Speaker
from messages.intents import Confirm, OpenStep, Play, Undo
from messages.translator import languages, translator_for
from tests.engine.scrooge.room import deal, move, random_game
from tests.messages.scrooge.scenes import (
    MC,
    PRESENTER,
    buttons,
    code_of,
    context,
    label,
    labels,
    plain,
    utf16,
)

each_language = pytest.mark.parametrize("language", languages())
CARD_MOVES = {*Card, Act.DECLARE, Act.LATE_MARLEY} - {Card.FRED}


def tap(timeline, label, speaker=MC, **screen):
    shown = context(timeline, **screen)
    return PRESENTER.tap(shown, code_of(PRESENTER.board(shown), label), speaker)


def test_a_turn_offers_the_gifts_that_can_be_stolen():
    room = deal(ana="present", ben="", cleo="", dev="").play("ana unwrap", "ana present")
    room.opens("ben").play("cleo steal ben").opens("ben")
    board = PRESENTER.board(context(room.timeline, gifts=["the blanket", "a robot"]))

    assert board.text.splitlines() == [
        "Round 4/4 · No. 4: DEV, you're up!",
        "Unwrap a gift, or steal from…",
        "🧊 Frozen: the blanket (Ana)",
    ]
    assert labels(board)[:3] == ["🎁 Unwrap", "Ben ○○○", "Cleo · robot ●○○"]
    assert labels(board)[3:] == ["🤫 My card", "🃏 Play a card", "↩", "⋯"]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("un robot", "Rends le robot à Ana."),
        ("Une écharpe", "Rends l'écharpe à Ana."),
        ("des chaussettes", "Rends les chaussettes à Ana."),
        ("de la confiture", "Rends la confiture à Ana."),
        ("l’horloge", "Rends l'horloge à Ana."),
        ("un hamac", "Rends le cadeau « hamac » à Ana."),
        ("a robot", "Rends le cadeau « robot » à Ana."),
        (None, "Rends le cadeau à Ana."),
    ],
)
def test_french_never_guesses_a_gifts_gender(name, said):
    timeline = deal(ana="", ben="").opens("ana").play("ben steal ana").timeline
    shown = context(timeline, "fr", gifts=[name])
    undoing = PRESENTER.undoing(shown, timeline.history.events)

    assert (undoing.label, plain(undoing.hand_back)) == ("Ben vole Ana", said)
    assert "d'Ana" in PRESENTER.board(shown).text


def test_a_player_confirms_their_card_and_an_mc_picks_the_name():
    timeline = deal(ana="future", ben="").timeline
    confirm = tap(timeline, "🃏", Speaker("ana", is_mc=False))

    assert isinstance(confirm, Confirm) and confirm.play == Play(move("ana declare"))
    assert tap(timeline, "🃏") == OpenStep("card")
    assert tap(timeline, "Ana", step="card") == confirm.play


def test_bob_chooses_in_secret_and_a_declared_card_can_be_cancelled():
    timeline = deal(ana="", ben="bob", cleo="").play("ben declare").timeline

    assert tap(timeline, "Choose my place") == OpenStep("place", "ben", private=True, secret=True)
    assert tap(timeline, "3", step="place", viewer=MC) == Play(move("ben bob", place=3))
    assert tap(timeline, "Cancel") == Undo(seat="ben")


def test_an_undone_card_stays_known_and_a_gift_wrapped_again_loses_its_name():
    room = deal(ana="present", ben="").play("ana unwrap", "ana present")
    notes, timeline = {"gift_names": ["tea"]}, room.timeline
    while len(timeline):
        notes = PRESENTER.notes.after_undo(
            context(timeline.undo(), notes=notes), timeline.history.events
        )
        timeline = timeline.undo()

    assert notes["gift_names"] == []
    assert (
        "Ana (Ghost of Christmas Present)" in PRESENTER.board(context(timeline, notes=notes)).text
    )


def test_the_pauses_have_their_clocks_and_no_other_wait_has_one():
    room = deal(ana="scrooge", ben="").opens("ana").play("ben steal ana")

    assert PRESENTER.clock(room.table) is None
    assert PRESENTER.clock(room.play("ana scrooge").table).seconds == 15
    assert PRESENTER.clock(room.play("- resume").opens("ben").table).seconds == 30


def astral_label(seat):
    """The longest label that there can be, different from the others at its very end."""
    return "𝒜" * 23 + chr(0x1D400 + int(seat[1:]))


@pytest.fixture(scope="module")
def crowd():
    """Sixty players: the last one is up, with Past still to play, and 59 gifts are open."""
    seats = [f"s{number}" for number in range(1, 61)]
    return deal(**dict.fromkeys(seats, "") | {"s1": "past"}).opens(*seats[:-1]).timeline


@pytest.mark.parametrize("name", [label, astral_label])
def test_every_gift_of_a_full_game_is_one_tap_away(crowd, name):
    for timeline, kind, count in (
        (crowd, "steal", 59),
        (crowd.play(move("s1 declare")), "past", 58),
    ):
        shown = context(timeline, labels=name, gifts=["a robot", *["🧸" * 40] * 58])
        panel = PRESENTER.board(shown)
        keys = [
            {"text": b.label, "callback_data": f"{'p' * 22}:fff:{b.code}"} for b in buttons(panel)
        ]

        assert sum(played.name == kind for played in reachable_plays(shown, 1)) == count
        assert len(set(labels(panel))) == len(keys) <= 100
        assert len(json.dumps(keys, ensure_ascii=False).encode()) < 9000
    assert "Inès · robot ○○○" in labels(PRESENTER.board(context(crowd, gifts=["a robot"])))


def test_a_letter_button_of_the_first_release_shows_every_gift(crowd):
    opened = PRESENTER.tap(context(crowd), "letters:2", MC)

    assert PRESENTER.board(context(crowd, step=opened.step)) == PRESENTER.board(context(crowd))


@each_language
@pytest.mark.parametrize("gifts", [(), ["🧸" * 40] * 60])
def test_the_recap_names_sixty_players_within_one_message(crowd, language, gifts):
    end = crowd.play(move("- end")).play(move("- reveal"))
    text = PRESENTER.board(context(end, language, labels=astral_label, gifts=gifts)).text
    first_units = text.encode("utf-16-le")[: 2 * 4096].decode("utf-16-le", "ignore")

    assert len(text) <= 4096 - 4 * 120
    assert all(f"\n{astral_label(seat)}" in first_units for seat in end.public_view().seats)


def test_seconds_are_only_promised_while_the_clock_runs():
    last_call = deal(ana="", ben="").opens("ana", "ben").timeline
    blocked = deal(ana="scrooge", ben="").opens("ana").play("ben steal ana", "ana scrooge").timeline
    for timeline in (last_call, blocked):
        for stopped in (False, True):
            shown = context(timeline, clock_stopped=stopped)
            assert ("seconds" in PRESENTER.board(shown).text) is not stopped
            assert ("seconds" in PRESENTER.tv(shown).prompt) is not stopped


def test_revealing_asks_first_only_while_the_cards_could_still_matter():
    stopped = deal(ana="past", ben="").opens("ana").play("- end").timeline
    finished = deal(ana="past", ben="").opens("ana", "ben").play("- resume", "ana keep").timeline
    asking = context(stopped, step=tap(stopped, "Reveal the cards").step)
    (yes,) = (one for one in buttons(PRESENTER.board(asking)) if one.answer == "yes")

    assert PRESENTER.tap(asking, yes.code, MC).move == move("- reveal")
    assert tap(finished, "Reveal the cards").move == move("- reveal")


@each_language
def test_the_cards_on_the_tv_differ_within_their_first_letters(language):
    end = deal(**{card.value: card for card in Card}).play("- end", "- reveal").timeline
    badges = [tile.badge for tile in PRESENTER.tv(context(end, language)).tiles]

    assert len({badge[:5] for badge in badges}) == len(Card)


def reachable_plays(shown, taps):
    """Every move that an MC can make from this screen within so many taps."""
    for button in buttons(PRESENTER.board(shown)) if taps else ():
        intent = PRESENTER.tap(shown, button.code, MC) if button.code.islower() else None
        if isinstance(intent, Play):
            yield intent.move
        elif isinstance(intent, OpenStep):
            yield from reachable_plays(replace(shown, step=intent.step), taps - 1)


@pytest.mark.parametrize("players", [4, 20])
def test_every_plain_move_on_offer_is_one_tap_away_or_two_in_a_crowd(players):
    for timeline in random_game(players, players=players, options={"deck": {"fred": True}}):
        table = timeline.public_view()
        plain_moves = {
            one
            for one in offered(table, table.waiting_for)
            if table.declared or not (one.details or one.name in CARD_MOVES)
        }
        taps = 2 if len(table.held) > 12 or table.declared else 1
        assert plain_moves <= set(reachable_plays(context(timeline, viewer=MC), taps))


def test_every_repair_is_within_three_taps_of_the_menu():
    timeline = deal(ana="", ben="", cleo="", dev="").opens("ana", "ben").timeline
    shown = context(timeline, viewer=MC)
    intents = [PRESENTER.tap(shown, entry.code, MC) for entry in PRESENTER.menu(shown)]
    steps = (replace(shown, step=intent.step) for intent in intents if isinstance(intent, OpenStep))
    reached = {one for step in steps for one in reachable_plays(step, 2)}

    assert reached >= {
        *(move("- set_steals", gift=1, steals=count) for count in (1, 2, 3)),
        *(move(f"- give {seat}", gift=2) for seat in ("ana", "cleo")),
        move("- freeze", gift=2),
        move("- play_last cleo"),
    }
    assert not [one for one in reached if isinstance(timeline.play(one), Refused)]
    assert Play(move("- drop_final"), mc_only=True) in intents


@pytest.mark.parametrize(
    "code",
    [
        "",
        "join:eli",
        "end",
        "scrooge",
        "place:2",
        "aim:ana",
        "freeze:²",
        "give:1",
        "set_steals:1:-1",
    ],
)
def test_a_code_that_no_button_carries_means_nothing(code):
    assert PRESENTER.tap(context(deal(ana="", ben="bob").opens("ana").timeline), code, MC) is None


def long_label(seat):
    return f"{seat:W>24}"


@each_language
@pytest.mark.parametrize("share", [0.04, pytest.param(1, marks=pytest.mark.slow)])
def test_sixty_players_with_the_longest_names_fit_in_telegram(language, share):
    options = {"steals_to_freeze": 1, "simple": [f"s{n}" for n in range(40)]}
    *timelines, end = random_game(5, players=60, options=options)
    rng = Random(0)
    sample = [timeline for timeline in timelines if rng.random() < share]
    for timeline in (*sample, *timelines[-2:], end, end.play(move("- reveal"))):
        shown = context(timeline, language, labels=long_label, gifts=["w" * 40] * 60, viewer=MC)
        assert len(PRESENTER.status(shown)) <= 150
        for step in ("", "card", "fix", "fix:1", "absent", "letters:1", "place"):
            panel = PRESENTER.board(replace(shown, step=step))
            # The party adds up to four notices underneath.
            assert utf16(panel.text) <= 4096 - 4 * 120
            assert len(buttons(panel)) <= 90 and max(map(len, panel.rows)) <= 8
            assert all(one.code.isascii() and len(one.code) <= 40 for one in buttons(panel))


@each_language
@pytest.mark.parametrize("card", Card)
def test_every_secret_fits_a_pop_up(language, card):
    for rules in ({}, {"cards": False}):
        shown = context(deal(rules, ana="", ben="").timeline, language)
        for own in (
            Secret(120, card),
            Secret(120, card, spent=True),
            Secret(120, card, simple=True),
        ):
            assert "120" in PRESENTER.secrets.popup(shown, own)
            assert utf16(PRESENTER.secrets.popup(shown, own)) <= 200
            assert "120" in PRESENTER.secrets.in_full(shown, own).text


@each_language
def test_every_refusal_and_every_move_has_words_that_fit_a_pop_up(language):
    timeline = deal(ana="", ben="").opens("ana").timeline
    shown = context(timeline, language, labels=long_label, gifts=["w" * 40])
    for reason in ScroogeReason:
        for card in Card:
            refused = Refused(reason, {"seat": "ana", "card": card})
            assert 0 < utf16(PRESENTER.refusal(shown, move("ben steal ana"), refused)) <= 200
    for act in Act:
        assert 0 < len(PRESENTER.name_move(shown, Move(act, "ben", "ana"))) <= 100


@each_language
def test_every_event_can_be_told_and_undone(language):
    for seed in range(1, 9):
        *_, end = timelines = list(random_game(seed, hosted=True))
        hosted = [timelines[0].play(move("- end")), timelines[0].play(move("- drop_final"))]
        for timeline in (*timelines[1:], *hosted, end.play(move("- reveal"))):
            if not isinstance(timeline, Refused):
                shown = context(timeline, language)
                assert "?" not in PRESENTER.undoing(shown, timeline.history.events).label
                assert PRESENTER.tv(shown).speech


def test_the_stage_follows_a_gift_and_speaks_without_emoji():
    room = deal({"steals_to_freeze": 1}, ana="", ben="").opens("ana")
    before = PRESENTER.tv(context(room.timeline))
    after = PRESENTER.tv(context(room.play("ben steal ana").timeline, gifts=["a robot 🤖"]))

    assert after.tiles[1].holding.key == before.tiles[0].holding.key
    assert after.tiles[1].holding.description == "robot 🤖, stolen once, frozen"
    assert (after.cue, after.tiles[0].up) == ("freeze", True)
    assert after.speech.isascii() and after.speech.endswith("Your move, Ana!")


def test_the_recap_praises_and_does_not_count_a_blocked_steal():
    room = deal({"final_round": False}, ana="scrooge", ben="", cleo="", dev="")
    room.opens("ana", "ben").play("cleo steal ben").opens("ben")
    room.play("dev steal cleo", "cleo steal ben", "ben steal ana", "ana scrooge", "- resume")
    shown = context(room.opens("ben").play("- resume").timeline, gifts=["socks", "a robot"])

    assert PRESENTER.board(shown).text.splitlines()[1:] == [
        "Ana · socks",
        "Ben · Gift 4",
        "Cleo · Gift 3, unwrapped by Ben",
        "Dev · robot",
        "🏆 Most wanted: the robot (Dev), 2 steals",
        "🔗 Longest chain, 2 steals: Dev → Cleo → Ben",
        "Friendly swaps are now open.",
    ]
    tiles = {tile.label: tile.holding for tile in PRESENTER.tv(shown).tiles}
    assert (tiles["Ben"].slots, tiles["Ben"].description) == (0, "Gift 4")
    assert (tiles["Dev"].filled, tiles["Dev"].slots) == (2, 2)
    chart = PRESENTER.recap.chart(shown)
    rows = dict(chart.y_labels)
    journey = dict.fromkeys(rows[y] for _, y in chart.series[1].points)
    assert (chart.series[1].label, list(journey)) == ("robot", ["Ben", "Cleo", "Dev"])


@each_language
def test_the_rules_tell_the_sheet_from_the_rulings(language):
    pages = PRESENTER.rules(translator_for(language))

    assert all(page.text.count("⚖️") > 2 and utf16(page.text) <= 4096 for page in pages)
    assert pages[1].text.count("🃏") == len(Card)
