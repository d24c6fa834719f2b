"""Keeps the bank's notes in step with its moves, and says which of them outlast the game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.bank import GIFTS, Books, Corrected, Entry, Kind
from engine.open_game import SeatJoined
from engine.protocol import Event
from messages.eurofamily.codes import BankContext
from messages.eurofamily.memory import box, counts, families, goals, learning, members
from messages.eurofamily.memory.members import MEMBER_NAMES
from messages.eurofamily.screens.till import STILL_OWES
from messages.presenter_parts import NoteKeeper, Notes
from messages.text.names import MAX_LABEL, clean_text


class BankNotes(NoteKeeper[Books]):
    def after_move(self, context: BankContext) -> Notes:
        events = context.history.events
        context = replace(context, notes=learning.after_move(context))
        context = replace(context, notes=counts.after_move(context))
        return _with_seats_and_cards(context, events)

    def after_undo(self, context: BankContext, undone: Sequence[Event]) -> Notes:
        context = replace(context, notes=learning.after_undo(context, undone))
        notes = dict(counts.after_undo(context, undone))
        if notes.get(STILL_OWES, 0) > context.history.length:
            del notes[STILL_OWES]
        return _with_seats_and_cards(replace(context, notes=notes), undone)

    def lasting(self, notes: Notes) -> Notes:
        kept = {key: notes.get(key) for key in (MEMBER_NAMES, families.SEATS)}
        kept |= goals.from_plans(notes)
        kept[box.BOX] = box.known(notes).as_json()
        amounts = {learning.AMOUNTS: notes.get(learning.AMOUNTS, {})}
        return amounts | {key: value for key, value in kept.items() if value}

    def to_record(self, context: BankContext) -> Mapping[str, Any]:
        return {MEMBER_NAMES: members.names(context)}

    def from_record(self, extras: Mapping[str, Any]) -> Notes:
        names = extras.get(MEMBER_NAMES)
        if not isinstance(names, list) or [type(name) for name in names] != [str] * GIFTS:
            return {members.NUMBERS_ONLY: True}
        return {MEMBER_NAMES: [clean_text(name, MAX_LABEL) for name in names]}


def _with_seats_and_cards(context: BankContext, events: Sequence[Event]) -> Notes:
    context = replace(context, notes=families.pinned(context))
    match events[0]:
        case Entry(kind=Kind.BUY | Kind.MISHAP) | Corrected() | SeatJoined():
            return box.relearned(context)
    return context.notes
