"""The part of a presenter that reads sentences."""

from typing import Generic

from messages.context import RenderContext, Speaker, View
from messages.intents import Intent, Reading


class Conversation(Generic[View]):
    def typed(
        self, context: RenderContext[View], text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        """None for banter."""
        return None

    def understand(self, context: RenderContext[View], text: str, speaker: Speaker) -> Reading:
        return Reading()

    def vocabulary(self, context: RenderContext[View]) -> str:
        """Names and words likely to be spoken now, to prime a recogniser."""
        return ", ".join(context.labels.values())
