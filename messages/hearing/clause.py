"""Who does what in one way of reading a sentence, whatever the game."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.protocol import Seat
from messages.hearing.tags import DETERMINERS, GRAMMAR, PREPOSITIONS, Word
from messages.hearing.tokens import Token, Tokens
from messages.script import Speaker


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


@dataclass(frozen=True)
class Clause:
    tokens: Tokens
    speaker: Speaker
    orders: Collection[str]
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
    def is_question(self) -> bool:
        first = next((token for token in self.tokens if token.tags != {Word.FILLER}), Token(""))
        return self.question_mark or self.has(Word.QUESTION) or first.means(Word.OPENER)

    @property
    def is_report(self) -> bool:
        """It could tell of something that is happening now."""
        return not self.is_question and not self.has(Word.UNREAL)

    def unexplained(self, *explained: str, figures: bool = False) -> list[int]:
        """Where the words are that a reading with these meanings would leave over."""
        return [
            at
            for at, token in enumerate(self.tokens)
            if not (token.people or token.holders or (figures and token.figure))
            and not (token.sure and token.means(*GRAMMAR, *explained))
        ]

    def naming_a_thing(self, start: int, *also: str) -> range:
        """Where an unknown thing is named after `start`, as in "unwraps a stuffed walrus"."""
        first = start + 1
        if not self.at(first).means(Word.INDEFINITE):
            return range(0)
        last = first
        for at in range(first + 1, min(first + 5, len(self.tokens))):
            token = self.tokens[at]
            if token.unknown or token.means(*also) or (token.tags and not token.sure):
                last = at
            elif not token.means(Word.OF):
                break
        return range(first, last + 1)

    def mentions(self) -> Iterator[tuple[int, Mention]]:
        me = frozenset({self.speaker.seat} if self.speaker.seat else ())
        for at, token in enumerate(self.tokens):
            if token.people or token.holders:
                yield at, Mention(token.people or token.holders, token.sure)
            elif token.means(Word.ME, Word.MY):
                yield at, Mention(me, is_me=True)

    def roles(self, verb: int, *, passive: bool = False) -> Roles | None:
        """Part the one who acts from the others. None if no sentence is built that way."""
        mentions = dict(self.mentions())
        agents = [at for at in mentions if self._follows(at, Word.BY)]
        if passive:
            agents = agents or [at for at in mentions if at > verb and self._is_person(at)][-1:]
        elif not agents:
            agents = [at for at in mentions if at < verb and self._could_lead(at, verb)]
        if len(agents) > 1:
            same = len({mentions[at].seats for at in agents}) == 1
            # "Sorry Leo, I'm taking your robot" calls out to somebody first.
            calls_out = self.has(Word.YOU, Word.YOUR)
            if not (same or calls_out):
                return None
        subject = mentions.pop(agents[-1]) if agents else None
        doubts = sum(token.means(Word.YOU) for token in self.tokens[:verb])
        if subject and not subject.is_me and not passive and agents[-1] < verb:
            if self.has(Word.URGE):
                return None
            doubts += self._sounds_like_an_order(agents[-1], verb)
        return Roles(subject, tuple(mentions.values()), doubts)

    def _sounds_like_an_order(self, subject: int, verb: int) -> bool:
        between = self.tokens[subject + 1 : verb + 1]
        if any(token.means(Word.THEY, Word.AUXILIARY) for token in between):
            return False
        bare = self.at(verb).text.partition(" ")[0] in self.orders and verb == subject + 1
        return bare or between[0].after_pause

    def _is_person(self, at: int) -> bool:
        return bool(self.tokens[at].people) or self.tokens[at].means(Word.ME)

    def _could_lead(self, at: int, verb: int) -> bool:
        if not self._is_person(at) or self._follows(at, *PREPOSITIONS):
            return False
        # "Paul's stealing" has the 's of "is", and "Paul's robot" the other one.
        owned = self.at(at + 2)
        is_thing = bool(owned.holders) or (owned.means(Word.GIFT) and at + 2 != verb)
        return not (self.at(at + 1).means(Word.OWNS) and is_thing)

    def _follows(self, at: int, *tags: str) -> bool:
        before = at - 1
        while self.at(before).means(*DETERMINERS) and not self.at(before).means(*tags):
            before -= 1
        return self.at(before).means(*tags) and not self.tokens[at].after_pause


def common_seats(mentions: Collection[Mention]) -> tuple[frozenset[Seat], int]:
    """The seats that all of these could mean, and the doubts: "Leo's tea" may be either's."""
    named = [mention for mention in mentions if mention.seats]
    if not named:
        return frozenset(), 0
    if agreed := frozenset.intersection(*(mention.seats for mention in named)):
        vouched = len(named) > 1 or named[0].sure
        return agreed, int(not vouched)
    return frozenset[Seat]().union(*(mention.seats for mention in named)), 1
