"""Draw labelled sentences from the templates, with fillers, typos and lost punctuation."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, islice
from random import Random

from messages.understanding.clauses.roles import ROLES_OF, SlotRole
from messages.understanding.clauses.span import ASIDE, CHAT, IDLE
from messages.understanding.templates import (
    SHARED,
    Alternatives,
    Template,
    TemplateError,
    read_data,
)
from messages.understanding.words.lexicon import Lexicon, WordClass, lexicon_for
from messages.understanding.words.numbers import NumberFinder
from messages.understanding.words.tokens import Placeholder, Token, tokenize

_SLOT = re.compile(r"\{([\w-]+)\}")
_MAX_PER_TEMPLATE = 36
_MIN_PER_INTENT = 150
_STRANGER = "xxxx"
_AMID_TALK = 0.12
_WITH_A_STRANGE_WORD = 0.12
_SHORTEST_AMID_TALK = 3
_NEVER_AMID_TALK = ("reply.", "name.", "move.pick", "move.amount", "room.names", "room.start")


@dataclass(frozen=True, slots=True)
class Sample:
    intent: str
    tokens: tuple[Token, ...]
    roles: tuple[SlotRole, ...]
    is_plain: bool = False
    """From a whole sentence, in which a free name may have been left unmarked."""
    has_talk: bool = False
    """Words were added that are none of the intent's, so it only serves to learn the intent."""


@dataclass(frozen=True, slots=True)
class Chain:
    tokens: tuple[Token, ...]
    cuts: frozenset[int]
    has_two_moves: bool = False


class Sampler:
    def __init__(self, language: str, game: str, seed: int) -> None:
        self.lexicon: Lexicon = lexicon_for(language, game)
        self._data = read_data(language, game)
        self._lists = self._data.lists | self._data.classes
        for name, templates in self._data.classes.items():
            if "." in name:
                family = name.partition(".")[0]
                self._lists[family] = [*self._lists.get(family, ()), *templates]
        if game == SHARED:
            # It has no moves for "if…" and "last year…" to be about.
            self._lists["@move"] = self._data.intents["room.remove"]
        self._odds: dict[str, list[int]] = {}
        self._seed, self._rng = seed, Random(seed)

    def clauses(self, step: int = 1) -> Iterator[Sample]:
        """Examples of each intent as they are written, then with noise. `step` skips templates."""
        met = Counter[tuple[str, Template]]()
        for intent, templates in sorted(self._data.intents.items()):
            wanted = [min(2 * self._variety(template), _MAX_PER_TEMPLATE) for template in templates]
            wanted = [max(count, 3) for count in wanted] if intent in IDLE else wanted
            repeats = -(-_MIN_PER_INTENT // sum(wanted))
            for template, count in islice(zip(templates, wanted, strict=True), 0, None, step):
                # Each template has its own draws, so that adding one leaves the others' alone.
                met[intent, template] += 1
                self._rng.seed(f"{self._seed} {intent} {template} {met[intent, template]}")
                is_plain = self._variety(template) == 1
                for turn in range(count * repeats):
                    text = self._draw(template)
                    sample = self._label(intent, self._padded(intent, text) if turn else text)
                    sample = replace(sample, is_plain=is_plain)
                    if sample.tokens:
                        yield self._amid_talk(self._with_noise(sample)) if turn else sample

    def chains(self, count: int) -> Iterator[Chain]:
        """Two or three clauses in a row, mostly moves, and where each begins."""
        rng, intents = self._rng, sorted(self._data.intents)
        acting = [intent for intent in intents if intent not in IDLE]
        moves = [intent for intent in acting if intent.startswith(("move.", "name."))] or acting

        weights = [sum(map(self._variety, self._data.intents[intent])) for intent in moves]
        for _ in range(count):
            texts, move_count = [], 0
            for place in range(rng.choice((2, 2, 3))):
                luck = rng.random()
                if luck < 0.72:
                    move_count += 1
                    text = self._draw_named(f"@{rng.choices(moves, weights)[0]}")
                    text = f"{self._draw_named('joint')} {text}" if place else text
                else:
                    other = rng.choice((ASIDE, ASIDE, CHAT, rng.choice(acting)))
                    text = self._draw_named(f"@{other}" if luck < 0.97 else "retraction")
                    text = f", {text}" if place else f"{text},"
                texts.append(text)
            yield replace(self._join(texts), has_two_moves=move_count > 1)

    def _join(self, texts: Sequence[str]) -> Chain:
        tokens: list[Token] = []
        cuts, pause = set(), False
        for text in texts:
            part = self._label(CHAT, text).tokens
            if part and tokens:
                cuts.add(len(tokens))
                pause = pause or text.lstrip().startswith(",")
                part = (replace(part[0], after_pause=pause), *part[1:])
            tokens += part
            pause = text.endswith(",")
        if self._rng.random() < 0.3:
            tokens = [replace(token, after_pause=False) for token in tokens]
        return Chain(tuple(tokens), frozenset(cuts))

    def _variety(self, template: Template) -> int:
        """Roughly how many draws it takes to show each of a template's words."""
        return 1 + sum(
            sum(map(self._variety, part.choices)) - 1
            if isinstance(part, Alternatives)
            else 12 * (part[0] == "<" or part in ("{name}", "{newcomer}"))
            for part in template
        )

    def _draw(self, template: Template) -> str:
        return "".join(
            self._draw(self._rng.choice(part.choices))
            if isinstance(part, Alternatives)
            else self._draw_named(part[1:-1])
            if part[0] == "<"
            else part
            for part in template
        )

    def _draw_named(self, name: str) -> str:
        """From a list, or with `@` from the templates of an intent or of a family of intents."""
        if name in self.lexicon.phrases and self._rng.random() < 0.3:
            return " ".join(self._rng.choice(self.lexicon.phrases[name]))
        if name not in self._lists and name[0] == "@":
            self._lists[name] = [
                template
                for intent, templates in sorted(self._data.intents.items())
                if name[1:] in (intent, intent.partition(".")[0])
                for template in templates
            ]
        if not self._lists.get(name):
            raise TemplateError(f"<{name}> is not defined")
        templates = self._lists[name]
        if name[0] != "@":
            return self._draw(self._rng.choice(templates))
        if name not in self._odds:
            odds = (min(self._variety(template), _MAX_PER_TEMPLATE) for template in templates)
            self._odds[name] = list(accumulate(odds))
        return self._draw(self._rng.choices(templates, cum_weights=self._odds[name])[0])

    def _padded(self, intent: str, text: str) -> str:
        rng = self._rng
        if intent.startswith("ask.") and rng.random() < 0.12:
            text = f"{self._draw_named('q-preface')} {text}"
        elif rng.random() < 0.25:
            text = f"{self._draw_named('opening')} {text}"
        elif intent.startswith(("move.", "name.", "set.")) and rng.random() < 0.15:
            text = f"{self._draw_named('joint')} {text}"
        if rng.random() < 0.15:
            text = f"{text} {self._draw_named('closing')}"
        elif intent.startswith("move.") and rng.random() < 0.06:
            text = f"{text}, {self._draw_named(f'@{ASIDE}')}"
        return text

    def _label(self, intent: str, text: str) -> Sample:
        """Fill the slots, and give each token its role."""
        rng, written = self._rng, ""
        spans: list[tuple[int, int, SlotRole]] = []
        for at, piece in enumerate(_SLOT.split(text)):
            if at % 2:
                role = SlotRole(piece)
                piece = (
                    self._draw_named(role)
                    if role in (SlotRole.NAME, SlotRole.NEWCOMER)
                    else _STRANGER
                )
                piece = _SLOT.sub(lambda slot: f"x{slot[1]}x", piece)
                spans.append((len(written) + 1, len(written) + 1 + len(piece), role))
                piece = f" {piece} "
            written += piece
        labelled = []
        for token in NumberFinder(self.lexicon, tokenize(written)).merged():
            start, role = next(
                ((start, role) for start, end, role in spans if start <= token.start < end),
                (0, SlotRole.NONE),
            )
            if role in (SlotRole.NAME, SlotRole.NEWCOMER):
                token = self._in_free_name(token, role)
                role = SlotRole.NONE if role is SlotRole.NAME and token.start > start else role
            elif role is not SlotRole.NONE:
                kinds = [kind for kind, roles in ROLES_OF.items() if role in roles]
                token = replace(token, word=rng.choice(kinds), capitalised=False)
            labelled.append((token, role))
        return Sample(intent, tuple(t for t, _ in labelled), tuple(role for _, role in labelled))

    def _in_free_name(self, token: Token, role: SlotRole) -> Token:
        inner = {"xpersonx": Placeholder.PERSON, "xgiftx": Placeholder.THING}.get(token.word)
        if inner or token.is_slot:
            return replace(token, word=inner or token.word)
        share = 0.5 if role is SlotRole.NAME else 1
        is_unknown = self._may_be_new(token.word) and self._rng.random() < share
        capitalised = token.capitalised and self._rng.random() < 0.7
        return replace(token, unknown=is_unknown, capitalised=capitalised)

    def _may_be_new(self, word: str) -> bool:
        return self.lexicon.classes(word) in ((), (WordClass.OBJECT,))

    def _amid_talk(self, sample: Sample) -> Sample:
        """A request stays one, whatever word or remark comes with it."""
        luck, tokens = self._rng.random(), sample.tokens
        if len(tokens) < _SHORTEST_AMID_TALK or sample.intent.startswith(_NEVER_AMID_TALK):
            return sample
        if luck < _WITH_A_STRANGE_WORD:
            at = min(self._rng.randint(1, len(tokens) + 2), len(tokens))
            tokens = (*tokens[:at], Token(_STRANGER, unknown=True), *tokens[at:])
        elif luck < _WITH_A_STRANGE_WORD + _AMID_TALK:
            talk = self._rng.choice(self._talk)
            first, second = (tokens, talk) if self._rng.random() < 0.65 else (talk, tokens)
            tokens = (*first, replace(second[0], after_pause=self._rng.random() < 0.6), *second[1:])
        else:
            return sample
        return replace(sample, tokens=tokens, roles=(), has_talk=True)

    @cached_property
    def _talk(self) -> list[tuple[Token, ...]]:
        """Short remarks, with no name or word that could change what is asked."""
        drawn = (self._draw_named(f"@{intent}") for intent in (CHAT, ASIDE) * 500)
        remarks = (
            self._with_noise(self._label(CHAT, text)).tokens for text in drawn if text.strip()
        )
        telling = (WordClass.VERB, WordClass.FRAME, WordClass.UNREAL, WordClass.QUESTION)
        return [
            tokens
            for tokens in remarks
            if len(tokens) < 7
            and not any(
                token.is_slot
                or token.before_question_mark
                or self.lexicon.is_in(token.word, *telling, WordClass.MEND)
                for token in tokens
            )
        ]

    def _with_noise(self, sample: Sample) -> Sample:
        """A recogniser drops punctuation, and people use words that no template has."""
        rng = self._rng
        keeps_pauses, keeps_question = rng.random() < 0.6, rng.random() < 0.5
        words = (token.word for token in sample.tokens)
        if sample.intent in IDLE and any(
            self.lexicon.is_in(word, WordClass.VERB) for word in words
        ):
            # Punctuation may be all that tells "Paul, take it?" from a move.
            keeps_pauses = keeps_question = True
        share = 0.25 if sample.intent in (CHAT, ASIDE) else 0.08
        tokens = list(sample.tokens)
        for at, token in enumerate(tokens):
            is_rare = not token.is_slot and token.word not in self.lexicon.words
            if is_rare and rng.random() < share:
                token = replace(token, unknown=True)
            if token.after_pause and not keeps_pauses:
                token = replace(token, after_pause=False)
            if token.before_question_mark and not keeps_question:
                token = replace(token, before_question_mark=False)
            tokens[at] = token
        tokens[0] = replace(tokens[0], capitalised=rng.random() < 0.5)
        return replace(sample, tokens=tuple(tokens))
