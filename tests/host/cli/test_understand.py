import json

import pytest

from host.party.voice_notes import Heard, NotHeardError, Trouble

PLAYERS = ["Léo", "Alex M.", "Alex D.", "Paul", "Claire"]
SCROOGE = {
    "format": 1,
    "game": "scrooge",
    "players": PLAYERS,
    "deal": {"order": PLAYERS, "cards": dict.fromkeys(PLAYERS, "villager")},
    "gift_names": ["robot"],
    "moves": [{"by": by, "move": move} for by in PLAYERS[:3] for move in ("unwrap", "done")],
}
TILL = {
    "format": 1,
    "game": "till",
    "players": ["Zoé", "Tom"],
    "moves": [{"by": "Tom", "move": "income", "cents": 1600_00}],
}
STEAL = {"by": "Paul", "move": "steal", "target": "Léo"}


@pytest.fixture
def understand(party_host, tmp_path):
    def run(*arguments, game=SCROOGE, name="Claire", then=()):
        record = {**game, "moves": [*game["moves"], *then]}
        (tmp_path / "game.json").write_text(json.dumps(record))
        return party_host("understand", "--record", "game.json", "--as", name, *arguments)

    return run


@pytest.fixture
def batch(party_host, tmp_path):
    def run(*lines):
        text = "\r\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        (tmp_path / "batch.jsonl").write_text(text, encoding="utf-8-sig")
        finished = party_host("understand", "--batch", "batch.jsonl")
        return finished, [json.loads(line) for line in finished.out.splitlines()]

    return run


def line(text, language="en"):
    return {"record": SCROOGE, "as": "Claire", "language": language, "text": text}


def test_a_clear_move_is_printed_as_a_record_writes_it(understand):
    finished = understand("--json", "Paul vole le robot de Léo")
    assert finished.status == 0
    assert json.loads(finished.out) == {
        "heard": "Paul vole le robot de Léo",
        "play": STEAL,
        "plays": [STEAL],
        "ask": [],
        "ask_chains": [],
        "manage": None,
        "gift_name": None,
        "undo": False,
        "answer": None,
        "language": "fr",
    }


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Paul steals the robot", "Plays: "),
        ("Paul vole Alex", "Demande d'abord"),
        ("whose turn is it", "answers: "),
        ("annule", "Annule le dernier coup."),
        ("la dinde est prête", "Ne joue rien."),
    ],
)
def test_the_reading_is_told_in_the_language_of_the_sentence(understand, text, shown):
    assert shown in understand(text).out


def test_a_language_that_is_named_is_the_only_one_tried(understand):
    finished = understand("--language", "en", "--json", "Paul déballe")
    assert json.loads(finished.out)["play"] is None


def test_a_sentence_that_fits_both_languages_must_be_a_move_in_both(understand):
    def play(text):
        return json.loads(understand("--json", text, game=TILL, name="zoe").out)["play"]

    assert play("Tom 150") == {"by": "Tom", "move": "income", "cents": 15000}
    assert play("Tom a 150") is None


def test_an_overdraft_is_answered_and_not_played(understand):
    reading = json.loads(understand("--json", "Tom pays 1700", game=TILL, name="Tom").out)
    assert reading["play"] is None
    assert "€100" in reading["answer"]


def test_bad_input_names_its_cause(understand, party_host):
    stranger = understand("undo", name="Kevin")
    assert stranger.status == 2
    assert "Kevin" in stranger.err and "Alex D." in stranger.err

    refused = understand("undo", then=[{"by": "Léo", "move": "unwrap"}])
    assert (refused.status, refused.out) == (1, "")
    assert "move 7" in refused.err

    no_record = party_host("understand", "--record", "lost.json", "--as", "Ana", "undo")
    assert no_record.status == 2 and "lost.json" in no_record.err

    no_note = understand("--audio", "lost.ogg")
    assert no_note.status == 2 and "lost.ogg" in no_note.err

    assert understand().status == 2
    assert party_host("understand", "undo").status == 2
    assert understand("--batch", "batch.jsonl").status == 2
    assert understand("undo", "--audio", "note.ogg").status == 2


def test_a_note_says_how_to_turn_voice_on(understand, tmp_path):
    (tmp_path / "note.ogg").write_bytes(b"OggS")
    finished = understand("--audio", "note.ogg")
    assert finished.status == 2
    assert "--voice" in finished.err


def test_a_batch_prints_one_result_a_line(batch):
    finished, (chain, late, end) = batch(
        line("Paul takes the robot, so Léo unwraps a teapot"),
        line("Nadine vient d'arriver", "fr"),
        "",
        line("that's it, game over"),
    )
    assert finished.status == 0
    assert chain["plays"] == [STEAL, {"by": "Léo", "move": "unwrap"}]
    assert (chain["play"], chain["gift_name"]) == (STEAL, "a teapot")
    assert late["plays"] == [{"move": "join", "target": "Nadine"}]
    assert late["manage"] == {"task": "add", "target": None, "names": ["Nadine"], "asks": False}
    assert (end["plays"], end["ask"]) == ([], [{"move": "end"}])


@pytest.mark.parametrize(
    "bad", ["{", "[]", line(7), line("undo", "xx"), {**line("undo"), "record": {"format": 1}}]
)
def test_a_bad_line_is_named_and_the_others_are_still_read(batch, bad):
    finished, (error, undo) = batch(bad, line("undo"))
    assert finished.status == 2 and "batch.jsonl, line 1" in finished.err
    assert (error["line"], undo["undo"]) == (1, True)


def test_a_batchs_notes_are_found_beside_it_and_heard_in_their_language(
    party_host, tmp_path, monkeypatch
):
    def transcribe(_model, audio, expected):
        assert "Alex" in expected.vocabulary
        if audio == b"noise":
            raise NotHeardError(Trouble.NO_SPEECH)
        return Heard(audio.decode())

    monkeypatch.setattr("host.voice.transcribe", transcribe)
    notes = {"fr.ogg": "Paul vole le robot", "noise.ogg": "noise", "lost.ogg": None}
    (folder := tmp_path / "set").mkdir()
    with (folder / "batch.jsonl").open("w") as file:
        for name, sound in notes.items():
            if sound:
                (folder / name).write_text(sound)
            asked = {"record": SCROOGE, "as": "Claire", "language": "fr", "audio": name}
            print(json.dumps(asked), file=file)

    finished = party_host("understand", "--batch", "set/batch.jsonl")

    move, noise, lost = map(json.loads, finished.out.splitlines())
    assert (move["heard"], move["play"], move["language"]) == (notes["fr.ogg"], STEAL, "fr")
    assert (noise["heard"], noise["plays"]) == ("", [])
    assert finished.status == 2 and "lost.ogg" in lost["error"]
