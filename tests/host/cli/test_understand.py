import json

import pytest

from benchmarks.typed import SENTENCES


@pytest.fixture
def understand(party_host, tmp_path):
    """Run the command on the first moves of one of the benchmark's games."""

    def run(*arguments, game="fr/scrooge", after=16, name="Claire", then=()):
        record = json.loads((SENTENCES / f"{game}.json").read_bytes())
        record["moves"][after:] = then
        (tmp_path / "game.json").write_text(json.dumps(record))
        return party_host("understand", "--record", "game.json", "--as", name, *arguments)

    return run


def test_a_clear_move_is_printed_as_a_record_writes_it(understand):
    finished = understand("--json", "Paul vole le robot de Léo")
    assert finished.status == 0
    assert json.loads(finished.out) == {
        "heard": "Paul vole le robot de Léo",
        "play": {"by": "Paul", "move": "steal", "target": "Léo"},
        "ask": [],
        "undo": False,
        "answer": None,
        "language": "fr",
    }


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Paul steals the robot", "Plays: "),
        ("Paul vole Alex", "Demande d'abord"),
        ("whose turn is it", "answers: Paul is up."),
        ("annule", "Annule le dernier coup."),
        ("je vais te le voler !", "Ne joue rien."),
    ],
)
def test_the_reading_is_told_in_the_language_of_the_sentence(understand, text, shown):
    assert shown in understand(text).out


def test_a_language_that_is_named_is_the_only_one_tried(understand):
    finished = understand("--language", "en", "--json", "Paul déballe")
    assert json.loads(finished.out)["play"] is None


def test_a_sentence_that_fits_both_languages_must_be_a_move_in_both(understand):
    def play(text):
        return json.loads(understand("--json", text, game="fr/till", name="zoe").out)["play"]

    assert play("Tom 150") == {"by": "Tom", "move": "income", "cents": 15000}
    assert play("Tom a 150") is None


def test_an_overdraft_is_answered_and_not_played(understand):
    reading = json.loads(understand("--json", "Tom pays 1700", game="en/till", name="Tom").out)
    assert reading["play"] is None
    assert "€100" in reading["answer"]


def test_bad_input_names_its_cause(understand, party_host):
    stranger = understand("undo", name="Kevin")
    assert stranger.status == 2
    assert "Kevin" in stranger.err and "Marie-Anne" in stranger.err

    refused = understand("undo", then=[{"by": "Léo", "move": "unwrap"}])
    assert (refused.status, refused.out) == (1, "")
    assert "move 17" in refused.err

    no_record = party_host("understand", "--record", "lost.json", "--as", "Ana", "undo")
    assert no_record.status == 2 and "lost.json" in no_record.err

    no_note = understand("--audio", "lost.ogg")
    assert no_note.status == 2 and "lost.ogg" in no_note.err

    assert understand().status == 2
    assert understand("undo", "--audio", "note.ogg").status == 2


def test_a_note_says_how_to_turn_voice_on(understand, tmp_path):
    (tmp_path / "note.ogg").write_bytes(b"OggS")
    finished = understand("--audio", "note.ogg")
    assert finished.status == 2
    assert "--voice" in finished.err
