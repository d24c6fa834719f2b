"""What the command line says, in the language of the machine's user."""

import io
import locale
import os
import sys

from messages.translator import Translator, nearest_language, translator_for


class CommandError(Exception):
    """A fault that the user can mend. The message says how, and no traceback is shown."""

    status = 1

    def __init__(self, key: str, /, **values: str) -> None:
        super().__init__(user_translator()(key, **values))


def user_language() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    tag = next(filter(None, named), None) or locale.getlocale()[0] or ""
    # Windows says "French_France", whose first two letters happen to be the tag.
    return nearest_language(tag[:2])


def user_translator() -> Translator:
    return translator_for(user_language())


def say(key: str, /, **values: str | int) -> None:
    print(user_translator()(key, **values), flush=True)


def show_qr_code(url: str) -> None:
    # Imported here, because most commands draw none.
    import segno

    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    # White on black whatever the terminal's theme, since some phones cannot read a negative.
    ink, plain = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
    rows = (f"  {ink}{row}{plain}" for row in drawing.getvalue().splitlines())
    print("", *rows, "", sep="\n", flush=True)


def complain(text: str) -> None:
    sys.stdout.flush()
    print(f"party-host: {text}", file=sys.stderr, flush=True)


def cause_of(error: BaseException) -> str:
    """The first line of the innermost error, which is the one that names the cause."""
    while error.__cause__ is not None and str(error.__cause__):
        error = error.__cause__
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error).strip().partition("\n")[0] or type(error).__name__
