"""The MC's side of the seats: adding, removing, releasing and renaming people."""

from collections.abc import Sequence
from dataclasses import replace

from engine.protocol import LEAVE, Move, Seat
from engine.record import MAX_SEATS
from host.party.actions import Reply
from host.party.codes import PartyCode
from host.party.handlers import play
from host.party.handlers.context import ActionContext
from host.party.handlers.people import teams
from host.party.state import Member, Phase, SeatInfo, card_topic
from messages.lists import read_list, read_name
from messages.text.names import name_key, shorten, unique_label
from messages.text.teams import MAX_TEAM_SIZE, team_label
from messages.ui.buttons import CommonCode


def add_seat(context: ActionContext, name: str, surname: str = "") -> Seat:
    """A new seat with a unique label. After the deal, the game admits it as a latecomer."""
    party, state = context.party, context.state
    phones = teams.unseat_members(party, name)
    if len(party.seats) >= party.rules.max_players:
        raise context.refusal("party-too-many-players", limit=party.rules.max_players)
    if len(state.seat_info) >= MAX_SEATS:
        raise context.refusal("party-too-many-names", limit=MAX_SEATS)
    state.seats_made += 1
    seat = f"s{state.seats_made}"
    is_new_team = party.is_team(name) and party.seat_named(name) is None
    label = name if is_new_team else unique_label(name, party.labels.values(), surname)
    state.seat_info[seat] = SeatInfo(label).with_people(phones)
    if state.last_change is not None and state.last_change.is_rematch:
        # Going back to the last game would lose this person.
        state.last_change = None
    if party.phase is not Phase.LOBBY:
        admit(context, seat)
    return seat


def admit(context: ActionContext, seat: Seat) -> None:
    timeline = context.party.timeline
    assert timeline is not None
    play.record(context, timeline.admission(seat, context.state.options, context.draft.rng))


def sit(context: ActionContext, person_id: str, member: Member, seat: Seat) -> None:
    state, info = context.state, context.state.seat_info[seat]
    state.members.setdefault(person_id, member)
    state.seat_info[seat] = info.with_people((*info.people, person_id))
    state.steps.pop(person_id, None)
    context.draft.retract(card_topic(seat))


def add_names(context: ActionContext, names: Sequence[str]) -> Reply:
    """A list pasted a second time adds only its new names. A name sent alone is a namesake."""
    party = context.party
    known = {name_key(name): seat for seat in party.labels for name in party.names_at(seat)}
    known |= {name_key(label): seat for seat, label in party.labels.items()}
    skipped, renamed = [], []
    for name in names:
        seat = known.pop(name_key(name), None)
        if seat not in context.state.seat_info:
            # It has been merged into a team of this list.
            seat = None
        if seat is not None and seat in party.leavers:
            admit(context, seat)
        elif seat is not None and (len(names) > 1 or seat == context.seat):
            skipped += [] if seat == context.seat else [party.label_of(seat)]
        elif (label := party.label_of(add_seat(context, name))) != name:
            renamed.append(label)
    remarks = (
        context.tr(key, names=shorten(", ".join(labels), 60))
        for key, labels in (("party-already-listed", skipped), ("party-namesakes", renamed))
        if labels
    )
    return Reply(text=" ".join(remarks), alert=True)


def add_latecomers(context: ActionContext, names: Sequence[str]) -> Reply:
    party = context.party
    reply = add_names(context, names)
    context.close_step()
    if party.has_secrets and party.phase is Phase.PLAYING:
        for seat in party.guests:
            if seat not in context.draft.before.seats and not context.state.seat_info[seat].seen:
                label = party.label_of(seat)
                context.draft.announce(
                    "party-pass-to-latecomer", topic=card_topic(seat), name=label
                )
    return reply


def add(context: ActionContext, seat: Seat) -> Reply:
    _require_mc_at_work(context)
    if not seat:
        return context.open_menu(PartyCode.ADD)
    context.require_among(seat, context.party.leavers)
    admit(context, seat)
    return Reply()


def remove(context: ActionContext, seat: Seat) -> Reply:
    _require_mc_at_work(context)
    if not seat:
        return context.open_menu(CommonCode.REMOVE)
    context.require_among(seat, context.party.seats)
    label = context.party.label_of(seat)
    if context.party.phase is Phase.LOBBY:
        drop_seat(context, seat)
        context.close_step()
    else:
        play.record(context, Move(LEAVE, target=seat))
    return context.done("party-removed", name=label) if context.is_tap else Reply()


def drop_seat(context: ActionContext, seat: Seat) -> None:
    vacate(context, seat)
    state = context.state
    del state.seat_info[seat]
    if state.last_change is not None and seat in state.last_change.seats:
        rest = tuple(other for other in state.last_change.seats if other != seat)
        state.last_change = replace(state.last_change, seats=rest) if rest else None


def vacate(context: ActionContext, seat: Seat) -> None:
    for person_id in context.state.seat_info[seat].people:
        unseat(context, person_id, seat)


def unseat(context: ActionContext, person_id: str, seat: Seat) -> None:
    state, info = context.state, context.state.seat_info[seat]
    others = [other for other in info.people if other != person_id]
    state.seat_info[seat] = SeatInfo(info.label, seen=info.seen).with_people(others)
    context.draft.stale_viewers.add(person_id)
    if not context.party.is_mc(person_id):
        del state.members[person_id]
        state.steps.pop(person_id, None)


def withdraw(context: ActionContext, seat: Seat) -> None:
    """This person leaves the lobby. A team's seat stays for its other members."""
    unseat(context, context.person.id, seat)
    if len(context.party.names_at(seat)) == 1:
        del context.state.seat_info[seat]


def release(context: ActionContext, seat: Seat) -> Reply:
    """Take back a seat that was claimed by mistake."""
    _require_mc_at_work(context)
    if not seat:
        return context.open_menu(CommonCode.RELEASE)
    party = context.party
    context.require_among(seat, party.claimed)
    guard = party.phase is not Phase.LOBBY
    context.draft.announce(
        "party-released", guard=guard, name=party.label_of(seat), mc=context.name
    )
    vacate(context, seat)
    return context.close_step()


def choose_to_rename(context: ActionContext, seat: Seat) -> Reply:
    context.require_mc()
    if seat:
        context.require_among(seat, context.party.seats)
    return context.open_menu(CommonCode.RENAME, seat)


def rename(context: ActionContext, seat: Seat, text: str) -> Reply:
    context.require_mc()
    context.require_among(seat, context.party.seats)
    info, label = context.state.seat_info[seat], read_name(text)
    if context.party.has_teams and 1 < len(names := read_list(text).names) <= MAX_TEAM_SIZE:
        label = team_label(names) if "&" in text else label
    if not label:
        raise context.refusal("party-no-name")
    if context.party.seat_named(label) not in (None, seat):
        raise context.refusal("party-name-taken", name=label)
    context.state.seat_info[seat] = replace(info, label=label, namesake=None)
    if label != info.label:
        context.draft.announce("party-renamed", topic=f"name:{seat}", before=info.label, name=label)
    return context.close_step()


def _require_mc_at_work(context: ActionContext) -> None:
    context.require_mc()
    context.require_unfinished()
