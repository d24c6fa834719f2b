"""The room's pace: clocks, pauses, the nudge, and stopping."""

from engine.protocol import END, Move
from host.party import play
from host.party.actions import Reply
from host.party.attempt import Attempt
from host.party.draft import Draft
from host.party.room import Phase


def start_clock(draft: Draft, version: int) -> None:
    """A wait is counted from the moment when the room can see it."""
    party = draft.party
    if party.version == version and party.deadline is None and (clock := party.clock):
        party.room.deadline = draft.now + clock.seconds / draft.clock_speed


def wake(draft: Draft) -> None:
    """What is stored decides whether anything happens, so waking twice is harmless."""
    party, room = draft.party, draft.party.room
    if party.wake_at is None or party.wake_at > draft.now:
        return
    if room.deadline is not None:
        room.deadline = None
        if clock := party.clock:
            play.apply(draft, clock.move)
        return
    room.nudge_at = None
    if party.running and party.view.waiting_for is not None:
        room.calls += 1
        draft.announce("party-nudge", name=party.label_of(party.view.waiting_for))


def hold(attempt: Attempt, _argument: str) -> Reply:
    attempt.require_member()
    attempt.require_current()
    party = attempt.party
    if not party.running or party.script.clock(party.view) is None:
        raise attempt.stale()
    if not attempt.room.clock_held:
        attempt.room.clock_held, attempt.room.deadline = True, None
        # Nameless, since wanting time hints at a card.
        attempt.draft.announce("party-clock-held")
    return attempt.done("party-clock-held")


def pause(attempt: Attempt, _argument: str) -> Reply:
    _set_paused(attempt, paused=True)
    attempt.room.deadline = attempt.room.nudge_at = None
    return attempt.close_step()


def resume(attempt: Attempt, _argument: str) -> Reply:
    _set_paused(attempt, paused=False)
    attempt.draft.expect_a_move()
    return attempt.close_step()


def stop(attempt: Attempt, _argument: str = "") -> Reply:
    """A game under way ends with a move, so that a slip can be undone."""
    attempt.require_mc()
    attempt.require_current()
    attempt.require_unfinished()
    if attempt.party.phase is Phase.PLAYING:
        return play.record(attempt, Move(END))
    retire(attempt.draft)
    return Reply()


def retire(draft: Draft) -> None:
    """Close a party for good: it was cancelled, or another has taken its board."""
    draft.party.room.phase = Phase.CLOSED
    draft.party.room.steps.clear()
    draft.next_version()


def _set_paused(attempt: Attempt, *, paused: bool) -> None:
    attempt.require_mc()
    attempt.require_phase(Phase.PLAYING)
    attempt.require_unfinished()
    if attempt.room.paused != paused:
        attempt.room.paused = paused
        attempt.room.prompts += 1
