"""Seats that several people share, in a game that allows it."""

from collections.abc import Sequence

from engine.protocol import Seat
from host.party.party import Party
from host.party.state import Phase
from messages.text.names import name_key
from messages.text.teams import form_teams, team_members


def offer(party: Party, labels: Sequence[str]) -> tuple[str, ...]:
    """Teams that would seat a list too long for the game. Empty if it fits, or if none would."""
    listed = {name_key(name) for label in labels for name in team_members(label)}
    others = [seat for seat in party.seats if not _is_among(party, seat, listed)]
    free = party.rules.max_players - len(others)
    return form_teams(labels, free) if party.has_teams and len(labels) > free > 0 else ()


def unseat_members(party: Party, label: str) -> list[str]:
    """In the lobby, a new team's members give up their own seats. Returns their phones."""
    members = {name_key(name) for name in team_members(label)}
    if not party.has_teams or party.phase is not Phase.LOBBY or len(members) < 2:
        return []
    seats = [seat for seat in party.seats if _is_among(party, seat, members)]
    return [person for seat in seats for person in party.state.seat_info.pop(seat).people]


def _is_among(party: Party, seat: Seat, keys: set[str]) -> bool:
    return all(name_key(name) in keys for name in party.names_at(seat))
