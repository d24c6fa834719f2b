"""Sentences about the settings, which are not Scrooge's."""

from messages.context import LobbyContext
from messages.intents import Popup, SetOptions
from messages.scrooge.conversation import ScroogeConversation
from messages.scrooge.sentences import settings
from messages.understanding.clauses.clause import Clause

_OF_CARDS = ("cards", "card_in", "card_out", "simple")
# Its numbers are always drawn at random, and called upward.
_OF_THE_ORDER = {"in_order": "public_order", "at_random": "secret_order"}


class WhiteElephantConversation(ScroogeConversation):
    def set_options(self, lobby: LobbyContext, clause: Clause) -> SetOptions | Popup | None:
        if not clause.intent.startswith("set."):
            return None
        if clause.kind in _OF_CARDS:
            return Popup(lobby.tr("scrooge-refused-no-cards"))
        return settings.change(lobby, clause, _OF_THE_ORDER.get(clause.kind, clause.kind))
