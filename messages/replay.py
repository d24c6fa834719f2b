"""A record, played again and ready to be put into words."""

from dataclasses import dataclass
from typing import Any

from engine.protocol import BadRecordError, Game, Seat
from engine.record import Record
from engine.timeline import Timeline
from messages.catalogue import PRESENTERS
from messages.context import RenderContext
from messages.presenter import Presenter
from messages.text.names import MAX_LABEL, clean_text
from messages.text.teams import MAX_TEAM_LABEL
from messages.translator import translator_for


@dataclass(frozen=True, slots=True)
class Replayed:
    presenter: Presenter[Any]
    context: RenderContext[Any]
    timeline: Timeline
    refused_at: int | None = None
    """The number, from 1, of the first move that the rules refuse. Replay stopped before it."""
    refusal: str = ""
    """Why, in words."""


def replay(record: Record, language: str) -> Replayed:
    """Raises BadRecordError for an unknown game, or a malformed set-up or move."""
    presenter, game = _find_game(record.game)
    start = Timeline.start(game, record.setup)
    for number, move in enumerate(record.moves, 1):
        try:
            game.check_shape(move)
        except BadRecordError as error:
            raise BadRecordError(f"move {number}: {error}") from None
    timeline, refused = start.play_all(record.moves)
    played = len(timeline)
    if variant := next((each for each in PRESENTERS.values() if _is_for(each, record)), None):
        presenter, timeline = variant, _as_played_live(variant.games[0], timeline)
    context = RenderContext(
        translator_for(language).for_game(presenter.name),
        timeline.public_view(),
        _labels(record),
        timeline.history,
        presenter.notes.from_record(record.extras),
    )
    if refused is None:
        return Replayed(presenter, context, timeline)
    refusal = presenter.refusal(context, record.moves[played], refused)
    return Replayed(presenter, context, timeline, played + 1, refusal)


def _is_for(variant: Presenter[Any], record: Record) -> bool:
    return variant.variant_of == record.game and variant.recognises(record)


def _as_played_live(game: Game[Any, Any], timeline: Timeline) -> Timeline:
    """So that a sentence is read after it as a party would read it."""
    moves = game.from_record(timeline.moves())
    return timeline if moves is None else Timeline.start(game, timeline.setup).play_all(moves)[0]


def _find_game(name: str) -> tuple[Presenter[Any], Game[Any, Any]]:
    known = {
        game.name: (presenter, game)
        for presenter in PRESENTERS.values()
        for game in presenter.games
        if not presenter.variant_of
    }
    if name not in known:
        shown = clean_text(name, MAX_LABEL)
        raise BadRecordError(f'"game" must be one of {", ".join(sorted(known))}, not "{shown}"')
    return known[name]


def _labels(record: Record) -> dict[Seat, str]:
    """Latecomers, and the strangers in a refused move, are named by the moves alone."""
    named = (seat for move in record.moves for seat in (move.by, move.target) if seat is not None)
    seats = dict.fromkeys((*record.setup.players, *named))
    return {
        seat: clean_text(seat, MAX_TEAM_LABEL) or f"#{number}"
        for number, seat in enumerate(seats, 1)
    }
