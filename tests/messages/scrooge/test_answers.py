"""The host's answers about Scrooge: their facts, their length, and that they tell no secret."""

import re
from random import Random

import pytest

from engine.protocol import Move, Setup
from engine.scrooge import SCROOGE, Act, Card
from engine.timeline import Timeline
from messages.context import LobbyContext, Speaker
from messages.questions import Question, Term, Topic
from messages.scrooge.answers import answer, answer_in_lobby
from messages.translator import languages, translator_for
from tests.engine.scrooge.room import deal, move, random_game
from tests.messages.scrooge.scenes import MC, context, plain
from tests.messages.scrooge.test_secrecy import allows_the_same_history, another_deal

GIFTS = {"en": ["a robot", "some tea"], "fr": ["un robot", "du thé"]}
ROBOT, TEA = 0, 1


def ask(game, topic, *seats, language="en", speaker=MC, screen=None, **slots):
    shown = context(game.timeline, language, gifts=GIFTS[language], **screen or {})
    return plain(answer(shown, Question(Topic(topic), seats, **slots), speaker))


def after_a_steal(rules=None, **cards):
    """Cleo has just stolen the robot from Ana, and Ben has the tea."""
    hands = dict.fromkeys(("ana", "ben", "cleo", "dev", "eve"), "") | cards
    return deal(rules, **hands).opens("ana", "ben").play("cleo steal ana")


@pytest.mark.parametrize(
    ("topic", "seats", "slots", "expected"),
    [
        ("turn", (), {}, "It's Ana's turn."),
        ("next", (), {}, "The order is secret"),
        ("recent", (), {}, "Ana's robot"),
        ("progress", (), {}, "3 gifts are still wrapped, in round 3 of 5. That leaves about 5 min"),
        ("players", (), {}, "5 players: Ana, Ben, Cleo, Dev and Eve."),
        ("holdings", (), {}, "the robot (Cleo) and the tea (Ben). 3 are still wrapped."),
        ("holdings", (), {"gift": ROBOT}, "Cleo has the robot. It has been stolen 1 time."),
        ("holdings", ("ben",), {}, "Ben has the tea. It has never been stolen. It takes 3 more"),
        ("holdings", ("ana", "ben"), {}, "Ana has no gift right now. Ben has the tea."),
        ("history", (), {"gift": ROBOT}, "unwrapped by Ana, stolen by Cleo."),
        ("history", ("ana",), {}, "robbed 1 time. Most recently, Cleo took the robot from Ana."),
        ("history", (), {}, "Most stolen: the robot (Cleo), with 1 steal."),
        ("locked", (), {}, "Nothing is frozen. Safe until the round ends: the robot (Cleo)."),
        ("waiting", (), {}, "Still to play: Dev and Eve."),
        ("waiting", ("ana", "dev"), {}, "Ana has already played. Dev hasn't played yet."),
        ("options", (), {}, "Ana can unwrap a gift, or steal from these: the tea (Ben)."),
        ("options", ("dev",), {}, "It isn't Dev's move."),
        ("cards", (), {}, "No card has been played yet."),
        ("cards", (), {"card": "scrooge"}, "Scrooge hasn't been played yet."),
        ("cards", ("ana",), {}, "Ana's card is a secret"),
        ("my_card", (), {}, "Tap “🤫 My card”"),
        ("help", (), {"term": "undo"}, "Tap ↩"),
        ("allowed", ("ana",), {}, "No, that isn't allowed. Already taken once this round"),
        ("allowed", ("ana",), {"gift": TEA}, "Yes, that's allowed: Ana steals from Ben."),
        (
            "allowed",
            ("ana",),
            {"move": move("ana steal")},
            "Yes, Ana may steal from these: the tea",
        ),
        ("allowed", ("dev",), {"gift": TEA}, "No, not right now. It's Ana's turn."),
        ("allowed", ("dev",), {"gift": ROBOT}, "safe until the round ends"),
        ("allowed", ("cleo",), {"gift": ROBOT}, "Yes, the last move was allowed."),
        ("allowed", ("ana",), {"card": "scrooge"}, "Yes, if Ana holds that card."),
        ("allowed", ("ben",), {"card": "present"}, "No, not right now."),
        ("why", (), {}, "Yes, the last move was allowed."),
    ],
)
def test_an_answer_has_its_facts(topic, seats, slots, expected):
    assert expected in ask(after_a_steal(), topic, *seats, **slots)


def test_french_answers_have_the_same_facts():
    game = after_a_steal()

    assert ask(game, "history", gift=ROBOT, language="fr") == (
        "Cleo a le robot. Son parcours : déballage par Ana, vol par Cleo. "
        "Ce cadeau a été volé 1 fois. Il est à l'abri jusqu'à la fin du tour. "
        "Encore 2 vols, et il gèle."
    )
    assert ask(game, "cards", "ana", language="fr").startswith("La carte d'Ana reste secrète")


def test_why_is_about_the_last_refusal():
    game = after_a_steal({"steals_to_freeze": 1})
    told = ask(game, "why", screen={"last_refused": move("ana steal cleo")})

    assert told.startswith("No, that isn't allowed.")
    assert "A gift is frozen after 1 steal." in told


def test_a_blocked_steal_is_told_but_not_counted():
    game = after_a_steal(ana="scrooge").play("ana scrooge")

    assert "stolen by Cleo, won back by Ana with Scrooge" in ask(game, "history", gift=ROBOT)
    assert "Cleo has stolen nothing" in ask(game, "history", "cleo")
    assert ask(game, "cards") == "Played so far: Scrooge (Ana)."
    assert ask(game, "cards", card="scrooge") == "Ana has already played Scrooge."


def test_an_unnamed_gift_is_told_plainly():
    game = after_a_steal().play("ana unwrap")

    assert ask(game, "recent").endswith("Ana unwraps a gift. Ana is showing the gift.")


def test_fred_counts_as_played_once_he_has_asked():
    game = deal(ana="fred", ben="", cleo="").opens("ana", "ben")

    assert ask(game, "cards") == "Played so far: Fred (Ana)."
    assert ask(game.play("- end", "- reveal"), "cards") == "Played so far: Fred (Ana)."


def test_who_is_next_is_named_only_when_it_is_public():
    game = after_a_steal(dev="bob")

    assert ask(game.play("- play_next eve"), "next") == "Eve is called next."
    assert "secret" in ask(game.play("dev bob", place=5), "next")
    assert ask(deal(ana="", ben=""), "next") == "Ben is called next."


@pytest.mark.parametrize(
    ("rules", "slots", "expected"),
    [
        ({}, {"term": "frozen"}, "frozen after 3 steals. Nobody can steal a frozen gift, except"),
        ({"steals_to_freeze": 2, "cards": False}, {"term": "frozen"}, "after 2 steals"),
        ({"steals_to_freeze": None}, {"term": "frozen"}, "no steal limit"),
        ({"final_round": False}, {"term": "final_round"}, "no final round"),
        ({"cards": False}, {"card": "fezziwig"}, "This game has no cards."),
    ],
)
def test_a_rule_follows_the_house_rules(rules, slots, expected):
    assert expected in ask(deal(rules, ana="", ben=""), "rule", **slots)


def in_lobby(question, language="en", **options):
    lobby = LobbyContext(translator_for(language), {"s1": "Ana", "s2": "Ben"}, (), options)
    return answer_in_lobby(lobby, question)


def test_the_lobby_explains_the_rules_as_they_are_set():
    assert "after 5 steals" in in_lobby(Question(Topic.RULE, term="frozen"), steals_to_freeze=5)
    assert "taken out" in in_lobby(Question(Topic.RULE, card="fred"), deck={"fred": False})
    assert "hasn't started" in in_lobby(Question(Topic.HOLDINGS))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "options", [{}, {"cards": False, "final_round": False, "steals_to_freeze": None}]
)
def test_each_card_and_word_takes_two_sentences_at_most(language, options):
    debts = (Term.PART_PAYMENT, Term.IN_DEBT, Term.DEADLINE)
    banks = (Term.CORNER, Term.LOAN, Term.TILL, Term.REFEREE, *debts)
    questions = [Question(Topic.RULE, card=card) for card in Card]
    questions += [Question(Topic.RULE, term=term) for term in Term if term not in banks]
    for question in questions:
        told = in_lobby(question, language, **options)
        assert 1 <= len(re.findall(r"[.!?](?: |$)", told)) <= 2, told


def questions_on(table, rng):
    """Every topic, bare and with slots drawn at random."""
    everyone = [*table.seats, *sorted(table.gone)]
    for topic in Topic:
        yield Question(topic)
    for topic in (*Topic, *[Topic.ALLOWED] * 12):
        by, target = rng.choices(everyone, k=2)
        slots = {
            "seats": tuple(rng.choices(everyone, k=rng.choice([1, 1, 2]))),
            "gift": rng.randrange(len(table.gifts) + 1),
            "card": rng.choice(list(Card)),
            "term": rng.choice(list(Term)),
            "move": Move(rng.choice([*Act, *[Act.STEAL] * 9]), by, rng.choice([target, None])),
        }
        yield Question(topic, **dict(rng.sample(sorted(slots.items()), rng.choice([1, 2]))))


def all_answers(timeline, language, seed, **screen):
    table, shown = timeline.public_view(), context(timeline, language, gifts=["robot"], **screen)
    rng = Random(seed)
    speaker = Speaker(rng.choice(table.seats or [None]), is_mc=False)
    return [answer(shown, question, speaker) for question in questions_on(table, rng)]


@pytest.mark.parametrize(
    "seeds", [range(6), pytest.param(range(6, 60), marks=pytest.mark.slow)], ids=["some", "many"]
)
def test_every_question_has_an_answer_that_no_hidden_card_changes(seeds):
    compared = 0
    for seed in seeds:
        rng, language = Random(seed), ("en", "fr")[seed // 2 % 2]
        game = list(random_game(seed, hosted=seed % 2 == 1))
        for timeline in [*rng.choices(game, k=5), game[-1]]:
            told = all_answers(timeline, language, seed)
            assert all(told)
            again = Timeline.start(SCROOGE, another_deal(timeline, rng))
            other, refused = again.play_all(timeline.moves())
            if refused is None and allows_the_same_history(timeline, other):
                assert all_answers(other, language, seed) == told
                compared += other.setup.deal["cards"] != timeline.setup.deal["cards"]

    assert compared > len(seeds)


def test_asking_whether_somebody_may_steal_unmasks_nobody():
    def told(card):
        game = deal(ana="", ben=card).opens("ana")
        return ask(game, "allowed", "ben", gift=ROBOT), ask(game, "options", "ben")

    assert told("gentleman") == told("villager")
    assert told("gentleman")[0].startswith("Yes")


def test_before_start_no_answer_tells_who_is_first():
    def told(*order):
        dealt = {"order": list(order), "cards": dict.fromkeys(order, "villager")}
        timeline = Timeline.start(SCROOGE, Setup(("ana", "ben"), {}, dealt))
        return all_answers(timeline, "en", 0, started=False)

    assert told("ana", "ben") == told("ben", "ana")


def test_answers_stay_short_with_sixty_players():
    game = list(random_game(3, players=60, options={"cards": False}))
    for timeline in (game[1], game[len(game) // 2], game[-1]):
        shown = context(timeline, "fr", labels=lambda seat: seat * 8, gifts=["x" * 40] * 60)
        questions = questions_on(timeline.public_view(), Random(0))
        assert max(len(answer(shown, question, MC)) for question in questions) < 1400
