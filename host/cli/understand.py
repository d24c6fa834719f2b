"""`party-host understand`: show how a sentence is read after a record's last move."""

import argparse
import json
from dataclasses import dataclass, replace
from pathlib import Path

from engine.protocol import BadRecordError, Refused, Seat
from host.cli.replay import NOT_A_RECORD, replay_file
from host.server.terminal import CommandError, cause_of, complain, user_language
from messages.context import Speaker
from messages.intents import Reading
from messages.names import MAX_LABEL, clean_text, fold
from messages.replay import Replayed
from messages.translator import languages
from messages.understanding.language import likeliest_languages
from messages.understanding.tokens import MAX_CHARACTERS


class BadInputError(CommandError):
    status = 2


@dataclass(frozen=True, slots=True)
class _Understood:
    game: Replayed
    heard: str
    reading: Reading


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--record", required=True, type=Path, metavar="FILE", help="from /export")
    parser.add_argument(
        "--as", dest="name", required=True, help="the player who speaks, taken to be an MC"
    )
    parser.add_argument("--language", choices=languages(), help="default: that of the sentence")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    said = parser.add_mutually_exclusive_group(required=True)
    said.add_argument("text", nargs="?", metavar="TEXT", help="the sentence, in quotes")
    said.add_argument("--audio", type=Path, metavar="FILE", help="a voice note to listen to")
    parser.epilog = (
        "Exit status: 1 if the rules refuse a move of the record, 2 for other bad input."
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.language:
        candidates = [arguments.language]
    else:
        likely = languages() if arguments.audio else likeliest_languages(arguments.text)
        candidates = sorted(likely, key=lambda language: language != user_language())
    try:
        games = [replay_file(arguments.record, language) for language in candidates]
    except BadRecordError as error:
        complain(f"{arguments.record}: {error}")
        return NOT_A_RECORD
    if (number := games[0].refused_at) is not None:
        file, reason = str(arguments.record), games[0].refusal
        raise CommandError("hearing-cli-refused", file=file, number=str(number), reason=reason)
    speaker = Speaker(_seat(games[0], arguments.name), is_mc=True)
    if arguments.audio:
        understood = _listen(games, arguments.audio, speaker)
    else:
        # If it could be either language, it is a move only if it is one in both.
        readings = (_read(game, arguments.text, speaker) for game in games)
        understood = min(readings, key=lambda each: each.reading.play is not None)
    print(_as_json(understood) if arguments.json else _in_words(understood))
    return 0


def _seat(game: Replayed, name: str) -> Seat:
    labels = game.context.labels
    alike = [seat for seat, label in labels.items() if fold(label) == fold(name.strip())]
    if name in labels:
        return name
    if len(alike) == 1:
        return alike[0]
    shown, players = clean_text(name, MAX_LABEL), ", ".join(labels.values())
    raise BadInputError("hearing-cli-no-player", name=shown, players=players)


def _read(game: Replayed, text: str, speaker: Speaker, doubtful: bool = False) -> _Understood:
    reading = game.presenter.conversation.understand(game.context, text, speaker)
    if move := reading.play:
        outcome = game.timeline.play(move)
        if isinstance(outcome, Refused) and not outcome.hidden:
            reading = Reading(answer=game.presenter.refusal(game.context, move, outcome))
        elif doubtful:
            reading = Reading(ask=(move,))
    return _Understood(game, text, replace(reading, undo=reading.undo and not doubtful))


def _listen(games: list[Replayed], path: Path, speaker: Speaker) -> _Understood:
    """Try each language until the note means something."""
    # Imported here, so that a typed sentence does not wait for the server's libraries to load.
    from host.party.voice_notes import MAX_NOTE_BYTES, Expected, NotHeardError, Trouble
    from host.server.settings import load_settings
    from host.voice import transcribe

    try:
        with path.open("rb") as file:
            audio = file.read(MAX_NOTE_BYTES + 1)
    except OSError as error:
        raise BadInputError("hearing-cli-no-file", file=str(path), cause=cause_of(error)) from None

    def listen_in(game: Replayed) -> _Understood:
        def meaning(text: str) -> Reading | None:
            reading = game.presenter.conversation.understand(game.context, text, speaker)
            return None if reading == Reading() else reading

        expected = Expected(
            game.context.tr.language, game.presenter.conversation.vocabulary(game.context), meaning
        )
        try:
            heard = transcribe(load_settings().voice_model, audio, expected)
        except NotHeardError as error:
            if error.trouble is Trouble.NO_SPEECH:
                return _Understood(game, "", Reading())
            reason = error.explain(user_language())
            raise BadInputError("hearing-cli-not-heard", file=str(path), reason=reason) from None
        return _read(game, heard.text, speaker, heard.doubtful)

    tries = []
    for game in games:
        tries.append(listen_in(game))
        if tries[-1].reading.play or not tries[-1].heard:
            return tries[-1]
    return min(tries, key=lambda each: each.reading == Reading())


def _as_json(understood: _Understood) -> str:
    reading = understood.reading
    return json.dumps(
        {
            "heard": understood.heard,
            "play": reading.play.as_json() if reading.play else None,
            "ask": [move.as_json() for move in reading.ask],
            "undo": reading.undo,
            "answer": reading.answer or None,
            "language": understood.game.context.tr.language,
        }
    )


def _in_words(understood: _Understood) -> str:
    presenter, context, reading = (
        understood.game.presenter,
        understood.game.context,
        understood.reading,
    )
    tr = context.tr
    lines = [tr("hearing-cli-heard", text=clean_text(understood.heard, MAX_CHARACTERS))]
    if reading.play:
        lines.append(tr("hearing-cli-plays", move=presenter.name_move(context, reading.play)))
    elif reading.ask:
        lines.append(tr("hearing-cli-asks"))
        lines += [f"  [{presenter.name_move(context, move)}]" for move in reading.ask]
    elif reading.answer:
        lines.append(tr("hearing-cli-answers", answer=reading.answer))
    else:
        lines.append(tr("hearing-cli-undoes" if reading.undo else "hearing-cli-nothing"))
    return "\n".join(lines)
