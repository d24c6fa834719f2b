"""Eurofamily's presenter: which screen is showing, and its parts."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from engine.bank import Books
from engine.eurofamily import EUROFAMILY, RefereeView
from engine.protocol import Event, Game, Move, Refused
from engine.till import TILL
from messages.context import Speaker
from messages.eurofamily import ledger, narration
from messages.eurofamily.codes import BankCode, BankContext, BankStep
from messages.eurofamily.conversation import BankConversation
from messages.eurofamily.demo import BankDemo
from messages.eurofamily.explanation import BankExplainer
from messages.eurofamily.memory import counts
from messages.eurofamily.memory.notes import BankNotes
from messages.eurofamily.screens import (
    boards,
    box_screens,
    corrections,
    counting,
    presents,
    referee,
    seat_screens,
    till,
    tv,
)
from messages.eurofamily.screens.lobby import REFEREE, BankLobby, is_on
from messages.eurofamily.screens.recap import BankRecap
from messages.intents import Intent, Play, Popup, SetNotes
from messages.presenter import Presenter, UndoText
from messages.translator import Translator
from messages.ui.panel import Button, Line, Panel, Style
from messages.ui.tv import TvView


class EurofamilyPresenter(Presenter[Books]):
    name = "eurofamily"
    games = (TILL, EUROFAMILY)
    lobby = BankLobby(EUROFAMILY)
    notes = BankNotes()
    recap = BankRecap()
    conversation = BankConversation()
    explainer = BankExplainer()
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
        return boards.board(context)

    def tv(self, context: BankContext) -> TvView:
        return tv.tv_view(context)

    def status(self, context: BankContext) -> str:
        return tv.status(context)

    def tap(self, context: BankContext, code: str, speaker: Speaker) -> Intent | None:
        choice = BankCode.read(code, context.view)
        if choice.name == BankStep.GAP:
            return Popup(context.tr("euro-gap-tapped"))
        read_tap = referee.tap if isinstance(context.view, RefereeView) else till.tap
        return (
            corrections.tap(context, choice)
            or box_screens.tap(context, choice)
            or seat_screens.tap(context, choice, speaker)
            or counting.tap(context, choice, speaker)
            or presents.tap(context, choice)
            or read_tap(context, choice, speaker)
        )

    def before_play(self, context: BankContext, play: Play) -> Play | SetNotes:
        return counts.before_play(context, play)

    def menu(self, context: BankContext) -> Sequence[Button]:
        seats = BankCode(BankStep.SEATS).button(context.tr("euro-menu-seats"))
        the_box = BankCode(BankStep.BOX).button(context.tr("euro-menu-box"))
        return [*corrections.menu(context), seats, the_box]

    def name_move(self, context: BankContext, move: Move) -> str:
        return narration.name_move(context, move)

    def correction(self, context: BankContext, number: int, move: Move) -> Move | None:
        return corrections.correction_for(context, number, move)

    def refusal(self, context: BankContext, move: Move, refused: Refused) -> str:
        return narration.refusal(context, refused)

    def undoing(self, context: BankContext, events: Sequence[Event]) -> UndoText:
        return narration.undoing(context, events)
