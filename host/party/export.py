"""A party's game as files."""

from collections.abc import Mapping
from typing import Any

from engine.protocol import Move, Seat, Setup
from engine.record import Record, write_record
from host.party.actions import Reply
from host.party.attempt import Attempt
from host.party.party import Party
from messages.panel import Document
from messages.words import words_in


def export(attempt: Attempt) -> Reply:
    attempt.require_mc()
    party = attempt.party
    if party.timeline is None:
        raise attempt.refusal("party-nothing-to-export")
    if party.script.has_secrets:
        if not party.over:
            raise attempt.refusal("party-export-later")
        attempt.room.exported_by = attempt.name
    record = Document(f"{party.game}.json", "application/json", write_record(record_of(party)))
    return Reply(documents=(record, *party.script.documents(attempt.scene())))


def record_of(party: Party) -> Record:
    """A record names people by their labels, where a party uses ids that survive a renaming."""
    assert party.timeline is not None
    game, setup, labels = party.timeline.game, party.timeline.setup, party.labels
    moves = (_relabel_move(move, labels) for move in game.for_record(party.timeline.moves()))
    players = tuple(labels[seat] for seat in setup.players)
    return Record(
        game.name,
        Setup(players, setup.rules, _relabel(setup.deal, labels)),
        tuple(moves),
        party.script.record_extras(party.scene(words_in(party.language))),
    )


def _relabel_move(move: Move, labels: Mapping[Seat, str]) -> Move:
    by, target, details = _relabel([move.by, move.target, move.details], labels)
    return Move(move.name, by, target, details, move.recorder)


def _relabel(value: Any, labels: Mapping[Seat, str]) -> Any:
    if isinstance(value, str):
        return labels.get(value, value)
    if isinstance(value, Mapping):
        return {_relabel(key, labels): _relabel(item, labels) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_relabel(item, labels) for item in value]
    return value
