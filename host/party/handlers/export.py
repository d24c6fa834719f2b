"""A party's game as files."""

from collections.abc import Mapping
from typing import Any

from engine.protocol import Move, Seat, Setup
from engine.record import Record, write_record
from host.party.actions import Reply
from host.party.handlers.context import ActionContext
from host.party.party import Party
from messages.translator import translator_for
from messages.ui.panel import Document


def export(context: ActionContext, _argument: str = "") -> Reply:
    """Just after Play again, it is the last game that is wanted."""
    context.require_mc()
    party = context.draft.previous or context.party
    if party.timeline is None:
        raise context.refusal("party-nothing-to-export")
    if party.has_secrets:
        if not (party.over or party.unplayable):
            raise context.refusal("party-export-later")
        context.state.exported_by = context.name
    record = Document(f"{party.game}.json", "application/json", write_record(record_of(party)))
    others = party.presenter.recap.documents(party.render_context(context.tr))
    return Reply(documents=(record, *others))


def record_of(party: Party) -> Record:
    """A record names people by their labels, where a party uses ids that survive a renaming."""
    assert party.timeline is not None
    game, setup, labels = party.timeline.game, party.timeline.setup, party.labels
    moves = (_relabel_move(move, labels) for move in game.for_record(party.timeline.moves()))
    players = tuple(labels[seat] for seat in setup.players)
    extras = party.presenter.notes.to_record(party.render_context(translator_for(party.language)))
    if party.unplayable:
        extras = {**extras, "unplayable": list(party.unplayable)}
    return Record(
        game.name,
        Setup(players, setup.rules, _relabel(setup.deal, labels)),
        tuple(moves),
        extras,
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
