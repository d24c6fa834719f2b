"""A game's clocks, pauses, and the nudge after a long silence."""

from engine.timeline import Timeline
from host.party import reminders
from host.party.actions import Reply
from host.party.draft import Draft
from host.party.handlers.context import ActionContext
from host.party.state import Phase

_NUDGE = "nudge"


def start_clock(draft: Draft, version: int) -> None:
    """A wait is counted from the moment when the room can see it."""
    party = draft.party
    if party.version == version and party.deadline is None and (clock := party.clock):
        party.state.deadline = draft.now + clock.seconds / draft.clock_speed


def wake(draft: Draft) -> None:
    """What is stored decides whether anything happens, so waking twice is harmless."""
    party, state = draft.party, draft.party.state
    if party.wake_at is None or party.wake_at > draft.now:
        return
    if party.phase is Phase.LOBBY:
        reminders.queue_reminder(draft)
        return
    if state.deadline is not None:
        state.deadline = None
        clock, timeline = party.clock, party.timeline
        if clock is None or timeline is None:
            return
        if clock.move is None:
            state.clock_held = True
            draft.announce("game-time-up", name=party.label_of(party.view.waiting_for))
        elif isinstance(after := timeline.play(clock.move), Timeline):
            draft.advance(after)
        return
    state.nudge_at = None
    if party.running and party.view.waiting_for is not None:
        state.reposts += 1
        draft.announce("party-nudge", topic=_NUDGE, name=party.label_of(party.view.waiting_for))


def hold(context: ActionContext, _argument: str) -> Reply:
    context.require_member()
    context.require_current()
    party = context.party
    if not party.running or party.presenter.clock(party.view) is None:
        raise context.stale()
    if not context.state.clock_held:
        context.state.clock_held, context.state.deadline = True, None
        # Nameless, since wanting time hints at a card.
        context.draft.announce("party-clock-held")
    return context.done("party-clock-held")


def pause(context: ActionContext, _argument: str) -> Reply:
    _set_paused(context, paused=True)
    context.state.deadline = context.state.nudge_at = None
    return context.close_step()


def resume(context: ActionContext, _argument: str) -> Reply:
    _set_paused(context, paused=False)
    context.draft.expect_a_move()
    return context.close_step()


def _set_paused(context: ActionContext, *, paused: bool) -> None:
    context.require_mc()
    if context.party.phase is not Phase.PLAYING:
        raise context.refusal_saying(context.party.status(context.tr))
    context.require_unfinished()
    context.state.paused = paused
    context.draft.retract(_NUDGE)
