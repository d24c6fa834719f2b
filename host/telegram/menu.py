"""Which commands exist. Those of the games come from their scripts."""

from collections.abc import Mapping
from typing import Any

from messages.script import Script
from messages.words import Words

_OWN = ("status", "undo", "table", "rules", "language", "export", "stop", "forget", "help")


def describe(scripts: Mapping[str, Script[Any]], words: Words) -> dict[str, str]:
    """Every command, in the order of the menu."""
    games = {name: words("tg-command-game", title=s.title(words)) for name, s in scripts.items()}
    theirs = {name: words(f"command-{name}") for s in scripts.values() for name in s.commands}
    ours = {name: words(f"tg-command-{name}") for name in _OWN}
    return {"start": words("tg-command-start"), **games, **theirs, **ours}
