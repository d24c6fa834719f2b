"""The `party-host` command."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from host.server.terminal import CommandError, complain

COMMANDS = {
    "serve": "run the web table, and the Telegram bot if there is a token",
    "demo": "watch a whole game play itself, on the TV page and here",
    "doctor": "check the token, the webhook, the database and the voice model",
    "replay": "tell the games in these records, or print their results",
    "understand": "show how a sentence is read after a record's last move",
    "fetch-model": "download the speech model, once",
    "backup": "copy the database to a file, even while games run",
    "restore": "load a backup into an empty database",
    "migrate": "bring the database up to this version",
}
INTERRUPTED = 130
OUTPUT_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if argv is None else argv)
    _tolerate_narrow_encodings()
    try:
        parser = _parser(given[0] if given else None)
        arguments = parser.parse_args(given)
        if arguments.version:
            print(f"party-host {_version()}")
            return 0
        if arguments.command is None:
            parser.print_help()
            return 2
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except CommandError as error:
        complain(str(error))
        return error.status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # As in `party-host replay … | head`. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return OUTPUT_CLOSED
    return status


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="party-host",
        description="Hosts party games played in a real room, on Telegram or in a browser.",
        epilog="Start with `party-host serve`. Settings come from the environment or from .env.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description)
        # Only the chosen command is imported: `replay` must not wait for a web framework.
        if name == chosen:
            module = _import_command(name)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _import_command(name: str) -> ModuleType:
    # Imports make many objects and little garbage, so collecting meanwhile only slows them.
    gc.disable()
    try:
        return import_module(f"host.cli.{name.replace('-', '_')}")
    finally:
        gc.freeze()
        gc.enable()


def _version() -> str:
    from importlib.metadata import version

    return version("party-host")


def _tolerate_narrow_encodings() -> None:
    """An emoji must not crash a command whose output is redirected on Windows."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
