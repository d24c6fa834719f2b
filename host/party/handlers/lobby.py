"""From the lobby to the deal, and back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.protocol import BadRecordError, Seat
from engine.timeline import Timeline
from host.party.actions import Reply
from host.party.codes import GameCode, HostCode, PartyCode
from host.party.handlers import questions
from host.party.handlers.context import ActionContext
from host.party.handlers.people import roster, rsvp
from host.party.invitation import Invitation
from host.party.state import UNDO_TOPIC, LastChange, Phase, SeatInfo
from messages.intents import SetOptions
from messages.text.names import name_key, shorten

_MAX_UNDO_LABEL = 60


def set_options(context: ActionContext, wanted: SetOptions) -> Reply:
    context.state.options = dict(wanted.options)
    return context.open_step(GameCode(wanted.step)) if wanted.step else context.close_step()


def same_names(context: ActionContext, _argument: str) -> Reply:
    """Seat the last game's players. Whoever asks gets their own seat back."""
    context.require_mc()
    context.require_phase(Phase.LOBBY)
    party, state, person_id = context.party, context.state, context.person.id
    if not state.last_names:
        raise context.refusal("party-no-last-names")
    before = dict(state.seat_info)
    for name in party.missing_from_last_time:
        roster.add_seat(context, name)
    own = party.seat_held_last_time(person_id) or party.seat_named(context.name)
    if context.seat is None and own is not None and own in party.claimable:
        roster.sit(context, person_id, state.members[person_id], own)
        rsvp.forget_answer(context)
    _after_a_list(context, state.last_names, before)
    return Reply()


def seat_names(context: ActionContext, names: Sequence[str]) -> Reply:
    before = dict(context.state.seat_info)
    reply = roster.add_names(context, names)
    _after_a_list(context, names, before)
    return reply


def take_back_names(context: ActionContext, change: LastChange) -> None:
    """Undo a list, and the deal that it started. Whoever has claimed a name since stays."""
    if context.party.phase is not Phase.LOBBY:
        return_to_lobby(context)
    seat_info = context.state.seat_info
    seated_before = {person for info in change.merged.values() for person in info.people}
    for seat in change.seats:
        if seat in seat_info and set(seat_info[seat].people) <= seated_before:
            del seat_info[seat]
    for seat, info in change.merged.items():
        if not any(map(context.party.seat_of, info.people)):
            seat_info[seat] = info


def deal(context: ActionContext) -> Reply:
    party, state, draft = context.party, context.state, context.draft
    rules = party.rules
    _require_enough_players(context)
    try:
        timeline = Timeline.start(rules, rules.set_up(party.seats, state.options, draft.rng))
    except BadRecordError:
        raise context.refusal("party-cannot-deal") from None
    _clear_last_deal(context)
    state.setup = timeline.setup
    state.phase = Phase.DEALT if party.has_draw else Phase.PLAYING
    draft.rewind(timeline)
    state.first_version = party.version
    if party.has_secrets:
        for person_id in state.members:
            if party.seat_of(person_id) is not None:
                draft.deal_in_private(person_id)
    return Reply()


def new_deal(context: ActionContext, _argument: str) -> Reply:
    context.require_mc()
    context.require_current()
    if not context.party.may_deal_again:
        raise context.refusal("party-too-late-to-deal")
    if any(info.seen for info in context.state.seat_info.values()):
        question = context.tr("party-ask-new-deal")
        if asked := questions.confirm_button(context, question, HostCode(PartyCode.NEW_DEAL)):
            return asked
    deal(context)
    context.draft.announce("party-dealt-again", guard=True, name=context.name)
    return Reply()


def start(context: ActionContext, _argument: str) -> Reply:
    context.require_mc()
    context.require_current()
    party = context.party
    if party.phase is Phase.LOBBY:
        _require_enough_players(context)
    if party.phase is not Phase.DEALT:
        raise context.refusal_saying(party.status(context.tr))
    context.state.phase = Phase.PLAYING
    context.draft.next_version()
    context.close_step()
    return Reply(text=party.status(context.tr) if context.is_tap else "")


def return_to_lobby(context: ActionContext) -> None:
    state = context.state
    if context.party.over:
        state.invitation = Invitation()
    _clear_last_deal(context)
    state.phase, state.setup = Phase.LOBBY, None
    context.draft.rewind(None)
    state.first_version = context.party.version


def starts_by_itself(context: ActionContext) -> bool:
    party = context.party
    return party.presenter.lobby.names_start_game and len(party.seats) >= party.rules.min_players


def _after_a_list(
    context: ActionContext, names: Sequence[str], before: Mapping[Seat, SeatInfo]
) -> None:
    party = context.party
    merged = {seat: info for seat, info in before.items() if seat not in party.labels}
    added = tuple(seat for seat in party.seats if seat not in before)
    rsvp.forget_listed_again(context)
    if not (context.step and context.step.code == HostCode(PartyCode.CAME)):
        context.close_step()
    context.draft.retract(UNDO_TOPIC)
    if party.presenter.lobby.names_start_game:
        _follow_order(context, names)
    if starts_by_itself(context):
        deal(context)
    if added:
        label = shorten(", ".join(map(party.label_of, added)), _MAX_UNDO_LABEL)
        context.state.last_change = LastChange(
            context.person.id, context.message, label, seats=added, merged=merged
        )


def _follow_order(context: ActionContext, names: Sequence[str]) -> None:
    """A list that names everybody is the playing order, whoever joined first."""
    places = {name_key(name): place for place, name in enumerate(names)}
    seat_info = context.state.seat_info
    if all(name_key(info.label) in places for info in seat_info.values()):
        in_order = sorted(seat_info, key=lambda seat: places[name_key(seat_info[seat].label)])
        context.state.seat_info = {seat: seat_info[seat] for seat in in_order}


def _require_enough_players(context: ActionContext) -> None:
    least = context.party.rules.min_players
    if len(context.party.seats) < least:
        raise context.refusal("party-too-few-players", limit=least)


def _clear_last_deal(context: ActionContext) -> None:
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
    state.exported_by = state.last_look = None
