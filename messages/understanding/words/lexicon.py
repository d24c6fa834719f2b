"""One language's word classes for one game, and how its words sound."""

import re
import sys
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache, lru_cache

from messages.translator import translator_for
from messages.understanding.templates import expansions, parse_template, read_data
from messages.understanding.words.tokens import Phrase, split_words


class WordClass(StrEnum):
    """The classes that the reader itself consults. Every language defines them."""

    FILLER = "filler"
    ARTICLE = "article"
    INDEFINITE = "indefinite"
    PREPOSITION = "preposition"
    GIFT = "gift"
    VERB = "verb"
    AUXILIARY = "auxiliary"
    QUALITY = "quality"
    ME = "me"
    MY = "my"
    THEY = "they"
    HE = "he"
    WHO = "who"
    HIM = "him"
    THEIR = "their"
    ADDRESS = "address"
    AND = "and"
    LINK = "link"
    JOINT = "joint-word"
    ATTEMPT = "attempt"
    OWNS = "owns"
    MEND = "mend"
    APOLOGY = "apology"
    UNREAL = "unreal"
    FRAME = "frame"
    FUTURE = "future"
    NOT = "not"
    ECHO = "echo"
    EVERYBODY = "everybody"
    QUESTION = "question"
    LAST = "last"
    NUMERAL = "numeral"
    NUMBER_SIGN = "number-sign"
    EUROS = "euros"
    CENTS = "cents"
    POINT = "point"
    THOUSAND = "thousand"
    ELISION = "elision"
    BECAUSE = "because.link"
    OBJECT = "object.noun"
    OPEN_QUESTION = "asks.open"


class WordCue(StrEnum):
    """The lists `reader-cue-…` of `reader.ftl`, which need no training."""

    AFTER = "after"
    """Opens a remark on what came before the move: "after a long think"."""
    ANYONE = "anyone"
    """The subject of a rule or a warning: "whoever"."""
    ASKING = "asking"
    """Opens a question when a name follows, even as a recogniser garbles it."""
    BUT = "but"
    EARLIER = "earlier"
    """Puts a move before the one that was said first."""
    ELSEWHERE = "elsewhere"
    """A day or a place outside the game."""
    AGE = "age"
    """Follows a number that is no sum."""
    HANDLING = "handling"
    """Follows what is taken, when that is no steal: "takes the robot apart"."""
    LATER = "later"
    """Puts off a pause or the end: "after this round"."""
    HOPING = "hoping"
    """Comes before a gift that somebody did not get."""
    COSTING = "costing"
    """Stands between a purchase and its price: "which comes to"."""
    PRICE = "price"
    """The one plain word for that."""
    EXISTS = "exists"
    """Asks whether the game has something: "is there"."""
    NEGATION = "negation"
    ORIGIN = "origin"
    """Comes before a place, and not before a newcomer: "from"."""
    OWING = "owing"
    PASSIVE = "passive"
    """Stands between a gift's name and "unwrapped"."""
    RELATIVE = "relative"
    """Somebody, or a pet, who is not the player: "my wife", "Paul's dog"."""
    REVERSED = "reversed"
    """Swaps the two players who were just named."""
    SYMPATHY = "sympathy"
    """Said to a victim, before their name."""
    TEAM = "team"
    THEN = "then"
    """Puts a move after the one before it, though it opens like a cause: "after that"."""
    TITLE = "title"
    """With a capital, a part of the name that follows: "Cousin Al"."""
    TOO = "too"
    WISHING = "wishing"


DETERMINERS = (WordClass.ARTICLE, WordClass.INDEFINITE, WordClass.MY)
SMALL_WORDS = (*DETERMINERS, WordClass.PREPOSITION, WordClass.OWNS, WordClass.FILLER)


class Lexicon:
    """A class with a dot in its name, such as `card.bob`, is one value of a family."""

    def __init__(self, language: str, game: str) -> None:
        self.language = language
        self.phrases: dict[str, list[Phrase]] = {}
        self._classes: dict[Phrase, tuple[str, ...]] = {}
        defined = read_data(language, game, classes_only=True).classes
        for name in sorted(defined, key=lambda name: (name == WordClass.VERB, "." in name)):
            texts = (text for template in defined[name] for text in expansions(template, defined))
            phrases = (tuple(map(sys.intern, split_words(text))) for text in texts)
            self.phrases[name] = [_once(phrase) for phrase in dict.fromkeys(phrases) if phrase]
            for phrase in self.phrases[name]:
                self._classes[phrase] = _once((*self._classes.get(phrase, ()), name))
        self._longest: dict[str, int] = {}
        for phrase in self._classes:
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))
        self.words = frozenset(word for phrase in self._classes for word in phrase)
        self._sounds = _rewrites(language, "reader-sounds")
        self._pet_names = _rewrites(language, "reader-pet-names")
        self.synonyms = {
            word: group
            for written in translator_for(language)("reader-synonyms").split(",")
            for group in [split_words(written)]
            for word in group
        }
        self._inflections = _rewrites(language, "reader-inflections")
        self.shorthand = {
            short: written_out
            for pair in translator_for(language)("reader-shorthand").split(",")
            for short, *written_out in [split_words(pair)]
        }
        self.given_names = frozenset(split_words(translator_for(language)("reader-given-names")))
        self.cues = {cue: _phrases(language, f"reader-cue-{cue}") for cue in WordCue}
        self.sound = lru_cache(maxsize=512)(self._sound)

    def classes(self, *phrase: str) -> tuple[str, ...]:
        """The main one is first."""
        return self._classes.get(phrase, ())

    def is_in(self, word: str, *names: str) -> bool:
        classes = self._classes.get((word,))
        return classes is not None and any(name in names for name in classes)

    def phrases_at(self, words: Sequence[str], at: int) -> Iterator[tuple[int, tuple[str, ...]]]:
        """The length and the classes of each phrase that starts here, longest first."""
        for size in range(min(self._longest.get(words[at], 0), len(words) - at), 0, -1):
            if classes := self._classes.get(tuple(words[at : at + size])):
                yield size, classes

    def family(self, family: str) -> dict[str, list[Phrase]]:
        prefix = f"{family}."
        return {
            name.removeprefix(prefix): phrases
            for name, phrases in self.phrases.items()
            if name.startswith(prefix)
        }

    def name_stems(self, word: str) -> set[str]:
        """How a name that this is short for might begin: "lizzie" gives "liz"."""
        return {word, *(pattern.sub(stem, word) for pattern, stem in self._pet_names)}

    def other_forms(self, word: str) -> list[str]:
        """Those that mean the same to the host: "opening" gives "opens"."""
        return [pattern.sub(ending, word) for pattern, ending in self._inflections]

    def _sound(self, word: str) -> str:
        for pattern, sound in self._sounds:
            word = pattern.sub(sound, word)
        return word


@cache
def _once(words: tuple[str, ...]) -> tuple[str, ...]:
    """The one copy of an equal tuple, since the games' lexicons have most of theirs in common."""
    return words


@cache
def lexicon_for(language: str, game: str) -> Lexicon:
    return Lexicon(language, game)


def _phrases(language: str, key: str) -> tuple[Phrase, ...]:
    templates = map(parse_template, translator_for(language)(key).split(","))
    return tuple(split_words(text) for each in templates for text in expansions(each, {}))


def _rewrites(language: str, key: str) -> list[tuple[re.Pattern[str], str]]:
    rules = (rule.strip().split(">") for rule in translator_for(language)(key).split(","))
    return [(re.compile(pattern), result) for pattern, result in rules]
