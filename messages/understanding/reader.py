"""The entry points for anything typed or spoken. Each returns None for banter."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.timeline import Timeline
from messages.context import LobbyContext, RenderContext, Speaker
from messages.intents import AddNames, Ask, Intent, LobbyIntent, Manage, Play, Popup, Task
from messages.lists.sentences import read_sentence_of_names
from messages.presenter import Presenter
from messages.translator import languages
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.model import model_for
from messages.understanding.clauses.parsing import Parse, core_of, parse
from messages.understanding.meaning.chains import ChainReader, refused_in_secret
from messages.understanding.meaning.lobby import may_be_no_name, read_lobby_sentence
from messages.understanding.meaning.trial import is_refused_by_the_order
from messages.understanding.templates import SHARED
from messages.understanding.words.tokens import split_words

MAX_CHARACTERS = 300
_MAY_LIST_PLAYERS = (Task.ADD, Task.JOIN, Task.START)


def read_in_game(
    presenter: Presenter[Any],
    context: RenderContext[Any],
    timeline: Timeline,
    text: str,
    speaker: Speaker,
    *,
    spoken: bool,
) -> Intent | None:
    """From the deal until the next game."""
    if len(text) > MAX_CHARACTERS:
        return Popup(context.tr("reader-too-long", limit=MAX_CHARACTERS))
    conversation = presenter.conversation
    if context.started and (exact := conversation.read_field(context, text, speaker, spoken)):
        return exact
    intent = None
    if split_words(text):
        model = model_for(context.tr.language, conversation.sentences)
        parsed = parse(model, text, context.labels, conversation.things(context))
        intent = _read_parsed(ChainReader(presenter, context, speaker), parsed)
    if isinstance(intent, Play) and is_refused_by_the_order(
        conversation, context, timeline, intent
    ):
        return refused_in_secret(context.tr)
    return intent or conversation.not_understood(context, speaker, spoken)


def _read_parsed(reader: ChainReader, parsed: Parse) -> Intent | None:
    """There is no need to ask, if the sentence is clear without its remarks and means the same."""
    intent = reader.read(parsed)
    is_unsure = isinstance(intent, Ask) or (isinstance(intent, Manage) and intent.doubtful)
    if not is_unsure or (core := core_of(parsed.whole)) is None or core.doubtful:
        return intent
    match intent, reader.read(core):
        case Ask(plays=[first, *_]), Play() as play if play == replace(first, notes=play.notes):
            return first
        case Manage() as task, Manage() as plain if replace(task, doubtful=False) == plain:
            return plain
        case _:
            return intent


def read_in_lobby(
    presenter: Presenter[Any], lobby: LobbyContext, text: str, speaker: Speaker, *, spoken: bool
) -> LobbyIntent | None:
    """What is no sentence to the host goes to the lobby's screen, which reads lists of names."""
    listed = presenter.lobby.typed(lobby, text)
    could_be_a_sentence = len(text) <= MAX_CHARACTERS and "\n" not in text.strip()
    if could_be_a_sentence and split_words(text) and not _is_a_plain_list(text, listed):
        model = model_for(lobby.tr.language, presenter.conversation.sentences)
        parsed = parse(model, text, lobby.labels, {})
        intent = read_lobby_sentence(presenter, lobby, parsed, speaker)
        if intent is None or (isinstance(intent, Manage) and intent.task in _MAY_LIST_PLAYERS):
            said = read_sentence_of_names(text, speaker.name)
            intent = AddNames(said.names, said.doubtful) if said.names else intent
        if intent:
            return intent
        if isinstance(listed, AddNames) and may_be_no_name(parsed):
            return replace(listed, doubtful=True)
    return listed


def _is_a_plain_list(text: str, listed: LobbyIntent | None) -> bool:
    """Three or more names of one word each, with commas between them and nothing else."""
    parts = tuple(part.strip() for part in text.split(","))
    is_sure = isinstance(listed, AddNames) and not listed.doubtful and listed.names == parts
    return is_sure and len(parts) > 2 and not any(" " in part for part in parts)


def read_game_choice(
    text: str, language: str, presenters: Mapping[str, Presenter[Any]]
) -> str | None:
    """The name of the game that "let's play Scrooge" asks for. Any language will do."""
    if len(text) > MAX_CHARACTERS or not split_words(text):
        return None
    likely = likeliest_languages(SHARED, text)
    span = parse(
        model_for(language if language in likely else likely[0], SHARED), text, {}, {}
    ).whole
    game = Clause(span, span.intent, span.score, Speaker(None, is_mc=False)).value("game")
    return game if span.intent == "room.start" and span.score > 0 and game in presenters else None


def likeliest_languages(sentences: str, text: str) -> list[str]:
    """Those that know the most of a text's words. Names and figures alone fit them all."""
    words = split_words(text[:MAX_CHARACTERS])
    models = {tag: model_for(tag, sentences) for tag in languages()}
    scores = {
        tag: sum((word in model.known) + (word in model.lexicon.words) for word in words)
        for tag, model in models.items()
    }
    return [tag for tag, score in scores.items() if score == max(scores.values())]
