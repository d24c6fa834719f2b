"""Eurofamily's script, which hands each question to the module that knows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.bank import Books
from engine.eurofamily import EUROFAMILY, RefereeView
from engine.protocol import Event, Game, Move, Refused
from engine.till import TILL
from messages.eurofamily import (
    corrections,
    learning,
    ledger,
    narration,
    recap,
    referee,
    till,
    tv,
    typed,
)
from messages.eurofamily import lobby as lobby_screen
from messages.eurofamily.codes import BankCode, BankContext, BankStep, step_of
from messages.intents import Intent, LobbyIntent, Popup, Reading, SendPanel
from messages.names import MAX_LABEL, clean_text, fold
from messages.presenter import Lobby, Presenter, Speaker, UndoText
from messages.translator import Translator
from messages.ui.panel import Button, Document, Line, Panel, Style
from messages.ui.tv import Chart, TvView
from messages.understanding import money as hearing


class EurofamilyPresenter(Presenter[Books]):
    name = "eurofamily"
    games = (TILL, EUROFAMILY)
    names_start_game = True
    commands = ("ledger",)

    def title(self, tr: Translator) -> str:
        return tr("euro-title")

    def rules(self, tr: Translator) -> Sequence[Panel]:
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
        return EUROFAMILY if lobby_screen.is_on(options, lobby_screen.REFEREE) else TILL

    def lobby(self, lobby: Lobby) -> Panel:
        return lobby_screen.draw(lobby)

    def lobby_tap(self, lobby: Lobby, code: str) -> LobbyIntent | None:
        return lobby_screen.tap(lobby, code)

    def lobby_typed(self, lobby: Lobby, text: str) -> LobbyIntent:
        return lobby_screen.typed(lobby, text)

    def board(self, context: BankContext) -> Panel:
        panel = corrections.screen(context, step_of(context)) or _main_board(context)
        if panel.field is None or context.viewer is not None:
            return panel
        # In a group, only replies reach the bot.
        how = Line(context.tr("euro-how-reply"), Style.ASIDE)
        return replace(panel, lines=(*panel.lines, how))

    def stage(self, context: BankContext) -> TvView:
        return tv.stage(context)

    def status(self, context: BankContext) -> str:
        return tv.status(context)

    def tap(self, context: BankContext, code: str, speaker: Speaker) -> Intent | None:
        draft = BankCode.read(code, context.view)
        if draft.name == BankStep.GAP:
            return Popup(context.tr("euro-gap-tapped"))
        counter = referee.tap if isinstance(context.view, RefereeView) else till.tap
        return corrections.tap(context, draft) or counter(context, draft, speaker)

    def typed(
        self, context: BankContext, text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        return typed.intent(context, text, speaker, spoken)

    def understand(self, context: BankContext, text: str, speaker: Speaker) -> Reading:
        return typed.understand(context, text, speaker)

    def vocabulary(self, context: BankContext) -> str:
        return hearing.vocabulary(context)

    def command(
        self, context: BankContext, name: str, text: str, speaker: Speaker
    ) -> Intent | None:
        seats = list(context.view.balances)
        if wanted := fold(text.strip()):
            names = {seat: fold(context.labels[seat]) for seat in seats}
            seats = [seat for seat in seats if names[seat] == wanted] or [
                seat for seat in seats if names[seat].startswith(wanted)
            ]
        elif speaker.seat in seats and not speaker.is_mc:
            seats = [speaker.seat]
        if not seats:
            return Popup(context.tr("euro-refused-not-playing", name=clean_text(text, MAX_LABEL)))
        return SendPanel(Panel.of(ledger.statement(context, seats)))

    def menu(self, context: BankContext) -> Sequence[Button]:
        return corrections.menu(context)

    def name_move(self, context: BankContext, move: Move) -> str:
        return narration.name_move(context, move)

    def refusal(self, context: BankContext, move: Move, refused: Refused) -> str:
        return narration.refusal(context, refused)

    def undoing(self, context: BankContext, events: Sequence[Event]) -> UndoText:
        return narration.undoing(context, events)

    def after_move(self, context: BankContext) -> Mapping[str, Any]:
        return learning.after_move(context)

    def after_undo(self, context: BankContext, undone: Sequence[Event]) -> Mapping[str, Any]:
        notes = dict(learning.after_undo(context, undone))
        if notes.get(till.STILL_OWES, 0) > context.history.length:
            del notes[till.STILL_OWES]
        return notes

    def lasting_notes(self, notes: Mapping[str, Any]) -> Mapping[str, Any]:
        return {learning.AMOUNTS: notes.get(learning.AMOUNTS, {})}

    def story(self, context: BankContext) -> Sequence[str]:
        return recap.story(context)

    def chart(self, context: BankContext) -> Chart | None:
        return recap.chart(context)

    def documents(self, context: BankContext) -> Sequence[Document]:
        return [ledger.spreadsheet(context)]


def _main_board(context: BankContext) -> Panel:
    if context.view.over:
        return recap.board(context)
    return referee.board(context) if isinstance(context.view, RefereeView) else till.board(context)
