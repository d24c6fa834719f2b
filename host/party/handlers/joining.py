"""How people come in by themselves, leave, and take over from absent MCs."""

from dataclasses import replace

from engine.protocol import Seat
from host.party import limits
from host.party.actions import Outcome, Person, Reply, Tap
from host.party.codes import PartyCode
from host.party.handlers import roster
from host.party.handlers.context import ActionContext, RefusalError
from host.party.state import JoinRequest, Member, Phase
from messages.names import MAX_LABEL, clean_text, fold
from messages.ui.buttons import CommonCode


def as_member(person: Person) -> Member:
    return Member(clean_text(person.name, MAX_LABEL), person.language, person.channel)


def join(context: ActionContext, _argument: str) -> Reply:
    """I'm in."""
    person, party = context.person, context.party
    if context.seat is not None:
        return context.done("party-already-in", name=context.name)
    if context.action.shared and party.phase is not Phase.LOBBY:
        context.require_mc()
    name = context.state.members.get(person.id, as_member(person)).name
    if name or person.name:
        # A name made of invisible characters still needs a label.
        fallback = context.tr("party-nameless-player", number=context.state.seats_made + 1)
        return join_as(context, name or fallback)
    if not context.is_mc:
        raise context.refusal("party-type-your-name")
    return context.open_step(PartyCode.WHO_ARE_YOU, private=True, lasting=True)


def join_as(context: ActionContext, typed_name: str) -> Reply:
    party = context.party
    context.require_unfinished()
    name = clean_text(typed_name, MAX_LABEL)
    if not name:
        raise context.refusal("party-type-your-name")
    listed = next((s for s in party.unclaimed if fold(party.label_of(s)) == fold(name)), None)
    # Whoever typed the list, or is looking at it, knows that the name on it is theirs.
    if listed is not None and (context.is_mc or not context.action.shared):
        return claim(context, listed)
    if party.phase is not Phase.LOBBY and not context.is_mc:
        return _ask_to_join(context, name, None)
    seat = roster.add_seat(context, name, clean_text(context.person.surname, MAX_LABEL))
    _sit(context, context.person.id, as_member(context.person), seat)
    context.state.seat_info[seat] = replace(context.state.seat_info[seat], namesake=listed)
    label = party.label_of(seat)
    if label != name:
        key = "party-clash-with-guest" if listed else "party-clash"
        return Reply(text=context.tr(key, name=name, label=label), alert=True)
    return _welcome(context)


def claim(context: ActionContext, seat: Seat) -> Reply:
    context.require_unfinished()
    if context.seat is not None:
        return context.done("party-already-in", name=context.name)
    if seat not in context.party.unclaimed:
        raise context.refusal("party-seat-taken")
    label = context.party.label_of(seat)
    if context.party.phase is not Phase.LOBBY:
        if not context.is_mc:
            return _ask_to_join(context, as_member(context.person).name or label, seat)
        context.draft.announce("party-claimed", guard=True, name=label)
    _sit(context, context.person.id, as_member(context.person), seat)
    return _welcome(context)


def same_person(context: ActionContext, seat: Seat) -> Reply:
    """Merge somebody who joined with the guest of the same name that an MC had listed."""
    context.require_phase(Phase.LOBBY)
    context.require_right_to(seat)
    info = context.state.seat_info.get(seat)
    if not info or not info.owner or info.namesake not in context.party.unclaimed:
        raise context.stale()
    assert info.namesake is not None
    del context.state.seat_info[seat]
    _sit(context, info.owner, context.state.members[info.owner], info.namesake)
    return Reply()


def let_in(context: ActionContext, ticket: str) -> Reply:
    join_request = _take_join_request(context, ticket)
    context.require_unfinished()
    if context.party.seat_of(join_request.person) is not None:
        return Reply()
    if join_request.seat is not None and join_request.seat not in context.party.unclaimed:
        return context.done("party-seat-taken")
    seat = join_request.seat or roster.add_seat(context, join_request.member.name)
    _sit(context, join_request.person, join_request.member, seat)
    if join_request.seat is not None:
        context.draft.announce("party-claimed", guard=True, name=context.party.label_of(seat))
    return Reply()


def turn_away(context: ActionContext, ticket: str) -> Reply:
    _take_join_request(context, ticket)
    return Reply()


def open_menu(context: ActionContext, _argument: str) -> Reply:
    """The ⋯ button is also how a room whose MCs have gone gets a new one."""
    if not context.is_mc:
        if not _may_take_over(context):
            key = (
                "party-mc-only" if context.party.is_member(context.person.id) else "party-stranger"
            )
            raise RefusalError(Reply(Outcome.NEEDS_MC, context.ask_the_mcs(key), alert=True))
        if not context.is_confirmed(CommonCode.MENU):
            return Reply(text=context.tr("party-take-over"), alert=True)
        take_over(context)
    return context.open_menu_step(CommonCode.MENU)


def take_over(context: ActionContext) -> None:
    context.state.members.setdefault(context.person.id, as_member(context.person))
    roster.promote(context, context.person.id)
    context.draft.announce("party-took-over", guard=True, name=context.name)


def depart(context: ActionContext) -> Reply:
    """Leaving the chat is not leaving the room, so after the deal the seat stays in play."""
    context.require_member()
    state, person_id, seat = context.state, context.person.id, context.seat
    name, was_mc = context.name, context.is_mc
    state.members[person_id] = replace(state.members[person_id], is_mc=False)
    state.steps = {key: step for key, step in state.steps.items() if step.opened_by != person_id}
    if seat is None:
        del state.members[person_id]
    elif context.party.phase is Phase.LOBBY:
        roster.drop_seat(context, seat)
    elif not context.party.over and seat in context.party.seats:
        context.draft.announce("party-left-chat", name=name)
    if was_mc and not context.party.mcs and not context.party.over:
        context.draft.announce("party-no-mc-left", guard=True)
    return Reply()


def _may_take_over(context: ActionContext) -> bool:
    draft = context.draft
    if context.person.is_admin:
        return True
    if context.seat is None:
        return context.action.shared and draft.silent_for(limits.ABANDONED_AFTER)
    return not context.party.mcs or draft.silent_for(limits.TAKEOVER_AFTER)


def _sit(context: ActionContext, person_id: str, member: Member, seat: Seat) -> None:
    state = context.state
    state.members.setdefault(person_id, member)
    state.seat_info[seat] = replace(state.seat_info[seat], owner=person_id)
    state.steps.pop(person_id, None)


def _welcome(context: ActionContext) -> Reply:
    if isinstance(context.action.request, Tap):
        return context.done("party-welcome", name=context.name)
    return Reply()


def _ask_to_join(context: ActionContext, name: str, seat: Seat | None) -> Reply:
    state, person = context.state, context.person
    state.join_requests = {
        key: join_request
        for key, join_request in state.join_requests.items()
        if join_request.person != person.id
    }
    if len(state.join_requests) >= limits.MAX_JOIN_REQUESTS:
        raise context.refusal("party-too-many-knocks")
    member = replace(as_member(person), name=name)
    state.join_requests[str(context.party.revision)] = JoinRequest(person.id, member, seat)
    return Reply()


def _take_join_request(context: ActionContext, ticket: str) -> JoinRequest:
    context.require_mc()
    if ticket not in context.state.join_requests:
        raise context.stale()
    return context.state.join_requests.pop(ticket)
