"""Who does what in one way of reading a sentence, whatever the game."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.protocol import Seat
from messages.context import Speaker
from messages.understanding.lexicon import Lexicon
from messages.understanding.tags import DETERMINERS, GRAMMAR, PREPOSITIONS, SMALL_TALK, Word
from messages.understanding.tokens import Token, Tokens

_ASIDES = (Word.ASIDE, Word.YES)


@dataclass(frozen=True, slots=True)
class Mention:
    seats: frozenset[Seat]
    """Empty for the "I" of an MC who does not play."""
    sure: bool = True
    is_me: bool = False


@dataclass(frozen=True, slots=True)
class Roles:
    subject: Mention | None
    others: tuple[Mention, ...]
    """Everybody else who is named, and the holders of the gifts that are."""
    doubts: int
    called: frozenset[Seat] = frozenset()
    """With no subject, those who may be getting an order rather than making a move."""


@dataclass(frozen=True)
class Clause:
    tokens: Tokens
    speaker: Speaker
    lexicon: Lexicon
    question_mark: bool

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset[str]().union(*(token.tags for token in self.tokens))

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def find(self, *tags: str) -> int | None:
        return next((at for at, token in enumerate(self.tokens) if token.means(*tags)), None)

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else Token("")

    @property
    def unknown(self) -> int:
        return sum(token.unknown for token in self.tokens)

    @property
    def strain(self) -> int:
        return sum(token.strain for token in self.tokens)

    @property
    def is_question(self) -> bool:
        telling = (t for t in self.tokens if not t.tags or t.tags - (SMALL_TALK - {Word.NO}))
        first = next(telling, Token(""))
        # In "what has Leo got", the question word is inside a longer phrase.
        begins_as_one = Word.QUESTION in self.lexicon.meanings(first.text.partition(" ")[0])
        is_asked = self.question_mark or self.has(Word.QUESTION)
        return is_asked or begins_as_one or first.means(Word.OPENER)

    @property
    def is_report(self) -> bool:
        """It could tell of something that is happening now."""
        return not self.is_question and not self.has(Word.UNREAL)

    def unexplained(self, *explained: str, figures: bool = False) -> list[int]:
        """Where the words are that a reading with these meanings would leave over."""

        def hedges(token: Token) -> bool:
            return token.means(Word.HEDGE) and Word.HEDGE not in explained

        return [
            at
            for at, token in enumerate(self.tokens)
            if not (token.people or token.holders or (figures and token.figure))
            and not (token.sure and token.means(*GRAMMAR, *explained) and not hedges(token))
            and not self._is_aside(at)
        ]

    def asks(self, questions: tuple[str, ...], *around: str) -> bool:
        """Whether it is one of these questions. Answers are harmless, so a word may be strange."""
        left_over = self.unexplained(*questions, *around)
        return self.has(*questions) and len(left_over) <= self.is_question

    def naming_a_thing(self, verb: int, article: tuple[str, ...], *also: str) -> range:
        """Where an unknown thing is named, as in "unwraps a stuffed walrus"."""
        first = verb + 1 + (self.at(verb + 1).tags == {Word.FILLER})
        if not self.at(first).means(*article):
            return range(0)
        last = first
        for at in range(first + 1, min(first + 5, len(self.tokens))):
            token = self.tokens[at]
            if token.unknown or token.means(*also) or (token.tags and token.strain):
                last = at
            elif not token.means(Word.OF, Word.FILLER):
                break
        return range(first, last + 1)

    def describing_a_gift(self) -> list[int]:
        """Where one strange word qualifies a gift: "Leo's toy robot", "le robot géant de Léo"."""
        return [
            at
            for at, token in enumerate(self.tokens)
            if token.unknown
            and (
                (self.at(at + 1).holders and self.at(at - 1).means(*DETERMINERS))
                or (self.at(at - 1).holders and self.at(at + 1).means(Word.OF))
            )
        ]

    def mentions(self) -> Iterator[tuple[int, Mention]]:
        for at, token in enumerate(self.tokens):
            if token.people or token.holders:
                yield at, Mention(token.people or token.holders, token.sure)
            elif token.means(Word.ME, Word.MY):
                yield at, self._me

    def roles(self, verb: int, *, passive: bool = False) -> Roles | None:
        """Part the one who acts from the others. None if no sentence is built that way."""
        mentions = dict(self.mentions())
        agents = [at for at in mentions if self.follows(at, Word.BY)]
        if passive:
            agents = agents or [at for at in mentions if at > verb and self.is_person(at)][-1:]
        elif not agents:
            agents = [at for at in mentions if at < verb and self._could_lead(at, verb)]
        if len(agents) > 1:
            same = len({mentions[at].seats for at in agents}) == 1
            # "Sorry Leo, I'm taking your robot" calls out to somebody first.
            calls_out = self.has(Word.YOU, Word.YOUR)
            if not (same or calls_out):
                return None
        subject = mentions.pop(agents[-1]) if agents else self._subject_within(verb)
        doubts = sum(token.means(Word.YOU) for token in self.tokens[:verb])
        # "Je suis sûr que Paul…" starts as another sentence.
        doubts += len(agents) > 1 and self.at(agents[0] + 1).means(Word.AUXILIARY)
        if subject and not subject.is_me and not passive and agents[-1] < verb:
            if any(token.means(Word.URGE) and not token.strain for token in self.tokens):
                return None
            doubts += self._sounds_like_an_order(agents[-1], verb)
        # "Me, steal that?" is indignant.
        doubts += bool(
            subject and subject.is_me and agents == [verb - 1] and self.at(verb).after_pause
        )
        called = (mentions[at].seats for at in mentions if not subject and self._calls_out(at))
        return Roles(subject, tuple(mentions.values()), doubts, frozenset[Seat]().union(*called))

    def follows(self, at: int, *tags: str) -> bool:
        """Whether one of these comes just before, give or take an article."""
        before = at - 1
        while self.at(before).means(*DETERMINERS) and not self.at(before).means(*tags):
            before -= 1
        return self.at(before).means(*tags) and not self.tokens[at].after_pause

    def _is_aside(self, at: int) -> bool:
        if not self.tokens[at].means(*_ASIDES):
            return False
        before, after = self.tokens[:at], self.tokens[at + 1 :]
        if all(token.means(Word.FILLER, *_ASIDES) for token in before):
            return not self.at(at + 1).means(*PREPOSITIONS)
        closes = all(token.people or token.means(Word.FILLER, *_ASIDES) for token in after)
        return closes and self.tokens[at].after_pause

    def _subject_within(self, verb: int) -> Mention | None:
        """The "I" of a phrase such as "I'll take"."""
        first = self.at(verb).text.partition(" ")[0]
        is_me = Word.ME in self.lexicon.meanings(first) and self.at(verb).size > 1
        return self._me if is_me else None

    @property
    def _me(self) -> Mention:
        return Mention(frozenset({self.speaker.seat} if self.speaker.seat else ()), is_me=True)

    def _sounds_like_an_order(self, subject: int, verb: int) -> bool:
        form, between = self.at(verb).text.partition(" ")[0], self.tokens[subject + 1 : verb]
        if form in self.lexicon.orders and not self.at(verb).text.endswith(" s"):
            # Neither "the twins pay" nor "Paul decides to steal" is one.
            is_plural = (
                self.at(subject - 1).means(Word.ARTICLE) and self.at(subject).text[-1] == "s"
            )
            return not is_plural and (not between or between[-1].size == 1)
        if form.endswith(self.lexicon.statement_endings):
            return False
        is_told = any(token.means(Word.THEY, Word.AUXILIARY) for token in between)
        return not is_told and (self.at(subject + 1).after_pause or self.has(Word.PLEASE))

    def _calls_out(self, at: int) -> bool:
        """A bare name after the verb, as in "open it, Paul"."""
        is_bare = not self.follows(at, *PREPOSITIONS) and not self.at(at + 1).means(Word.OWNS)
        return bool(self.tokens[at].people) and is_bare

    def is_person(self, at: int) -> bool:
        return bool(self.tokens[at].people) or self.tokens[at].means(Word.ME)

    def _could_lead(self, at: int, verb: int) -> bool:
        if not self.is_person(at) or self.follows(at, *PREPOSITIONS):
            return False
        # "Paul's stealing" has the 's of "is", and "Paul's robot" the other one.
        owned = self.at(at + 2)
        is_thing = bool(owned.holders) or (owned.means(Word.GIFT) and at + 2 != verb)
        return not (self.at(at + 1).means(Word.OWNS) and is_thing)


def common_seats(mentions: Collection[Mention]) -> tuple[frozenset[Seat], int]:
    """The seats that all of these could mean, and the doubts: "Leo's tea" may be either's."""
    named = [mention for mention in mentions if mention.seats]
    if not named:
        return frozenset(), 0
    if agreed := frozenset.intersection(*(mention.seats for mention in named)):
        vouched = len(named) > 1 or named[0].sure
        return agreed, int(not vouched)
    return frozenset[Seat]().union(*(mention.seats for mention in named)), 1
