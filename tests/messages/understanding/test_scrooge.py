import pytest

from engine.protocol import Move
from messages.intents import Play, Popup
from tests.messages.understanding.games import scrooge

GIFTS = {"Leo": "robot", "Gran": "tea"}
STEAL = Move("steal", "Paul", "Leo")


def room(language="en", **more):
    return scrooge(language, GIFTS, ["Paul", "Zoe"], **more)


def test_a_guest_is_offered_only_their_own_moves():
    assert room().plays("I steal the robot", is_mc=False) == [STEAL]
    own = Move("steal", "Zoe", "Leo")
    assert room().plays("I steal the robot", by="Zoe", is_mc=False) == [own]
    assert room().hears("Gran plays her card", by="Zoe", is_mc=False) is None


def test_an_mc_who_says_i_is_asked_whether_the_player_spoke():
    game = room()
    game.speaker = None
    assert game.offers("I steal the robot") == [STEAL]
    assert game.offers("I'll unwrap") == [Move("unwrap", "Paul")]
    assert game.plays("Paul steals the robot") == [STEAL]


def test_a_clear_move_that_the_rules_refuse_is_passed_on_for_its_refusal():
    robbed = room(then=[STEAL])
    assert robbed.plays("I'm taking it back", by="Leo") == [Move("steal", "Leo", "Paul")]
    assert robbed.plays("Zoe unwraps") == [Move("unwrap", "Zoe")]


@pytest.mark.parametrize(
    ("language", "question", "facts"),
    [
        ("en", "whose turn is it?", ["Paul"]),
        ("en", "who has the tea", ["Gran"]),
        ("en", "what's been opened so far?", ["robot", "tea"]),
        ("en", "what's the steal limit?", ["3"]),
        ("en", "what's my card?", ["My card"]),
        ("en", "can Zoe steal the robot?", ["No", "Paul"]),
        ("fr", "qui n'a pas encore joué ?", ["Paul", "Zoe"]),
        ("fr", "que fait Fezziwig ?", ["Fezziwig"]),
    ],
)
def test_a_question_reaches_its_answer(language, question, facts):
    answer = room(language).hears(question)
    text = answer.text if isinstance(answer, Popup) else answer.panel.text
    assert [fact for fact in facts if fact.lower() not in text.lower()] == []


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Leo plays his card", Move("declare", "Leo")),
        ("Leo plays Christmas Past on Gran", Move("past", "Leo", "Gran")),
        ("Paul steals the robot with Marley", Move("steal", "Paul", "Leo", {"marley": True})),
        ("Zoe plays Bob", Move("declare", "Zoe", details={"card": "bob"})),
    ],
)
def test_revealing_a_card_asks_first(text, move):
    assert room().offers(text) == [move]


def test_a_card_that_is_face_up_takes_its_target_without_a_second_question():
    declared = room(cards={"Leo": "past"}, then=[Move("declare", "Leo")])
    assert declared.plays("I swap with Gran", by="Leo") == [Move("past", "Leo", "Gran")]
    assert declared.plays("the tea", by="Leo") == [Move("past", "Leo", "Gran")]
    assert declared.plays("not Gran", by="Leo") == []


def test_fred_may_put_his_question_as_a_question():
    asking = scrooge("en", {"Leo": "tea", "Hugo": "soap"}, ["Paul"], cards={"Hugo": "fred"})
    question = "Leo, will you trade with me?"
    assert asking.plays(question, by="Hugo") == [Move("fred", "Hugo", "Leo")]
    assert asking.plays(question, by="Paul") == []


@pytest.mark.parametrize(
    ("language", "text", "move"),
    [
        ("fr", "non c'est Gran qui a le robot", Move("give", None, "Gran", {"gift": 1})),
        ("en", "unfreeze the tea", None),
        ("en", "freeze the tea", Move("freeze", details={"gift": 2})),
        ("en", "set the robot to 2 steals", Move("set_steals", details={"gift": 1, "steals": 2})),
        ("en", "skip the final round", Move("drop_final")),
    ],
)
def test_a_repair_asks_first_and_is_for_an_mc(language, text, move):
    heard = room(language).hears(text)
    if move is None:
        assert heard == Play(Move("thaw", details={"gift": 2}), mc_only=True)
    else:
        assert heard.plays == (Play(move, mc_only=True),)


def test_an_absent_player_goes_last():
    last = Play(Move("play_last", None, "Paul"), mc_only=True)
    assert room().hears("skip Paul, he's on a call") == last


def test_a_crowd_gets_a_question_rather_than_a_wall_of_buttons():
    crowd = scrooge("en", {f"Guest {number}": None for number in range(1, 30)}, ["Paul"])
    assert crowd.hears("Paul steals") == Popup("From whom? Say their name, or the gift's.")
    assert crowd.plays("Paul steals from Guest 17") == [Move("steal", "Paul", "Guest 17")]
    assert len(crowd.game.presenter.conversation.vocabulary(crowd.game.context).split()) < 60


@pytest.mark.parametrize("language", ["fr", "en"])
def test_no_sentence_of_the_recognisers_prompt_is_a_legal_move(language):
    game = room(language).game
    prompt = game.presenter.conversation.vocabulary(game.context)
    assert all(word in prompt for word in ("Paul", "Gran", "robot"))
    moves = [move for sentence in prompt.split(".") for move in room(language).plays(sentence)]
    assert [move for move in moves if move.by == "Paul"] == []
