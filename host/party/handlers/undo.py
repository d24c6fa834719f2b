"""↩ takes back the latest thing: moves, a gift's name, a list of names, a rematch or an ending."""

from collections.abc import Sequence

from engine.protocol import Event, Seat
from engine.timeline import Timeline
from host.party.actions import Reply
from host.party.handlers import ending, lobby
from host.party.handlers.context import ActionContext
from host.party.handlers.people import roster
from host.party.rights import Right
from host.party.state import UNDO_TOPIC, LastChange, Phase
from messages.translator import Translator, translator_for


def undo(context: ActionContext, seat: Seat | None = None) -> Reply:
    """`seat` may take back its own move, as long as that is the last."""
    party = context.party
    change = None if seat else party.state.last_change
    context.require(Right(seat, any_member=change is not None and change.by == context.person.id))
    context.require_current()
    if party.phase is Phase.CLOSED:
        return ending.reopen(context)
    if change is not None:
        return _undo_change(context, change)
    if party.timeline is None or party.length == 0:
        raise context.refusal("party-nothing-to-undo")
    return _undo_moves(context, party.timeline)


def _undo_change(context: ActionContext, change: LastChange) -> Reply:
    draft = context.draft
    if change.is_rematch:
        return ending.take_back_rematch(context)
    if change.notes is not None:
        context.state.notes = change.notes
        # A second tap on the same ↩ must not take back the move as well.
        draft.retire_buttons()
    else:
        lobby.take_back_names(context, change)
    context.state.last_change = None
    draft.has_undone = True
    draft.announce("party-undone", topic=UNDO_TOPIC, move=change.label)
    return context.done("party-undone", move=change.label) if context.is_tap else Reply()


def _undo_moves(context: ActionContext, timeline: Timeline) -> Reply:
    party, draft, state = context.party, context.draft, context.state
    earlier = timeline.undo()
    undone = _events_by_move(timeline, len(earlier))

    def tell(tr: Translator) -> str:
        before = draft.before.render_context(tr)
        texts = [party.presenter.undoing(before, events) for events in undone]
        told = tr("party-undone", move=" · ".join(text.label.rstrip(".") for text in texts))
        return " ".join(filter(None, [told, *(text.hand_back for text in reversed(texts))]))

    draft.rewind(earlier)
    draft.has_undone = True
    for events in reversed(undone):
        rendering = party.render_context(translator_for(party.language))
        state.notes = dict(party.presenter.notes.after_undo(rendering, events))
    _forget_undone_guests(context)
    context.close_step()
    if not party.over:
        ending.warn_of_export(context)
    draft.announce_translated(tell, topic=UNDO_TOPIC)
    return Reply(text=tell(context.tr) if context.is_tap else "")


def _events_by_move(timeline: Timeline, kept: int) -> Sequence[Sequence[Event]]:
    """The events after the first `kept` moves. A move made in two steps counts as one."""
    groups: list[list[Event]] = []
    entries = timeline.history.latest(len(timeline) - kept)
    for move, entry in zip(timeline.moves()[kept:], entries, strict=True):
        if move.with_previous or not groups:
            groups.append([])
        groups[-1] += entry.events
    return groups


def _forget_undone_guests(context: ActionContext) -> None:
    """A name that was added by mistake must not stay on as a leaver."""
    party = context.party
    for seat in party.never_seated & set(context.draft.before.seats):
        if party.owner_of(seat) is None:
            roster.drop_seat(context, seat)
