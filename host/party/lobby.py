"""From the lobby to the deal, and back again for the next game."""

from dataclasses import replace
from typing import assert_never

from engine.protocol import BadRecordError
from engine.timeline import Timeline
from host.party import roster
from host.party.actions import Reply
from host.party.attempt import Attempt
from host.party.room import Phase
from host.store.surfaces import NewSurface
from messages.intents import AddNames, Deal, Go, LobbyIntent, Say, SetOptions
from messages.names import fold


def carry_out(attempt: Attempt, intent: LobbyIntent) -> Reply:
    if isinstance(intent, Say):
        return Reply(text=intent.text, alert=True)
    if isinstance(intent, AddNames):
        attempt.require_member()
        return _seat_names(attempt, intent.names)
    attempt.require_mc()
    match intent:
        case Go():
            return attempt.go(intent.step, private=intent.private)
        case SetOptions():
            attempt.room.options = dict(intent.options)
            attempt.room.prompts += 1
            return attempt.go(intent.step)
        case Deal():
            return deal(attempt)
        case _:
            assert_never(intent)


def same_names(attempt: Attempt, _argument: str) -> Reply:
    attempt.require_mc()
    attempt.require_phase(Phase.LOBBY)
    _seat_names(attempt, attempt.room.last_names)
    return Reply()


def deal(attempt: Attempt) -> Reply:
    party, room, draft = attempt.party, attempt.room, attempt.draft
    rules = party.rules
    if len(party.seats) < rules.min_players:
        raise attempt.refusal("party-too-few-players", limit=rules.min_players)
    try:
        timeline = Timeline.start(rules, rules.set_up(party.seats, room.options, draft.chance))
    except BadRecordError:
        raise attempt.refusal("party-cannot-deal") from None
    _clear_table(attempt)
    room.setup = timeline.setup
    room.phase = Phase.DEALT if party.script.has_secrets else Phase.PLAYING
    draft.rewind(timeline)
    room.first_version = party.version
    room.last_names = tuple(party.labels.values())
    if party.script.has_secrets:
        _deal_in_private(attempt)
    return Reply()


def new_deal(attempt: Attempt, _argument: str) -> Reply:
    attempt.require_mc()
    attempt.require_current()
    if not attempt.party.may_deal_again:
        raise attempt.refusal("party-too-late-to-deal")
    deal(attempt)
    attempt.draft.announce("party-dealt-again", guard=True, name=attempt.name)
    return Reply()


def start(attempt: Attempt, _argument: str) -> Reply:
    attempt.require_mc()
    attempt.require_phase(Phase.DEALT)
    attempt.require_current()
    attempt.room.phase = Phase.PLAYING
    attempt.draft.next_version()
    attempt.close_step()
    return Reply(text=attempt.party.status(attempt.words))


def play_again(attempt: Attempt, _argument: str) -> Reply:
    """The same party goes on, so that every link and screen follows."""
    attempt.require_mc()
    attempt.require_phase(Phase.PLAYING)
    attempt.require_current()
    party, room = attempt.party, attempt.room
    if not party.over:
        raise attempt.stale()
    _clear_table(attempt)
    room.phase, room.setup = Phase.LOBBY, None
    attempt.draft.rewind(None)
    room.first_version = party.version
    return deal(attempt) if _starts_by_itself(attempt) else Reply()


def _seat_names(attempt: Attempt, names: tuple[str, ...]) -> Reply:
    reply = roster.add_names(attempt, names)
    if not attempt.is_mc:
        return reply
    attempt.close_step()
    if attempt.party.script.names_start_game:
        _follow_order(attempt, names)
    if _starts_by_itself(attempt):
        deal(attempt)
    return reply


def _follow_order(attempt: Attempt, names: tuple[str, ...]) -> None:
    """A list that names everybody is the playing order, whoever joined first."""
    places = {fold(name): place for place, name in enumerate(names)}
    chairs = attempt.room.chairs
    if all(fold(chair.label) in places for chair in chairs.values()):
        in_order = sorted(chairs, key=lambda seat: places[fold(chairs[seat].label)])
        attempt.room.chairs = {seat: chairs[seat] for seat in in_order}


def _starts_by_itself(attempt: Attempt) -> bool:
    party = attempt.party
    return party.script.names_start_game and len(party.seats) >= party.rules.min_players


def _clear_table(attempt: Attempt) -> None:
    party, room = attempt.party, attempt.room
    for seat in party.leavers:
        roster.drop_seat(attempt, seat)
    for seat, chair in room.chairs.items():
        room.chairs[seat] = replace(chair, seen=False, passed=False, namesake=None)
    room.notes = dict(party.script.lasting_notes(room.notes))
    attempt.draft.stale_viewers.update(room.open_cards)
    room.steps.clear()
    room.knocks.clear()
    room.notices = room.counted = room.open_cards = ()
    room.exported_by = None


def _deal_in_private(attempt: Attempt) -> None:
    party = attempt.party
    for person_id, member in attempt.room.members.items():
        # On one phone, the board is already in that chat.
        if member.channel not in (None, party.home) and party.seat_of(person_id) is not None:
            surface = NewSurface(
                str(member.channel), f"card:{party.id}", party.id, viewer=person_id
            )
            attempt.draft.new_surfaces.append(surface)
