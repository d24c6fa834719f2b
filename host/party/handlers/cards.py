"""Who may see a seat's secret, and what the room is told about it."""

from dataclasses import replace

from engine.protocol import Seat
from host.party.actions import Reply
from host.party.codes import HostCode, PartyCode
from host.party.handlers.context import ActionContext
from host.party.state import Phase, card_topic
from messages.ui.buttons import CommonCode


def my_card(context: ActionContext, _argument: str) -> Reply:
    context.require_member(invite=True)
    _require_dealt(context)
    seat = context.seat
    if seat in context.party.seats and seat not in context.party.guests:
        assert seat is not None
        return _show(context, seat)
    if not context.is_mc or not context.party.guests:
        raise context.refusal("party-no-card")
    return context.open_menu(PartyCode.WHO_LOOKS)


def open_card(context: ActionContext, _argument: str) -> Reply:
    """Turn the message dealt in private into the card itself."""
    _require_dealt(context)
    state, person_id, seat = context.state, context.person.id, context.seat
    if seat is None or seat in context.party.guests:
        raise context.refusal("party-no-card")
    _mark_seen(context, seat)
    state.open_cards = tuple(dict.fromkeys((*state.open_cards, person_id)))
    context.draft.stale_viewers.add(person_id)
    return Reply()


def hide_card(context: ActionContext, _argument: str) -> Reply:
    state, person_id = context.state, context.person.id
    state.open_cards = tuple(other for other in state.open_cards if other != person_id)
    context.draft.stale_viewers.add(person_id)
    return Reply()


def pass_phone(context: ActionContext, _argument: str) -> Reply:
    _require_guests(context)
    _share_own_phone(context)
    return context.open_menu(
        CommonCode.PASS_PHONE if context.party.next_guest else PartyCode.WHO_LOOKS
    )


def who_looks(context: ActionContext, _argument: str) -> Reply:
    _require_guests(context)
    return context.open_menu(PartyCode.WHO_LOOKS)


def look(context: ActionContext, seat: Seat) -> Reply:
    """A guest looks at their secret on an MC's phone."""
    _require_guests(context)
    context.require_this_deal()
    party, receipt = context.party, context.action.receipt
    if receipt is not None and context.state.last_look == (receipt, seat):
        # The same tap again, because its answer was lost. It is one look.
        return _show(context, seat)
    context.state.last_look = (receipt, seat) if receipt else None
    _share_own_phone(context)
    context.require_among(seat, party.seats)
    label = party.label_of(seat)
    if seat not in party.guests:
        raise context.refusal("party-on-own-phone", name=label)
    if context.state.seat_info[seat].seen:
        context.draft.announce("party-looked-again", guard=True, name=label)
    elif party.phase is not Phase.DEALT:
        context.draft.announce("party-looked", guard=True, name=label)
    reply = _show(context, seat)
    passing = context.step is not None and context.step.code == HostCode(CommonCode.PASS_PHONE)
    if not (passing and party.next_guest):
        context.close_step()
    return reply


def _show(context: ActionContext, seat: Seat) -> Reply:
    party = context.party
    assert party.timeline is not None
    _mark_seen(context, seat)
    rendering, secret = context.render_context(), party.timeline.private_view(seat)
    text, emblem = party.secrets.popup(rendering, secret), party.secrets.emblem(rendering, secret)
    return Reply(text=text, alert=True, secret=True, emblem=emblem)


def _mark_seen(context: ActionContext, seat: Seat) -> None:
    context.state.seat_info[seat] = replace(context.state.seat_info[seat], seen=True)
    context.draft.retract(card_topic(seat))


def _share_own_phone(context: ActionContext) -> None:
    if context.seat is not None:
        seat_info = context.state.seat_info
        seat_info[context.seat] = replace(seat_info[context.seat], passed=True)
        hide_card(context, "")


def _require_dealt(context: ActionContext) -> None:
    context.require_member()
    if not context.party.has_secrets or context.party.timeline is None:
        raise context.refusal("party-not-dealt")


def _require_guests(context: ActionContext) -> None:
    _require_dealt(context)
    context.require_mc()
    if not context.party.guests:
        raise context.refusal("party-no-guests")
