"""Sentences during a game of Eurofamily."""

from engine.bank import Books
from messages.context import Speaker
from messages.conversation import Conversation
from messages.eurofamily import typed
from messages.eurofamily.codes import BankContext
from messages.intents import Intent, Reading
from messages.understanding.money import vocabulary


class BankConversation(Conversation[Books]):
    def typed(
        self, context: BankContext, text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        return typed.intent(context, text, speaker, spoken)

    def understand(self, context: BankContext, text: str, speaker: Speaker) -> Reading:
        return typed.understand(context, text, speaker)

    def vocabulary(self, context: BankContext) -> str:
        return vocabulary(context)
