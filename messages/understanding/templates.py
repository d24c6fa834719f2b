"""The sentence data in `locales/<language>/sentences/`. docs/sentences.md gives its notation."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import product
from typing import TypeAlias

SHARED = "shared"
"""The folder that every game's model is trained on, and the model of a game that has no folder."""
WORD_CLASS_FILES = "words"

_DEFINITION = re.compile(r"([\w.-]+) =(.*)")
_HEADER = re.compile(r"\[([\w.]+)\]")
_PIECE = re.compile(r"[()|]|<[@\w.-]+>|\{[\w-]+\}|[^()|<{]+")


class TemplateError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Alternatives:
    choices: tuple["Template", ...]


Template: TypeAlias = tuple[str | Alternatives, ...]
"""Its strings are plain text, a `<list>` or a `{slot}`."""


@dataclass(slots=True)
class SentenceData:
    classes: dict[str, list[Template]] = field(default_factory=dict)
    """The lists that the model also sees as features."""
    lists: dict[str, list[Template]] = field(default_factory=dict)
    intents: dict[str, list[Template]] = field(default_factory=dict)


def sentences_folder(language: str) -> Traversable:
    return files("locales") / language / "sentences"


def data_files(language: str, game: str) -> list[Traversable]:
    """The game's own come first, since a phrase's first class is its main one."""
    folders = (sentences_folder(language) / name for name in dict.fromkeys((game, SHARED)))
    return [
        path
        for folder in folders
        for path in sorted(folder.iterdir(), key=lambda path: path.name)
        if path.name.endswith(".txt")
    ]


def read_data(language: str, game: str, *, classes_only: bool = False) -> SentenceData:
    data = SentenceData()
    for path in data_files(language, game):
        has_classes = path.name.startswith(WORD_CLASS_FILES)
        if has_classes or not classes_only:
            try:
                _read_file(path, data.classes if has_classes else data.lists, data.intents)
            except TemplateError as error:
                raise TemplateError(f"{path}: {error}") from None
    return data


def expansions(template: Template, lists: Mapping[str, list[Template]]) -> Iterator[str]:
    """Every text that a template with no slot stands for."""

    def texts(part: str | Alternatives) -> list[str]:
        if isinstance(part, str) and part[0] != "<":
            return [part]
        choices = lists[part[1:-1]] if isinstance(part, str) else part.choices
        return [text for choice in choices for text in expansions(choice, lists)]

    return map("".join, product(*map(texts, template)))


def _read_file(
    path: Traversable, lists: dict[str, list[Template]], intents: dict[str, list[Template]]
) -> None:
    intent = None
    for line in re.sub(r"\n +", " ", path.read_text(encoding="utf-8")).splitlines():
        if not line or line.startswith("# ") or line == "#":
            continue
        if header := _HEADER.fullmatch(line):
            intent = header[1]
        elif definition := _DEFINITION.fullmatch(line):
            lists.setdefault(definition[1], []).extend(map(parse_template, _items(definition[2])))
        elif intent is None:
            raise TemplateError(f"no [intent] comes before {line!r}")
        else:
            intents.setdefault(intent, []).append(parse_template(line))


def _items(text: str) -> Iterator[str]:
    """Split at the commas that are outside brackets."""
    depth, start = 0, 0
    for mark in re.finditer("[(),]", f"{text},"):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if mark[0] == "," and depth == 0:
            if item := text[start : mark.start()].strip():
                yield item
            start = mark.end()
    if depth:
        raise TemplateError(f"unbalanced brackets in {text[start:].strip()!r}")


def parse_template(text: str) -> Template:
    # Each open bracket holds its choices so far, and each choice its parts.
    brackets: list[list[list[str | Alternatives]]] = [[[]]]
    for piece in _PIECE.findall(text):
        if piece == "(":
            brackets.append([[]])
        elif piece not in ("|", ")"):
            brackets[-1][-1].append(piece)
        elif len(brackets) == 1:
            raise TemplateError(f"{piece!r} is outside brackets in {text!r}")
        elif piece == "|":
            brackets[-1].append([])
        else:
            closed = Alternatives(tuple(map(tuple, brackets.pop())))
            brackets[-1][-1].append(closed)
    if len(brackets) > 1:
        raise TemplateError(f"unbalanced brackets in {text!r}")
    return tuple(brackets[0][0])
