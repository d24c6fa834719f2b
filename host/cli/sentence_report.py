"""What a sentence would do to a replayed game, as `party-host understand` prints it."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from engine.protocol import END, LEAVE, Json, Move, Refused
from engine.timeline import Timeline
from messages.context import Speaker
from messages.intents import (
    Ask,
    Intent,
    Manage,
    OpenStep,
    Play,
    Popup,
    SendPanel,
    SetNotes,
    Task,
    Undo,
)
from messages.replay import Replayed
from messages.text.names import clean_text
from messages.understanding.reader import MAX_CHARACTERS, read_in_game

_NEED_A_SEAT = (Task.REMOVE, Task.RENAME, Task.ADD_MC)
_NEED_A_NAME = (Task.ADD, Task.RENAME)


@dataclass(frozen=True, slots=True)
class SentenceReport:
    game: Replayed
    heard: str
    plays: tuple[Move, ...] = ()
    choices: tuple[tuple[Move, ...], ...] = ()
    undo: bool = False
    answer: str = ""
    manage: Manage | None = None
    gift_name: str = ""

    @property
    def does_something(self) -> bool:
        return self != SentenceReport(self.game, self.heard)

    def as_json(self) -> Json:
        manage = self.manage and {
            "task": self.manage.task.value,
            "target": self.manage.seat,
            "names": list(self.manage.names),
            "asks": _asks(self.manage),
        }
        return {
            "heard": self.heard,
            "play": self.plays[0].as_json() if self.plays else None,
            "plays": [move.as_json() for move in self.plays],
            "ask": [moves[0].as_json() for moves in self.choices],
            "ask_chains": [[move.as_json() for move in moves] for moves in self.choices],
            "undo": self.undo,
            "answer": self.answer or None,
            "manage": manage,
            "gift_name": self.gift_name or None,
            "language": self.game.context.tr.language,
        }

    def in_words(self) -> str:
        tr = self.game.context.tr
        lines = [tr("reader-cli-heard", text=clean_text(self.heard, MAX_CHARACTERS))]
        if self.manage:
            lines.append(tr("reader-cli-manages", task=self.manage.task.value))
        if self.plays:
            lines.append(tr("reader-cli-plays", move=self._name(self.plays)))
        if self.choices:
            lines += [tr("reader-cli-asks"), *(f"  [{self._name(m)}]" for m in self.choices)]
        if self.gift_name:
            lines.append(tr("reader-cli-names", name=self.gift_name))
        if self.answer:
            is_alone = len(lines) == 1
            lines.append(tr("reader-cli-answers", answer=self.answer) if is_alone else self.answer)
        if len(lines) == 1:
            lines.append(tr("reader-cli-undoes" if self.undo else "reader-cli-nothing"))
        return "\n".join(lines)

    def _name(self, moves: tuple[Move, ...]) -> str:
        context, names = self.game.context, self.manage.names if self.manage else ()
        context = replace(context, labels={**{name: name for name in names}, **context.labels})
        return " · ".join(self.game.presenter.name_move(context, move) for move in moves)


def read(game: Replayed, text: str, speaker: Speaker, *, spoken: bool) -> Intent | None:
    return read_in_game(game.presenter, game.context, game.timeline, text, speaker, spoken=spoken)


def report(game: Replayed, text: str, intent: Intent | None, *, doubtful: bool) -> SentenceReport:
    """`doubtful` is for a voice note that may have been misheard."""
    nothing = SentenceReport(game, text)
    match intent:
        case Play():
            return _played(nothing, intent, doubtful)
        case Ask(plays=plays):
            chains = (_as_recorded(game, (play.move, *play.then)) for play in plays)
            return replace(nothing, choices=tuple(chains))
        case Manage(task=Task.EXPLAIN):
            panels = game.presenter.how_to_play(game.context.tr)
            return replace(nothing, answer="\n".join(panel.text for panel in panels))
        case Manage(task=Task.REPEAT):
            return replace(nothing, answer=game.presenter.status(game.context))
        case Manage():
            return _managed(nothing, replace(intent, doubtful=intent.doubtful or doubtful))
        case SetNotes(notes=notes):
            name = _new_gift_name(game, notes)
            return replace(nothing, gift_name=name, answer="" if name else intent.answer)
        case Popup(text=answer):
            return replace(nothing, answer=answer)
        case SendPanel(panel=panel):
            return replace(nothing, answer=panel.text)
        case OpenStep(step=step):
            return replace(nothing, answer=game.presenter.status(replace(game.context, step=step)))
        case _:
            return replace(nothing, undo=isinstance(intent, Undo) and not doubtful)


def _played(nothing: SentenceReport, play: Play, asks: bool) -> SentenceReport:
    game, moves = nothing.game, (play.move, *play.then)
    timeline, refused = game.timeline.play_all(moves)
    if refused is not None and not refused.hidden:
        move = moves[len(timeline) - len(game.timeline)]
        return replace(nothing, answer=_refusal(game, timeline, move, refused))
    moves = _as_recorded(game, moves)
    if asks:
        return replace(nothing, choices=(moves,))
    name = _new_gift_name(game, play.notes or {})
    return replace(nothing, plays=moves, answer=play.remark, gift_name=name)


def _as_recorded(game: Replayed, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """A variant is recorded as the game that it varies, which may need more moves."""
    is_variant = game.presenter.variant_of
    return tuple(game.timeline.game.for_record(moves)) or moves if is_variant else moves


def _refusal(game: Replayed, timeline: Timeline, move: Move, refused: Refused) -> str:
    context = replace(game.context, view=timeline.public_view(), history=timeline.history)
    return game.presenter.refusal(context, move, refused)


def _managed(nothing: SentenceReport, manage: Manage) -> SentenceReport:
    """A latecomer, a leaver and the end are also given as the moves that a record would hold."""
    timeline, moves = nothing.game.timeline, []
    if manage.task is Task.ADD:
        moves = [timeline.admission(name, {}, Random(0)) for name in manage.names]
    elif manage.task is Task.REMOVE and manage.seat:
        moves = [Move(LEAVE, target=manage.seat)]
    elif manage.task is Task.END:
        moves = [Move(END)]
    managed = replace(nothing, manage=manage)
    if not moves:
        return managed
    # A latecomer's place and card are drawn in secret, so they are no part of the reading.
    first, *then = (replace(move, details={}) for move in moves)
    played = _played(nothing, Play(first, then=tuple(then)), _asks(manage))
    return played if played.answer else replace(played, manage=manage)


def _asks(manage: Manage) -> bool:
    lacks_seat = manage.task in _NEED_A_SEAT and manage.seat is None
    lacks_name = manage.task in _NEED_A_NAME and not manage.names
    return manage.doubtful or manage.task is Task.END or lacks_seat or lacks_name


def _new_gift_name(game: Replayed, notes: Any) -> str:
    before = dict(enumerate(game.context.notes.get("gift_names", ())))
    after = enumerate(notes.get("gift_names", ()))
    return next((name for at, name in after if name and name != before.get(at)), "")
