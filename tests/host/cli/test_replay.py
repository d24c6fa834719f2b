import json
import re
from pathlib import Path
from random import Random

import pytest

from engine.protocol import BadRecordError
from engine.record import read_record
from messages.replay import replay

SCROOGE = {
    "format": 1,
    "game": "scrooge",
    "players": ["Zoé", "Tom"],
    "deal": {"order": ["Tom", "Zoé"], "cards": {"Zoé": "scrooge", "Tom": "villager"}},
    "gift_names": ["un robot"],
    "moves": [
        {"by": "Tom", "move": "unwrap", "at": "20:15"},
        {"by": "Tom", "move": "done"},
        {"by": "Zoé", "move": "steal", "target": "Tom"},
    ],
}
TILL = {
    "format": 1,
    "game": "till",
    "players": ["Lila", "Papa"],
    "moves": [
        {"by": "Lila", "move": "income", "cents": 5000},
        {"by": "Lila", "move": "buy", "cents": 8000},
        {"by": "Papa", "move": "income", "cents": 100},
    ],
}
ODD_VALUES = (None, True, 0, -1, 2.5, 10**30, "", "Nobody", [], [[]], {}, {"Zoé": []})


def saved(record, name="game.json"):
    Path(name).write_text(json.dumps(record), encoding="utf-8")
    return name


def test_json_gives_the_state_after_the_last_move(party_host):
    status, out, err = party_host("replay", "--json", saved(SCROOGE))

    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "over": False,
        "waiting_for": "Tom",
        "gifts": [{"holder": "Zoé", "steals": 1, "frozen": False, "marley": False}],
        "refused": None,
    }


def test_the_references_example_gives_the_result_that_it_shows(party_host):
    reference = (Path(__file__).parents[3] / "docs" / "reference.md").read_text(encoding="utf-8")
    record, result = map(json.loads, re.findall(r"```json\n(.*?)```", reference, re.DOTALL))

    assert json.loads(party_host("replay", "--json", saved(record)).out) == result


def test_replay_stops_before_the_first_move_that_is_refused(party_host):
    status, out, _ = party_host("replay", "--json", saved(TILL))
    result = json.loads(out)

    assert (status, result["refused"]) == (1, 2)
    assert result["seats"] == {
        "Lila": {"cents": 5000, "gifts": 0},
        "Papa": {"cents": 0, "gifts": 0},
    }


def test_each_file_keeps_its_line_and_the_worst_status_wins(party_host):
    files = saved(SCROOGE, "a.json"), "missing.json", saved(TILL, "b.json")
    status, out, err = party_host("replay", "--json", *files)
    first, second, third = map(json.loads, out.splitlines())

    assert status == 2
    assert (first["refused"], second["file"], third["refused"]) == (None, "missing.json", 2)
    assert err == "party-host: missing.json: it cannot be read (No such file or directory)\n"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, '"game" must be one of eurofamily, scrooge, till, not "chess"'),
        ({"deal": None}, "deal"),
        ({"moves": [{"by": "Zoé", "move": "done"}, {"by": "Tom", "move": "dance"}]}, "move 2: "),
    ],
)
def test_what_is_not_a_record_names_the_file_and_the_cause(party_host, change, cause):
    status, out, err = party_host("replay", saved(SCROOGE | change))

    assert (status, out) == (2, "")
    assert err.startswith("party-host: game.json: ")
    assert cause in err


@pytest.mark.parametrize(("language", "refusal"), [("en", "move 2"), ("fr", "le coup 2")])
def test_the_story_names_the_gifts_and_explains_a_refusal(party_host, language, refusal):
    story = party_host("replay", "--language", language, saved(SCROOGE)).out
    last_line = party_host("replay", "--language", language, saved(TILL)).out.splitlines()[-1]

    assert all(word in story for word in ("Zoé", "Tom", "robot"))
    assert refusal in last_line
    assert "30" in last_line


def test_a_name_cannot_send_commands_to_the_terminal(party_host):
    record = json.loads(json.dumps(SCROOGE).replace("Tom", "\\u001b[2JTom"))
    status, out, _ = party_host("replay", saved(record))

    assert status == 0
    assert "Tom" in out
    assert "\x1b" not in out


def damaged(value):
    """Copies with one value, at any depth, replaced by an odd one or left out."""
    yield from ODD_VALUES
    if isinstance(value, dict):
        for key in value:
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: inner} for inner in damaged(value[key]))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from ([*value[:index], inner, *value[index + 1 :]] for inner in damaged(item))


FIXTURES = sorted((Path(__file__).parents[2] / "fixtures").glob("*/records/*.json"))


@pytest.mark.parametrize(
    "record",
    [
        SCROOGE,
        TILL,
        *(pytest.param(json.loads(path.read_bytes()), marks=pytest.mark.slow) for path in FIXTURES),
    ],
)
def test_no_damage_to_a_record_crashes_the_replay(record):
    """Without the command, so that a record is replayed once for its result and its story."""
    refused = told = 0
    copies = list(damaged(record))
    for copy in Random(1).sample(copies, min(len(copies), 600)):
        try:
            replayed = replay(read_record(json.dumps(copy).encode()), "en")
        except BadRecordError:
            refused += 1
            continue
        assert json.dumps(replayed.timeline.result())
        told += len(replayed.presenter.recap.story(replayed.context))

    assert refused
    assert told


def test_a_white_elephant_is_told_as_one_and_its_refused_move_keeps_its_number(party_host):
    page = (Path(__file__).resolve().parents[3] / "docs/white-elephant.md").read_text("utf-8")
    record = json.loads(re.search(r"```json(.*?)```", page, re.DOTALL)[1])
    record["moves"].append({"by": "Tom", "move": "unwrap"})

    story = party_host("replay", saved(record)).out
    result = json.loads(party_host("replay", "--json", saved(record)).out)

    assert story.startswith("White elephant, 2 players") and "trade gifts" in story
    assert [gift["holder"] for gift in result["gifts"]] == ["Zoé", "Tom"]
    assert result["refused"] == 6

    del record["moves"][1:]
    assert json.loads(party_host("replay", "--json", saved(record)).out)["waiting_for"] == "Tom"
