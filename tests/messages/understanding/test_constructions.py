"""Ways to build a sentence that the reader takes apart by rule, whatever their words."""

import pytest

from engine.protocol import Move
from messages.intents import Manage
from tests.messages.understanding.games import bank, money, scrooge
from tests.messages.understanding.test_said_in_play import text_of

ROBOT, MUG = Move("steal", "Paul", "Leo"), Move("steal", "Paul", "Mia")
LEO_TAKES, LEO_UNWRAPS = Move("steal", "Leo", "Mia"), Move("unwrap", "Leo")


def room(language, **more):
    return scrooge(language, {"Leo": "robot", "Mia": "mug"}, ["Paul", "Zoe"], **more)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Paul goes for the robot, Leo for the mug"),
        ("en", "robot to Paul, mug to Leo"),
        ("fr", "Paul prend à Leo, Leo à Mia"),
        ("fr", "Paul vole le robot et Leo le mug"),
    ],
)
def test_a_second_move_may_leave_its_verb_out(language, text):
    assert room(language).plays(text) == [ROBOT, LEO_TAKES]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Leo unwraps because Paul took his robot"),
        ("en", "Leo unwraps, but first Paul took his robot"),
        ("fr", "Leo déballe parce que Paul a pris son robot"),
        ("fr", "Leo déballe, mais avant ça Paul a pris son robot"),
    ],
)
def test_a_cause_is_played_first_unless_it_has_been(language, text):
    assert room(language).plays(text) == [ROBOT, LEO_UNWRAPS]
    assert room(language, then=[ROBOT]).plays(text) == [LEO_UNWRAPS]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Tom buys a gift for {} after getting 300"),
        ("en", "Tom buys a gift for {} because he got 300"),
        ("fr", "Tom achète un cadeau à {} après avoir touché 300"),
        ("fr", "Tom achète un cadeau à {}, mais d'abord il touche 300"),
    ],
)
def test_an_income_told_late_is_booked_if_it_is_needed_and_else_asked_about(language, text):
    income, dear, cheap = money("income", "Tom", 300), *(money("buy", "Tom", n) for n in (700, 200))
    assert bank(language).plays(text.format(700)) == [income, dear]
    offered = bank(language).hears(text.format(200)).plays
    assert [(play.move, *play.then) for play in offered] == [(income, cheap), (cheap,)]


@pytest.mark.parametrize("link", ["and after", "after that", "after,", "as a result", "since then"])
def test_a_link_that_only_looks_like_a_cause_loses_no_move(link):
    assert room("en").plays(f"Paul takes the robot, {link} Leo unwraps") == [ROBOT, LEO_UNWRAPS]


def test_a_cause_that_can_only_follow_is_offered_and_not_dropped():
    offered = room("en").hears("Paul takes the robot, straight after Leo unwraps").plays
    assert [(play.move, *play.then) for play in offered] == [(ROBOT, LEO_UNWRAPS), (ROBOT,)]


@pytest.mark.parametrize("text", ["buying a gift for 200", "copping the skateboard for 200"])
def test_a_purchase_with_no_subject_is_offered_for_whoever_is_served_and_for_the_speaker(text):
    assert bank("en").offers(text, by="Lily") == [money("buy", who, 200) for who in ("Zoe", "Lily")]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Paul steals from Leo, sorry, from me"),
        ("en", "Paul steals from Leo, no, not Leo, Mia"),
        ("fr", "Paul prend le robot, non, le mien"),
        ("fr", "paul vole leo nn mia"),
    ],
)
def test_a_victim_is_mended(language, text):
    assert room(language).plays(text, by="Mia") == [MUG]


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "Paul unwraps a hat, no wait, a scarf", "a scarf"),
        ("fr", "Paul ouvre un vase, pardon, une lampe", "une lampe"),
    ],
)
def test_a_gifts_name_is_mended(language, text, name):
    assert room(language).hears(text).notes["gift_names"][-1] == name


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Tom gets 40, sorry, he pays 40"), ("fr", "Tom reçoit 40, pardon, il paie 40")],
)
def test_a_move_said_again_after_an_apology_replaces_the_first(language, text):
    assert bank(language).plays(text) == [money("pay", "Tom", 40)]


@pytest.mark.parametrize(("language", "text"), [("en", "I want the mug"), ("fr", "je veux le mug")])
def test_a_wish_is_a_choice_only_from_whoever_is_up(language, text):
    assert room(language).plays(text) == [MUG]
    assert room(language).plays(text, by="Zoe") == []


@pytest.mark.parametrize(
    ("language", "text", "opening"),
    [
        ("en", "is it my turn?", "Yes."),
        ("en", "is the robot frozen?", "No."),
        ("en", "has Leo played yet?", "Yes."),
        ("en", "isn't the robot frozen?", "Leo has"),
        ("fr", "c'est à Zoe ?", "Non."),
        ("fr", "Scrooge a déjà été joué ?", "Non."),
        ("fr", "c'est à qui ?", "C'est à Paul"),
    ],
)
def test_a_plain_yes_or_no_question_gets_its_yes_or_no(language, text, opening):
    assert text_of(room(language).hears(text)).startswith(opening)


def test_the_bank_says_whether_there_is_enough():
    assert text_of(bank("en").hears("can Tom afford a gift at 400?")).startswith("Yes.")
    assert text_of(bank("fr").hears("Tom a assez pour un cadeau à 600 ?")).startswith("Non.")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "payer 100 euros, c'est dur"),
        ("fr", "non pas de sucre ma chérie"),
        ("en", "losing 50 euros, that stings"),
        ("en", "Tom needs 200 more"),
    ],
)
def test_talk_about_money_books_nothing(language, text):
    assert bank(language).hears(text) is None


def test_taking_a_gift_back_is_no_undo():
    robbed = room("en", then=[ROBOT])
    assert robbed.plays("I take it back", by="Leo") == [Move("steal", "Leo", "Paul")]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Paul has the robot so Leo unwraps"),
        ("fr", "Paul tente le robot, donc Leo déballe"),
        ("en", "Paul takes the robot and Leo he unwraps"),
        ("fr", "Paul prend le robot et Leo il déballe"),
    ],
)
def test_a_second_move_settles_what_the_first_clause_was(language, text):
    assert room(language).plays(text) == [ROBOT, LEO_UNWRAPS]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Paul doesn't take the robot so Leo unwraps"),
        ("en", "Paul, open the big one!"),
        ("fr", "Paul, ouvre le gros !"),
        ("en", "Paul opened a shop last spring"),
        ("fr", "si Paul a le robot, Leo déballe"),
    ],
)
def test_a_denial_an_order_or_a_story_is_not_played(language, text):
    assert all(move.by != "Paul" for move in room(language).plays(text))


def test_a_star_mends_the_word_before():
    assert room("en").plays("paul steals the robot *mug") == [MUG]


def test_the_bank_names_whoever_has_the_least():
    game = bank("en", then=[money("pay", "Tom", 40)])
    assert text_of(game.hears("who has the least money?")).startswith("Least money: Tom, with €460")


def test_a_name_that_no_player_has_is_pointed_out():
    assert (
        bank("fr").hears("Barnabé a payé 35 €").question.startswith("Personne ne s'appelle Barnabé")
    )


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Paul takes the mug to the kitchen"),
        ("en", "I'll grab the mug from the cupboard"),
        ("en", "Paul takes the robot apart"),
        ("en", "Paul is taking the robot for a spin"),
        ("en", "Paul had a good look at the robot and then opened a new one"),
        ("en", "Santa takes the robot"),
        ("en", "Kevin takes the robot"),
        ("fr", "Paul emporte le mug à la cuisine"),
        ("fr", "Paul prend Mia par le bras"),
        ("fr", "Paul prend le robot pour le regarder"),
        ("fr", "Mon oncle fait son propre robot"),
        ("fr", "Kévin prend le robot"),
    ],
)
@pytest.mark.parametrize("by", ["Paul", "Zoe"])
def test_an_everyday_act_or_a_strangers_is_no_steal(language, text, by):
    assert "steal" not in [move.name for move in room(language).plays(text, by=by)]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "we should get ice cream after this"),
        ("en", "Tom just got back from Madrid"),
        ("fr", "Tom est revenu tout bronzé de Martinique"),
    ],
)
def test_a_plan_pauses_nothing_and_a_place_gets_no_seat(language, text):
    heard = bank(language).hears(text)
    assert not isinstance(heard, Manage) or heard.doubtful


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Tom gets 50, sorry, pays 50"),
        ("fr", "Tom reçoit 50, pardon, facture de 50"),
        ("fr", "Tom reçoit 50, non, facture de 50"),
    ],
)
def test_a_sum_said_again_as_another_move_is_booked_once_for_the_same_player(language, text):
    assert bank(language).plays(text) == [money("pay", "Tom", 50)]


def test_a_sum_said_again_after_a_remark_is_not_booked_twice():
    played = bank("en").plays("Tom gets 50, sorry, it's a bill, he pays 50")
    assert played in ([], [money("pay", "Tom", 50)])


def test_a_vague_second_thought_books_no_other_kind_of_move():
    played = bank("en").plays("I get 50, no wait there's another zero, 500")
    assert played in ([], [money("income", "Zoe", 500)])


def test_whoever_is_paid_by_the_bank_gets_the_money():
    assert bank("en").plays("Tom's paid 250 by the bank") == [money("income", "Tom", 250)]


@pytest.mark.parametrize(
    ("language", "text", "euros"),
    [
        ("en", "Tom gets 75. Fifteen hundred coming in for Lily", (75, 1500)),
        ("fr", "salaire de Tom, 120. crédite Lily de 70", (120, 70)),
    ],
)
def test_nobody_is_given_the_sum_that_was_said_for_another(language, text, euros):
    meant = [money("income", *each) for each in zip(("Tom", "Lily"), euros, strict=True)]
    assert bank(language).plays(text) in ([], meant)


@pytest.mark.parametrize("text", ["as usual, Paul takes the robot", "Paul takes the robot as ever"])
def test_a_move_that_surprises_nobody_is_still_a_move(text):
    assert room("en").plays(text) == [ROBOT]


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("en", "Money doesn't grow on trees, Lily. Tom pays 15", money("pay", "Tom", 15)),
        ("fr", "Tout le monde est contre moi. Je mets un revenu de 60", money("income", "Zoe", 60)),
    ],
)
def test_a_name_in_another_sentence_takes_no_part_in_a_move(language, text, meant):
    assert bank(language).plays(text) in ([], [meant])


def test_a_new_sentence_starts_a_new_move():
    assert room("fr").plays("allez hop, à moi le robot. Leo déballe") == [ROBOT, LEO_UNWRAPS]
