"""Some consecutive tokens of a sentence, and what the model makes of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from messages.text.amounts import Amount, Problem
from messages.understanding.clauses.features import Features
from messages.understanding.clauses.model import SentenceModel
from messages.understanding.words.lexicon import WordClass, WordCue
from messages.understanding.words.tokens import Placeholder, Token, Tokens

CHAT, ASIDE, UNREAL = "chat", "aside", "unreal"
IDLE = frozenset({CHAT, ASIDE, UNREAL})
"""Talk, a harmless comment on a move, and words that say that a move did not happen."""
SEVERAL = "several"
"""More than one clause. It has no templates: training joins those of other intents."""
_WEAK = -0.35
_FULL_STOP = re.compile(r" ?[.!?]+\s+")


@dataclass(frozen=True)
class Span:
    """Some consecutive tokens, and the model's score for each intent."""

    model: SentenceModel
    text: str
    """The whole sentence."""
    tokens: Tokens
    _kin: dict[Tokens, "Span"] = field(default_factory=dict, compare=False, repr=False)
    """The sentence's other spans, so that none is scored twice."""
    leaning: float = 0
    """Added to the score of each move, when the clauses beside it are moves."""

    def with_tokens(self, tokens: Tokens) -> "Span":
        if tokens == self.tokens:
            return self
        return self._kin.setdefault(tokens, Span(self.model, self.text, tokens, self._kin))

    def part(self, start: int, end: int | None = None) -> "Span":
        return self.with_tokens(self.tokens[start:end])

    def before_verb(self) -> "Span":
        """Empty if it has no verb."""
        return self.part(0, next(iter(self.features.verbs), 0))

    def without(self, word_class: str) -> "Span":
        """With no phrase of this class."""
        words, phrases_at = [token.word for token in self.tokens], self.model.lexicon.phrases_at
        dropped = {
            at + step
            for at in range(len(words))
            for size, classes in phrases_at(words, at)
            if word_class in classes
            for step in range(size)
        }
        return self.with_tokens(tuple(t for at, t in enumerate(self.tokens) if at not in dropped))

    def has(self, *classes: str) -> bool:
        """A single word of one of these classes."""
        return any(self.model.lexicon.is_in(token.word, *classes) for token in self.tokens)

    def has_cue(self, cue: WordCue) -> bool:
        words = tuple(token.word for token in self.tokens)
        return any(
            words[at : at + len(phrase)] == phrase
            for phrase in self.model.lexicon.cues[cue]
            for at, word in enumerate(words)
            if word == phrase[0]
        )

    def opens_with_cue(self, cue: WordCue) -> bool:
        words = tuple(token.word for token in self.tokens)
        return any(words[: len(phrase)] == phrase for phrase in self.model.lexicon.cues[cue])

    def is_in(self, token: Token, *classes: str) -> bool:
        """False for a word that this reading takes for a stranger's name."""
        return not token.unknown and self.model.lexicon.is_in(token.word, *classes)

    @property
    def has_person(self) -> bool:
        return any(token.word == Placeholder.PERSON for token in self.tokens)

    @property
    def has_thing(self) -> bool:
        return any(token.word == Placeholder.THING for token in self.tokens)

    @property
    def has_subject(self) -> bool:
        return self.has_person or self.has(WordClass.ME)

    @property
    def sums(self) -> set[Amount | Problem]:
        """Every amount that is said, whatever its role."""
        return {token.amount for token in self.tokens if token.amount}

    @property
    def sentence_starts(self) -> list[int]:
        """The tokens that come just after a full stop, or a mark that does as well."""
        return [
            at
            for at, (last, first) in enumerate(pairwise(self.tokens), 1)
            if _FULL_STOP.fullmatch(self.text, last.end, first.start)
        ]

    @property
    def is_asked(self) -> bool:
        return any(token.before_question_mark for token in self.tokens)

    @property
    def is_acting(self) -> bool:
        """It asks for something, clearly enough to count when it is one of several."""
        return self.intent not in IDLE and self.score > _WEAK

    @property
    def family(self) -> str:
        """ "move", for the intent `move.steal`."""
        return self.intent.partition(".")[0]

    def role_scores(self, at: int, intent: str) -> Mapping[str, float]:
        if (at, intent) not in self._role_scores:
            seen = self.features.of_token(at, intent)
            self._role_scores[at, intent] = self.model.weights.roles.scores(seen)
        return self._role_scores[at, intent]

    @cached_property
    def _role_scores(self) -> dict[tuple[int, str], Mapping[str, float]]:
        return {}

    @cached_property
    def features(self) -> Features:
        return Features(self.model.lexicon, self.tokens)

    @cached_property
    def _scores(self) -> dict[str, float]:
        return self.model.weights.intents.scores(self.features.of_clause())

    @cached_property
    def ranked(self) -> list[tuple[str, float]]:
        """A span that looks like several clauses is less clearly any one."""
        penalty = max(self._scores[SEVERAL] + 0.5, 0)
        scored = (
            (name, score - penalty + self.leaning * name.startswith("move."))
            for name, score in self._scores.items()
            if name != SEVERAL
        )
        return sorted(scored, key=lambda each: -each[1])

    @property
    def intent(self) -> str:
        return self.ranked[0][0]

    @property
    def score(self) -> float:
        return self.ranked[0][1]
