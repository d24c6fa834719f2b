"""A part of a sentence, taken to have one intent, and what its slots then hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, partial
from itertools import takewhile

from engine.protocol import Seat
from messages.context import Speaker
from messages.names import fold
from messages.understanding.features import Features, label_of
from messages.understanding.lexicon import SMALL_WORDS, WordClass
from messages.understanding.model import SentenceModel
from messages.understanding.spelling import within
from messages.understanding.tokens import Placeholder, Token, Tokens

CHAT, ASIDE, UNREAL = "chat", "aside", "unreal"
IDLE = frozenset({CHAT, ASIDE, UNREAL})
"""Talk, a harmless comment on a move, and words that say that a move did not happen."""
SEVERAL = "several"
"""More than one clause. It has no templates: training joins those of other intents."""
_WEAK = -0.35
_AN_OBJECT, _A_FILLER = label_of(WordClass.OBJECT), label_of(WordClass.FILLER)


class SlotRole(StrEnum):
    """The `{slots}` of a template."""

    BY = "by"
    TARGET = "target"
    PERSON = "person"
    WRONG_PERSON = "wrong-person"
    ASKER = "asker"
    """Whoever a question is passed on for: "Gran wants to know…"."""
    GIFT = "gift"
    WRONG_GIFT = "wrong-gift"
    AMOUNT = "amount"
    WRONG_AMOUNT = "wrong-amount"
    NUMBER = "number"
    COUNT = "count"
    ORDINAL = "ordinal"
    NAME = "name"
    """The first word of a free name, such as a new gift's."""
    NEWCOMER = "newcomer"
    NONE = "none"


_FREE = (SlotRole.NAME, SlotRole.NEWCOMER, SlotRole.NONE)
ROLES_OF: Mapping[str, tuple[SlotRole, ...]] = {
    Placeholder.PERSON: (
        SlotRole.BY,
        SlotRole.TARGET,
        SlotRole.PERSON,
        SlotRole.WRONG_PERSON,
        SlotRole.ASKER,
    ),
    Placeholder.THING: (SlotRole.GIFT, SlotRole.WRONG_GIFT),
    Placeholder.NUMBER: (SlotRole.AMOUNT, SlotRole.WRONG_AMOUNT, SlotRole.NUMBER, SlotRole.COUNT),
    Placeholder.MONEY: (SlotRole.AMOUNT, SlotRole.WRONG_AMOUNT),
    Placeholder.ORDINAL: (SlotRole.ORDINAL,),
}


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

    @property
    def has_person(self) -> bool:
        return any(token.word == Placeholder.PERSON for token in self.tokens)

    @property
    def has_subject(self) -> bool:
        return self.has_person or self.has(WordClass.ME)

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


@dataclass(frozen=True)
class Clause:
    span: Span
    intent: str
    score: float
    speaker: Speaker

    @property
    def kind(self) -> str:
        """ "steal", for the intent `move.steal`."""
        return self.intent.partition(".")[2]

    @property
    def is_asked(self) -> bool:
        return self.span.is_asked

    @cached_property
    def _roles(self) -> list[SlotRole]:
        span, roles = self.span, []
        free = [
            r for r in _FREE if r is SlotRole.NONE or span.model.has_met(self.intent, f"{{{r}}}")
        ]
        for at, token in enumerate(span.tokens):
            possible = [*ROLES_OF.get(token.word, ()), *(free if len(free) > 1 else ())]
            if len(possible) > 1:
                scores = span.role_scores(at, self.intent)
                possible.sort(key=lambda role: -scores.get(role, -9))
            if self._is_numbering(at) and possible[0] is SlotRole.AMOUNT:
                possible = [SlotRole.NUMBER]
            roles.append(possible[0] if possible else SlotRole.NONE)
        if self.intent.startswith("name.") and SlotRole.NAME not in roles:
            roles[self._likeliest_name_start()] = SlotRole.NAME
        if self.intent == "move.unwrap" and SlotRole.NAME not in roles:
            for at in self._objects_shown()[:1]:
                roles[at] = SlotRole.NAME
        for at in self._name_range(roles):
            roles[at] = SlotRole.NAME
        return roles

    def _objects_shown(self) -> list[int]:
        """Where "a robot" begins, just after a verb or a pause."""
        tokens, features = self.span.tokens, self.span.features
        labels, verbs = features.labels, {features.labels[at] for at in features.verbs}

        def is_a_name(at: int) -> bool:
            has_article = self._is(tokens[at], WordClass.INDEFINITE)
            nouns = tokens[at + has_article : at + 3 * has_article + 1]
            is_noun = any(self._is(noun, WordClass.OBJECT) for noun in nouns)
            is_noun |= has_article and any(noun.word == Placeholder.THING for noun in nouns)
            is_noun |= ":" in self.span.text[tokens[at - 1].end : tokens[at].start]
            is_shown = tokens[at].after_pause or (has_article and labels[at - 1] in leading)
            return is_shown and is_noun

        leading = {*verbs, *map(label_of, (WordClass.AUXILIARY, WordClass.FILLER))}
        return list(filter(is_a_name, range(min(features.verbs, default=0) + 1, len(tokens))))

    def _is_numbering(self, at: int) -> bool:
        """ "Gift 2" does not cost 2 euros."""
        token = self.span.tokens[at]
        is_small = token.word == Placeholder.NUMBER and token.number in range(1, 10)
        is_joined = at > 0 and not token.after_pause
        return is_small and is_joined and self._is(self.span.tokens[at - 1], WordClass.NUMBER_SIGN)

    def _likeliest_name_start(self) -> int:
        tokens = self.span.tokens
        if tokens[0].is_slot and tokens[1:] and tokens[1].after_pause:
            return 1
        starts = (at for at, token in enumerate(tokens) if self._is(token, WordClass.INDEFINITE))
        return next(starts, 0)

    def _name_range(self, roles: list[SlotRole]) -> range:
        """A free name runs to the next pause, less any fillers at its end."""
        if SlotRole.NAME not in roles:
            return range(0)
        tokens, marked = self.span.tokens, roles.index(SlotRole.NAME)
        start, labels = self._name_start(marked), self.span.features.labels
        stops = (
            at
            for at in range(marked + 1, len(tokens))
            if tokens[at].after_pause
            or roles[at] in (SlotRole.BY, SlotRole.TARGET)
            or (labels[at] == "WRAPPED" and self._is(tokens[at], WordClass.PREPOSITION))
        )
        end = next(stops, len(tokens))
        while end > start + 2 and self._is_trailing(tokens[end - 2], tokens[end - 1]):
            end -= 1
        roles[end:] = [SlotRole.NONE if role is SlotRole.NAME else role for role in roles[end:]]
        return range(start, end)

    def _name_start(self, marked: int) -> int:
        """ "Ticket to Ride" begins with its first capital, and "a funny hat" with its article."""
        tokens, verbs, start = self.span.tokens, self.span.features.verbs, marked
        if self._is(tokens[marked], WordClass.INDEFINITE):
            return marked
        for at in range(marked - 1, max(marked - 4, verbs[0] if verbs else 0), -1):
            token = tokens[at]
            is_apart = tokens[at + 1].after_pause or self._is(token, WordClass.GIFT, WordClass.AND)
            if is_apart or token.is_slot or self._is(token, WordClass.ME, WordClass.AUXILIARY):
                break
            if self._is(token, WordClass.INDEFINITE):
                return at
            start = at if token.capitalised else start
        return start

    def _is_trailing(self, before: Token, token: Token) -> bool:
        is_attached = self.span.text[before.end : token.start] in ("-", "") or token.capitalised
        is_attached |= self._is(before, WordClass.PREPOSITION) or self._is(token, WordClass.OBJECT)
        # "A chia pet" may end with a word that is elsewhere a filler.
        is_attached |= not before.sure
        return not is_attached and self._is(token, WordClass.FILLER, WordClass.AND, ASIDE, "please")

    def _is(self, token: Token, *classes: str) -> bool:
        return not token.unknown and self.span.model.lexicon.is_in(token.word, *classes)

    def slots(self, *roles: SlotRole) -> list[Token]:
        return [t for t, role in zip(self.span.tokens, self._roles, strict=True) if role in roles]

    def keys(self, *roles: SlotRole) -> list[str]:
        """Every seat or thing that the slots in these roles could mean."""
        return list(dict.fromkeys(key for t in self.slots(*roles) for key in sorted(t.keys)))

    def people(self) -> list[Seat]:
        """Everybody named, or else the speaker, if they speak of themselves."""
        named = self.keys(SlotRole.BY, SlotRole.TARGET, SlotRole.PERSON)
        if not named and self.has(WordClass.THEIR):
            named = self.keys(SlotRole.ASKER)
        if named or self.speaker.seat is None:
            return named
        # "Remind me who has what" is not about the speaker.
        rest = replace(self, span=self.without(WordClass.ADDRESS))
        if self.intent.startswith("ask."):
            rest = replace(rest, span=rest.without(WordClass.EVERYBODY))
        return [self.speaker.seat] if rest.has(WordClass.ME, WordClass.MY) else []

    def number(self, *roles: SlotRole) -> int | None:
        return next((token.number for token in self.slots(*roles)), None)

    def written(self, role: SlotRole) -> str:
        """The sentence's own text, from the first token in this role to the last."""
        tokens = self.slots(role)
        return self.span.text[tokens[0].start : tokens[-1].end] if tokens else ""

    def newcomers(self) -> str:
        """Whoever capitalises one name capitalises them all."""
        tokens = self.slots(SlotRole.NEWCOMER)
        capitalised = [token for token in tokens if token.capitalised]
        later = [token for token in self.span.tokens[1:] if token.capitalised and token.unknown]
        if (capitalised[1:] or later) and capitalised[:1] == [self.span.tokens[0]]:
            # A sentence's first word has a capital anyway, so it is a name only in a list.
            second = self.span.tokens[1]
            is_listed = second.capitalised or second.after_pause or self._is(second, WordClass.AND)
            is_listed |= (
                bool(later)
                and not self.span.part(0, 2).has(WordClass.FILLER)
                and not capitalised[1:]
            )
            capitalised = capitalised if is_listed else capitalised[1:] or later[:1]
        classes = self.span.model.lexicon.classes
        strangers = [
            token
            for token in self.span.tokens
            if token.capitalised and (token.unknown or "kin." in "".join(classes(token.word)))
        ]
        # "Dot" is also a word, and "Mummy" a member of a family.
        things = (token for token in self.span.tokens if token.word == Placeholder.THING)
        odd = [token for token in (*self.unexplained, *things) if token.capitalised]
        respelt = [token for token in self.span.tokens if not token.sure and not token.is_slot]
        respelt = respelt[:1] if self.intent == "room.add" else []
        tokens = capitalised or strangers[-1:] or tokens or odd[:1] or respelt
        if not tokens:
            return ""
        # "Ben" in "Tonton Ben" is also a word.
        after = self.span.tokens[self.span.tokens.index(tokens[-1]) + 1 :]
        rest = takewhile(lambda token: token.capitalised or self._is(token, WordClass.AND), after)
        names = [t for t in rest if t.capitalised and t.end > t.start + 1 and not t.is_slot]
        before = self.span.tokens[: self.span.tokens.index(tokens[0])][-1:]
        titles = [token for token in before if token in strangers and not tokens[0].after_pause]
        return self.span.text[[*titles, *tokens][0].start : [tokens[-1], *names][-1].end]

    @cached_property
    def _classes(self) -> list[tuple[int, int, tuple[str, ...]]]:
        """Each known phrase outside a free name: its start, its length and its classes."""
        words = [
            "_" if token.unknown or role is SlotRole.NAME else token.word
            for token, role in zip(self.span.tokens, self._roles, strict=True)
        ]
        phrases_at = self.span.model.lexicon.phrases_at
        return [(at, *found) for at in range(len(words)) for found in phrases_at(words, at)]

    def has(self, *classes: str) -> bool:
        return any(name in classes for _, _, names in self._classes for name in names)

    def value(self, family: str) -> str | None:
        """The value that the longest phrase of this family stands for: "bob" for `card`."""
        found = (
            (-size, at, name.partition(".")[2])
            for at, size, names in self._classes
            for name in names
            # « Jusqu'à présent » names no card.
            if name.startswith(f"{family}.") and self.span.features.labels[at] != _A_FILLER
        )
        best = min(found, default=None)
        return best[2] if best else None

    def without(self, word_class: str) -> Span:
        """The span with no phrase of this class, and no question mark."""
        dropped = {
            at + step
            for at, size, names in self._classes
            if word_class in names
            for step in range(size)
        }
        kept = (token for at, token in enumerate(self.span.tokens) if at not in dropped)
        tokens = tuple(replace(token, before_question_mark=False) for token in kept)
        return self.span.with_tokens(tokens)

    def near_value(self, family: str) -> str | None:
        """For a value that is misspelt, or is also a player's name."""
        lexicon, text = self.span.model.lexicon, self.span.text
        movers = self.slots(SlotRole.BY)
        written = (fold(text[t.start : t.end]) for t in self.span.tokens if t not in movers)
        sounds = {lexicon.sound(word) for word in written if len(word) > 2}
        for value, phrases in lexicon.family(family).items():
            known = [lexicon.sound("".join(phrase)) for phrase in phrases]
            if any(within(sound, len(sound) // 5, known) for sound in sounds):
                return value
        return None

    @cached_property
    def unexplained(self) -> list[Token]:
        """The words that no example of this intent has, outside any free name."""
        span, has_met = self.span, partial(self.span.model.has_met, self.intent)
        return [
            token
            for token, role, label in zip(
                span.tokens, self._roles, span.features.labels, strict=True
            )
            if role is SlotRole.NONE
            and not token.is_slot
            and (token.unknown or not (has_met(token.word) or has_met(label)))
            and not self._is(token, *SMALL_WORDS)
            and label.lower() not in (WordClass.FILLER, WordClass.QUALITY)
        ]

    def unknown_thing(self) -> str:
        """ "Teapot", in "who has the teapot?", when nothing in the game has that name."""
        strange = [*self.unexplained, *self.slots(SlotRole.NAME)]
        tokens, labels = self.span.tokens, self.span.features.labels
        if self.intent.startswith("move."):
            # A move's examples have the names of other games' gifts.
            strange += (
                token
                for token, label in zip(tokens, labels, strict=True)
                if not token.is_slot and (label == _AN_OBJECT or not label.isupper())
            )
        for at, token in enumerate(tokens):
            rest = takewhile(lambda t: t in strange and not t.after_pause, tokens[at + 1 :])
            if self._is(token, WordClass.ARTICLE) and (words := list(rest)):
                return self.span.text[words[0].start : words[-1].end]
        return ""
