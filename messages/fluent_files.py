"""The Fluent files, cut into entries. Parsing them whole would take a quarter of start-up."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from fluent.syntax import FluentParser
from fluent.syntax.ast import MessageReference, Resource, TermReference
from fluent.syntax.visitor import Visitor

# An entry runs from its key to the next line that opens with a key or a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![#a-zA-Z-]).*)*", re.MULTILINE)
# Source positions are never used, and would take half of the memory.
_PARSER = FluentParser(with_spans=False)


class _References(Visitor):
    def __init__(self) -> None:
        self.keys: set[str] = set()

    def visit_MessageReference(self, node: MessageReference) -> None:
        self.keys.add(node.id.name)

    def visit_TermReference(self, node: TermReference) -> None:
        self.keys.add(f"-{node.id.name}")


@cache
def entries_in(*names: str) -> Mapping[str, str]:
    """The source of each message and term in a folder of `locales/`, by key."""
    folder = files("locales").joinpath("/".join(names))
    paths = (path for path in folder.iterdir() if path.name.endswith(".ftl"))
    texts = (path.read_text(encoding="utf-8") for path in paths)
    return {entry[1]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}


@cache
def parse_entry(source: str) -> tuple[Resource, frozenset[str]]:
    """An entry, and the keys that it refers to."""
    resource, references = _PARSER.parse(source), _References()
    references.visit(resource)
    return resource, frozenset(references.keys)
