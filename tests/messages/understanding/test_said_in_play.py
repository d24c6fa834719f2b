"""One sentence of each kind that a host hears, and exactly what it leads to."""

import pytest

from engine.protocol import Move
from messages.intents import Manage, OpenStep, Play, Popup, SetNotes, Task, Undo
from tests.messages.understanding.games import bank, money, scrooge

GIFTS = {
    "en": {"Leo": "robot", "Gran": "tea", "Zoe": "whiskey"},
    "fr": {"Leo": "robot", "Mamie": "peluche", "Zoé": "whisky"},
}
STEAL = Move("steal", "Paul", "Leo")


def room(language="en", **more):
    return scrooge(language, GIFTS[language], ["Paul", "Tom", "Mia"], **more)


def showing(language):
    return room(language, then=[Move("unwrap", "Paul")])


def text_of(answer):
    return answer.text if isinstance(answer, Popup) else answer.panel.text


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "Paul unwraps a teapot", "teapot"),
        ("fr", "Paul ouvre un cadeau, c'est un kit", "kit"),
    ],
)
def test_an_unwrapping_names_its_gift(language, text, name):
    play = room(language).hears(text)
    assert (play.move, play.then) == (Move("unwrap", "Paul"), ())
    assert play.notes["gift_names"][-1].endswith(name)


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("fr", "un bon d'achat"),
        ("fr", "un pull de Noël très moche"),
        ("en", "a good book"),
        ("en", "a Guess Who game"),
        ("en", "a Lord of the Rings chess set"),
    ],
)
def test_any_ordinary_name_is_taken(language, name):
    assert showing(language).hears(name).notes["gift_names"][-1] == name


def test_what_is_said_to_the_host_is_no_name():
    assert not isinstance(showing("fr").hears("un instant"), SetNotes | Play)
    assert showing("en").hears("pause") == Manage(Task.PAUSE)
    assert showing("en").hears("undo") == Undo()


@pytest.mark.parametrize(
    ("language", "text", "victim"),
    [
        ("en", "Paul steals the robot, no the tea", "Gran"),
        ("en", "I'll yoink the whiskey", "Zoe"),
        ("en", "Paul steals #3", "Zoe"),
    ],
)
def test_a_steal_is_played(language, text, victim):
    assert room(language).plays(text) == [Move("steal", "Paul", victim)]


def test_a_question_and_its_refusal_are_both_played():
    game = scrooge("fr", {"Mamie": "thé", "Julie": "savon"}, ["Paul"], cards={"Julie": "fred"})
    asked = [Move("fred", "Julie", "Mamie"), Move("decline", "Mamie")]
    assert game.plays("Julie demande à Mamie, qui refuse") == asked


@pytest.mark.parametrize(
    ("language", "text", "intent"),
    [
        ("fr", "Nadine vient d'arriver", Manage(Task.ADD, names=("Nadine",))),
        ("en", "skip Tom, he's on a call", Play(Move("play_last", None, "Tom"), mc_only=True)),
        ("fr", "pause, on passe à table", Manage(Task.PAUSE)),
        ("en", "oops, wrong button", Undo()),
        ("en", "that's it, game over", Manage(Task.END)),
    ],
)
def test_the_room_is_run_as_from_the_menu(language, text, intent):
    assert room(language).hears(text) == intent


def test_a_repair_is_offered():
    give = Move("give", None, "Zoé", {"gift": 2})
    assert room("fr").offers("non c'est Zoé qui a la peluche") == [give]
    (correction,) = bank("fr", then=[money("income", "Tom", 150)]).offers("non c'était 15 pas 150")
    assert (correction.details["entry"], correction.details["cents"]) == (4, 1500)


@pytest.mark.parametrize(
    ("language", "question", "facts"),
    [
        ("fr", "que fait Fezziwig ?", ["Fezziwig", "échange"]),
        ("fr", "ça veut dire quoi gelé ?", ["gel", "4"]),
        ("en", "what's the steal limit?", ["4"]),
        ("fr", "il a le droit ?", ["permis", "Paul", "robot"]),
        ("fr", "je peux la reprendre ?", ["Non", "tour"]),
        ("fr", "pourquoi ?", ["Paul", "robot"]),
        ("fr", "Scrooge a déjà été joué ?", ["Scrooge", "pas"]),
        ("fr", "qui n'a pas encore joué ?", ["Mia et Tom"]),
        ("en", "what's been opened so far?", ["robot", "tea", "whiskey"]),
        ("en", "what's my card?", ["My card"]),
        ("en", "who's next after me?", ["secret"]),
        ("fr", "il reste combien de temps ?", ["min"]),
    ],
)
def test_a_question_gets_its_facts(language, question, facts):
    game = room(language, then=[STEAL], steals_to_freeze=4)
    text = text_of(game.hears(question, by="Leo"))
    assert [fact for fact in facts if fact not in text] == [], text


def test_the_bank_gives_the_sum_that_was_asked_for():
    spent = [money("buy", "Tom", 120), money("buy", "Zoe", 170)]
    assert "€120" in text_of(bank("en", then=spent).hears("how much has Tom spent?"))
    lacking = bank("fr", then=spent).hears("combien il manque à Zoé pour un cadeau à 400 ?")
    assert "70\xa0€" in text_of(lacking)


def test_a_pass_at_the_till_moves_on():
    heard = bank("fr", ["Zoé", "Lila", "Tom"]).hears("Lila passe son tour")
    assert isinstance(heard, OpenStep)
    assert "Tom" in heard.step


@pytest.mark.parametrize(
    ("language", "text", "moves"),
    [
        ("en", "give Sam1 100", [("income", "Sam1", 100)]),
        ("en", "give Alex 2 100", [("income", "Alex 2", 100)]),
        ("en", "Tom gets 1.5k", [("income", "Tom", 1500)]),
        ("en", "Tom gets 2 thousand", [("income", "Tom", 2000)]),
        ("fr", "Tom reçoit 2 mille", [("income", "Tom", 2000)]),
        ("en", "Tom gets 200 and buys a gift for 80", [("income", "Tom", 200), ("buy", "Tom", 80)]),
        ("en", "100 each", [("income", seat, 100) for seat in ("Sam1", "Alex", "Alex 2", "Tom")]),
    ],
)
def test_money_is_read_whole(language, text, moves):
    game = bank(language, ["Sam1", "Alex", "Alex 2", "Tom"])
    assert game.plays(text) == [money(*move) for move in moves]


def test_two_sums_are_asked_about():
    assert bank("en").offers("Tom gets €20 and €50")[0] == money("income", "Tom", 70)


@pytest.mark.parametrize(
    ("language", "text"), [("fr", "Zoe met 20 dans la cagnotte"), ("en", "Zoe lends Tom 20")]
)
def test_money_only_moves_to_and_from_the_bank(language, text):
    assert "ban" in text_of(bank(language).hears(text))


@pytest.mark.parametrize(
    ("language", "text"), [("en", "Paul will take the robot"), ("fr", "Paul va prendre le robot")]
)
def test_a_move_in_the_future_is_offered_only_at_that_players_turn(language, text):
    assert room(language).offers(text) == [STEAL]
    assert room(language).hears(text.replace("Paul", "Tom")) is None


@pytest.mark.parametrize("text", ["who has the teapot?", "Tom takes the teapot"])
def test_a_name_that_no_gift_has_is_answered_with_the_open_gifts(text):
    answer = text_of(room().hears(text))
    assert answer.startswith("No gift is called “teapot”. 3 gifts are open: the robot")


def test_whoever_is_up_gets_buttons_for_a_name_that_no_gift_has():
    asked = room().hears("Paul takes the teapot")
    assert (asked.question, len(asked.plays)) == ("No gift is called “teapot”.", 3)


def test_a_gift_answers_to_a_synonym():
    game = scrooge("en", {"Leo": "Star Wars mug", "Gran": "tea"}, ["Paul"])
    assert game.plays("Paul steals the cup") == [STEAL]
    assert game.plays("Paul takes a cup") != [STEAL]


def test_a_repair_that_cannot_be_made_is_passed_on_for_its_refusal():
    give = Move("give", None, "Tom", {"gift": 1})
    assert room("fr").hears("non c'est Tom qui a le robot") == Play(give, mc_only=True)


@pytest.mark.parametrize(
    ("language", "question", "fact"),
    [
        ("en", "Gran is asking who has the robot", "Leo has the robot"),
        ("en", "who went first?", "Leo went first"),
        ("en", "how many times can a present be stolen", "after 3 steals"),
        ("fr", "qui a commencé ?", "Leo a commencé"),
        ("fr", "et Scrooge il peut faire quoi", "Scrooge"),
    ],
)
def test_a_question_is_answered_however_it_is_put(language, question, fact):
    assert fact in text_of(room(language).hears(question))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Tom gets 60, not Tom, Lily"),
        ("en", "Tom gets 60, no, Lily does"),
        ("fr", "Tom reçoit 60 ah non c'est Lily qui reçoit"),
    ],
)
def test_a_slip_in_the_movers_name_is_mended(language, text):
    assert bank(language).plays(text) == [money("income", "Lily", 60)]


def test_what_only_sounds_like_a_move_is_not_played():
    assert bank("en").plays("Tom put the 500 note down please") == []
    assert bank("en").plays("it costs 100 euros") == []
    assert Move("steal", "Paul", "Mamie") not in room("fr").plays(
        "Paul vole le robot et non la peluche"
    )
    question = [Move("fred", "Hugo", "Gran")]
    gifts, waiting = {"Gran": "tea", "Hugo": "soap"}, ["Claire"]
    asked = scrooge("en", gifts, waiting, cards={"Hugo": "fred"}, then=question)
    assert asked.plays("yes please", by="Gran") == [Move("accept", "Gran")]
    assert asked.plays("yes please, Claire, just a small sherry", by="Gran") == []
