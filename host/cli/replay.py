"""`party-host replay`: play records again, and tell them or print their results."""

import argparse
import json
from pathlib import Path

from engine.protocol import BadRecordError
from engine.record import MAX_RECORD_BYTES, read_record
from host.server.terminal import cause_of, complain, user_language
from messages.replay import Replayed, replay
from messages.translator import languages

REFUSED = 1
NOT_A_RECORD = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a record from /export")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--language", choices=languages(), help="of the story (default: yours)")
    parser.epilog = "Exit status: 1 if the rules refuse a move, 2 if a file is not a record."


def run(arguments: argparse.Namespace) -> int:
    language = arguments.language or user_language()
    status = 0
    for index, path in enumerate(arguments.files):
        try:
            replayed = replay_file(path, language)
        except BadRecordError as error:
            status = NOT_A_RECORD
            complain(f"{path}: {error}")
            if arguments.json:
                print(json.dumps({"error": str(error), "file": str(path)}))
            continue
        if arguments.json:
            print(json.dumps({**replayed.timeline.result(), "refused": replayed.refused_at}))
        else:
            if len(arguments.files) > 1:
                print("\n" * bool(index) + f"== {path} ==")
            _tell(replayed)
        if replayed.refused_at is not None:
            status = max(status, REFUSED)
    return status


def replay_file(path: Path, language: str) -> Replayed:
    """Raises BadRecordError, also for a file that cannot be read."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise BadRecordError(f"it cannot be read ({cause_of(error)})") from None
    return replay(read_record(content), language)


def _tell(replayed: Replayed) -> None:
    print(*replayed.presenter.recap.story(replayed.context), sep="\n")
    if replayed.refused_at is not None:
        number = str(replayed.refused_at)
        print(replayed.context.tr("cli-move-refused", number=number, reason=replayed.refusal))
