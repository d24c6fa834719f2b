"""Records moves, if this person may make them."""

from collections.abc import Sequence
from dataclasses import replace

from engine.protocol import END, Move, Refused
from engine.record import MAX_MOVES
from engine.timeline import Timeline
from host.party.actions import Outcome, Reply, Tap
from host.party.handlers import steps
from host.party.handlers.context import ActionContext, RefusalError
from host.party.rights import right_to
from host.party.state import TypedMove
from messages.intents import Confirm, Play, SetNotes

# How late a board may be, in moves, for its count-once buttons to work.
COUNTED_VERSIONS = 30
EDITABLE_MESSAGES = 10


def play(context: ActionContext, wanted: Play) -> Reply:
    request, party, state = context.action.request, context.party, context.state
    tap = request if wanted.once and isinstance(request, Tap) else None
    if tap is None:
        context.require_current()
    require_right_to_play(context, wanted)
    if tap is not None:
        _require_uncounted(context, tap)
    first = party.presenter.before_play(context.render_context(), wanted)
    if isinstance(first, SetNotes):
        return steps.set_notes(context, first)
    wanted = first
    moves, step, length = (wanted.move, *wanted.then), party.game_step(context.viewer), party.length
    if refusal := try_to_record(context, moves):
        return refusal

    if tap is not None:
        recent = (each for each in state.counted if each[0] >= party.version - COUNTED_VERSIONS)
        state.counted = (*recent, (tap.version, tap.code))
    if wanted.notes:
        state.notes = {**state.notes, **wanted.notes}
    if context.message is not None:
        typed = TypedMove(context.message, step, length, party.length, is_answer=wanted.once)
        state.typed_moves = (*state.typed_moves, typed)[-EDITABLE_MESSAGES:]
    if wanted.remark:
        return Reply(text=wanted.remark, alert=True)
    # The board may be late, and a tap's answer never is.
    return Reply(text=party.status(context.tr) if context.is_tap else "")


def confirm(context: ActionContext, wanted: Confirm) -> Reply:
    context.require_current()
    require_right_to_play(context, wanted.play)
    if not context.is_second_tap(str(wanted.play.move.as_json())):
        return Reply(text=wanted.warning, alert=True)
    return play(context, wanted.play)


def record(context: ActionContext, move: Move) -> None:
    """Make a move that is part of a larger change. If it is refused, so is the change."""
    if refusal := try_to_record(context, (move,)):
        raise RefusalError(refusal)


def try_to_record(context: ActionContext, moves: Sequence[Move]) -> Reply | None:
    """Make all these moves, or none and say why."""
    party, draft = context.party, context.draft
    # The last place is kept for the move that stops the game.
    if moves[-1].name != END and party.length + len(moves) >= MAX_MOVES:
        raise context.refusal("party-too-many-moves", limit=MAX_MOVES)
    timelines: list[Timeline] = []
    timeline = party.timeline
    assert timeline is not None
    for move in moves:
        with_previous = bool(timelines or draft.new_moves)
        outcome = timeline.play(replace(move, recorder=context.name, with_previous=with_previous))
        if isinstance(outcome, Refused):
            return _refuse(context, move, outcome, is_first=not timelines)
        timelines.append(timeline := outcome)

    for move, timeline in zip(moves, timelines, strict=True):
        before = replace(party)
        draft.advance(timeline)
        if timeline is not timelines[-1]:
            # A board tells of the last move only.
            draft.announce_move(before, move)
    context.close_step()
    return None


def require_right_to_play(context: ActionContext, wanted: Play) -> None:
    context.require(right_to(wanted))
    if context.state.paused and not context.is_mc:
        raise context.refusal("party-paused")


def _require_uncounted(context: ActionContext, tap: Tap) -> None:
    context.require_this_deal()
    if tap.version < context.party.version - COUNTED_VERSIONS:
        raise context.stale()
    if (tap.version, tap.code) in context.state.counted:
        text = context.tr("party-already-counted", status=context.party.status(context.tr))
        raise RefusalError(Reply(Outcome.STALE, text))


def _refuse(context: ActionContext, move: Move, refused: Refused, *, is_first: bool) -> Reply:
    party = context.party
    if refused.hidden:
        return _refuse_discreetly(context, move, refused)
    if context.draft.has_undone:
        # A correction that is refused must not cost the move that it was to replace.
        raise context.refusal("party-correction-refused")
    if not is_first:
        # The reason could name somebody whom the secret order has not called yet.
        named = party.presenter.name_move(context.render_context(), move)
        raise context.refusal("party-chain-refused", move=named)
    reason = party.presenter.refusal(context.render_context(), move, refused)
    context.state.expect_why(refused=move)
    return Reply(Outcome.REFUSED, reason, alert=True)


def _refuse_discreetly(context: ActionContext, move: Move, refused: Refused) -> Reply:
    """Only the mover, alone with their phone, may learn why. Other tries are shown to the room."""
    party = context.party
    own = move.by == context.seat and move.by not in party.guests
    if own and context.is_tap:
        reason = party.presenter.refusal(context.render_context(), move, refused)
        return Reply(Outcome.REFUSED, reason, alert=True, secret=True)
    if not own or context.action.shared:
        context.close_step()
        context.draft.announce_translated(
            lambda tr: party.secrets.attempt(party.render_context(tr), move), guard=True
        )
    return Reply(Outcome.REFUSED, context.tr("party-not-possible"), alert=True)
