"""From the lobby to the deal, and back again for the next game."""

from dataclasses import replace
from typing import assert_never

from engine.protocol import BadRecordError
from engine.timeline import Timeline
from host.party.actions import Reply
from host.party.handlers import roster
from host.party.handlers.context import ActionContext
from host.party.state import Phase
from host.store.surfaces import NewSurface
from messages.intents import (
    AddNames,
    Choose,
    Deal,
    LobbyIntent,
    Manage,
    OpenStep,
    Popup,
    SendPanel,
    SetOptions,
    Undo,
)
from messages.names import fold


def handle(context: ActionContext, intent: LobbyIntent) -> Reply:
    if isinstance(intent, Popup):
        return Reply(text=intent.text, alert=True)
    if isinstance(intent, AddNames):
        context.require_member()
        return _seat_names(context, intent.names)
    context.require_mc()
    match intent:
        case OpenStep():
            return context.open_step(intent.step, private=intent.private)
        case SetOptions():
            context.state.options = dict(intent.options)
            context.state.urgent_redraws += 1
            return context.open_step(intent.step)
        case Deal():
            return deal(context)
        case Manage() | Choose() | Undo() | SendPanel():
            raise context.refusal("party-command-not-now")
        case _:
            assert_never(intent)


def same_names(context: ActionContext, _argument: str) -> Reply:
    context.require_mc()
    context.require_phase(Phase.LOBBY)
    _seat_names(context, context.state.last_names)
    return Reply()


def deal(context: ActionContext) -> Reply:
    party, state, draft = context.party, context.state, context.draft
    rules = party.rules
    if len(party.seats) < rules.min_players:
        raise context.refusal("party-too-few-players", limit=rules.min_players)
    try:
        timeline = Timeline.start(rules, rules.set_up(party.seats, state.options, draft.rng))
    except BadRecordError:
        raise context.refusal("party-cannot-deal") from None
    _clear_table(context)
    state.setup = timeline.setup
    state.phase = Phase.DEALT if party.has_secrets else Phase.PLAYING
    draft.rewind(timeline)
    state.first_version = party.version
    state.last_names = tuple(party.labels.values())
    if party.has_secrets:
        _deal_in_private(context)
    return Reply()


def new_deal(context: ActionContext, _argument: str) -> Reply:
    context.require_mc()
    context.require_current()
    if not context.party.may_deal_again:
        raise context.refusal("party-too-late-to-deal")
    deal(context)
    context.draft.announce("party-dealt-again", guard=True, name=context.name)
    return Reply()


def start(context: ActionContext, _argument: str) -> Reply:
    context.require_mc()
    context.require_phase(Phase.DEALT)
    context.require_current()
    context.state.phase = Phase.PLAYING
    context.draft.next_version()
    context.close_step()
    return Reply(text=context.party.status(context.tr))


def play_again(context: ActionContext, _argument: str) -> Reply:
    """The same party goes on, so that every link and screen follows."""
    context.require_mc()
    context.require_phase(Phase.PLAYING)
    context.require_current()
    party, state = context.party, context.state
    if not party.over:
        raise context.stale()
    _clear_table(context)
    state.phase, state.setup = Phase.LOBBY, None
    context.draft.rewind(None)
    state.first_version = party.version
    return deal(context) if _starts_by_itself(context) else Reply()


def _seat_names(context: ActionContext, names: tuple[str, ...]) -> Reply:
    reply = roster.add_names(context, names)
    if not context.is_mc:
        return reply
    context.close_step()
    if context.party.presenter.lobby.names_start_game:
        _follow_order(context, names)
    if _starts_by_itself(context):
        deal(context)
    return reply


def _follow_order(context: ActionContext, names: tuple[str, ...]) -> None:
    """A list that names everybody is the playing order, whoever joined first."""
    places = {fold(name): place for place, name in enumerate(names)}
    seat_info = context.state.seat_info
    if all(fold(info.label) in places for info in seat_info.values()):
        in_order = sorted(seat_info, key=lambda seat: places[fold(seat_info[seat].label)])
        context.state.seat_info = {seat: seat_info[seat] for seat in in_order}


def _starts_by_itself(context: ActionContext) -> bool:
    party = context.party
    return party.presenter.lobby.names_start_game and len(party.seats) >= party.rules.min_players


def _clear_table(context: ActionContext) -> None:
    party, state = context.party, context.state
    for seat in party.leavers:
        roster.drop_seat(context, seat)
    for seat, info in state.seat_info.items():
        state.seat_info[seat] = replace(info, seen=False, passed=False, namesake=None)
    state.notes = dict(party.presenter.notes.lasting(state.notes))
    context.draft.stale_viewers.update(state.open_cards)
    state.steps.clear()
    state.join_requests.clear()
    state.notices = state.counted = state.open_cards = ()
    state.exported_by = None


def _deal_in_private(context: ActionContext) -> None:
    party = context.party
    for person_id, member in context.state.members.items():
        # On one phone, the board is already in that chat.
        if member.channel not in (None, party.home) and party.seat_of(person_id) is not None:
            surface = NewSurface(
                str(member.channel), f"card:{party.id}", party.id, viewer=person_id
            )
            context.draft.new_surfaces.append(surface)
