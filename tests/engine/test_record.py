import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.protocol import BadRecordError, Move, Setup
from engine.record import MAX_MOVES, MAX_RECORD_BYTES, MAX_SEATS, Record, read_record, write_record

RECORD = Record(
    "scrooge",
    Setup(
        ("Zoé", '<b>"Tom"</b>'),
        {"steals_to_freeze": None},
        {"order": ['<b>"Tom"</b>', "Zoé"], "cards": {"Zoé": "scrooge", '<b>"Tom"</b>': "bob"}},
    ),
    (Move("steal", "Zoé", '<b>"Tom"</b>', {"marley": True}, "Mamie"), Move("resume")),
    {"gift_names": ["le thé 🍵", None]},
)
TILL = {"format": 1, "game": "till", "players": ["Ana", "Ben"], "moves": []}


def till(**changes):
    return json.dumps(TILL | changes).encode()


def test_a_written_record_reads_back_the_same():
    read = read_record(write_record(RECORD))

    assert read == RECORD
    assert read.moves[0].recorder == "Mamie"


def test_a_record_is_written_for_people_one_move_to_a_line():
    lines = write_record(RECORD).decode().splitlines()

    assert '  "gift_names": ["le thé 🍵", null],' in lines
    assert lines[-3] == '    {"move": "resume"}'


def test_extras_cannot_replace_what_the_rules_read():
    record = Record("till", Setup(("Ana", "Ben")), (), {"game": "scrooge", "deal": 3})

    assert json.loads(write_record(record)) == TILL


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_saved_on_windows_is_ordinary(encoding):
    text = json.dumps(json.loads(write_record(RECORD)), indent="\t", ensure_ascii=False)

    assert read_record(text.replace("\n", "\r\n").encode(encoding)) == RECORD


def test_null_is_the_same_as_an_absent_key():
    record = read_record(till(rules=None, deal=None, moves=[{"move": "end", "by": None}]))

    assert record == Record("till", Setup(("Ana", "Ben")), (Move("end"),))


def test_the_last_move_within_the_limit_is_read():
    assert len(read_record(till(moves=[{"move": "end"}] * MAX_MOVES)).moves) == MAX_MOVES


def comings_and_goings(people):
    return [
        {"move": "leave" if number % 2 else "join", "target": f"Guest {number // 2 % people}"}
        for number in range(MAX_MOVES)
    ]


def test_a_game_with_every_seat_and_every_move_is_read():
    record = read_record(till(moves=comings_and_goings(MAX_SEATS - 2)))

    assert len({move.target for move in record.moves}) == MAX_SEATS - 2


FAULTS = {
    "it is empty": b"\xef\xbb\xbf \r\n",
    "not valid JSON (line 1, column 1": b"name,cents\nAna,3",
    "cut short": till()[:-9],
    "a file holds one game": till() + b"\n" + till(),
    "not UTF-8 text (line 2)": '{\n"game": "é"}'.encode("cp1252"),
    "nested too deeply": b"[" * 200_000,
    "too many digits": b"1" * 5000,
    "NaN is not a number": till(cents=float("nan")),
    "half of a character": till(players=["\ud800"]),
    'the key "game" appears twice': b'{"game": "till", "game": "scrooge"}',
    "a record is a JSON object, not a list": b"[]",
    '"format" is missing': b"{}",
    '"format" must be the number 1, not true': till(format=True),
    '"format" must be the number 1, not 0': till(format=0),
    '"format" is 2, and this version reads 1': till(format=2),
    '"game" must be a game\'s name, not null': till(game=None),
    '"players" must be a list of names, not "Ana"': till(players="Ana"),
    '"players" must hold names, not 7': till(players=["Ana", 7]),
    '"players" must hold names, not " "': till(players=["Ana", " "]),
    '"players" lists "Ben" twice': till(players=["Ana", "Ben", "Ben"]),
    '"rules" must be an object, not a list': till(rules=[]),
    '"deal" must be an object, not 0': till(deal=0),
    '"moves" must be a list, not an object': till(moves={}),
    'move 2 must be an object, not "win"': till(moves=[{"move": "win"}, "win"]),
    'move 1: "move" is missing': till(moves=[{"by": "Ana"}]),
    'move 1: "target" must be a player\'s name': till(moves=[{"move": "win", "target": []}]),
    "10,001 moves, and the limit is 10,000": till(moves=[{}] * (MAX_MOVES + 1)),
    "101 players, leavers included, and the limit is 100": till(moves=comings_and_goings(99)),
    "larger than the limit of 8 MiB": b" " * (MAX_RECORD_BYTES + 1),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_malformed_file_names_its_cause(cause):
    with pytest.raises(BadRecordError) as fault:
        read_record(FAULTS[cause])

    assert cause in str(fault.value)


def test_a_name_is_the_same_however_its_accent_is_stored():
    written = {
        "format": 1,
        "game": "scrooge",
        "players": ["Zoe\u0301"],
        "deal": {"cards": {"Zoe\u0301": "fred"}},
        "moves": [{"by": "Zo\xe9", "move": "unwrap"}],
    }
    record = read_record(json.dumps(written).encode())
    assert {*record.setup.players, *record.setup.deal["cards"], record.moves[0].by} == {"Zo\xe9"}


SEEDED = settings(max_examples=40, derandomize=True, deadline=None, database=None)
TEXTS = st.text(max_size=8).map(lambda text: unicodedata.normalize("NFC", text))
NAMES = TEXTS.filter(str.strip)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=4,
)
DETAILS = st.dictionaries(st.sampled_from(["cents", "gift", "card"]), VALUES, max_size=2)
SEATS = st.none() | NAMES
MOVES = st.builds(Move, TEXTS, SEATS, SEATS, DETAILS, SEATS, st.booleans())
PLAYERS = st.lists(NAMES, unique=True, max_size=3).map(tuple)
SETUPS = st.builds(Setup, PLAYERS, DETAILS, st.none() | DETAILS)
RECORDS = st.builds(Record, TEXTS, SETUPS, st.lists(MOVES, max_size=3).map(tuple), DETAILS)


@SEEDED
@given(RECORDS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_any_record_reads_back_the_same_in_any_encoding(record, encoding):
    written = write_record(record)
    read = read_record(written.decode().encode(encoding))

    assert read == record
    assert write_record(read) == written


def is_refused_or_stable(content):
    try:
        record = read_record(content)
    except BadRecordError as error:
        return bool(str(error))
    return read_record(write_record(record)) == record


@SEEDED
@given(st.sampled_from([*TILL, "rules", "deal"]), VALUES)
def test_any_value_under_any_key_is_read_or_refused_by_name(key, value):
    assert is_refused_or_stable(till(**{key: value}))


@SEEDED
@given(st.integers(0, len(write_record(RECORD))), st.integers(0, 9), st.binary(max_size=4))
def test_any_bytes_spliced_into_a_record_are_read_or_refused_by_name(start, length, spliced):
    written = write_record(RECORD)

    assert is_refused_or_stable(written[:start] + spliced + written[start + length :])
