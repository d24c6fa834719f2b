"""A sentence said before the deal."""

from dataclasses import replace
from functools import partial
from typing import Any

from messages.context import LobbyContext, Speaker
from messages.intents import SPEAKING_TASKS, LobbyIntent, Manage, Popup, SetOptions, Task, Undo
from messages.presenter import Presenter
from messages.questions import Topic
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.parsing import Parse
from messages.understanding.meaning import room
from messages.understanding.meaning.meanings import reply
from messages.understanding.meaning.ranking import best_meaning

_STARTING = ("room.resume", "move.next")
_IN_LOBBY = frozenset(Task) - {Task.PAUSE, Task.RESUME, Task.HOLD, Task.AGAIN, Task.EXPORT}
_WHO_PLAYS = 3
_ALSO_SET = 0.4
_EXPECTED = {"room.names": 0.2, "room.add": 0.1, "room.same_names": 0.2}


def read_lobby_sentence(
    presenter: Presenter[Any], lobby: LobbyContext, parsed: Parse, speaker: Speaker
) -> LobbyIntent | None:
    """None for text that may be a list of names."""
    tokens = parsed.whole.tokens
    is_list = len(tokens) > 1 and all(token.capitalised for token in tokens)
    if is_list and any(token.unknown for token in tokens):
        return None
    settings = None
    for span in parsed.spans:
        found = best_meaning(span, speaker, partial(_meaning, presenter, lobby), expected=_EXPECTED)
        if found is None or (not found.sure and found.clause.score < 0):
            continue
        if isinstance(found.meaning, SetOptions):
            # A setting may be named with no pause before the next.
            for intent, score in span.ranked:
                clause = Clause(span, intent, score, speaker)
                is_meant = intent == found.clause.intent or score > _ALSO_SET
                changed = presenter.conversation.set_options(lobby, clause) if is_meant else None
                if isinstance(changed, SetOptions):
                    settings, lobby = changed, replace(lobby, options=changed.options)
        elif settings is None and isinstance(found.meaning, Manage) and not found.sure:
            return replace(found.meaning, doubtful=found.meaning.task not in SPEAKING_TASKS)
        elif settings is None and (found.sure or not isinstance(found.meaning, Undo)):
            return found.meaning
    return settings


def may_be_no_name(parsed: Parse) -> bool:
    """One word that is an everyday one, or has no capital: "hmm", "thanks", "sausages"."""
    first, *rest = parsed.whole.tokens
    if rest or first.is_slot:
        return False
    lexicon = parsed.whole.model.lexicon
    is_kin = any(name.startswith("kin.") for name in lexicon.classes(first.word))
    is_name = first.capitalised and (first.unknown or first.word in lexicon.given_names)
    return not (is_kin or is_name)


def _meaning(presenter: Presenter[Any], lobby: LobbyContext, clause: Clause) -> LobbyIntent | None:
    if clause.intent.startswith("ask."):
        # "Belle" is a name, and "Belle?" a question.
        if not clause.is_asked and all(token.capitalised for token in clause.span.tokens):
            return None
        question = room.question(clause)
        # Before the deal, « qui joue ? » asks for the names.
        is_short = len(clause.span.tokens) <= _WHO_PLAYS and clause.has("play")
        if question.topic is Topic.TURN and is_short:
            question = replace(question, topic=Topic.PLAYERS)
        if question.topic is Topic.HOW_TO_PLAY and clause.speaker.is_mc:
            return Manage(Task.EXPLAIN)
        text = presenter.conversation.answer_in_lobby(lobby, question)
        return reply(text) if text else None
    if clause.intent.startswith("seat."):
        prepared = presenter.conversation.prepare_seat(lobby, clause)
        return prepared or Popup(lobby.tr("reader-once-started"))
    if clause.intent in _STARTING:
        return Manage(Task.START)
    if options := presenter.conversation.set_options(lobby, clause):
        return options
    task = room.task(clause, lobby.labels, {})
    if isinstance(task, Manage) and task.task not in _IN_LOBBY:
        return None
    return task or room.choice(clause)
