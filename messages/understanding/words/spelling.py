"""Which known word a mistyped or misheard one was meant to be."""

from collections.abc import Collection, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from messages.understanding.words.lexicon import Lexicon, WordClass

_SHORTEST_SOUND = 3
_SHORTEST_TYPO = 4
_SHORTEST_FILLER = 7


def is_slip(heard: str, meant: str) -> bool:
    """Whether one edit between these is a slip of the finger, rather than another word."""
    if heard[0] != meant[0]:
        return False
    longest = max(len(heard), len(meant))
    dropped_inside = len(heard) != len(meant) and heard[-1] == meant[-1] and longest >= 5
    return sorted(heard) == sorted(meant) or dropped_inside or longest >= 6


def within(word: str, edits: int, choices: Sequence[str]) -> list[str]:
    found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return [choice for choice, _, _ in found]


class Speller:
    def __init__(self, lexicon: Lexicon, known: Collection[str]) -> None:
        self._lexicon = lexicon
        self._known = sorted(word for word in known if word.isalpha())
        self._by_sound: dict[str, list[str]] = {}
        for word in filter(lexicon.classes, self._known):
            self._by_sound.setdefault(lexicon.sound(word), []).append(word)

    def respell(self, word: str) -> str | None:
        if len(word) < _SHORTEST_TYPO:
            return None
        lexicon = self._lexicon
        if form := next(
            (form for form in lexicon.other_forms(word) if lexicon.classes(form)), None
        ):
            return form
        alike = [meant for meant in within(word, 1, self._known) if is_slip(word, meant)]
        if len(sound := self._lexicon.sound(word)) >= _SHORTEST_SOUND:
            sounding = self._by_sound.get(sound, ())
            alike += [meant for meant in sounding if OSA.distance(word, meant) <= 2]
        return min(
            (meant for meant in alike if not self._is_seldom_meant(meant)),
            key=lambda meant: (not self._lexicon.classes(meant), OSA.distance(word, meant), meant),
            default=None,
        )

    def _is_seldom_meant(self, word: str) -> bool:
        """ "Tent" is not "tenth", nor « huile » « ouille »."""
        main = next(iter(self._lexicon.classes(word)), "")
        return main.startswith(("ordinal.", "gesture.", WordClass.OBJECT)) or (
            main == WordClass.FILLER and len(word) < _SHORTEST_FILLER
        )
