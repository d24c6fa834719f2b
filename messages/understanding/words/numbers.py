"""Numbers in figures or in words: "12,50", "douze euros cinquante", "twelve fifty", "1.5k"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from text_to_num import text2num

from messages.text.amounts import Amount, Problem, read_amount
from messages.understanding.words.lexicon import SMALL_WORDS, Lexicon, WordClass
from messages.understanding.words.tokens import Placeholder, Token

_MAX_WORDS = 10
_MAX_DIGITS = 9
_THOUSANDS_GROUP = re.compile(r"[0-9]{3}(?:[.,][0-9]{1,2})?")


@dataclass(frozen=True, slots=True)
class _Figure:
    digits: str
    end: int
    in_words: bool = False


class NumberFinder:
    """Names must have been found already, so that a digit in one never joins an amount."""

    def __init__(self, lexicon: Lexicon, tokens: Sequence[Token]) -> None:
        self._lexicon, self._tokens = lexicon, tokens
        self._words = [token.word for token in tokens]

    def merged(self) -> tuple[Token, ...]:
        """The tokens, with one for each number and its unit."""
        merged, at = [], 0
        while at < len(self._tokens):
            token, end = self._ordinal(at) or self._number(at) or (self._tokens[at], at + 1)
            last = self._tokens[end - 1]
            if end > at + 1:
                token = replace(token, end=last.end, before_question_mark=last.before_question_mark)
            merged.append(token)
            at = end
        return tuple(merged)

    def _is(self, at: int, *classes: str) -> bool:
        return 0 <= at < len(self._words) and self._lexicon.is_in(self._words[at], *classes)

    def _follows(self, at: int, *classes: str) -> bool:
        return self._is(at, *classes) and not self._tokens[at].after_pause

    def _ordinal(self, at: int) -> tuple[Token, int] | None:
        for size, classes in self._lexicon.phrases_at(self._words, at):
            if rank := next((name for name in classes if name.startswith("ordinal.")), None):
                if self._is(at + size - 1, WordClass.EUROS) and not self._has_a_noun(at + size):
                    return None
                number = int(rank.partition(".")[2])
                token = replace(self._tokens[at], word=Placeholder.ORDINAL, number=number)
                return token, at + size
            break
        return None

    def _has_a_noun(self, at: int) -> bool:
        """« 3e tour » is the third, and « 3e pour Tom » three euros."""
        is_joined = at < len(self._tokens) and not self._tokens[at].after_pause
        return is_joined and not self._is(at, *SMALL_WORDS, WordClass.AND, WordClass.NUMERAL)

    def _number(self, at: int) -> tuple[Token, int] | None:
        is_symbol = self._is(at, WordClass.EUROS) and not self._words[at].isalpha()
        whole = self._figure(at + is_symbol)
        if whole is None or (not is_symbol and self._is_a_word(at, whole)):
            return None
        is_rank = self._is(at - 1, WordClass.NUMBER_SIGN) and len(whole.digits) == 1
        spellings, end = ([whole.digits], whole.end) if is_rank else self._spellings(whole)
        has_unit = any(self._is(i, WordClass.EUROS, WordClass.CENTS) for i in range(at, end))
        is_whole = spellings[0].isdigit() and len(spellings[0]) <= _MAX_DIGITS
        token = replace(
            self._tokens[at],
            word=Placeholder.MONEY if has_unit else Placeholder.NUMBER,
            unknown=False,
            amount=_amount(spellings),
            number=int(spellings[0]) if is_whole else None,
        )
        return token, end

    def _is_a_word(self, at: int, figure: _Figure) -> bool:
        """ "Un" and "one" are numbers only beside a unit, or after "number"."""
        # « Tous les deux »
        if figure.end == at + 1 and "each" in self._lexicon.classes(*self._words[: at + 1][-3:]):
            return True
        is_article = figure.end == at + 1 and self._is(at, WordClass.INDEFINITE, WordClass.ARTICLE)
        units = (WordClass.EUROS, WordClass.CENTS, WordClass.POINT, WordClass.THOUSAND)
        is_numbered = self._is(at - 1, WordClass.NUMBER_SIGN) and not self._tokens[at].after_pause
        # « Un cadeau un peu gros » has no number, unlike « le cadeau un ».
        is_numbered &= not self._is(at - 2, WordClass.INDEFINITE)
        is_counted = self._follows(at + 1, *units) or is_numbered
        is_price = self._is(at, WordClass.ARTICLE) and self._follows(at + 1, WordClass.NUMERAL)
        return is_article and not is_counted and not is_price

    def _figure(self, at: int) -> _Figure | None:
        words = self._words
        if at >= len(words):
            return None
        if words[at][0].isdigit():
            digits, end = words[at], at + 1
            is_rank = self._is(at - 1, WordClass.NUMBER_SIGN)
            while not is_rank and len(words[end - 1]) <= 3 and self._is_thousands_group(end):
                digits, end = f"{digits} {words[end]}", end + 1
            return _Figure(digits, end)
        if self._is(at, WordClass.INDEFINITE) and self._follows(at + 1, WordClass.THOUSAND):
            return self._in_words(at + 1) or _Figure("1", at + 1)
        if self._is(at, WordClass.INDEFINITE) and not self._is(at, WordClass.NUMERAL):
            # "A hundred and fifty", but not "a fifty euro fine".
            rest = self._in_words(at + 1) if self._follows(at + 1, WordClass.NUMERAL) else None
            return rest if rest and 100 <= int(rest.digits) < 200 else None
        return self._in_words(at)

    def _is_thousands_group(self, at: int) -> bool:
        return (
            at < len(self._words)
            and self._tokens[at].start == self._tokens[at - 1].end + 1
            and not self._tokens[at].after_pause
            and bool(_THOUSANDS_GROUP.fullmatch(self._words[at]))
        )

    def _in_words(self, at: int) -> _Figure | None:
        if not self._is(at, WordClass.NUMERAL):
            return None
        longest = at + 1
        while longest < at + _MAX_WORDS and self._follows(
            longest, WordClass.NUMERAL, WordClass.AND
        ):
            longest += 1
        for end in range(longest, at, -1):
            if self._is(end - 1, WordClass.NUMERAL):
                try:
                    value = text2num(" ".join(self._words[at:end]), self._lexicon.language)
                except ValueError:
                    continue
                return _Figure(str(value), end, in_words=True)
        return None

    def _small_figure(self, at: int) -> _Figure | None:
        """One that could be the cents of the figure before it, and has no euros of its own."""
        figure = (
            None if at >= len(self._words) or self._tokens[at].after_pause else self._figure(at)
        )
        if figure is None or not figure.digits.isdigit() or len(figure.digits) > 2:
            return None
        return None if self._is_a_word(at, figure) else figure

    def _spellings(self, whole: _Figure) -> tuple[list[str], int]:
        """The ways to write what starts with this figure, and where it ends."""
        digits, end = whole.digits, whole.end
        if self._follows(end, WordClass.POINT) and (rest := self._small_figure(end + 1)):
            digits, end = f"{digits}.{rest.digits}", rest.end
        if self._follows(end, WordClass.THOUSAND):
            rest = self._figure(end + 1) if digits.isdigit() else None
            if rest and rest.digits.isdigit() and len(rest.digits) <= 3:
                return [digits + rest.digits.zfill(3)], self._past_unit(rest.end)
            return [f"{digits}k"], self._past_unit(end + 1)
        if self._follows(end, WordClass.CENTS):
            return [f"{digits} centimes"], end + 1
        after_unit = self._past_unit(end)
        joined = after_unit > end and self._follows(after_unit, WordClass.AND)
        rest = self._small_figure(after_unit + joined) if digits.isdigit() else None
        if rest is None:
            return [digits], after_unit
        decimal = f"{digits}.{rest.digits:0>2}"
        if self._follows(rest.end, WordClass.CENTS):
            return [decimal], rest.end + 1
        if after_unit > end:
            is_another_sum = joined or self._follows(rest.end, WordClass.EUROS)
            return (
                ([digits], after_unit)
                if is_another_sum
                else ([f"{digits}€{rest.digits}"], rest.end)
            )
        if not (whole.in_words and rest.in_words and len(rest.digits) == 2):
            return [digits], end
        # "One fifty" is as often 150 as 1.50.
        spellings = [digits + rest.digits, decimal] if len(digits) == 1 else [decimal]
        return spellings, self._past_unit(rest.end)

    def _past_unit(self, at: int) -> int:
        if not self._follows(at, WordClass.EUROS):
            return at
        # In "€20 €50", the second sign belongs to the figure that it touches.
        token, following = self._tokens[at], self._tokens[at + 1 : at + 2]
        leads = (
            token.start > self._tokens[at - 1].end and following and following[0].start == token.end
        )
        return at if leads else at + 1


def _amount(spellings: Sequence[str]) -> Amount | Problem:
    amounts = [read_amount(spelling) for spelling in spellings]
    readable = [amount for amount in amounts if isinstance(amount, Amount)]
    if len(readable) < 2:
        return readable[0] if readable else amounts[0]
    return Amount(tuple(cents for amount in readable for cents in amount.readings), doubtful=True)
