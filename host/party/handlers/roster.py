"""The MC's side of the seats: adding, removing and renaming people, and sharing the role."""

from collections.abc import Sequence
from dataclasses import replace

from engine.protocol import LEAVE, Move, Seat
from host.party import limits
from host.party.actions import Reply
from host.party.codes import PartyCode, with_argument
from host.party.handlers import play
from host.party.handlers.context import ActionContext
from host.party.state import Phase, SeatInfo
from messages.names import MAX_LABEL, clean_text, fold, shorten, unique_label
from messages.ui.buttons import CommonCode


def add_seat(context: ActionContext, name: str, surname: str = "") -> Seat:
    """A new seat with a unique label. After the deal, the game admits it as a latecomer."""
    party, state = context.party, context.state
    most = party.rules.max_players
    if len(party.seats) >= most or len(state.seat_info) >= limits.MAX_SEATS:
        raise context.refusal("party-too-many-players", limit=most)
    state.seats_made += 1
    seat = f"s{state.seats_made}"
    state.seat_info[seat] = SeatInfo(unique_label(name, party.labels.values(), surname))
    if party.phase is not Phase.LOBBY:
        admit(context, seat)
    return seat


def admit(context: ActionContext, seat: Seat) -> None:
    timeline = context.party.timeline
    assert timeline is not None
    play.record(context, timeline.admission(seat, context.state.options, context.draft.rng))


def add_names(context: ActionContext, names: Sequence[str]) -> Reply:
    """A list pasted a second time adds only its new names. A name sent alone is a namesake."""
    party = context.party
    if not names:
        raise context.refusal("party-no-names")
    known = {fold(label): seat for seat, label in party.labels.items()}
    leavers = party.leavers
    skipped, renamed = [], []
    for name in names:
        seat = known.pop(fold(name), None)
        if seat is not None and seat in leavers:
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


def add(context: ActionContext, seat: Seat) -> Reply:
    _require_mc_at_work(context)
    if not seat:
        return context.open_menu_step(PartyCode.ADD)
    context.require_among(seat, context.party.leavers)
    admit(context, seat)
    return Reply()


def remove(context: ActionContext, seat: Seat) -> Reply:
    _require_mc_at_work(context)
    if not seat:
        return context.open_menu_step(CommonCode.REMOVE)
    context.require_among(seat, context.party.seats)
    label = context.party.label_of(seat)
    if context.party.phase is Phase.LOBBY:
        drop_seat(context, seat)
        context.close_step()
    else:
        play.record(context, Move(LEAVE, target=seat))
    return context.done("party-removed", name=label)


def drop_seat(context: ActionContext, seat: Seat) -> None:
    vacate(context, seat)
    del context.state.seat_info[seat]


def vacate(context: ActionContext, seat: Seat) -> None:
    state = context.state
    info = state.seat_info[seat]
    state.seat_info[seat] = SeatInfo(info.label, seen=info.seen)
    if info.owner is None:
        return
    context.draft.stale_viewers.add(info.owner)
    if not context.party.is_mc(info.owner):
        del state.members[info.owner]
        state.steps.pop(info.owner, None)


def release(context: ActionContext, seat: Seat) -> Reply:
    """Take back a seat that was claimed by mistake."""
    _require_mc_at_work(context)
    if not seat:
        return context.open_menu_step(PartyCode.RELEASE)
    context.require_among(seat, _claimed(context))
    context.draft.announce(
        "party-released", guard=True, name=context.party.label_of(seat), mc=context.name
    )
    vacate(context, seat)
    return context.close_step()


def choose_to_rename(context: ActionContext, seat: Seat) -> Reply:
    context.require_mc()
    if not seat:
        return context.open_menu_step(CommonCode.RENAME)
    context.require_among(seat, context.party.seats)
    return context.open_menu_step(with_argument(CommonCode.RENAME, seat))


def rename(context: ActionContext, seat: Seat, text: str) -> Reply:
    context.require_mc()
    context.require_among(seat, context.party.seats)
    info = context.state.seat_info[seat]
    label = clean_text(text, MAX_LABEL)
    if not label:
        raise context.refusal("party-no-names")
    others = (other for one, other in context.party.labels.items() if one != seat)
    if fold(label) in map(fold, others):
        raise context.refusal("party-name-taken", name=label)
    context.state.seat_info[seat] = replace(info, label=label, namesake=None)
    context.draft.announce("party-renamed", before=info.label, name=label)
    return context.close_step()


def add_mc(context: ActionContext, seat: Seat) -> Reply:
    context.require_mc()
    if not seat:
        return context.open_menu_step(CommonCode.ADD_MC)
    context.require_among(seat, _claimed(context))
    promote(context, str(context.party.owner_of(seat)))
    context.draft.announce("party-new-mc", name=context.party.label_of(seat))
    return context.close_step()


def promote(context: ActionContext, person_id: str) -> None:
    members = context.state.members
    members[person_id] = replace(members[person_id], is_mc=True)


def _claimed(context: ActionContext) -> list[Seat]:
    return [seat for seat in context.party.seats if context.party.owner_of(seat)]


def _require_mc_at_work(context: ActionContext) -> None:
    context.require_mc()
    context.require_unfinished()
