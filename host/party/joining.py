"""How people come in by themselves, leave, and take over from absent MCs."""

from dataclasses import replace

from engine.protocol import Seat
from host.party import limits, roster
from host.party.actions import Outcome, Person, Reply, Tap
from host.party.attempt import Attempt, RefusalError
from host.party.codes import Code
from host.party.room import Knock, Member, Phase
from messages.common import Common
from messages.names import MAX_LABEL, clean_text, fold


def as_member(person: Person) -> Member:
    return Member(clean_text(person.name, MAX_LABEL), person.language, person.channel)


def join(attempt: Attempt, _argument: str) -> Reply:
    """I'm in."""
    person, party = attempt.person, attempt.party
    if attempt.seat is not None:
        return attempt.done("party-already-in", name=attempt.name)
    if attempt.action.shared and party.phase is not Phase.LOBBY:
        attempt.require_mc()
    name = attempt.room.members.get(person.id, as_member(person)).name
    if name or person.name:
        # A name made of invisible characters still needs a label.
        fallback = attempt.words("party-nameless-player", number=attempt.room.seats_made + 1)
        return join_as(attempt, name or fallback)
    if not attempt.is_mc:
        raise attempt.refusal("party-type-your-name")
    return attempt.go(Code.WHO_ARE_YOU, private=True, lasting=True)


def join_as(attempt: Attempt, typed_name: str) -> Reply:
    party = attempt.party
    attempt.require_unfinished()
    name = clean_text(typed_name, MAX_LABEL)
    if not name:
        raise attempt.refusal("party-type-your-name")
    listed = next((s for s in party.unclaimed if fold(party.label_of(s)) == fold(name)), None)
    # Whoever typed the list, or is looking at it, knows that the name on it is theirs.
    if listed is not None and (attempt.is_mc or not attempt.action.shared):
        return claim(attempt, listed)
    if party.phase is not Phase.LOBBY and not attempt.is_mc:
        return _knock(attempt, name, None)
    seat = roster.add_seat(attempt, name, clean_text(attempt.person.surname, MAX_LABEL))
    _sit(attempt, attempt.person.id, as_member(attempt.person), seat)
    attempt.room.chairs[seat] = replace(attempt.room.chairs[seat], namesake=listed)
    label = party.label_of(seat)
    if label != name:
        key = "party-clash-with-guest" if listed else "party-clash"
        return Reply(text=attempt.words(key, name=name, label=label), alert=True)
    return _welcome(attempt)


def claim(attempt: Attempt, seat: Seat) -> Reply:
    attempt.require_unfinished()
    if attempt.seat is not None:
        return attempt.done("party-already-in", name=attempt.name)
    if seat not in attempt.party.unclaimed:
        raise attempt.refusal("party-seat-taken")
    label = attempt.party.label_of(seat)
    if attempt.party.phase is not Phase.LOBBY:
        if not attempt.is_mc:
            return _knock(attempt, as_member(attempt.person).name or label, seat)
        attempt.draft.announce("party-claimed", guard=True, name=label)
    _sit(attempt, attempt.person.id, as_member(attempt.person), seat)
    return _welcome(attempt)


def same_person(attempt: Attempt, seat: Seat) -> Reply:
    """Merge somebody who joined with the guest of the same name that an MC had listed."""
    attempt.require_phase(Phase.LOBBY)
    attempt.require_right_to(seat)
    chair = attempt.room.chairs.get(seat)
    if not chair or not chair.owner or chair.namesake not in attempt.party.unclaimed:
        raise attempt.stale()
    assert chair.namesake is not None
    del attempt.room.chairs[seat]
    _sit(attempt, chair.owner, attempt.room.members[chair.owner], chair.namesake)
    return Reply()


def let_in(attempt: Attempt, ticket: str) -> Reply:
    knock = _take_knock(attempt, ticket)
    attempt.require_unfinished()
    if attempt.party.seat_of(knock.person) is not None:
        return Reply()
    if knock.seat is not None and knock.seat not in attempt.party.unclaimed:
        return attempt.done("party-seat-taken")
    seat = knock.seat or roster.add_seat(attempt, knock.member.name)
    _sit(attempt, knock.person, knock.member, seat)
    if knock.seat is not None:
        attempt.draft.announce("party-claimed", guard=True, name=attempt.party.label_of(seat))
    return Reply()


def turn_away(attempt: Attempt, ticket: str) -> Reply:
    _take_knock(attempt, ticket)
    return Reply()


def open_menu(attempt: Attempt, _argument: str) -> Reply:
    """The ⋯ button is also how a room whose MCs have gone gets a new one."""
    if not attempt.is_mc:
        if not _may_take_over(attempt):
            key = (
                "party-mc-only" if attempt.party.is_member(attempt.person.id) else "party-stranger"
            )
            raise RefusalError(Reply(Outcome.NEEDS_MC, attempt.ask_the_mcs(key), alert=True))
        if not attempt.is_confirmed(Common.MENU):
            return Reply(text=attempt.words("party-take-over"), alert=True)
        take_over(attempt)
    return attempt.go_aside(Common.MENU)


def take_over(attempt: Attempt) -> None:
    attempt.room.members.setdefault(attempt.person.id, as_member(attempt.person))
    roster.promote(attempt, attempt.person.id)
    attempt.draft.announce("party-took-over", guard=True, name=attempt.name)


def depart(attempt: Attempt) -> Reply:
    """Leaving the chat is not leaving the room, so after the deal the seat stays in play."""
    attempt.require_member()
    room, person_id, seat = attempt.room, attempt.person.id, attempt.seat
    name, was_mc = attempt.name, attempt.is_mc
    room.members[person_id] = replace(room.members[person_id], is_mc=False)
    room.steps = {key: step for key, step in room.steps.items() if step.opened_by != person_id}
    if seat is None:
        del room.members[person_id]
    elif attempt.party.phase is Phase.LOBBY:
        roster.drop_seat(attempt, seat)
    elif not attempt.party.over and seat in attempt.party.seats:
        attempt.draft.announce("party-left-chat", name=name)
    if was_mc and not attempt.party.mcs and not attempt.party.over:
        attempt.draft.announce("party-no-mc-left", guard=True)
    return Reply()


def _may_take_over(attempt: Attempt) -> bool:
    draft = attempt.draft
    if attempt.person.is_admin:
        return True
    if attempt.seat is None:
        return attempt.action.shared and draft.silent_for(limits.ABANDONED_AFTER)
    return not attempt.party.mcs or draft.silent_for(limits.TAKEOVER_AFTER)


def _sit(attempt: Attempt, person_id: str, member: Member, seat: Seat) -> None:
    room = attempt.room
    room.members.setdefault(person_id, member)
    room.chairs[seat] = replace(room.chairs[seat], owner=person_id)
    room.steps.pop(person_id, None)


def _welcome(attempt: Attempt) -> Reply:
    if isinstance(attempt.action.request, Tap):
        return attempt.done("party-welcome", name=attempt.name)
    return Reply()


def _knock(attempt: Attempt, name: str, seat: Seat | None) -> Reply:
    room, person = attempt.room, attempt.person
    room.knocks = {key: knock for key, knock in room.knocks.items() if knock.person != person.id}
    if len(room.knocks) >= limits.MAX_KNOCKS:
        raise attempt.refusal("party-too-many-knocks")
    member = replace(as_member(person), name=name)
    room.knocks[str(attempt.party.revision)] = Knock(person.id, member, seat)
    return Reply()


def _take_knock(attempt: Attempt, ticket: str) -> Knock:
    attempt.require_mc()
    if ticket not in attempt.room.knocks:
        raise attempt.stale()
    return attempt.room.knocks.pop(ticket)
