"""Each seat's family, and whether it counts out its payments. Both last from game to game.

A new party gives out new seat ids and a renaming keeps them, so the notes hold the name and the id.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.protocol import Seat
from messages.eurofamily.codes import BankContext
from messages.presenter_parts import Notes
from messages.translator import Translator
from messages.ui.purse import Crest

SEATS = "seats"
_IN_PLAY = "seats_of_this_game"


class FamilyName(StrEnum):
    """The six boards of the box. Buttons carry their places in this order."""

    SPORT = "sport"
    GARDEN = "garden"
    MUSIC = "music"
    LEISURE = "leisure"
    FOOD = "food"
    FASHION = "fashion"

    @property
    def number(self) -> int:
        return list(FamilyName).index(self) + 1


BY_NUMBER: Mapping[int | None, FamilyName] = {family.number: family for family in FamilyName}

_LOOKS = {
    FamilyName.SPORT: ("⚽", "#ffad6b"),
    FamilyName.GARDEN: ("🌻", "#8fdc9b"),
    FamilyName.MUSIC: ("🎵", "#cfaaf5"),
    FamilyName.LEISURE: ("🎨", "#7fcdf0"),
    FamilyName.FOOD: ("🍰", "#ff9088"),
    FamilyName.FASHION: ("👒", "#ffb8de"),
}


@dataclass(frozen=True, slots=True)
class SeatChoices:
    family: FamilyName
    counts: bool = False


def crest(tr: Translator, family: FamilyName) -> Crest:
    return Crest(family.value, tr(f"euro-family-{family}"), *_LOOKS[family])


def label(tr: Translator, family: FamilyName) -> str:
    """⚽ Sport"""
    return f"{emblem(family)} {crest(tr, family).name}"


def emblem(family: FamilyName) -> str:
    return _LOOKS[family][0]


def family_of(context: BankContext, seat: Seat) -> FamilyName:
    return choices(context)[seat].family


def choices(context: BankContext) -> dict[Seat, SeatChoices]:
    """No two seats in the game share a family. A leaver's is given away only if none is free."""
    view, noted = context.view, _noted(context)
    chosen: dict[Seat, SeatChoices] = {}
    for seat in view.seats:
        if seat in noted and all(noted[seat].family != each.family for each in chosen.values()):
            chosen[seat] = noted[seat]
    for seat in view.balances:
        if seat in chosen:
            continue
        if seat in noted and seat not in view.seats:
            chosen[seat] = noted[seat]
            continue
        taken = {chosen[other].family for other in view.seats if other in chosen}
        waiting = {each.family for each in (*noted.values(), *chosen.values())}
        family = min(FamilyName, key=lambda family: (family in taken, family in waiting))
        chosen[seat] = SeatChoices(family, seat in noted and noted[seat].counts)
    return chosen


def holder(context: BankContext, family: FamilyName) -> Seat | None:
    chosen = choices(context)
    return next((seat for seat in context.view.seats if chosen[seat].family is family), None)


def pinned(context: BankContext) -> Notes:
    """The notes with every seat written down, so that nobody's family moves when another leaves."""
    return _written(context, choices(context))


def with_family(context: BankContext, seat: Seat, family: FamilyName) -> Notes:
    """Whoever had that family gets this seat's."""
    chosen = choices(context)
    if other := holder(context, family):
        chosen[other] = replace(chosen[other], family=chosen[seat].family)
    return _written(context, {**chosen, seat: replace(chosen[seat], family=family)})


def with_counting(context: BankContext, seat: Seat, counts: bool) -> Notes:
    chosen = choices(context)
    return _written(context, {**chosen, seat: replace(chosen[seat], counts=counts)})


def _noted(context: BankContext) -> dict[Seat, SeatChoices]:
    by_name = {context.labels[seat].casefold(): seat for seat in context.view.balances}
    found: dict[Seat, SeatChoices] = {}
    for seat, name, family, counts in context.notes.get(SEATS, ()):
        if (named := by_name.get(name.casefold())) is not None:
            found[named] = SeatChoices(FamilyName(family), counts)
        elif seat in context.view.balances:
            # In a later game, another name at this seat is another person.
            is_renamed = _IN_PLAY in context.notes
            found.setdefault(seat, SeatChoices(FamilyName(family), counts and is_renamed))
    return found


def _written(context: BankContext, chosen: Mapping[Seat, SeatChoices]) -> Notes:
    rows = [
        [seat, context.labels[seat], chosen[seat].family.value, chosen[seat].counts]
        for seat in context.view.balances
    ]
    return {**context.notes, SEATS: rows, _IN_PLAY: True}
