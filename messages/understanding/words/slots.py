"""Find this game's people, its things and the numbers. "Will" and "Bob" can be read two ways."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from messages.text.teams import team_members
from messages.understanding.clauses.model import SentenceModel
from messages.understanding.words.lexicon import DETERMINERS, SMALL_WORDS, WordClass
from messages.understanding.words.numbers import NumberFinder
from messages.understanding.words.roster import NameMatch, roster_of
from messages.understanding.words.tokens import Placeholder, Token, Tokens, split_words, tokenize

_MAX_VARIANTS = 6
_LONGEST_MISHEARING = 3
_LESS_LIKELY = 0.1
_UNLIKELY = 0.3
_FAR_FETCHED = 0.8
_IDIOM = "idiom"
_SHORTEST_CLIPPING = 5
_POINTING = (WordClass.ARTICLE, WordClass.MY, WordClass.OWNS, "you", "of")
"""After these, "cup" is the gift called "mug". "A cup" is any cup."""


@dataclass(frozen=True, slots=True)
class Variant:
    """One way to tell a sentence's names from its words."""

    tokens: Tokens
    cost: float = 0
    """Taken off the model's score."""


@dataclass(frozen=True, slots=True)
class _Option:
    token: Token
    size: int = 1
    cost: float = 0
    partial: bool = False


class SlotFinder:
    def __init__(
        self, model: SentenceModel, people: Mapping[str, str], things: Mapping[str, str]
    ) -> None:
        self._model, self._lexicon, self._people = model, model.lexicon, people
        names = [
            (key, name) for key, label in people.items() for name in {label, *team_members(label)}
        ]
        self._rosters = {
            Placeholder.PERSON: roster_of(model.lexicon, tuple(sorted(names))),
            Placeholder.THING: roster_of(model.lexicon, tuple(things.items())),
        }

    def variants(self, text: str) -> list[Variant]:
        """The likeliest first."""
        words = [
            part
            for token in tokenize(text)
            # The "nd" of "2nd" is no shorthand for "and".
            for part in ([token] if text[: token.start][-1:].isdigit() else self._unstick(token))
        ]
        # Somebody who capitalises names means a word by "will".
        minds_case = any(word.capitalised and self._is_name(word.word) for word in words)
        reaching: list[list[Variant]] = [[Variant(())], *([] for _ in words)]
        for at in range(len(words)):
            so_far = sorted(reaching[at], key=lambda variant: variant.cost)[:_MAX_VARIANTS]
            for choice in self._choices(words, at, minds_case) if so_far else ():
                reaching[at + choice.size] += (
                    Variant((*variant.tokens, choice.token), variant.cost + choice.cost)
                    for variant in so_far
                )
        best = sorted(reaching[-1], key=lambda variant: variant.cost)[:_MAX_VARIANTS]
        joined = ((self._join_names(text, variant.tokens), variant.cost) for variant in best)
        return [Variant(NumberFinder(self._lexicon, said).merged(), cost) for said, cost in joined]

    def _join_names(self, text: str, tokens: Tokens) -> Tokens:
        """One token for "the smelly candle", for "karaoke mic" and for "Anne-So"."""
        joined: list[Token] = []
        for token in tokens:
            start = len(joined) if token.after_pause else self._name_start(text, joined, token)
            if parts := joined[start:]:
                name = token if token.is_slot else parts[0]
                named = (part.keys for part in parts if part.is_slot)
                token = replace(
                    name,
                    start=parts[0].start,
                    end=token.end,
                    after_pause=parts[0].after_pause,
                    before_question_mark=token.before_question_mark,
                    keys=name.keys.intersection(*named),
                    sure=name.sure or (parts[0].is_slot and parts[0].sure),
                )
            joined[start:] = [token]
        return tuple(joined)

    def _name_start(self, text: str, before: Sequence[Token], token: Token) -> int:
        """Where the name that ends with this token begins."""
        last, is_in = len(before) - 1, self._lexicon.is_in
        if last < 0:
            return 0
        previous = before[last]
        if token.word == Placeholder.THING:
            if previous.word == Placeholder.THING and previous.keys & token.keys:
                return last
            earlier = before[last - 1] if last and not previous.after_pause else token
            is_linked = earlier.word == Placeholder.THING and earlier.keys & token.keys
            if earlier is not token and is_linked and is_in(previous.word, WordClass.PREPOSITION):
                return last - 1
            is_pointed_at = is_in(earlier.word, WordClass.ARTICLE, WordClass.MY)
            if previous.unknown and not previous.capitalised and is_pointed_at:
                return last
        elif previous.word == Placeholder.PERSON and text[previous.end : token.start] == "-":
            labels = (split_words(self._people[key])[1:] for key in previous.keys)
            if any(word.startswith(token.word) for label in labels for word in label):
                return last
        return last + 1

    def _is_name(self, word: str) -> bool:
        return any(roster.exact((word,)) for roster in self._rosters.values())

    def _is_familiar(self, word: str) -> bool:
        return word in self._model.known or word[0].isdigit() or self._is_name(word)

    def _unstick(self, token: Token) -> Sequence[Token]:
        """Two words in one: "dines" is "d'Inès", and "Paulvole" is "Paul vole"."""
        word, people = token.word, self._rosters[Placeholder.PERSON]
        if (written_out := self._lexicon.shorthand.get(word)) and not self._is_name(word):
            first, *rest = (replace(token, word=part) for part in written_out)
            return [first, *(replace(part, after_pause=False, capitalised=False) for part in rest)]
        is_settled = word in self._lexicon.words or word[0].isdigit() or self._is_name(word)
        if is_settled or ((near := people.near((word,))) and near.sure):
            return [token]
        for cut in range(1, min(max(len(word) - 2, 2), 12)):
            head, tail = word[:cut], word[cut:]
            is_elided = self._lexicon.is_in(head, WordClass.ELISION) and not token.capitalised
            is_elided &= len(tail) > 2 or self._lexicon.is_in(tail, WordClass.AUXILIARY)
            if word in self._model.known:
                is_elided &= self._lexicon.is_in(head, WordClass.ME)
                is_elided &= self._lexicon.is_in(tail, WordClass.VERB)
            is_a_word = self._lexicon.classes(tail) or (
                len(tail) > 3 and tail in self._lexicon.words
            )
            if (is_elided and (self._is_name(tail) or is_a_word)) or (
                len(tail) > 3 and people.exact((head,)) and self._lexicon.classes(tail)
            ):
                middle = token.start + cut
                return [
                    replace(token, word=head, end=middle, before_question_mark=False),
                    replace(token, word=tail, start=middle, after_pause=False),
                ]
        return [token]

    def _choices(self, words: Sequence[Token], at: int, minds_case: bool) -> list[_Option]:
        token = words[at]
        exact = list(self._exact_names(words, at))
        if exact:
            longest = max(choice.size for choice in exact)
            exact = [choice for choice in exact if choice.size == longest]
            span = words[at : at + longest]
            is_person = exact[0].token.word == Placeholder.PERSON
            # "The game" may be the board game, or this one.
            if not is_person and exact[0].partial and token.word in self._model.known:
                if self._lexicon.is_in(token.word, WordClass.OBJECT):
                    return exact
                is_plain = self._is_game_word(token.word) or token.word in self._lexicon.words
                return [*exact, _Option(token, cost=_LESS_LIKELY if is_plain else _FAR_FETCHED)]
            is_idiom = not is_person and self._lexicon.is_in(token.word, _IDIOM)
            if is_idiom or not all(self._is_game_word(word.word) for word in span):
                return exact
            before = words[at - 1].word if at and not token.after_pause else ""
            after = words[at + longest : at + longest + 1]
            is_me = self._lexicon.is_in(before, WordClass.ME)
            is_me &= self._lexicon.is_in(token.word, WordClass.FUTURE)
            has_subject = self._lexicon.is_in(before, WordClass.ME, WordClass.THEY)
            has_subject |= bool(self._rosters[Placeholder.PERSON].exact((before,)))
            has_verb = any(self._lexicon.is_in(word.word, WordClass.VERB) for word in after)
            # "Ben gagne 500" is about Ben, but "I will steal" is not about Will.
            if is_person and has_verb and not has_subject and not after[0].after_pause:
                return exact
            if is_person and not after and self._lexicon.is_in(before, WordClass.PREPOSITION):
                return exact
            if is_person and has_verb and not token.capitalised and is_me:
                return [_Option(token)]
            if is_person and not token.capitalised and (minds_case or (has_subject and has_verb)):
                return [_Option(token), *(replace(name, cost=_FAR_FETCHED) for name in exact)]
            # « Mémé » with its capital is not « même », but "Belle" may be the card.
            is_card = self._is_a_card(token.word)
            is_marked = is_person and token.capitalised and at > 0 and not token.after_pause
            return exact if is_marked and not is_card else [*exact, _Option(token, cost=_UNLIKELY)]
        near = list(self._near_names(words, at))
        if self._is_familiar(token.word):
            # A newcomer may be called Rose or Will.
            may_be_name = (
                token.capitalised
                and len(token.word) > 2
                and not self._lexicon.is_in(token.word, *SMALL_WORDS)
            )
            is_opening = (not at or token.after_pause) and token.word in self._lexicon.words
            is_opening &= not self._lexicon.is_in(token.word, WordClass.OBJECT)
            is_opening &= token.word not in self._lexicon.given_names
            cost = _FAR_FETCHED if is_opening or self._is_a_card(token.word) else _UNLIKELY
            stranger = _Option(replace(token, unknown=True), cost=cost)
            is_plain = not may_be_name or self._lexicon.is_in(token.word, WordClass.FRAME)
            before = words[at - 1].word if at else ""
            is_plain |= bool(self._lexicon.classes(before, token.word))
            is_plain |= self._is_game_word(token.word) and self._lexicon.is_in(
                before, WordClass.ARTICLE
            )
            # "Cookbook" is a word, but more likely the gift called "cook book".
            is_thing = any(o.token.word == Placeholder.THING and o.token.sure for o in near)
            is_thing &= at > 0 and self._lexicon.is_in(words[at - 1].word, *_POINTING)
            return [
                _Option(token, cost=_FAR_FETCHED * is_thing),
                *near,
                *([] if is_plain or near else [stranger]),
            ]
        if certain := [name for name in near if name.token.sure and name.size == 1]:
            return certain
        unknown = _Option(replace(token, unknown=True), cost=_UNLIKELY / 2 if near else 0)
        if meant := self._model.speller.respell(token.word):
            respelt = _Option(replace(token, word=meant, sure=False))
            if token.capitalised:
                return [*near, unknown, replace(respelt, cost=_UNLIKELY if at else 0)]
            return [respelt, *near, replace(unknown, cost=_UNLIKELY)]
        return [*near, unknown]

    def _is_a_card(self, word: str) -> bool:
        return any(name.startswith("card.") for name in self._lexicon.classes(word))

    def _is_game_word(self, word: str) -> bool:
        neutral = ("kin.", WordClass.OBJECT, "gesture.", "claim.", "asks.", "wait.")
        return any(not name.startswith(neutral) for name in self._lexicon.classes(word))

    def _starts_a_phrase(self, words: Sequence[Token], at: int) -> bool:
        """Such as « vu que », which no near name should break up."""
        following = [token.word for token in words[at : at + _LONGEST_MISHEARING]]
        return any(size > 1 for size, _ in self._lexicon.phrases_at(following, 0))

    def _exact_names(self, words: Sequence[Token], at: int) -> Iterator[_Option]:
        for placeholder, roster in self._rosters.items():
            for size in range(1, min(len(words) - at, roster.longest) + 1):
                span = words[at : at + size]
                if match := roster.exact(tuple(token.word for token in span)):
                    yield _Option(_name_token(span, placeholder, match), size, 0, match.partial)

    def _near_names(self, words: Sequence[Token], at: int) -> Iterator[_Option]:
        found = False
        for size in range(1, min(len(words) - at, _LONGEST_MISHEARING) + 1):
            span = words[at : at + size]
            spelt = tuple(token.word for token in span)
            if not "".join(spelt).isalpha() or any(map(self._is_name, spelt)):
                break
            if self._starts_a_phrase(words, at):
                break
            strange = not all(map(self._is_familiar, spelt))
            telling = [w for w in spelt if self._is_game_word(w)]
            if len(telling) == size or any(
                not self._lexicon.is_in(w, *SMALL_WORDS) for w in telling
            ):
                continue
            for placeholder, roster in self._rosters.items():
                match = roster.near(spelt)
                if match is None or not (match.sure or (strange and size == 1)):
                    continue
                # A known word that only sounds like somebody's name is seldom that person.
                is_odd = (
                    not strange and placeholder is Placeholder.PERSON and not span[0].capitalised
                )
                match = replace(match, sure=match.sure and not is_odd)
                cost = _FAR_FETCHED if is_odd else _UNLIKELY / 3 * (size - 1)
                yield _Option(_name_token(span, placeholder, match), size, cost)
                found = found or size == 1
        # "The car" is not Caroline.
        is_thing = at > 0 and self._lexicon.is_in(words[at - 1].word, *DETERMINERS)
        is_pointed_at = at > 0 and self._lexicon.is_in(words[at - 1].word, *_POINTING)
        word = words[at].word
        is_clipped = is_pointed_at and len(word) >= _SHORTEST_CLIPPING and not found
        # « Ventilo » is the « ventilateur ».
        is_clipped &= not self._is_familiar(word)
        if is_clipped and (match := self._rosters[Placeholder.THING].nicknamed(word)):
            yield _Option(_name_token(words[at : at + 1], Placeholder.THING, match))
        is_pointed_at |= at > 1 and self._lexicon.is_in(words[at - 2].word, WordClass.ARTICLE)
        for synonym in self._lexicon.synonyms.get(word, ()) if is_pointed_at else ():
            if match := self._rosters[Placeholder.THING].exact((synonym,)):
                yield _Option(_name_token(words[at : at + 1], Placeholder.THING, match))
        if not found and not is_thing and not self._is_familiar(words[at].word):
            nicknamed = self._rosters[Placeholder.PERSON].nicknamed(words[at].word)
            if nicknamed:
                yield _Option(_name_token(words[at : at + 1], Placeholder.PERSON, nicknamed))


def _name_token(span: Sequence[Token], placeholder: Placeholder, match: NameMatch) -> Token:
    return replace(
        span[0],
        word=placeholder,
        end=span[-1].end,
        before_question_mark=span[-1].before_question_mark,
        keys=match.keys,
        sure=match.sure,
    )
