"""Scrooge's presenter: which screen is showing, and its parts."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.protocol import Event, Game, Move, Refused
from engine.scrooge import SCROOGE, Act, Card, Table, phases
from messages.context import RenderContext, Speaker
from messages.intents import Intent
from messages.presenter import Clock, Presenter, UndoText
from messages.scrooge import cards, moves
from messages.scrooge.codes import ScroogeCode, read_tap
from messages.scrooge.conversation import ScroogeConversation
from messages.scrooge.deck import printable_deck
from messages.scrooge.demo import ScroogeDemo
from messages.scrooge.explanation import ScroogeExplainer
from messages.scrooge.narration import narrate, without_icons
from messages.scrooge.notes import ScroogeNotes
from messages.scrooge.photos import GiftPhotos
from messages.scrooge.screens import board, menu, trades
from messages.scrooge.screens.lobby import ScroogeLobby
from messages.scrooge.screens.prompts import BELLE_SECONDS, LAST_CALL_SECONDS, prompt
from messages.scrooge.screens.recap import ScroogeRecap, final_board, reveal_question
from messages.scrooge.screens.tv import tv_view
from messages.scrooge.wording import Wording
from messages.text.names import shorten
from messages.translator import Translator
from messages.ui.emblem import Deck
from messages.ui.panel import Button, Panel
from messages.ui.tv import TvView

_MAX_STATUS = 150
_PAUSES: Mapping[type, int] = {phases.BellePause: BELLE_SECONDS, phases.LastCall: LAST_CALL_SECONDS}


class ScroogePresenter(Presenter[Table]):
    name = "scrooge"
    games: tuple[Game[Any, Any], ...] = (SCROOGE,)
    lobby = ScroogeLobby(SCROOGE)
    secrets = cards.ScroogeSecrets()
    notes = ScroogeNotes()
    photos = GiftPhotos()
    recap = ScroogeRecap()
    conversation = ScroogeConversation()
    explainer = ScroogeExplainer()
    demo = ScroogeDemo()

    def how_to_play(self, tr: Translator) -> Sequence[Panel]:
        return cards.how_to_play(tr)

    def deck(self, tr: Translator, players: int) -> Deck:
        return printable_deck(tr, players)

    def board(self, context: RenderContext[Table]) -> Panel:
        wording, declared = Wording(context), context.view.declared
        if context.view.over:
            if context.step == Act.REVEAL and not context.view.revealed:
                return reveal_question(wording)
            return (
                menu.menu_screen(wording)
                or trades.trade_screen(wording)
                or trades.with_trade_button(wording, final_board(wording))
            )
        if context.step == ScroogeCode.CARD:
            return board.who_plays_a_card(wording)
        if (
            context.step == ScroogeCode.PLACE
            and context.viewer
            and declared
            and declared.card is Card.BOB
        ):
            return board.bobs_places(wording, declared.seat)
        return menu.menu_screen(wording) or board.live_board(wording)

    def tv(self, context: RenderContext[Table]) -> TvView:
        return tv_view(Wording(context))

    def status(self, context: RenderContext[Table]) -> str:
        wording = Wording(context)
        headline = shorten(prompt(wording).headline, _MAX_STATUS - 20)
        news = shorten(
            without_icons(narrate(wording, context.history)), _MAX_STATUS - len(headline) - 1
        )
        return f"{news} {headline}".strip()

    def tap(self, context: RenderContext[Table], code: str, speaker: Speaker) -> Intent | None:
        return read_tap(Wording(context), code, speaker)

    def menu(self, context: RenderContext[Table]) -> Sequence[Button]:
        return menu.entries(Wording(context))

    def name_move(self, context: RenderContext[Table], move: Move) -> str:
        return moves.name_move(Wording(context), move)

    def refusal(self, context: RenderContext[Table], move: Move, refused: Refused) -> str:
        return moves.refusal(Wording(context), move, refused)

    def undoing(self, context: RenderContext[Table], events: Sequence[Event]) -> UndoText:
        return moves.undoing(Wording(context), events)

    def clock(self, view: Table) -> Clock | None:
        seconds = _PAUSES.get(type(view.phase))
        return Clock(seconds, Move(Act.RESUME)) if seconds else None
