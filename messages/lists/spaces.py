"""Words with only spaces between them: "Zoé Tom Lila" is three people, "Marie Dupont" one."""

from messages.lists.entries import Findings, ListedName, could_be_a_name, trim
from messages.lists.words import is_chat, is_first_name, phrases, plain, single_words

_USUAL_WORDS = 3
"""Particles aside: Anne Marie de la Tour. Anything longer is more often a sentence."""


def split_at_spaces(text: str, found: Findings) -> None:
    if is_chat(text):
        found.chat += 1
        return
    words = _group(text.split())
    known = sum(map(is_first_name, words))
    if len(words) == 1 or _is_one_person(words, known):
        if not could_be_a_name(text):
            found.chat += 1
            return
        found.entries.append(ListedName(text))
        is_plain = all(plain(word).isalpha() for word in words)
        found.doubtful |= len(words) > 1 and is_plain and (found.expects_spaces or not known)
        particles = single_words("list-particles")
        found.doubtful |= sum(plain(word) not in particles for word in text.split()) > _USUAL_WORDS
        return
    found.entries += map(ListedName, words)
    if found.expects_spaces:
        found.doubtful |= not known
    else:
        found.doubtful |= len(words) == 2 or known < min(len(words), max(3, len(words) / 2))


def _group(words: list[str]) -> list[str]:
    """Keep together what is one name: Alex M., Alex 2, Uncle Bob, Jean Luc."""
    groups: list[list[str]] = []
    for word in words:
        if groups and _belongs_with(plain(groups[-1][-1]), word):
            groups[-1].append(word)
        else:
            groups.append([word])
    return [trim(" ".join(group)) for group in groups]


def _belongs_with(before: str, word: str) -> bool:
    is_initial = len(plain(word)) <= 1 and word.isascii() and (len(before) > 1 or "." in word)
    return (
        is_initial
        or word.isdigit()
        or not plain(word)
        or before in single_words("list-honorifics")
        or f"{before} {plain(word)}" in phrases("list-double-names")
    )


def _is_one_person(words: list[str], known: int) -> bool:
    particles = single_words("list-particles")
    if any(plain(word) in particles or not plain(word) or "&" in word for word in words):
        return True
    if len(words) > 2:
        return False
    first, second = map(plain, words)
    relatives = single_words("list-relatives")
    is_elder = first in single_words("list-elders") and second not in relatives
    is_possessive = first.endswith(" s")
    return is_elder or is_possessive or not is_first_name(second)
