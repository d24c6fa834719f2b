"""Who may see a seat's secret, and what the room is told about it."""

from dataclasses import replace

from engine.protocol import Seat
from host.party.actions import Reply
from host.party.attempt import Attempt
from host.party.codes import Code
from host.party.room import Phase
from messages.common import Common


def my_card(attempt: Attempt, _argument: str) -> Reply:
    _require_dealt(attempt)
    seat = attempt.seat
    if seat in attempt.party.seats and seat not in attempt.party.guests:
        assert seat is not None
        return _show(attempt, seat)
    if not attempt.is_mc or not attempt.party.guests:
        raise attempt.refusal("party-no-card")
    return attempt.go_aside(Code.WHO_LOOKS)


def open_card(attempt: Attempt, _argument: str) -> Reply:
    """Turn the message dealt in private into the card itself."""
    _require_dealt(attempt)
    room, person_id, seat = attempt.room, attempt.person.id, attempt.seat
    if seat is None or seat in attempt.party.guests:
        raise attempt.refusal("party-no-card")
    _mark_seen(attempt, seat)
    room.open_cards = tuple(dict.fromkeys((*room.open_cards, person_id)))
    attempt.draft.stale_viewers.add(person_id)
    return Reply()


def hide_card(attempt: Attempt, _argument: str) -> Reply:
    room, person_id = attempt.room, attempt.person.id
    room.open_cards = tuple(other for other in room.open_cards if other != person_id)
    attempt.draft.stale_viewers.add(person_id)
    return Reply()


def pass_phone(attempt: Attempt, _argument: str) -> Reply:
    _require_guests(attempt)
    _share_own_phone(attempt)
    return attempt.go_aside(Common.PASS_PHONE if attempt.party.next_guest else Code.WHO_LOOKS)


def who_looks(attempt: Attempt, _argument: str) -> Reply:
    _require_guests(attempt)
    return attempt.go_aside(Code.WHO_LOOKS)


def look(attempt: Attempt, seat: Seat) -> Reply:
    """A guest looks at their secret on an MC's phone."""
    _require_guests(attempt)
    attempt.require_this_deal()
    party = attempt.party
    _share_own_phone(attempt)
    attempt.require_among(seat, party.seats)
    label = party.label_of(seat)
    if seat not in party.guests:
        raise attempt.refusal("party-on-own-phone", name=label)
    if attempt.room.chairs[seat].seen:
        attempt.draft.announce("party-looked-again", guard=True, name=label)
    elif party.phase is not Phase.DEALT:
        attempt.draft.announce("party-looked", guard=True, name=label)
    reply = _show(attempt, seat)
    passing = attempt.step is not None and attempt.step.code == Common.PASS_PHONE
    if not (passing and party.next_guest):
        attempt.close_step()
    return reply


def _show(attempt: Attempt, seat: Seat) -> Reply:
    party = attempt.party
    assert party.timeline is not None
    _mark_seen(attempt, seat)
    text = party.script.secret(attempt.scene(), party.timeline.private_view(seat))
    return Reply(text=text, alert=True, secret=True)


def _mark_seen(attempt: Attempt, seat: Seat) -> None:
    attempt.room.chairs[seat] = replace(attempt.room.chairs[seat], seen=True)


def _share_own_phone(attempt: Attempt) -> None:
    if attempt.seat is not None:
        chairs = attempt.room.chairs
        chairs[attempt.seat] = replace(chairs[attempt.seat], passed=True)
        hide_card(attempt, "")


def _require_dealt(attempt: Attempt) -> None:
    attempt.require_member()
    if not attempt.party.script.has_secrets or attempt.party.timeline is None:
        raise attempt.refusal("party-not-dealt")


def _require_guests(attempt: Attempt) -> None:
    _require_dealt(attempt)
    attempt.require_mc()
    if not attempt.party.guests:
        raise attempt.refusal("party-no-guests")
