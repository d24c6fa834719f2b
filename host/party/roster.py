"""The MC's side of the seats: adding, removing and renaming people, and sharing the role."""

from collections.abc import Sequence
from dataclasses import replace

from engine.protocol import LEAVE, Move, Seat
from host.party import limits, play
from host.party.actions import Reply
from host.party.attempt import Attempt
from host.party.codes import Code, with_argument
from host.party.room import Chair, Phase
from messages.common import Common
from messages.names import MAX_LABEL, clean_text, fold, shorten, unique_label


def add_seat(attempt: Attempt, name: str, surname: str = "") -> Seat:
    """A new seat with a unique label. After the deal, the game admits it as a latecomer."""
    party, room = attempt.party, attempt.room
    most = party.rules.max_players
    if len(party.seats) >= most or len(room.chairs) >= limits.MAX_SEATS:
        raise attempt.refusal("party-too-many-players", limit=most)
    room.seats_made += 1
    seat = f"s{room.seats_made}"
    room.chairs[seat] = Chair(unique_label(name, party.labels.values(), surname))
    if party.phase is not Phase.LOBBY:
        admit(attempt, seat)
    return seat


def admit(attempt: Attempt, seat: Seat) -> None:
    timeline = attempt.party.timeline
    assert timeline is not None
    play.record(attempt, timeline.admission(seat, attempt.room.options, attempt.draft.chance))


def add_names(attempt: Attempt, names: Sequence[str]) -> Reply:
    """A list pasted a second time adds only its new names. A name sent alone is a namesake."""
    party = attempt.party
    if not names:
        raise attempt.refusal("party-no-names")
    known = {fold(label): seat for seat, label in party.labels.items()}
    leavers = party.leavers
    skipped, renamed = [], []
    for name in names:
        seat = known.pop(fold(name), None)
        if seat is not None and seat in leavers:
            admit(attempt, seat)
        elif seat is not None and (len(names) > 1 or seat == attempt.seat):
            skipped += [] if seat == attempt.seat else [party.label_of(seat)]
        elif (label := party.label_of(add_seat(attempt, name))) != name:
            renamed.append(label)
    remarks = (
        attempt.words(key, names=shorten(", ".join(labels), 60))
        for key, labels in (("party-already-listed", skipped), ("party-namesakes", renamed))
        if labels
    )
    return Reply(text=" ".join(remarks), alert=True)


def add(attempt: Attempt, seat: Seat) -> Reply:
    _require_mc_at_work(attempt)
    if not seat:
        return attempt.go_aside(Code.ADD)
    attempt.require_among(seat, attempt.party.leavers)
    admit(attempt, seat)
    return Reply()


def remove(attempt: Attempt, seat: Seat) -> Reply:
    _require_mc_at_work(attempt)
    if not seat:
        return attempt.go_aside(Common.REMOVE)
    attempt.require_among(seat, attempt.party.seats)
    label = attempt.party.label_of(seat)
    if attempt.party.phase is Phase.LOBBY:
        drop_seat(attempt, seat)
        attempt.close_step()
    else:
        play.record(attempt, Move(LEAVE, target=seat))
    return attempt.done("party-removed", name=label)


def drop_seat(attempt: Attempt, seat: Seat) -> None:
    vacate(attempt, seat)
    del attempt.room.chairs[seat]


def vacate(attempt: Attempt, seat: Seat) -> None:
    room = attempt.room
    chair = room.chairs[seat]
    room.chairs[seat] = Chair(chair.label, seen=chair.seen)
    if chair.owner is None:
        return
    attempt.draft.stale_viewers.add(chair.owner)
    if not attempt.party.is_mc(chair.owner):
        del room.members[chair.owner]
        room.steps.pop(chair.owner, None)


def release(attempt: Attempt, seat: Seat) -> Reply:
    """Take back a seat that was claimed by mistake."""
    _require_mc_at_work(attempt)
    if not seat:
        return attempt.go_aside(Code.RELEASE)
    attempt.require_among(seat, _claimed(attempt))
    attempt.draft.announce(
        "party-released", guard=True, name=attempt.party.label_of(seat), mc=attempt.name
    )
    vacate(attempt, seat)
    return attempt.close_step()


def choose_to_rename(attempt: Attempt, seat: Seat) -> Reply:
    attempt.require_mc()
    if not seat:
        return attempt.go_aside(Common.RENAME)
    attempt.require_among(seat, attempt.party.seats)
    return attempt.go_aside(with_argument(Common.RENAME, seat))


def rename(attempt: Attempt, seat: Seat, text: str) -> Reply:
    attempt.require_mc()
    attempt.require_among(seat, attempt.party.seats)
    chair = attempt.room.chairs[seat]
    label = clean_text(text, MAX_LABEL)
    if not label:
        raise attempt.refusal("party-no-names")
    others = (other for one, other in attempt.party.labels.items() if one != seat)
    if fold(label) in map(fold, others):
        raise attempt.refusal("party-name-taken", name=label)
    attempt.room.chairs[seat] = replace(chair, label=label, namesake=None)
    attempt.draft.announce("party-renamed", before=chair.label, name=label)
    return attempt.close_step()


def add_mc(attempt: Attempt, seat: Seat) -> Reply:
    attempt.require_mc()
    if not seat:
        return attempt.go_aside(Common.ADD_MC)
    attempt.require_among(seat, _claimed(attempt))
    promote(attempt, str(attempt.party.owner_of(seat)))
    attempt.draft.announce("party-new-mc", name=attempt.party.label_of(seat))
    return attempt.close_step()


def promote(attempt: Attempt, person_id: str) -> None:
    members = attempt.room.members
    members[person_id] = replace(members[person_id], is_mc=True)


def _claimed(attempt: Attempt) -> list[Seat]:
    return [seat for seat in attempt.party.seats if attempt.party.owner_of(seat)]


def _require_mc_at_work(attempt: Attempt) -> None:
    attempt.require_mc()
    attempt.require_unfinished()
