"""Eurofamily's presenter: which screen is showing, and its parts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from engine.bank import Books
from engine.eurofamily import EUROFAMILY, RefereeView
from engine.protocol import Event, Game, Move, Refused
from engine.till import TILL
from messages.context import Speaker
from messages.eurofamily import (
    corrections,
    learning,
    ledger,
    narration,
    referee,
    till,
    tv,
)
from messages.eurofamily.codes import BankCode, BankContext, BankStep, step_of
from messages.eurofamily.conversation import BankConversation
from messages.eurofamily.demo import BankDemo
from messages.eurofamily.lobby import REFEREE, BankLobby, is_on
from messages.eurofamily.recap import BankRecap
from messages.eurofamily.recap import board as final_board
from messages.intents import Intent, Popup
from messages.presenter import Presenter, UndoText
from messages.translator import Translator
from messages.ui.panel import Button, Line, Panel, Style
from messages.ui.tv import TvView


class EurofamilyPresenter(Presenter[Books]):
    name = "eurofamily"
    games = (TILL, EUROFAMILY)
    lobby = BankLobby(EUROFAMILY)
    notes = learning.BankNotes()
    recap = BankRecap()
    conversation = BankConversation()
    demo = BankDemo()
    commands = MappingProxyType({"ledger": ledger.ledger_command})

    def title(self, tr: Translator) -> str:
        return tr("euro-title")

    def how_to_play(self, tr: Translator) -> Sequence[Panel]:
        return [
            Panel.of(
                [
                    Line(tr(f"euro-rules-{page}-title"), Style.TITLE),
                    *tr(f"euro-rules-{page}").splitlines(),
                ]
            )
            for page in ("game", "bank")
        ]

    def game(self, options: Mapping[str, Any]) -> Game[Any, Any]:
        return EUROFAMILY if is_on(options, REFEREE) else TILL

    def board(self, context: BankContext) -> Panel:
        panel = corrections.screen(context, step_of(context)) or _main_board(context)
        if panel.field is None or context.viewer is not None:
            return panel
        # In a group, only replies reach the bot.
        how = Line(context.tr("euro-how-reply"), Style.ASIDE)
        return replace(panel, lines=(*panel.lines, how))

    def tv(self, context: BankContext) -> TvView:
        return tv.tv_view(context)

    def status(self, context: BankContext) -> str:
        return tv.status(context)

    def tap(self, context: BankContext, code: str, speaker: Speaker) -> Intent | None:
        choice = BankCode.read(code, context.view)
        if choice.name == BankStep.GAP:
            return Popup(context.tr("euro-gap-tapped"))
        read_tap = referee.tap if isinstance(context.view, RefereeView) else till.tap
        return corrections.tap(context, choice) or read_tap(context, choice, speaker)

    def menu(self, context: BankContext) -> Sequence[Button]:
        return corrections.menu(context)

    def name_move(self, context: BankContext, move: Move) -> str:
        return narration.name_move(context, move)

    def correction(self, context: BankContext, number: int, move: Move) -> Move | None:
        return corrections.correction_for(context, number, move)

    def refusal(self, context: BankContext, move: Move, refused: Refused) -> str:
        return narration.refusal(context, refused)

    def undoing(self, context: BankContext, events: Sequence[Event]) -> UndoText:
        return narration.undoing(context, events)


def _main_board(context: BankContext) -> Panel:
    if context.view.over:
        return final_board(context)
    return referee.board(context) if isinstance(context.view, RefereeView) else till.board(context)
