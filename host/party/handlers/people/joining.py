"""How people take a seat by themselves, ask for one after the deal, and give one up."""

from dataclasses import replace

from engine.protocol import Seat
from host.party import limits
from host.party.actions import Reply
from host.party.codes import HostCode, PartyCode
from host.party.handlers import questions
from host.party.handlers.context import ActionContext
from host.party.handlers.invitation import require_open_invitation
from host.party.handlers.people import roster, rsvp
from host.party.invitation import CALENDAR, Attendance
from host.party.rights import right_to_merge
from host.party.state import JoinRequest, Member, Phase
from host.party.views.invitation import ANSWER_LABELS
from messages.lists import read_list, read_name


def join(context: ActionContext, _argument: str) -> Reply:
    """I'm in."""
    person, party = context.person, context.party
    if context.seat is not None:
        return context.done("party-already-in", name=context.name)
    if context.action.shared and party.phase is not Phase.LOBBY:
        context.require_member(invite=True)
        context.require_mc()
    if rsvp.awaiting_name(context):
        rsvp.forget_answer(context)
    if (seat := party.seat_held_last_time(person.id)) and party.phase is Phase.LOBBY:
        return claim(context, seat)
    if name := rsvp.known_name(context):
        return _join_named(context, name)
    if not context.is_mc:
        raise context.refusal("party-type-your-name")
    return context.open_step(HostCode(PartyCode.WHO_ARE_YOU), private=True, lasting=True)


def answer_invitation(context: ActionContext, argument: str) -> Reply:
    require_open_invitation(context)
    if argument == CALENDAR:
        return rsvp.send_calendar(context)
    if argument not in ANSWER_LABELS:
        raise context.stale()
    attendance, name = Attendance(argument), rsvp.known_name(context)
    if not name:
        return rsvp.ask_name(context, attendance)
    if attendance is Attendance.YES:
        return join(context, "")
    return rsvp.decline(context, attendance, name)


def join_as(context: ActionContext, text: str) -> Reply:
    if context.party.phase is Phase.LOBBY and context.state.invitation.is_sent:
        answer = context.state.invitation.answer_of(context.person.id)
        if answer is not None and answer.name and not context.is_mc:
            # Their "thanks" is not a new name.
            raise context.refusal("invitation-tap-to-change")
    name = read_name(text)
    # A name was asked for, so any single word is accepted: Sunday is a name too.
    is_chat = " " in name and not read_list(text).names and not context.party.seat_named(name)
    if not name or is_chat:
        raise context.refusal("party-type-your-name")
    if declined := rsvp.awaiting_name(context):
        return rsvp.decline(context, declined, name)
    return _join_named(context, name)


def claim(context: ActionContext, seat: Seat, typed_name: str = "") -> Reply:
    context.require_unfinished()
    if context.seat is not None:
        return context.done("party-already-in", name=context.name)
    if seat not in context.party.claimable:
        raise context.refusal("party-seat-taken")
    label, member = context.party.label_of(seat), Member.of(context.person)
    if declined := rsvp.awaiting_name(context):
        return rsvp.decline(context, declined, label)
    member = replace(member, name=member.name or typed_name)
    if context.party.phase is not Phase.LOBBY:
        if not context.is_mc:
            return _ask_to_join(context, member.name or label, seat)
        context.draft.announce("party-claimed", guard=True, name=label)
    roster.sit(context, context.person.id, member, seat)
    rsvp.forget_answer(context)
    return _welcome(context)


def same_person(context: ActionContext, seat: Seat) -> Reply:
    """Merge somebody who joined with the seat that already had their name."""
    context.require_phase(Phase.LOBBY)
    info = context.state.seat_info.get(seat)
    if not info or not info.owner or info.namesake not in context.state.seat_info:
        raise context.stale()
    assert info.namesake is not None
    context.require(right_to_merge(context.party, seat))
    del context.state.seat_info[seat]
    _hand_seat_to(context, info.owner, context.state.members[info.owner], info.namesake)
    return Reply()


def give_up_seat(context: ActionContext, _argument: str) -> Reply:
    """That's not me. The name stays listed, unless it was this person who had added it."""
    context.require_member()
    context.require_unfinished()
    seat = context.seat
    if seat is None:
        raise context.stale()
    if context.party.phase is not Phase.LOBBY:
        question = context.tr("party-ask-not-me", name=context.name)
        if asked := questions.confirm_button(context, question, HostCode(PartyCode.NOT_ME)):
            return asked
        context.draft.announce("party-gave-up", guard=True, name=context.name)
    elif context.state.seat_info[seat].self_added:
        return withdraw(context)
    roster.unseat(context, context.person.id, seat)
    return context.close_step()


def withdraw(context: ActionContext) -> Reply:
    """Take one's own name off the lobby's list."""
    name, seat = context.name, context.seat
    assert seat is not None
    roster.withdraw(context, seat)
    return context.done("party-removed", name=name)


def let_in(context: ActionContext, ticket: str) -> Reply:
    return _let_in(context, ticket, as_new=False)


def let_in_as_new(context: ActionContext, ticket: str) -> Reply:
    """A namesake of somebody who is playing, and not that person in another browser."""
    return _let_in(context, ticket, as_new=True)


def turn_away(context: ActionContext, ticket: str) -> Reply:
    _take_join_request(context, ticket)
    return Reply()


def _join_named(context: ActionContext, name: str) -> Reply:
    party = context.party
    context.require_unfinished()
    known = party.seat_named(name)
    is_listed = known in party.claimable
    # Whoever typed the list, or is looking at it, knows that the name on it is theirs.
    # A team was written for those whom it names.
    if (
        known
        and is_listed
        and (context.is_mc or not context.action.shared or party.is_team(party.label_of(known)))
    ):
        return claim(context, known, name)
    if party.phase is not Phase.LOBBY and not context.is_mc:
        return _ask_to_join(context, name, None)
    seat = roster.add_seat(context, name, read_name(context.person.surname))
    roster.sit(context, context.person.id, Member.of(context.person), seat)
    rsvp.forget_answer(context)
    rsvp.forget_listed_again(context)
    # Two accounts in a group are two people, but two browsers may be one.
    namesake = known if is_listed or not context.action.shared else None
    info = replace(context.state.seat_info[seat], namesake=namesake, self_added=True)
    context.state.seat_info[seat] = info
    if info.label == name:
        return _welcome(context)
    key = "party-clash-with-guest" if is_listed else "party-clash-or-same" if namesake else None
    return Reply(text=context.tr(key or "party-clash", name=name, label=info.label), alert=True)


def _let_in(context: ActionContext, ticket: str, *, as_new: bool) -> Reply:
    party, request = context.party, _take_join_request(context, ticket)
    context.require_unfinished()
    if party.seat_of(request.person) is not None:
        return Reply()
    seat = None if as_new else party.seat_asked_for(request)
    if seat is None:
        seat = roster.add_seat(context, request.member.name)
    elif request.seat is not None and seat in party.claimed and seat not in party.claimable:
        return context.done("party-seat-taken")
    else:
        if seat in party.leavers:
            roster.admit(context, seat)
        key = "party-claimed" if seat in party.claimable else "party-moved-phone"
        label = party.label_of(seat)
        name = request.member.name if party.is_team(label) else label
        context.draft.announce(key, guard=True, name=name)
    _hand_seat_to(context, request.person, request.member, seat)
    return Reply()


def _hand_seat_to(context: ActionContext, person_id: str, member: Member, seat: Seat) -> None:
    """If it was an MC's seat, they are an MC on their new phone too. A team just gains a phone."""
    party, was_mc = context.party, False
    if not party.is_team(party.label_of(seat)):
        was_mc = party.is_mc(party.owner_of(seat) or "")
        roster.vacate(context, seat)
    roster.sit(context, person_id, member, seat)
    if was_mc:
        context.state.members[person_id] = replace(context.state.members[person_id], is_mc=True)


def _welcome(context: ActionContext) -> Reply:
    return context.done("party-welcome", name=context.name) if context.is_tap else Reply()


def _ask_to_join(context: ActionContext, name: str, seat: Seat | None) -> Reply:
    state, person = context.state, context.person
    state.join_requests = {
        ticket: request
        for ticket, request in state.join_requests.items()
        if request.person != person.id
    }
    if len(state.join_requests) >= limits.MAX_JOIN_REQUESTS:
        raise context.refusal("party-too-many-join-requests")
    member = replace(Member.of(person), name=name)
    state.join_requests[str(context.party.revision)] = JoinRequest(person.id, member, seat)
    for mc in context.party.mcs:
        context.draft.open_console(mc)
    return Reply()


def _take_join_request(context: ActionContext, ticket: str) -> JoinRequest:
    context.require_mc()
    if ticket not in context.state.join_requests:
        raise context.stale()
    return context.state.join_requests.pop(ticket)
