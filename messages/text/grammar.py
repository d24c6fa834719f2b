"""Joins a value to the word before it, where a language does: « d'Inès », « du robot ».

It also makes the words around a team's name plural: "Ana & Ben get €50".

A message is simply written `de { $name }`. Each language lists its cases in `grammar.ftl`.
"""

import re
import unicodedata
from collections.abc import Callable

# Fluent puts these two marks around each value.
_VALUE_STARTS, _VALUE_ENDS = "\u2068", "\u2069"
_MARKS = str.maketrans("", "", _VALUE_STARTS + _VALUE_ENDS)
_WORD_BEFORE_VALUE = re.compile(rf"(?<![\w'’-])(\w+) {_VALUE_STARTS}+(\w+)( ?)")
_TEAM = "@"
_TEAM_VALUE = f"{_VALUE_STARTS}[^{_VALUE_STARTS}{_VALUE_ENDS}]+ & [^{_VALUE_ENDS}]+{_VALUE_ENDS}"


class Grammar:
    def __init__(self, message: Callable[[str], str]) -> None:
        self._elisions = _pairs(message("grammar-elisions"))
        self._contractions = _pairs(message("grammar-contractions"))
        self._team_wordings = _pairs(message("grammar-teams").replace(";\n", "; "), "; ")
        wordings = map(re.escape, sorted(self._team_wordings, key=len, reverse=True))
        either = "|".join(wordings).replace(_TEAM, _TEAM_VALUE)
        self._around_team = re.compile(rf"(?<!\w)(?:{either})(?!\w)")
        self._vowel_sound = re.compile(message("grammar-vowel-sound"), re.VERBOSE)

    def apply(self, marked: str) -> str:
        """A formatted message, with its values joined and Fluent's marks removed."""
        return _WORD_BEFORE_VALUE.sub(self._join, self._for_teams(marked)).translate(_MARKS)

    def _for_teams(self, marked: str) -> str:
        """Make the words around a team's name plural. The marks stay."""

        def reword(found: re.Match[str]) -> str:
            team = re.findall(_TEAM_VALUE, found[0])[0]
            return self._team_wordings[found[0].replace(team, _TEAM)].replace(_TEAM, team)

        return self._around_team.sub(reword, marked) if " & " in marked else marked

    def starts_with_vowel_sound(self, word: str) -> bool:
        return bool(self._vowel_sound.match(_without_accents(word.lower())))

    def _join(self, found: re.Match[str]) -> str:
        word, first, space = found.groups()
        if space and (contracted := self._contractions.get(f"{word.lower()} {first}")):
            joined = f"{contracted} "
        elif word.lower() in self._elisions and self.starts_with_vowel_sound(first):
            joined = f"{self._elisions[word.lower()]}{first}{space}"
        else:
            return found[0]
        return joined if word.islower() else joined[0].upper() + joined[1:]


def _pairs(listed: str, separator: str = ", ") -> dict[str, str]:
    pairs = (entry.partition("=") for entry in listed.split(separator) if entry)
    return {before: after for before, _, after in pairs}


def _without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
