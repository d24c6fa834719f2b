"""`party-host understand`: show how a sentence is read after a record's last move."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.protocol import BadRecordError, Seat
from engine.record import MAX_RECORD_BYTES, read_record
from host.cli.replay import NOT_A_RECORD, replay_file
from host.cli.sentence_report import SentenceReport, read, report
from host.server.terminal import CommandError, cause_of, complain, user_language
from messages.context import Speaker
from messages.replay import Replayed, replay
from messages.text.names import MAX_LABEL, clean_text, fold
from messages.text.teams import team_members
from messages.translator import languages, translator_for
from messages.understanding.reader import likeliest_languages


class BadInputError(CommandError):
    status = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--record", type=Path, metavar="FILE", help="from /export")
    parser.add_argument("--as", dest="name", help="the player who speaks, taken to be an MC")
    parser.add_argument("--language", choices=languages(), help="default: that of the sentence")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    said = parser.add_mutually_exclusive_group(required=True)
    said.add_argument("text", nargs="?", metavar="TEXT", help="the sentence, in quotes")
    said.add_argument("--audio", type=Path, metavar="FILE", help="a voice note to listen to")
    said.add_argument(
        "--batch",
        type=Path,
        metavar="FILE",
        help='JSON Lines of "record", "as", "language", and "text" or "audio"; prints JSON Lines',
    )
    parser.epilog = (
        "Exit status: 1 if the rules refuse a move of the record, 2 for other bad input."
    )


def run(arguments: argparse.Namespace) -> int:
    given = [value is not None for value in (arguments.record, arguments.name)]
    if any(given) if arguments.batch else not all(given):
        raise BadInputError("reader-cli-usage")
    if arguments.batch:
        return _run_batch(arguments.batch, arguments.language)
    try:
        game = replay_file(arguments.record, user_language())
    except BadRecordError as error:
        complain(f"{arguments.record}: {error}")
        return NOT_A_RECORD
    said = arguments.audio or arguments.text
    result = _understand(game, str(arguments.record), arguments.name, said, arguments.language)
    print(json.dumps(result.as_json()) if arguments.json else result.in_words())
    return 0


def _run_batch(path: Path, language: str | None) -> int:
    """A bad line prints an error in its place, so that results stay in step with the lines."""
    status = 0
    for number, line in _lines(path):
        try:
            print(json.dumps(_understand_line(line, path.parent, language).as_json()))
        except (BadRecordError, CommandError) as error:
            status = max(status, error.status if isinstance(error, CommandError) else NOT_A_RECORD)
            where = {"file": str(path), "number": str(number), "reason": str(error)}
            complain(translator_for(user_language())("reader-cli-bad-line", **where))
            print(json.dumps({"error": str(error), "line": number}))
    return status


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise BadInputError("reader-cli-no-file", file=str(path), cause=cause_of(error)) from None
    with file:
        for number, line in enumerate(iter(partial(file.readline, MAX_RECORD_BYTES), b""), 1):
            if len(line) == MAX_RECORD_BYTES and not line.endswith(b"\n"):
                limit = str(MAX_RECORD_BYTES)
                raise BadInputError("reader-cli-long-line", number=str(number), limit=limit)
            if line.strip():
                yield number, line


def _understand_line(line: bytes, folder: Path, language: str | None) -> SentenceReport:
    try:
        asked = json.loads(line)
    except (ValueError, RecursionError):
        asked = None
    tag = asked.get("language", language) if isinstance(asked, dict) else None
    said: str | Path
    match asked:
        case {"record": record, "as": str(name), "text": str(text)} if tag in (None, *languages()):
            said = text
        case {"record": record, "as": str(name), "audio": str(note)} if tag in (None, *languages()):
            said = Path(note) if Path(note).exists() else folder / note
        case _:
            raise BadInputError("reader-cli-line-shape", languages=", ".join(languages()))
    game = replay(read_record(json.dumps(record).encode()), user_language())
    return _understand(game, '"record"', name, said, tag)


def _understand(
    game: Replayed, source: str, name: str, said: str | Path, language: str | None
) -> SentenceReport:
    if game.refused_at is not None:
        number = str(game.refused_at)
        raise CommandError("reader-cli-refused", file=source, number=number, reason=game.refusal)
    speaker = Speaker(_seat(game, name), is_mc=True)
    if language:
        likely = [language]
    else:
        likely = (
            [*languages()]
            if isinstance(said, Path)
            else likeliest_languages(game.presenter.conversation.sentences, said)
        )
    games = [
        replace(
            game,
            context=replace(game.context, tr=translator_for(tag).for_game(game.presenter.name)),
        )
        for tag in sorted(likely, key=lambda tag: tag != user_language())
    ]
    if isinstance(said, Path):
        return _listen(games, said, speaker)
    reports = (report(g, said, read(g, said, speaker, spoken=False), doubtful=False) for g in games)
    # If it could be either language, it is a move only if it is one in both.
    return min(reports, key=lambda each: bool(each.plays))


def _seat(game: Replayed, name: str) -> Seat:
    labels = game.context.labels
    alike = [
        seat
        for seat, label in labels.items()
        if fold(name.strip()) in map(fold, (label, *team_members(label)))
    ]
    if name in labels:
        return name
    if len(alike) == 1:
        return alike[0]
    shown, players = clean_text(name, MAX_LABEL), ", ".join(labels.values())
    raise BadInputError("reader-cli-no-player", name=shown, players=players)


def _listen(games: list[Replayed], path: Path, speaker: Speaker) -> SentenceReport:
    """Try each language until the note means something."""
    # Imported here, so that a typed sentence does not wait for the server's libraries to load.
    from host.party.voice_notes import MAX_NOTE_BYTES, NotHeardError, Trouble, expected_in_game
    from host.server.settings import load_settings
    from host.voice import transcribe

    try:
        with path.open("rb") as file:
            audio = file.read(MAX_NOTE_BYTES + 1)
    except OSError as error:
        raise BadInputError("reader-cli-no-file", file=str(path), cause=cause_of(error)) from None

    def listen_in(game: Replayed) -> SentenceReport:
        meaning = partial(read, game, speaker=speaker, spoken=True)
        expected = expected_in_game(game.presenter.conversation, game.context, meaning)
        try:
            heard = transcribe(load_settings().voice_model, audio, expected)
        except NotHeardError as error:
            if error.trouble is Trouble.NO_SPEECH:
                return SentenceReport(game, "")
            reason = error.explain(user_language())
            raise BadInputError("reader-cli-not-heard", file=str(path), reason=reason) from None
        return report(game, heard.text, meaning(heard.text), doubtful=heard.doubtful)

    tries = []
    for game in games:
        tries.append(listen_in(game))
        if tries[-1].plays or not tries[-1].heard:
            return tries[-1]
    return max(tries, key=lambda each: each.does_something)
