"""A game as a file: UTF-8 JSON that holds its set-up and its moves."""

import json
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn

from engine.protocol import BadRecordError, Json, Move, Setup

FORMAT = 1
MAX_MOVES = 10_000
MAX_SEATS = 100
"""Everybody whom a game ever names, leavers included."""
MAX_RECORD_BYTES = 8 * 2**20

# Far longer than a name. Composing a run of accents takes time in the square of its length.
_LONGEST_COMPOSED = 256
_OWN_KEYS = ("format", "game", "players", "rules", "deal", "moves")


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    setup: Setup
    moves: tuple[Move, ...]
    extras: Mapping[str, Any] = field(default_factory=dict)
    """The keys that the rules do not need, such as the gifts' names."""


def read_record(content: bytes) -> Record:
    """Check what all games share. Each game checks its own set-up and moves."""
    written = _parse(content)
    if not isinstance(written, dict):
        raise BadRecordError(f"a record is a JSON object, not {_shown(written)}")
    _check_format(written)
    game = _required(written, "game", str, "a game's name")
    setup = Setup(
        _read_players(_required(written, "players", list, "a list of names")),
        _optional_object(written, "rules") or {},
        _optional_object(written, "deal"),
    )
    moves = _required(written, "moves", list, "a list")
    if len(moves) > MAX_MOVES:
        raise BadRecordError(f"it has {len(moves):,} moves, and the limit is {MAX_MOVES:,}")
    record = Record(
        game,
        setup,
        tuple(_read_move(number, move) for number, move in enumerate(moves, 1)),
        {key: value for key, value in written.items() if key not in _OWN_KEYS},
    )
    _check_seats(record)
    return record


def write_record(record: Record) -> bytes:
    """One move to a line, so that a person can read the file and correct it."""
    head: Json = {"format": FORMAT, "game": record.game, "players": record.setup.players}
    if record.setup.rules:
        head["rules"] = record.setup.rules
    if record.setup.deal is not None:
        head["deal"] = record.setup.deal
    head |= {key: value for key, value in record.extras.items() if key not in _OWN_KEYS}
    entries = "".join(f"  {_written(key)}: {_written(value)},\n" for key, value in head.items())
    moves = ",".join(f"\n    {_written(move.as_json())}" for move in record.moves)
    return f'{{\n{entries}  "moves": [{moves}\n  ]\n}}\n'.encode()


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=dict)


def _parse(content: bytes) -> object:
    if len(content) > MAX_RECORD_BYTES:
        raise BadRecordError(f"it is larger than the limit of {MAX_RECORD_BYTES // 2**20} MiB")
    text = _decode(content)
    if not text.strip():
        raise BadRecordError("it is empty")
    try:
        parsed = json.loads(text, object_pairs_hook=_unique_keys, parse_constant=_no_constant)
        # An escape such as \ud800 is valid JSON, but no text that could be printed later.
        _written(parsed).encode()
        return _composed(parsed)
    except json.JSONDecodeError as error:
        raise BadRecordError(_json_fault(error)) from None
    except RecursionError:
        raise BadRecordError("its JSON is nested too deeply") from None
    except UnicodeEncodeError:
        raise BadRecordError("it has a \\u escape that is only half of a character") from None
    except BadRecordError:
        raise
    except ValueError:
        raise BadRecordError("it has a number with too many digits") from None


def _composed(value: object) -> object:
    """Some editors store "é" as two characters. A name is the same either way."""
    if isinstance(value, dict):
        return _unique_keys([(str(_composed(key)), _composed(item)) for key, item in value.items()])
    if isinstance(value, list):
        return [_composed(item) for item in value]
    if isinstance(value, str) and len(value) <= _LONGEST_COMPOSED:
        return unicodedata.normalize("NFC", value)
    return value


def _decode(content: bytes) -> str:
    try:
        # Windows editors and PowerShell add a byte-order mark, or save as UTF-16.
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadRecordError(f"it is not UTF-8 text (line {line}); save it as UTF-8") from None


def _json_fault(error: json.JSONDecodeError) -> str:
    place = f"line {error.lineno}, column {error.colno}"
    if error.msg == "Extra data":
        return f"something follows the record ({place}); a file holds one game"
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
        return f"its JSON is cut short ({place})"
    return f"it is not valid JSON ({place}: {error.msg.removesuffix(' at')})"


def _unique_keys(pairs: Sequence[tuple[str, Any]]) -> Json:
    parsed = dict(pairs)
    if len(parsed) < len(pairs):
        key = _most_repeated([key for key, _ in pairs])
        raise BadRecordError(f"the key {_shown(key)} appears twice in one object")
    return parsed


def _no_constant(name: str) -> NoReturn:
    raise BadRecordError(f"it is not valid JSON ({name} is not a number)")


def _check_format(written: Json) -> None:
    number = _required(written, "format", int, f"the number {FORMAT}")
    if number > FORMAT:
        raise BadRecordError(
            f'"format" is {_shown(number)}, and this version reads {FORMAT}; upgrade party-host'
        )
    if number != FORMAT:
        raise BadRecordError(f'"format" must be the number {FORMAT}, not {_shown(number)}')


def _required(written: Json, key: str, kind: type, expected: str) -> Any:
    if key not in written:
        raise BadRecordError(f'"{key}" is missing')
    # Not isinstance, which would take `true` for a number.
    if type(written[key]) is not kind:
        raise BadRecordError(f'"{key}" must be {expected}, not {_shown(written[key])}')
    return written[key]


def _optional_object(written: Json, key: str) -> Json | None:
    return None if written.get(key) is None else _required(written, key, dict, "an object")


def _read_players(players: list[Any]) -> tuple[str, ...]:
    for player in players:
        if not isinstance(player, str) or not player.strip():
            raise BadRecordError(f'"players" must hold names, not {_shown(player)}')
    if len(set(players)) < len(players):
        raise BadRecordError(f'"players" lists {_shown(_most_repeated(players))} twice')
    return tuple(players)


def _check_seats(record: Record) -> None:
    """Every state of a game lists its seats, so their number multiplies a replay's memory."""
    named = {seat for move in record.moves for seat in (move.by, move.target) if seat is not None}
    if (count := len(named.union(record.setup.players))) > MAX_SEATS:
        raise BadRecordError(
            f"it names {count:,} players, leavers included, and the limit is {MAX_SEATS}"
        )


def _read_move(number: int, written: object) -> Move:
    if not isinstance(written, dict):
        raise BadRecordError(f"move {number} must be an object, not {_shown(written)}")
    try:
        _required(written, "move", str, "a move's name")
        for key in ("by", "target"):
            if written.get(key) is not None:
                _required(written, key, str, "a player's name")
    except BadRecordError as error:
        raise BadRecordError(f"move {number}: {error}") from None
    return Move.from_json(written)


def _most_repeated(names: Sequence[str]) -> str:
    return Counter(names).most_common(1)[0][0]


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = _written(value)
    return text if len(text) <= 40 else f"{text[:39]}…"
