"""One language's Fluent messages."""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle

from messages.fluent_files import entries_in, parse_entry
from messages.text.grammar import Grammar

DEFAULT_LANGUAGE = "en"


class Translator:
    def __init__(self, language: str, game: str = "") -> None:
        self.language = language
        self.game = game
        self._unparsed = {**entries_in(language), **(entries_in(language, game) if game else {})}
        # The isolation marks tell `Grammar` where each value starts, and it removes them.
        self._bundle = FluentBundle([language], use_isolating=True)
        self.grammar = Grammar(lambda key: self._format_with_marks(key, {}))
        # Boards repeat most of their lines from one move to the next.
        self._format = lru_cache(maxsize=8192)(self._format_afresh)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._format(key, tuple(values.items()))

    def for_game(self, game: str) -> "Translator":
        """With the messages that `locales/<language>/<game>/` words differently, if any."""
        return _translator_for_game(self.language, game)

    def has(self, key: str) -> bool:
        return key in self._unparsed or self._bundle.has_message(key)

    def optional(self, key: str) -> str:
        """Nothing, if there is no such message."""
        return self(key) if self.has(key) else ""

    def vary(self, key: str, turn: int, /, **values: str | int) -> str:
        """One of the wordings `key-1`, `key-2`… `turn` must be a public fact."""
        count = 1
        while self.has(f"{key}-{count + 1}"):
            count += 1
        return self(f"{key}-{turn % count + 1}", **values)

    def listing(self, items: Sequence[str]) -> str:
        """Ana, Ben and Cleo."""
        if len(items) < 2:
            return "".join(items)
        return self("listing", others=", ".join(items[:-1]), last=items[-1])

    def _format_afresh(self, key: str, values: tuple[tuple[str, str | int], ...]) -> str:
        return self.grammar.apply(self._format_with_marks(key, dict(values)))

    def _format_with_marks(self, key: str, values: dict[str, str | int]) -> str:
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, key
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)

    def _parse(self, key: str) -> None:
        """In this order, a message is whole before another thread can take it for parsed."""
        if source := self._unparsed.get(key):
            resource, references = parse_entry(source)
            for other in references - {key}:
                self._parse(other)
            self._bundle.add_resource(resource)
            self._unparsed.pop(key, None)


@cache
def languages() -> tuple[str, ...]:
    folders = (folder for folder in files("locales").iterdir() if folder.is_dir())
    return tuple(sorted(folder.name for folder in folders if not folder.name.startswith("_")))


def nearest_language(tag: str | None, fallback: str = DEFAULT_LANGUAGE) -> str:
    """The language that we speak for a tag such as `fr-CA`."""
    language = (tag or "").lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else fallback


@cache
def translator_for(language: str) -> Translator:
    return Translator(language)


@cache
def _translator_for_game(language: str, game: str) -> Translator:
    has_folder = game and (files("locales") / language / game).is_dir()
    return Translator(language, game) if has_folder else translator_for(language)
