"""A part of a sentence, taken to have one intent, and what its slots then hold."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from engine.protocol import Seat
from messages.context import Speaker
from messages.text.names import fold
from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.roles import SlotRole, roles_in
from messages.understanding.clauses.span import Span
from messages.understanding.words.lexicon import SMALL_WORDS, WordClass, WordCue
from messages.understanding.words.spelling import within
from messages.understanding.words.tokens import Token

_A_FILLER = label_of(WordClass.FILLER)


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
        return roles_in(self.span, self.intent)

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
        return [self.speaker.seat] if rest.is_about_the_speaker else []

    @property
    def is_about_the_speaker(self) -> bool:
        """It has "me" or "my gift", and not only "my wife" or "my little brother"."""
        return self.has(WordClass.ME) or any(
            WordClass.MY in names and not self.span.part(at + 1, at + 3).has_cue(WordCue.RELATIVE)
            for at, _, names in self._classes
        )

    def number(self, *roles: SlotRole) -> int | None:
        return next((token.number for token in self.slots(*roles)), None)

    def written(self, role: SlotRole) -> str:
        """The sentence's own text, from the first token in this role to the last."""
        tokens = self.slots(role)
        return self.span.text[tokens[0].start : tokens[-1].end] if tokens else ""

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
            and not span.is_in(token, *SMALL_WORDS)
            and label.lower() not in (WordClass.FILLER, WordClass.QUALITY)
        ]
