"""What the three classifiers see of a sentence. Training and reading both come through here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from messages.understanding.words.lexicon import Lexicon, WordClass
from messages.understanding.words.tokens import Placeholder, Token

UNKNOWN = "_"
QUESTION_MARK = "?"
_EDGE = "^"
_PAIR_REACH = 4
_CONTEXT_REACH = 5
_LONG = 9
_SKIPPED = frozenset(
    {WordClass.FILLER, WordClass.ARTICLE, WordClass.OWNS, WordClass.AUXILIARY, WordClass.QUALITY}
)


def label_of(word_class: str) -> str:
    return word_class.partition(".")[0].upper()


@cache
def _families(classes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(label_of, classes))


class Features:
    def __init__(self, lexicon: Lexicon, tokens: Sequence[Token]) -> None:
        self._tokens = tokens
        self._words = [UNKNOWN if token.unknown else str(token.word) for token in tokens]
        self.verbs: list[int] = []
        self.labels: list[str] = []
        """For each token, the main class of the phrase that it is in, or else its word."""
        self._phrases: list[str] = []
        self._classes: set[str] = set()
        while (at := len(self.labels)) < len(tokens):
            size, classes = self._phrase_at(lexicon, at)
            if any(token.after_pause for token in tokens[at + 1 : at + size]):
                size, classes = 1, lexicon.classes(self._words[at])
            families = _families(classes)
            label = families[0] if families else self._words[at]
            self.verbs += [at] * (WordClass.VERB in classes)
            self.labels += [label] * size
            self._phrases.append(label)
            self._classes.update(families)
        self._padded_words = [_EDGE, _EDGE, *self._words, _EDGE, _EDGE]
        self._padded_labels = [_EDGE, _EDGE, *self.labels, _EDGE, _EDGE]

    def _phrase_at(self, lexicon: Lexicon, at: int) -> tuple[int, tuple[str, ...]]:
        """The longest, unless it is a term such as "pay a bill" that would hide its verb."""
        longest, *shorter = [*lexicon.phrases_at(self._words, at)] or [(1, ())]
        if shorter and all("." in name for name in longest[1]):
            self._classes.update(_families(longest[1]))
            return next((each for each in shorter if WordClass.VERB in each[1]), longest)
        return longest

    def of_clause(self) -> set[str]:
        """For its intent."""
        words = [_EDGE, *self._words, _EDGE]
        spoken = [label for label in self._phrases if label != WordClass.FILLER.upper()]
        telling = [_EDGE, *(label for label in spoken if label.lower() not in _SKIPPED), _EDGE]
        found = {"", f"length {min(len(spoken), _LONG)}", *self._words, *self._classes}
        found.update(map(" ".join, pairwise(words)))
        found.update(map(" ".join, pairwise([_EDGE, *spoken, _EDGE])))
        found.update(map(" ".join, zip(telling, telling[1:], telling[2:], strict=False)))
        general = [label for label in telling[1:-1] if not label.isalpha() or label.isupper()]
        for at, label in enumerate(general):
            found.update(f"{label}~{later}" for later in general[at + 1 : at + _PAIR_REACH])
        for token, label in zip(self._tokens, self.labels, strict=True):
            if not token.is_slot and not label.isupper() and len(token.word) > 4:
                found.update((f"{token.word[:4]}-", f"-{token.word[-3:]}"))
        for (before, word), token in zip(pairwise(self._words), self._tokens[1:], strict=True):
            if token.after_pause and before == Placeholder.PERSON:
                found.update((f"{before},", f"{before},{word}"))
        counts = Counter(label for label in self._phrases if label[0] == "@")
        counts["verbs"] = len(self.verbs)
        found.update(f"{min(count, 3)}×{counted}" for counted, count in counts.items())
        for at, token in enumerate(self._tokens):
            if token.unknown and token.capitalised:
                found.update((f"{self._label(at - 1)} Name", f"Name {self._label(at + 1)}"))
        if any(token.before_question_mark for token in self._tokens):
            found.add(QUESTION_MARK)
        return found

    def of_gap(self, at: int) -> set[str]:
        """For whether a clause starts at this token."""
        pause = "," if self._tokens[at].after_pause else "·"
        label, before = self._label(at), self._label(at - 1)
        found = {
            *self._window(at),
            f"{pause}{label}",
            f"{before}{pause}",
            f"{before}{pause}{label}",
        }
        found.update((pause, f"{pause}{label} {self._label(at + 1)}", f"place {min(at, 4)}"))
        found.update(f"{pause}{seen}" for seen in self._around(at))
        behind = min([at - verb for verb in self.verbs if verb < at], default=0)
        ahead = min([verb - at + 1 for verb in self.verbs if verb >= at], default=0)
        verbs = f"{bool(behind)} {min(ahead, _CONTEXT_REACH)}"
        found.update((f"{pause}{verbs}", f"{verbs} {label}", f"{verbs} {before} {label}"))
        found.add(f"{pause}{min(behind, 3)} {bool(ahead)} {label}")
        return found

    def of_token(self, at: int, intent: str) -> set[str]:
        """For its role in a clause that has this intent."""
        label, before, after = self._label(at), self._label(at - 1), self._label(at + 1)
        rank = self._words[:at].count(self._words[at])
        is_last = self._words[at] not in self._words[at + 1 :]
        near = (f"{label} {min(rank, 2)} {is_last}", f"{before} [{label}]", f"[{label}] {after}")
        found = {*self._window(at), *near, *(f"{intent} {feature}" for feature in near)}
        found.update(f"{label}{seen}" for seen in self._around(at))
        found.add(f"{label} {self._tokens[at].after_pause} {self._tokens[at].capitalised}")
        return found

    def _label(self, at: int) -> str:
        return self._padded_labels[at + 2]

    def _window(self, at: int) -> tuple[str, ...]:
        w0, w1, w2, w3, w4 = self._padded_words[at : at + 5]
        l0, l1, l2, l3, l4 = self._padded_labels[at : at + 5]
        return (
            "",
            *(f"-2:{w0}", f"-1:{w1}", f"0:{w2}", f"1:{w3}", f"2:{w4}"),
            *(f"-2:{l0}", f"-1:{l1}", f"0:{l2}", f"1:{l3}", f"2:{l4}"),
            *(f"-2:{l0} {l1}", f"-1:{l1} {l2}", f"0:{l2} {l3}", f"1:{l3} {l4}"),
            *(f"-2:{l0} {l1} {l2}", f"-1:{l1} {l2} {l3}", f"0:{l2} {l3} {l4}"),
        )

    def _around(self, at: int) -> Iterator[str]:
        for side, labels in (
            ("<", self.labels[max(at - _CONTEXT_REACH, 0) : at]),
            (">", self.labels[at + 1 : at + _CONTEXT_REACH]),
        ):
            yield from (side + label for label in labels if label.isupper() or label[0] == "@")
