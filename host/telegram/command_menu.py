"""Which commands exist. Those of the games come from their presenters."""

from collections.abc import Mapping
from typing import Any

from messages.presenter import Presenter
from messages.translator import Translator

_OWN = (
    "status",
    "undo",
    "table",
    "browser",
    "rules",
    "language",
    "album",
    "export",
    "stop",
    "forget",
    "help",
)


def command_menu(presenters: Mapping[str, Presenter[Any]], tr: Translator) -> dict[str, str]:
    """Every command's description, in the order of the menu."""
    games = {name: tr("tg-command-game", title=p.title(tr)) for name, p in presenters.items()}
    theirs = {name: tr(f"command-{name}") for p in presenters.values() for name in p.commands}
    ours = {name: tr(f"tg-command-{name}") for name in _OWN}
    return {"start": tr("tg-command-start"), **games, **theirs, **ours}
