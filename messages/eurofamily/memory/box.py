"""The household's box as far as we have seen it: each family's presents, and the mishaps.

The notes keep what was known before this game apart from the cards that this game has shown.
Those are read again from the books after each change, so an undo, a correction or another family
cannot leave a wrong card behind. `known` puts the two together.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from engine.bank import MEMBERS, Corrected, Entry, Kind
from engine.protocol import Seat
from messages.eurofamily.codes import BankContext
from messages.eurofamily.memory import families
from messages.eurofamily.memory.families import FamilyName
from messages.presenter_parts import Notes

BOX = "box"
MAX_MISHAPS = 3
"""Values kept for each member. The oldest gives way."""

_SEEN = "cards_seen"
_ANSWERS = "cards_asked"
"""Whether to remember a card whose price was not the known one."""
_ERASED = "cards_erased"
_NAMES = "purchase_names"
_PLACES = "purchase_places"
"""These three are keyed by an entry's number."""
_MISHAPS_SEEN = 60


@dataclass(frozen=True, slots=True)
class Present:
    name: str = ""
    cents: int | None = None


@dataclass(frozen=True, slots=True)
class Box:
    presents: Mapping[str, Present]
    mishaps: Mapping[str, list[int]]
    """A mishap card shows a member, and goes on any family."""

    def present(self, family: str, member: int) -> Present:
        return self.presents.get(f"{family}:{member}", Present())

    def mishaps_on(self, member: int) -> list[int]:
        return self.mishaps.get(str(member), [])

    def with_present(self, family: str, member: int, present: Present) -> "Box":
        return replace(self, presents={**self.presents, f"{family}:{member}": present})

    def with_mishaps(self, member: int, values: list[int]) -> "Box":
        return replace(self, mishaps={**self.mishaps, str(member): values[-MAX_MISHAPS:]})

    def as_json(self) -> dict[str, Any]:
        presents = {key: asdict(each) for key, each in self.presents.items() if each != Present()}
        mishaps = {member: values for member, values in self.mishaps.items() if values}
        return {"presents": presents, "mishaps": mishaps} if presents or mishaps else {}


class SeenCard(NamedTuple):
    number: int
    family: str
    """Empty for a mishap."""
    member: int
    cents: int
    is_sure: bool = True
    """False when the till was not told whom a present was for."""

    @property
    def key(self) -> str:
        return f"{self.family}:{self.member}:{self.cents}"

    def prices_in(self, box: Box) -> list[int]:
        if not self.family:
            return box.mishaps_on(self.member)
        return list(filter(None, [box.present(self.family, self.member).cents]))


def known(notes: Notes, before: int | None = None) -> Box:
    """With `before`, as it stood before the entry of that number."""
    box = _earlier(notes)
    for card in _seen(notes):
        if before is not None and card.number >= before:
            break
        prices = card.prices_in(box)
        # A guess at whose present it was replaces no known price, unless somebody says so.
        if not notes.get(_ANSWERS, {}).get(card.key, card.is_sure or prices in ([], [card.cents])):
            continue
        if card.family:
            name = purchase_name(notes, card.number) or box.present(card.family, card.member).name
            box = box.with_present(card.family, card.member, Present(name, card.cents))
        elif card.cents not in prices:
            box = box.with_mishaps(card.member, [*prices, card.cents])
    return box


def presents_of(context: BankContext, seat: Seat) -> dict[int, Present]:
    box, family = known(context.notes), families.family_of(context, seat)
    return {member: box.present(family, member) for member in MEMBERS}


def for_sale(context: BankContext, seat: Seat) -> dict[int, Present]:
    """The presents of known price that this seat has yet to buy."""
    if not context.notes.get(BOX):
        return {}  # All that is known was bought in this game.
    bought, presents = purchases_by_member(context, seat), presents_of(context, seat)
    return {m: present for m, present in presents.items() if present.cents and m not in bought}


def purchases_by_member(context: BankContext, seat: Seat) -> dict[int, Entry]:
    """Purchases with no member fill the portraits in order, unless the box knows better."""
    purchases = context.view.purchases_of(seat)
    placed = {entry.member: entry for entry in purchases if entry.member}
    loose = [entry for entry in purchases if not entry.member]
    if not loose:
        return placed
    box, family = _earlier(context.notes), families.family_of(context, seat)
    prices = {member: box.present(family, member).cents for member in MEMBERS}
    places = context.notes.get(_PLACES, {})
    best_fit_first: tuple[Callable[[Entry, int], bool], ...] = (
        lambda entry, member: places.get(str(entry.number)) == member,
        lambda entry, member: prices[member] == entry.cents,
        lambda entry, member: prices[member] is None,
        lambda entry, member: True,
    )
    for fits in best_fit_first:
        for entry in list(loose):
            if member := next((m for m in MEMBERS if m not in placed and fits(entry, m)), None):
                placed[member] = entry
                loose.remove(entry)
    return placed


def relearned(context: BankContext) -> Notes:
    """The notes, with this game's cards as the books now have them."""
    cards = [
        SeenCard(entry.number, choices.family.value, member, entry.cents, entry.member is not None)
        for seat, choices in families.choices(context).items()
        for member, entry in purchases_by_member(context, seat).items()
    ]
    cards += list(_mishaps_played(context))[-_MISHAPS_SEEN:]
    notes = {**context.notes, _SEEN: [list(card) for card in sorted(cards)]}
    for key in notes.keys() & {_ERASED, _NAMES, _PLACES}:
        notes[key] = {n: kept for n, kept in notes[key].items() if int(n) <= context.history.length}
    return notes


def surprise(context: BankContext) -> tuple[SeenCard, list[int]] | None:
    """The last move's card and its known prices, if it had another and nobody has answered yet."""
    event = next(iter(context.history.events), None)
    entry = event.now if isinstance(event, Corrected) else event
    if not isinstance(entry, Entry):
        return None
    card = next((card for card in _seen(context.notes) if card.number == entry.number), None)
    if card is None or card.key in context.notes.get(_ANSWERS, {}):
        return None
    prices = card.prices_in(known(context.notes, before=card.number))
    return (card, prices) if prices and card.cents not in prices else None


def answered(notes: Notes, card: SeenCard, remember: bool) -> Notes:
    return _with(notes, _ANSWERS, {card.key: remember})


def purchase_name(notes: Notes, number: int) -> str:
    return str(notes.get(_NAMES, {}).get(str(number), ""))


def naming_purchase(notes: Notes, number: int, name: str) -> dict[str, Any]:
    """The one key of the notes that changes. The name follows the entry wherever it is moved."""
    return {_NAMES: _with(notes, _NAMES, {str(number): name})[_NAMES]}


def named_before(notes: Notes, number: int) -> dict[str, Any]:
    """Without the names of purchases from this entry on."""
    names = {key: name for key, name in notes.get(_NAMES, {}).items() if int(key) < number}
    return {**notes, _NAMES: names} if _NAMES in notes else dict(notes)


def with_name(context: BankContext, family: FamilyName, member: int, name: str) -> Notes:
    """The name of a present bought in this game stays with its purchase."""
    notes = relearned(context)
    price = known(notes).present(family, member).cents
    for card in _seen(notes):
        if card.key == f"{family}:{member}:{price}":
            return {**notes, **naming_purchase(notes, card.number, name)}
    box = _earlier(notes)
    named = replace(box.present(family, member), name=name)
    return {**notes, BOX: box.with_present(family, member, named).as_json()}


def with_present(context: BankContext, family: FamilyName, member: int, present: Present) -> Notes:
    """An empty present erases it."""
    box = _earlier(context.notes).with_present(family, member, present)
    return _corrected(context, box, lambda card: (card.family, card.member) == (family, member))


def without_mishap(context: BankContext, member: int, cents: int) -> Notes:
    box = _earlier(context.notes)
    box = box.with_mishaps(member, [each for each in box.mishaps_on(member) if each != cents])
    return _corrected(context, box, lambda card: card.key == f":{member}:{cents}")


def without_price(context: BankContext, cents: int | None) -> Notes:
    """Erase every card of this price, or with None every card."""
    box = _earlier(context.notes)
    kept = Box(
        {key: each for key, each in box.presents.items() if cents not in (None, each.cents)},
        {m: [c for c in values if cents not in (None, c)] for m, values in box.mishaps.items()},
    )
    return _corrected(context, kept, lambda card: cents in (None, card.cents))


def _corrected(context: BankContext, box: Box, overrules: Callable[[SeenCard], bool]) -> Notes:
    notes = relearned(context)
    cards = [SeenCard(*card) for card in notes[_SEEN]]
    # Known prices decide where a purchase with no member goes, and those made must stay put.
    notes = _with(notes, _PLACES, {str(c.number): c.member for c in cards if not c.is_sure})
    notes = _with(notes, _ERASED, {str(card.number): True for card in cards if overrules(card)})
    return {**notes, BOX: box.as_json()}


def _with(notes: Notes, key: str, items: Mapping[str, object]) -> Notes:
    return {**notes, key: {**notes.get(key, {}), **items}}


def _earlier(notes: Notes) -> Box:
    stored = notes.get(BOX, {})
    presents = {key: Present(**each) for key, each in stored.get("presents", {}).items()}
    return Box(presents, stored.get("mishaps", {}))


def _seen(notes: Notes) -> list[SeenCard]:
    erased = notes.get(_ERASED, {})
    return [SeenCard(*card) for card in notes.get(_SEEN, ()) if str(card[0]) not in erased]


def _mishaps_played(context: BankContext) -> Iterator[SeenCard]:
    """From the history, since a mishap under a Joker has left the journal."""
    played: dict[int, Entry | None] = {}
    for move in context.history.oldest_first():
        match move.events[0]:
            case Entry(kind=Kind.MISHAP) as entry:
                played[entry.number] = entry
            case Corrected(was=Entry(kind=Kind.MISHAP) as was, now=now):
                played[was.number] = now
    for number, last_seen in played.items():
        if (mishap := context.view.journal.get(number) or last_seen) and mishap.member:
            yield SeenCard(number, "", mishap.member, mishap.cents)
