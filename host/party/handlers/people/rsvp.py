"""Guests answer the invitation, and on the night an MC ticks who came.

Whoever is coming has a seat, as in any lobby. Everybody else has an `Rsvp`.
"""

from dataclasses import replace

from engine.protocol import Seat
from host.party.actions import Person, Reply, Typed
from host.party.codes import HostCode, PartyCode
from host.party.handlers.context import ActionContext
from host.party.handlers.invitation import require_open_invitation
from host.party.handlers.people import roster
from host.party.invitation import MAX_ANSWERS, Attendance, Rsvp
from host.party.state import Member, Phase
from host.party.threads import require_thread
from host.party.views.calendar import calendar_file
from messages.phrases.attendance import read_attendance, read_attendance_of
from messages.text.names import name_key, unique_label


def send_calendar(context: ActionContext) -> Reply:
    if context.state.invitation.details.day is None:
        raise context.refusal("invitation-no-date")
    require_thread()
    text = context.tr("invitation-calendar-sent") if context.action.shared else ""
    return Reply(text=text, documents=(calendar_file(context.party, context.tr),))


def typed_answer(context: ActionContext, typed: Typed) -> HostCode | None:
    """The button that a guest's words stand for. An MC's words are about the game."""
    party, person_id = context.party, context.person.id
    is_open = party.phase is Phase.LOBBY and party.state.invitation.is_sent
    if not is_open or context.is_mc or typed.edited or typed.spoken:
        return None
    answer = read_attendance(typed.text, is_asked=not party.is_member(person_id))
    return HostCode(PartyCode.RSVP, answer) if answer else None


def answer_for_others(context: ActionContext, text: str) -> Reply | None:
    """An MC passes on what somebody already listed has told them: "Gran can't come"."""
    told = read_attendance_of(text) if context.state.invitation.is_sent else None
    if told is None:
        return None
    attendance, names = Attendance(told[0]), told[1]
    if not all(context.party.seat_named(name) or _answer_named(context, name) for name in names):
        return None
    for name in names:
        seat = context.party.seat_named(name)
        if seat is not None and attendance is not Attendance.YES:
            _set_aside(context, seat, attendance)
        elif seat is None and (earlier := _answer_named(context, name)):
            _change_answer(context, earlier, attendance)
    return Reply() if context.draft.changed else Reply(text=context.party.status(context.tr))


def known_name(context: ActionContext) -> str:
    """What this person goes by. Nothing for a browser that has not said."""
    if context.seat is not None:
        return context.party.label_of(context.seat)
    state, person = context.state, context.person
    earlier = state.invitation.answer_of(person.id)
    member = state.members.get(person.id, Member.of(person))
    name = (earlier and earlier.name) or state.last_seats.get(person.id) or member.name
    if not name and person.name:
        # A name made of invisible characters still needs a label.
        return context.tr("party-nameless-player", number=state.seats_made + 1)
    return name


def awaiting_name(context: ActionContext) -> Attendance | None:
    """The Maybe or Can't that this person has tapped, and has yet to put a name to."""
    answer = context.state.invitation.answer_of(context.person.id)
    if answer is None or answer.name or context.party.phase is not Phase.LOBBY:
        return None
    return None if answer.attendance is Attendance.YES else answer.attendance


def ask_name(context: ActionContext, attendance: Attendance) -> Reply:
    _note(context, attendance, "", None)
    if context.is_mc:
        return context.open_step(HostCode(PartyCode.WHO_ARE_YOU), private=True, lasting=True)
    return Reply(open_private=context.action.shared)


def decline(context: ActionContext, attendance: Attendance, name: str) -> Reply:
    """Maybe, or Can't. Either takes their name off the list of players."""
    party, seat = context.party, context.seat
    listed = party.seat_named(name)
    # As with I'm in: whoever is looking at the list knows that the name on it is theirs.
    if seat is None and listed in party.unclaimed and not context.action.shared:
        seat = listed
    if seat is not None:
        name = party.label_of(seat)
        roster.drop_seat(context, seat)
    name = _note(context, attendance, name, seat)
    if not context.action.shared:
        context.close_step()
    if not context.is_tap and (context.action.shared or not context.is_mc):
        # Their screen already says it.
        return Reply()
    return context.done(f"invitation-noted-{attendance}", name=name)


def forget_answer(context: ActionContext) -> None:
    """This person has a seat now, or has left."""
    invitation = context.state.invitation
    context.state.invitation = invitation.without(invitation.answer_of(context.person.id))


def forget_listed_again(context: ActionContext) -> None:
    """A name with no phone that an MC has unticked, and then typed again, is back."""
    invitation = context.state.invitation
    kept = (
        one for one in invitation.answers if one.person or not context.party.seat_named(one.name)
    )
    context.state.invitation = replace(invitation, answers=tuple(kept))


def tick(context: ActionContext, argument: str) -> Reply:
    """The code holds the value that it sets, so that a double tap does not switch back."""
    context.require_mc()
    require_open_invitation(context)
    seat, _, came = argument.partition(":")
    answer = next((one for one in context.state.invitation.answers if one.seat == seat), None)
    if came == "1" and answer is not None and answer.name:
        _seat_again(context, answer)
    elif came == "0" and seat in context.state.seat_info:
        _set_aside(context, seat, Attendance.ABSENT)
    return context.open_step(HostCode(PartyCode.CAME), lasting=True)


def _note(context: ActionContext, attendance: Attendance, name: str, seat: Seat | None) -> str:
    """Replace this person's answer. Returns the name that it is under."""
    state = context.state
    earlier = state.invitation.answer_of(context.person.id)
    others = state.invitation.without(earlier)
    if name and not seat:
        # They were unticked, or are answering from a second browser, as a name with no phone.
        phoneless = (one for one in others.answers if one.person is None)
        others = others.without(
            next((o for o in phoneless if name_key(o.name) == name_key(name)), None)
        )
        taken = [
            *(one.name for one in others.answers),
            *map(context.party.label_of, context.party.claimed),
        ]
        name = unique_label(name, taken, context.person.surname)
    if len(others.answers) >= MAX_ANSWERS:
        nameless = next((one for one in others.answers if not one.name), None)
        if nameless is None:
            raise context.refusal("invitation-too-many-answers", limit=MAX_ANSWERS)
        others = others.without(nameless)
    if not (seat := seat or (earlier.seat if earlier else None)):
        state.seats_made += 1
        seat = f"s{state.seats_made}"
    person = _person(context.person.id, Member.of(context.person))
    state.invitation = others.with_answer(Rsvp(seat, name, attendance, person))
    return name


def _answer_named(context: ActionContext, name: str) -> Rsvp | None:
    answers = context.state.invitation.answers
    return next((one for one in answers if name_key(one.name) == name_key(name)), None)


def _change_answer(context: ActionContext, earlier: Rsvp, attendance: Attendance) -> None:
    if attendance is Attendance.YES:
        _seat_again(context, earlier)
    else:
        changed = replace(earlier, attendance=attendance)
        context.state.invitation = context.state.invitation.with_answer(changed)


def _set_aside(context: ActionContext, seat: Seat, attendance: Attendance) -> None:
    state, info = context.state, context.state.seat_info[seat]
    person = _person(info.owner, state.members[info.owner]) if info.owner else None
    roster.drop_seat(context, seat)
    invitation = state.invitation.with_answer(Rsvp(seat, info.label, attendance, person))
    state.invitation = replace(invitation, answers=invitation.answers[-2 * MAX_ANSWERS :])


def _seat_again(context: ActionContext, answer: Rsvp) -> None:
    party, state = context.party, context.state
    state.invitation = state.invitation.without(answer)
    if (seat := party.seat_named(answer.name)) is None or seat not in party.unclaimed:
        # Under its old id, which the game's options may name.
        seat = answer.seat
        state.seat_info[seat] = state.seat_info.pop(roster.add_seat(context, answer.name))
    if answer.person is not None and party.seat_of(answer.person.id) is None:
        roster.sit(context, answer.person.id, Member.of(answer.person), seat)


def _person(person_id: str, member: Member) -> Person:
    return Person(person_id, member.name, member.language, channel=member.channel)
