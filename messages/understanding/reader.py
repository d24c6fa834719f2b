"""The entry points for anything typed or spoken. Each returns None for banter."""

from typing import Any

from engine.timeline import Timeline
from messages.context import LobbyContext, RenderContext, Speaker
from messages.intents import Intent, LobbyIntent
from messages.presenter import Presenter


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
    return presenter.conversation.typed(context, text, speaker, spoken) if context.started else None


def read_in_lobby(
    presenter: Presenter[Any], lobby: LobbyContext, text: str, speaker: Speaker, *, spoken: bool
) -> LobbyIntent | None:
    return None if spoken else presenter.lobby.typed(lobby, text)
