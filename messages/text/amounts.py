"""Amounts of money, as people type them and as each language writes them. Always whole cents."""

import re
from dataclasses import dataclass
from enum import StrEnum

from engine.bank import MAX_CENTS
from messages.translator import Translator

_LONGEST = 40
_SPACES = re.compile(r"[\s\u200b\u2060\ufeff]+")
_EURO = r"(?:€|euros?|eur|e$)"
_AMOUNT = re.compile(
    rf"""(?P<sign>[-+−–—]?)\ ?(?:(?:€|eur)\ ?(?P<inner_sign>[-−]?))?
    (?P<figure>[.,]?[0-9](?:[0-9.,'’\ ]*[0-9])?)
    (?:\ ?(?P<thousands>k))?
    (?:\ ?{_EURO}(?:\ ?(?P<cents>[0-9]{{1,2}}))?|\ ?(?P<small>c|cts?|centimes?))?""",
    re.VERBOSE,
)
_FIGURE = re.compile(
    r"""(?P<whole>[0-9]*|[1-9][0-9]{0,2}(?P<mark>[.,'’\ ])[0-9]{3}(?:(?P=mark)[0-9]{3})*)
    (?:(?P<point>[.,])(?P<cents>[0-9]{1,2}))?""",
    re.VERBOSE,
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


class Problem(StrEnum):
    UNREADABLE = "unreadable"
    ZERO = "zero"
    NEGATIVE = "negative"
    TOO_LARGE = "too-large"


@dataclass(frozen=True, slots=True)
class Amount:
    readings: tuple[int, ...]
    """In cents, the likeliest first. Each is within the bank's limits."""
    doubtful: bool = False
    """Ask before using it: `1.000` is a thousand to some and one to others."""


def read_amount(text: str) -> Amount | Problem:
    """Read a text that is one amount and nothing else. Every language's spelling is accepted."""
    text = _SPACES.sub(" ", text).strip().lower()
    if len(text) > _LONGEST:
        return Problem.TOO_LARGE if text.isdigit() else Problem.UNREADABLE
    parts = _AMOUNT.fullmatch(text)
    readings = _read_parts(parts) if parts else ()
    if parts is None or not readings:
        return Problem.UNREADABLE
    if not any(readings):
        return Problem.ZERO
    if parts["sign"] not in ("", "+") or parts["inner_sign"]:
        return Problem.NEGATIVE
    possible = tuple(cents for cents in readings if cents <= MAX_CENTS)
    if not possible:
        return Problem.TOO_LARGE
    doubtful = len(readings) > 1 or bool(_THOUSANDS_OR_DECIMALS.fullmatch(parts["figure"]))
    return Amount(possible, doubtful)


def _read_parts(parts: re.Match[str]) -> tuple[int, ...]:
    figure = _FIGURE.fullmatch(parts["figure"])
    if figure is None or (figure["point"] and figure["point"] == figure["mark"]):
        return ()
    whole = int(re.sub("[^0-9]", "", figure["whole"]) or 0)
    if parts["thousands"]:
        hundredths = whole * 100 + int((figure["cents"] or "").ljust(2, "0"))
        return () if parts["cents"] or parts["small"] or figure["mark"] else (hundredths * 1000,)
    if figure["point"]:
        twice = parts["cents"] or parts["small"]
        return () if twice else (whole * 100 + int(figure["cents"].ljust(2, "0")),)
    if parts["small"]:
        return (whole,)
    if cents := parts["cents"]:
        # 12€5 may be 12.50 or 12.05.
        spellings = dict.fromkeys((int(cents.ljust(2, "0")), int(cents)))
        return tuple(whole * 100 + spelling for spelling in spellings)
    if _THOUSANDS_OR_DECIMALS.fullmatch(parts["figure"]) and whole % 10 == 0:
        return (whole * 100, whole // 10)
    return (whole * 100,)


def explain(words: Translator, problem: Problem) -> str:
    return words(f"amount-{problem}", most=write_amount(words, MAX_CENTS))


def write_figure(words: Translator, cents: int) -> str:
    """1,250 or 12.50: the cents only when there are some."""
    euros, rest = divmod(abs(cents), 100)
    figure = f"{euros:,}".replace(",", words("amount-thousands-mark"))
    sign = "−" if cents < 0 else ""
    return f"{sign}{figure}{words('amount-decimal-mark')}{rest:02}" if rest else sign + figure


def write_amount(words: Translator, cents: int) -> str:
    """€12.50, or 12,50 €."""
    sign = "−" if cents < 0 else ""
    return sign + words("amount-in-euros", figure=write_figure(words, abs(cents)))


def write_change(words: Translator, cents: int) -> str:
    """+€50, or −€20."""
    return ("+" if cents > 0 else "") + write_amount(words, cents)


def say_amount(words: Translator, cents: int) -> str:
    """For the ear: 12 euros 50."""
    euros, rest = divmod(cents, 100)
    key = "amount-aloud" + ("" if not rest else "-with-cents" if euros else "-only-cents")
    if euros and 0 < rest < 10:
        # "12 euros 5" could be 12.50.
        key = "amount-aloud-with-few-cents"
    figure = f"{euros:,}".replace(",", words("amount-aloud-thousands-mark"))
    return words(key, euros=euros, figure=figure, cents=rest)
