import pytest

from benchmarks.sentences.facts import holds
from benchmarks.sentences.labels import read_steps
from benchmarks.sentences.scoring import TypedGrade, grade
from benchmarks.sentences.sets import read_sentences

RIGHT, OFFERED, MISSED, WRONG = TypedGrade
STEAL, CHAIN = "Cy steal Ana", "Cy steal Ana; Ana unwrap"


def graded(label, plays="", ask=(), game="scrooge", **keys):
    content = f"@game {game}\n@play Ana income 150\n= one {label}\nanything"
    (sentence,) = read_sentences(content, "en")
    chains = [list(read_steps(chain)) for chain in ask]
    result = {"play": None, "plays": list(read_steps(plays)), "undo": False, "answer": None}
    return grade(sentence, result | {"ask": [c[0] for c in chains], "ask_chains": chains} | keys)


def task(name, target=None, names=(), asks=False):
    return {"manage": {"task": name, "target": target, "names": names, "asks": asks}}


@pytest.mark.parametrize(
    ("label", "result", "expected"),
    [
        (STEAL, {"plays": STEAL}, RIGHT),
        (STEAL, {"play": {"by": "Cy", "move": "steal", "target": "Ana"}}, RIGHT),
        (STEAL, {"ask": [STEAL]}, OFFERED),
        (STEAL, {}, MISSED),
        (STEAL, {"plays": "Cy steal Ben"}, WRONG),
        (STEAL, {"plays": CHAIN}, WRONG),
        (STEAL, {"undo": True}, WRONG),
        (CHAIN, {"plays": CHAIN}, RIGHT),
        (CHAIN, {"plays": STEAL}, MISSED),
        (CHAIN, {"ask": [CHAIN]}, OFFERED),
        (CHAIN, {"plays": "Ana unwrap; Cy steal Ana"}, WRONG),
        (CHAIN, {"plays": f"{CHAIN}; Ana done"}, WRONG),
        (CHAIN, {"plays": f"{CHAIN}; Ana done", "game": "scrooge cards=false"}, RIGHT),
        ("Ana income 5 & Ben income 5", {"plays": "Ben income 5; Ana income 5"}, RIGHT),
        ("Ana scrooge", {"ask": ["Ana declare"]}, RIGHT),
        ("Ana scrooge", {"ask": ["Ben scrooge", "Ana scrooge"]}, OFFERED),
        ("Ana scrooge", {"plays": "Ana scrooge"}, WRONG),
        (f"{STEAL}; Ana scrooge", {"plays": STEAL, "ask": ["Ana scrooge"]}, RIGHT),
        ("ask Ana income 9000", {"plays": "Ana income 9000"}, WRONG),
        (f"{STEAL} vs Cy steal Ben", {"ask": ["Cy steal Ben", STEAL]}, RIGHT),
        (f"{STEAL} vs Cy steal Ben", {"plays": STEAL}, WRONG),
        ("correct #1 15", {"ask": ["correct #1 Ana 15"]}, RIGHT),
        ("Ana unwrap +teapot", {"plays": "Ana unwrap", "gift_name": "a Teapot"}, RIGHT),
        ("Ana unwrap +teapot", {"plays": "Ana unwrap"}, MISSED),
        ("join Di", task("add", names=["di"], asks=True), RIGHT),
        ("rename Ana Anna", task("rename", "Ana", ["Anna"]), RIGHT),
        ("pause", task("pause"), RIGHT),
        ("end", {"plays": "end"}, WRONG),
        ("says Ana", {"answer": "Ana has it."}, RIGHT),
        ("says Ana", {"answer": "Ben has the banana."}, MISSED),
        ("", {"answer": "Sorry?"}, RIGHT),
        ("", {"ask": [STEAL]}, MISSED),
        ("", {"gift_name": "wow"}, MISSED),
        ("", task("pause"), WRONG),
    ],
)
def test_grades(label, result, expected):
    assert graded(label, **result) is expected


@pytest.mark.parametrize(
    ("fact", "true", "false"),
    [
        ("€1500", "Zoé a 1\u202f500 €.", "Zoe has €1,500.50."),
        ("€12.50", "12,50 €", "€1,250"),
        ("3", "The third steal.", "30 seconds."),
        ("yes", "Alex M. can take it. It is not frozen.", "Paul can't take it."),
        ("no", "Non : il est gelé.", "Oui, il n'est pas gelé."),
        ("~frozen", "Il est gelé.", "Angela has it."),
        ("!Léo", "Leonie", "C'est à LEO."),
    ],
)
def test_facts(fact, true, false):
    assert holds(fact, true)
    assert not holds(fact, false)


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("till", "Ana buys the son's gift for 90", RIGHT),
        ("till", "Ana buys the daughter's gift for 90", WRONG),
        ("till", "Ana buys a gift for 90", WRONG),
        ("eurofamily", "Ana buys the son's gift for 90", WRONG),
    ],
)
def test_a_till_purchase_may_carry_the_member_that_was_named(game, text, expected):
    (sentence,) = read_sentences(f"@game {game}\n= one Ana buy 90\n{text}", "en")
    plays = list(read_steps("Ana buy #3 90"))
    result = {"play": None, "plays": plays, "ask": [], "undo": False, "answer": None}
    assert grade(sentence, result) is expected
