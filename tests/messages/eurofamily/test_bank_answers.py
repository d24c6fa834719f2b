"""The host's answers about Eurofamily, at the till and with the referee."""

import re
from dataclasses import replace
from itertools import product

import pytest

from engine.bank import Kind
from engine.protocol import Move, Setup
from engine.timeline import Timeline
from messages.context import LobbyContext, RenderContext, Speaker
from messages.eurofamily import EurofamilyPresenter
from messages.eurofamily.answers import answer, answer_in_lobby
from messages.questions import Question, Term, Topic
from messages.translator import languages, translator_for

LABELS = {"zoe": "Zoe", "tom": "Tom", "lila": "Lila"}
BANKER = Speaker(None, is_mc=True)


def move(by, name, target=None, euros=None, **details):
    return Move(name, by, target, details | ({"cents": euros * 100} if euros else {}))


def after(*moves, language="en", **options):
    start = Timeline.start(EurofamilyPresenter().game(options), Setup(tuple(LABELS), options))
    timeline, refused = start.play_all(moves)
    assert refused is None
    return RenderContext(translator_for(language), timeline.public_view(), LABELS, timeline.history)


def ask(context, topic, *seats, **slots):
    return answer(context, Question(Topic(topic), seats, **slots), BANKER).replace("\u00a0", " ")


TILL = (
    move("tom", "income", euros=500),
    move("zoe", "income", euros=170),
    move("tom", "buy", euros=80),
    move("tom", "pay", euros=15),
)
REFEREE = (
    move("zoe", "income", euros=300),
    move("tom", "chance", euros=50),
    move("lila", "discard"),
    move("zoe", "buy", euros=100, member=2),
    move("tom", "mishap", "zoe", euros=15, member=2),
    move("lila", "penalty", "zoe", euros=500),
)


@pytest.mark.parametrize(
    ("topic", "seats", "slots", "expected"),
    [
        ("balance", ("tom",), {}, "Tom has €405 and 1 gift out of 5."),
        ("balance", (), {}, "Zoe has €170 and no gift yet. Tom has €405"),
        (
            "spent",
            ("tom",),
            {},
            "Tom has spent €95, and earned €500. Gifts took €80, and bills €15",
        ),
        ("lacks", ("zoe",), {"cents": 400_00}, "Zoe is €230 short of €400"),
        ("lacks", ("tom",), {"cents": 400_00}, "Yes, Tom has enough: €405, which leaves €5"),
        ("owes", ("tom",), {}, "I don't follow debts"),
        ("holdings", ("tom",), {}, "Tom has 1 gift out of 5. 4 gifts are left to buy."),
        ("leader", (), {}, "In the lead: Tom, with 1 gift out of 5. Most money: Tom, with €405."),
        ("recent", ("zoe",), {}, "€170"),
        ("allowed", ("zoe",), {"card": "buy", "cents": 400_00}, "No, that isn't allowed."),
        ("allowed", ("zoe",), {"cents": 100_00}, "Yes, Zoe has enough"),
        ("allowed", (), {"term": "loan"}, "money only moves to and from the bank"),
        ("allowed", (), {"card": "joker"}, "A Joker cancels a mishap"),
    ],
)
def test_an_answer_at_the_till_has_its_facts(topic, seats, slots, expected):
    assert expected in ask(after(*TILL), topic, *seats, **slots)


@pytest.mark.parametrize(
    ("topic", "seats", "slots", "expected"),
    [
        ("turn", (), {}, "It's Zoe's turn."),
        ("next", (), {}, "After Zoe comes Tom."),
        (
            "owes",
            (),
            {},
            "Zoe owes €515: a mishap of €15 on the gift for the mother and a penalty of €500.",
        ),
        ("owes", ("tom",), {}, "Tom owes nothing."),
        ("spent", ("zoe",), {}, "Zoe has spent €100, and earned €300."),
        (
            "holdings",
            ("zoe",),
            {},
            "4 are left to buy, for the father, the son, the daughter and the grandma.",
        ),
        ("allowed", ("zoe",), {"card": "joker", "member": 2}, "Yes, that's allowed"),
        ("allowed", ("zoe",), {"card": "buy", "cents": 900_00}, "Zoe is €700 short"),
        ("allowed", ("tom",), {"card": "discard"}, "No, that isn't allowed. It's Zoe's turn."),
        ("why", (), {}, "goes in an opponent's empty red corner"),
    ],
)
def test_an_answer_with_the_referee_has_its_facts(topic, seats, slots, expected):
    assert expected in ask(after(*REFEREE, referee=True), topic, *seats, **slots)


def test_what_was_spent_follows_corrections():
    corrections = move(None, "correct", euros=8, entry=3), move(None, "cancel", entry=4)
    context = after(*TILL, *corrections, language="fr")

    assert ask(context, "spent", "tom") == "Tom a dépensé 8 €, et gagné 500 €."


def test_why_and_how_much_are_about_the_last_refusal():
    context = replace(after(*TILL), last_refused=move("zoe", "buy", euros=200))

    assert "The bank gives no credit" in ask(context, "why")
    assert "Zoe is €30 short of €200" in ask(context, "lacks")


def test_a_rule_follows_the_house_rules():
    usual, changed = (
        after(referee=True),
        after(referee=True, u_turn_reverses=False, early_joker=True),
    )

    assert "also reverses" in ask(usual, "rule", card="u_turn")
    assert "doesn't reverse" in ask(changed, "rule", card="u_turn")
    assert "only be played on a mishap" in ask(usual, "rule", card="joker")
    assert "before any mishap" in ask(changed, "rule", card="joker")


@pytest.mark.parametrize(("language", "referee"), list(product(languages(), (False, True))))
def test_each_card_and_word_takes_two_sentences_at_most(language, referee):
    lobby = LobbyContext(translator_for(language), {}, (), {"referee": referee})
    terms = (Term.CORNER, Term.LOAN, Term.TILL, Term.REFEREE, Term.CARDS, Term.FIX, Term.ABSENT)
    questions = [Question(Topic.RULE, card=kind) for kind in Kind]
    for question in questions + [Question(Topic.RULE, term=term) for term in terms]:
        told = answer_in_lobby(lobby, question)
        assert 1 <= len(re.findall(r"[.!?](?: |$)", told)) <= 2, told


@pytest.mark.parametrize(("language", "referee"), list(product(languages(), (False, True))))
def test_every_question_has_an_answer_at_every_stage(language, referee):
    played, leaving = REFEREE if referee else TILL, [move(None, "leave", seat) for seat in LABELS]
    stages = ((), played, (*played, leaving[0]), (*played, move(None, "end")), leaving)
    slots = [{}, {"cents": 500}, {"term": "loan"}, {"move": move("tom", "win")}]
    slots += [{"card": kind, "member": 2, "cents": 500_00} for kind in Kind]
    lobby = LobbyContext(translator_for(language), LABELS, (), {"referee": referee})

    assert all(answer_in_lobby(lobby, Question(topic)) for topic in Topic)
    for moves in stages:
        context = after(*moves, language=language, referee=referee)
        for topic, seats, filled in product(Topic, ((), ("zoe", "tom")), slots):
            assert ask(context, topic, *seats, **filled)
