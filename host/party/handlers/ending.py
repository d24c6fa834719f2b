"""Ending a game and starting the next. Each step can be taken back, and none erases a game."""

import secrets
from dataclasses import replace

from engine.protocol import END, Move
from host.party.actions import Command, Reply, Tap, Verb
from host.party.codes import HostCode, PartyCode
from host.party.draft import Draft
from host.party.handlers import lobby, play, questions
from host.party.handlers.context import ActionContext
from host.party.room.state import RoomState
from host.party.state import LastChange, Phase
from messages.ui.buttons import CommonCode

_READS = (
    Verb.ARRIVE,
    Verb.SHOW,
    Verb.STATUS,
    Verb.EXPORT,
    Verb.DEPART,
    Verb.LANGUAGE,
    PartyCode.EXPORT,
    Verb.ALBUM,
    CommonCode.ALBUM,
)


def refuse_if_read_only(context: ActionContext) -> None:
    """A damaged, archived or closed game can only be read, apart from its way back."""
    party, request = context.party, context.action.request
    way_back: tuple[str, ...]
    if party.state.archived_from is not None:
        reason, way_back = context.tr("party-archived"), ()
    elif party.unplayable:
        reason, way_back = party.status(context.tr), (PartyCode.DROP_UNPLAYABLE, PartyCode.ASK)
    elif party.phase is Phase.CLOSED:
        reason, way_back = party.status(context.tr), (CommonCode.UNDO, Verb.UNDO)
    else:
        return
    asked = request.code.partition(":")[0] if isinstance(request, Tap) else None
    asked = request.name if isinstance(request, Command) else asked
    if asked not in (*_READS, *way_back, *party.presenter.commands):
        raise context.refusal_saying(reason)


def ask_to_end(context: ActionContext, _argument: str = "") -> Reply:
    context.require_mc()
    context.require_this_deal()
    context.require_unfinished()
    if context.party.phase is Phase.LOBBY:
        question, button = context.tr("party-ask-cancel"), HostCode(CommonCode.CANCEL)
    else:
        question, button = context.tr("party-ask-end"), HostCode(PartyCode.END)
    return questions.confirm_button(context, question, button) or end(context)


def end(context: ActionContext) -> Reply:
    """A game under way ends with a move, and any other is closed. ↩ takes either back."""
    context.require_mc()
    context.require_current()
    context.require_unfinished()
    if context.party.phase is Phase.PLAYING:
        play.record(context, Move(END))
    else:
        context.state.closed_from = context.party.phase
        _close(context.draft)
    context.state.steps.clear()
    return Reply()


def reopen(context: ActionContext) -> Reply:
    state = context.state
    if state.closed_from is None:
        raise context.refusal("party-nothing-to-undo")
    state.phase, state.closed_from = state.closed_from, None
    context.draft.next_version()
    warn_of_export(context)
    return Reply(text=context.party.status(context.tr) if context.is_tap else "")


def give_way(draft: Draft, successor: str) -> None:
    """Another party has taken this one's board. A finished game stays readable."""
    party = draft.party
    if party.phase is Phase.PLAYING and party.over:
        party.state.archived_from = successor
        party.state.steps.clear()
        draft.next_version()
    else:
        if party.phase is Phase.LOBBY and len(party.seats) > 1:
            # Its list is not lost: this game's next lobby offers it.
            party.state.last_names = tuple(party.labels.values())
        party.state.closed_from = None
        _close(draft)


def play_again(context: ActionContext, through_lobby: str = "") -> Reply:
    """The party keeps its id, so that every link and screen follows. The game is archived."""
    context.require_mc()
    context.require_current()
    party, state, draft = context.party, context.state, context.draft
    if party.running or party.phase is not Phase.PLAYING:
        raise context.refusal("party-not-over")
    kept = replace(
        state.copy(), archived_from=party.id, steps={}, notices=(), join_requests={}, open_cards=()
    )
    kept.room = RoomState()
    draft.archived = replace(party, id=secrets.token_urlsafe(9), state=kept)
    state.previous_game = draft.archived.id
    lobby.return_to_lobby(context)
    if not through_lobby and lobby.starts_by_itself(context):
        lobby.deal(context)
    state.last_change = LastChange(context.person.id, is_rematch=True)
    return Reply()


def take_back_rematch(context: ActionContext) -> Reply:
    draft, current = context.draft, context.state
    previous = draft.previous
    if previous is None or previous.timeline is None:
        raise context.refusal("party-nothing-to-undo")
    draft.party.state = replace(
        previous.state.copy(),
        archived_from=None,
        language=current.language,
        exported_by=current.exported_by or previous.state.exported_by,
        urgent_redraws=current.urgent_redraws,
        reposts=current.reposts,
        room=current.room,
    )
    draft.restore(previous.timeline)
    draft.unarchived = previous.id
    draft.announce("party-rematch-undone")
    return context.done("party-rematch-undone") if context.is_tap else Reply()


def drop_unplayable(context: ActionContext, _argument: str) -> Reply:
    """Go on from the last stored move that replays."""
    context.require_mc()
    context.require_current()
    party, draft = context.party, context.draft
    if not party.unplayable:
        raise context.stale()
    question = context.tr("party-ask-drop-unplayable", count=len(party.unplayable))
    if asked := questions.confirm_button(context, question, HostCode(PartyCode.DROP_UNPLAYABLE)):
        return asked
    party.unplayable, draft.drops_unplayable = (), True
    draft.rewind(party.timeline)
    warn_of_export(context)
    return Reply(text=party.status(context.tr))


def warn_of_export(context: ActionContext) -> None:
    """Play goes on after a record, with everybody's secrets in it, was handed out."""
    if (name := context.state.exported_by) is not None:
        context.draft.announce("party-undone-after-export", guard=True, name=name)
        context.state.exported_by = None


def _close(draft: Draft) -> None:
    draft.party.state.phase = Phase.CLOSED
    draft.party.state.steps.clear()
    draft.next_version()
