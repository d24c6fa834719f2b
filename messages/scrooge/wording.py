"""How a game's players, gifts and cards are named in a sentence."""

from collections.abc import Sequence
from functools import lru_cache

from engine.protocol import Seat
from engine.scrooge import Card, Gift, Table, events, phases
from messages.context import RenderContext
from messages.scrooge.notes import gift_name
from messages.text.lengths import shorten_middle
from messages.text.names import MAX_LABEL, fold, shorten
from messages.translator import Translator, languages, translator_for

MAX_LISTED = 8
_MAX_PIPS = 5
_NAME_ON_BUTTON = 16
_SHORTEST_NAME = 5
_MAX_LABEL_BYTES = 200


class Wording:
    def __init__(self, context: RenderContext[Table]) -> None:
        self.context = context
        self.table = context.view
        self.tr = context.tr

    def name(self, seat: Seat | None) -> str:
        return self.context.labels.get(seat or "", "?")

    def name_in_capitals(self, seat: Seat) -> str:
        """In capitals, unless they would garble it: PAUL, but Zoé & co."""
        name = self.name(seat)
        is_plain = all(letter.isalpha() or letter in " -'’." for letter in name)
        return name.upper() if is_plain else name

    def card(self, card: Card) -> str:
        return card_name(self.tr, card)

    def gift_name(self, gift: int) -> str:
        """robot, or nothing."""
        return split_article(gift_name(self.context.notes, gift))[1]

    def gift_caption(self, gift: int) -> str:
        """robot; Gift 4."""
        return self.gift_name(gift) or self.tr("scrooge-gift-number", number=gift + 1)

    def the_gift(self, gift: int) -> str:
        """the robot; the gift."""
        article, name = split_article(gift_name(self.context.notes, gift))
        if not name:
            return self.tr("scrooge-the-gift")
        return self.tr("scrooge-the-named", name=name, article=article, initial=self._initial(name))

    def holders_gift(self, gift: int, holder: Seat | None) -> str:
        """Leo's robot; Leo's gift."""
        name = self.gift_name(gift) or self.tr("scrooge-gift")
        return self.tr(
            "scrooge-theirs", holder=self.name(holder), name=name, the=self.the_gift(gift)
        )

    def gift_with_holder(self, gift: Gift) -> str:
        """the blanket (Inès); Inès's gift."""
        if self.gift_name(gift.index):
            return f"{self.the_gift(gift.index)} ({self.name(gift.holder)})"
        return self.holders_gift(gift.index, gift.holder)

    def gift_button_label(self, gift: Gift, max_bytes: int = _MAX_LABEL_BYTES) -> str:
        """Leo · robot ●●○. If it is too long, the longer of its two names gives way first."""
        holder, name = self.name(gift.holder), self.gift_name(gift.index)
        for length in range(MAX_LABEL, _SHORTEST_NAME - 1, -1):
            parts = (shorten_middle(holder, length), shorten(name, min(length, _NAME_ON_BUTTON)))
            label = f"{' · '.join(filter(None, parts))} {self._marks(gift)}".rstrip()
            if len(label.encode()) <= max_bytes:
                break
        return label

    def _initial(self, name: str) -> str:
        """An h that is not known to be silent may take either article, so it gets neither."""
        if self.tr.grammar.starts_with_vowel_sound(name):
            return "vowel"
        return "h" if fold(name).startswith("h") else "other"

    def _marks(self, gift: Gift) -> str:
        limit = self.table.rules.steals_to_freeze
        if self.table.over:
            # Nothing is stolen any more, and a frozen gift may be traded.
            return ""
        if gift.frozen:
            return "🧊"
        if gift.marley:
            return "⛓"
        if limit is None:
            return f"×{gift.steals}" if gift.steals else ""
        if limit > _MAX_PIPS or gift.steals > limit:
            return f"{gift.steals}/{limit}"
        return "●" * gift.steals + "○" * (limit - gift.steals)

    def short_list(self, items: Sequence[str]) -> str:
        """A list that stays short in a crowd."""
        if len(items) <= MAX_LISTED:
            return ", ".join(items)
        listed = ", ".join(items[: MAX_LISTED - 1])
        return self.tr("scrooge-and-more", listed=listed, count=len(items) - MAX_LISTED + 1)

    def alphabetical(self, seats: Sequence[Seat]) -> list[Seat]:
        return sorted(seats, key=lambda seat: fold(self.name(seat)))


def gift_just_unwrapped(wording: Wording) -> Gift | None:
    """The one on show or, in a game with no showing, the one that the last move unwrapped."""
    table = wording.table
    if isinstance(table.phase, phases.Showing):
        return table.held[table.phase.seat]
    is_new = any(isinstance(event, events.Unwrapped) for event in wording.context.history.events)
    return table.gifts[-1] if is_new else None


def card_name(tr: Translator, card: Card) -> str:
    return tr(f"scrooge-card-{card_key(card)}")


def short_card_name(tr: Translator, card: Card) -> str:
    """For a tile or a button, where the three Ghosts' full names would be cut to the same words."""
    return tr.optional(f"scrooge-short-{card_key(card)}") or card_name(tr, card)


def card_key(card: Card) -> str:
    return card.value.replace("_", "-")


@lru_cache(maxsize=4096)
def split_article(text: str) -> tuple[str, str]:
    """Split "un robot" into the kind of its article and "robot". The kind may be "none".

    Any language's article will do, since a pop-up may be read in another than the board's.
    """
    plain = text.replace("’", "'")
    for language in languages():
        for entry in translator_for(language)("scrooge-articles").split(", "):
            article, kind = entry.split("=")
            opening = article if article.endswith("'") else f"{article} "
            if plain[: len(opening)].lower() == opening and text[len(opening) :].strip():
                return kind, text[len(opening) :].strip()
    return "none", text
