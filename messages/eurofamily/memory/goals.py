"""The present that a seat is saving for. The notes keep its member, and the box its price."""

from dataclasses import dataclass, replace

from engine.protocol import Seat
from messages.eurofamily.codes import BankContext
from messages.eurofamily.memory import box, families, members
from messages.eurofamily.narration import AmountWriter, postings_of
from messages.presenter_parts import Notes
from messages.text.amounts import write_amount

_GOALS = "goals"
_PLANNED = "planned_goals"
"""Those set in the lobby. Unlike a game's own, they outlast the start of the next."""


@dataclass(frozen=True, slots=True)
class SavingsGoal:
    seat: Seat
    member: int
    name: str
    price: int
    missing: int


def goal_of(context: BankContext, seat: Seat) -> SavingsGoal | None:
    """None once the present is bought. An undo brings it back."""
    member = context.notes.get(_GOALS, {}).get(seat)
    if member is None or context.view.over:
        return None
    present = box.for_sale(context, seat).get(member)
    if present is None or present.cents is None:
        return None
    missing = max(present.cents - context.view.balances[seat], 0)
    return SavingsGoal(seat, member, present.name, present.cents, missing)


def with_goal(context: BankContext, seat: Seat, member: int, cents: int | None = None) -> Notes:
    """A price that is given goes into the box."""
    notes, present = context.notes, box.presents_of(context, seat)[member]
    if cents not in (None, present.cents):
        family = families.family_of(context, seat)
        notes = box.with_present(context, family, member, replace(present, cents=cents))
    return {**notes, _GOALS: {**notes.get(_GOALS, {}), seat: member}}


def without_goal(notes: Notes, seat: Seat) -> Notes:
    return {**notes, _GOALS: {s: m for s, m in notes.get(_GOALS, {}).items() if s != seat}}


def as_planned(notes: Notes) -> Notes:
    return {**notes, _PLANNED: notes.get(_GOALS, {})}


def from_plans(notes: Notes) -> Notes:
    return {_GOALS: notes.get(_PLANNED)}


def progress(context: BankContext, goal: SavingsGoal, write: AmountWriter = write_amount) -> str:
    """Tom needs €30 more for the gift for the son."""
    tr, name = context.tr, context.labels[goal.seat]
    key = "euro-present-named" if goal.name else "euro-present"
    present = tr(key, present=goal.name, who=members.name(context, goal.member))
    key = "euro-goal-missing" if goal.missing else "euro-goal-reached"
    return tr(key, name=name, present=present, amount=write(tr, goal.missing or goal.price))


def just_reached(context: BankContext) -> list[SavingsGoal]:
    """The goals that the last move has brought within reach."""
    return [
        goal
        for event in context.history.events
        for posting in postings_of(event)
        if (goal := goal_of(context, posting.seat))
        and posting.balance - posting.change < goal.price <= posting.balance
    ]
