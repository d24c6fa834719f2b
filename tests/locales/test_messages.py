"""Every language has the same messages, and the code uses every one of them."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from messages.fluent_files import entries_in, parse_entry
from messages.translator import DEFAULT_LANGUAGE, languages

ROOT = Path(__file__).resolve().parents[2]
TRANSLATIONS = [language for language in languages() if language != DEFAULT_LANGUAGE]


class References(Visitor):
    def __init__(self, node):
        self.variables, self.messages = set(), set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


@cache
def entries(language):
    paths = sorted((ROOT / "locales" / language).glob("*.ftl"))
    return [
        entry for path in paths for entry in parse(path.read_text("utf-8"), with_spans=False).body
    ]


@cache
def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


def variables(language, key):
    """A comment that opens with "Grammar:" names variables that a language may do without."""
    used = References(messages(language)[key])
    comment = messages(DEFAULT_LANGUAGE)[key].comment
    if comment and comment.content.startswith("Grammar:"):
        return used.variables - set(re.findall(r"\$(\w+)", comment.content))
    return used.variables.union(*(variables(language, other) for other in used.messages))


@cache
def syntax():
    paths = [path for package in ("messages", "host") for path in (ROOT / package).rglob("*.py")]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def keys_in_the_code():
    """Each string that could be a key, as a pattern in which an f-string's holes match anything."""
    for node in syntax():
        if isinstance(node, ast.Constant) and re.fullmatch(r"[\w-]+", str(node.value)):
            yield str(node.value)
        elif isinstance(node, ast.JoinedStr):
            parts = [part.value if isinstance(part, ast.Constant) else "*" for part in node.values]
            if re.fullmatch(r"[\w*-]*[a-z][\w*-]*", "".join(parts)) and "-" in "".join(parts):
                yield "".join(parts).replace("*", ".+")
    for path in (ROOT / "host").rglob("*.html"):
        for key, is_prefix in re.findall(r"""["']([\w-]+)["']( *~)?""", path.read_text("utf-8")):
            yield f"{key}.+" if is_prefix else key
    for message in messages(DEFAULT_LANGUAGE).values():
        yield from References(message).messages


@pytest.mark.parametrize("language", languages())
def test_every_entry_parses_and_no_key_is_defined_twice(language):
    keys = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))

    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize(
    "folder",
    sorted(
        {str(path.parent.relative_to(ROOT / "locales")) for path in ROOT.glob("locales/**/*.ftl")}
    ),
)
def test_an_entry_parsed_alone_is_the_same_as_in_its_file(folder):
    alone = [parse_entry(source)[0].body for source in entries_in(folder).values()]
    whole = [entry for entry in entries(folder) if isinstance(entry, ftl.Message | ftl.Term)]
    by_key = {(type(entry), entry.id.name): entry for [entry] in alone}

    assert len(alone) == len(whole) > 0
    for entry in whole:
        assert entry.equals(by_key[type(entry), entry.id.name], ["comment"]), entry.id.name


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_keys(language):
    assert messages(language).keys() ^ messages(DEFAULT_LANGUAGE).keys() == set()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_variables(language):
    shared = messages(language).keys() & messages(DEFAULT_LANGUAGE).keys()
    differences = {
        key: variables(language, key) ^ variables(DEFAULT_LANGUAGE, key) for key in shared
    }

    assert {key: names for key, names in differences.items() if names} == {}


def test_no_message_is_unused():
    # `Translator.vary` picks among `key-1`, `key-2`…
    used = re.compile(rf"(?:{'|'.join(set(keys_in_the_code()))})(?:-\d+)?")

    assert not used.fullmatch("nobody-uses-this")
    assert [key for key in messages(DEFAULT_LANGUAGE) if not used.fullmatch(key)] == []


def test_every_key_that_the_code_spells_out_exists():
    asked = {
        node.args[0].value
        for node in syntax()
        if isinstance(node, ast.Call)
        and re.search(r"\b(tr|say|words|CommandError|SettingError)$", ast.unparse(node.func))
        and node.args
        and isinstance(node.args[0], ast.Constant)
    }
    known = messages(DEFAULT_LANGUAGE)

    assert "cli-stopped" in asked
    assert {key for key in asked if key not in known and f"{key}-1" not in known} == set()


def test_french_punctuation_cannot_fall_on_the_next_line():
    lines = (
        f"{path.name}: {line}"
        for path in (ROOT / "locales" / "fr").rglob("*.ftl")
        for line in path.read_text("utf-8").splitlines()
        # What is rewritten for the ear is not shown.
        if not line.startswith("#") and not re.match(r" .* -> ", line)
    )

    assert [line for line in lines if re.search(r"[^\s=\]] [?!»;:]( |$)|« ", line)] == []
