"""Sentences during a game of Scrooge."""

from engine.scrooge import Table
from messages.context import RenderContext, Speaker
from messages.conversation import Conversation
from messages.intents import Intent, Reading
from messages.scrooge.sentences import read_sentence
from messages.scrooge.wording import Wording
from messages.understanding.scrooge import understand, vocabulary


class ScroogeConversation(Conversation[Table]):
    def typed(
        self, context: RenderContext[Table], text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        return read_sentence(Wording(context), text, speaker, spoken)

    def understand(self, context: RenderContext[Table], text: str, speaker: Speaker) -> Reading:
        return understand(context, text, speaker)

    def vocabulary(self, context: RenderContext[Table]) -> str:
        return vocabulary(context)
