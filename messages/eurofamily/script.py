"""Eurofamily's script, which hands each question to the module that knows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.bank import Books
from engine.eurofamily import EUROFAMILY, RefereeView
from engine.protocol import Event, Game, Move, Refused
from engine.till import TILL
from messages.eurofamily import (
    learning,
    ledger,
    narration,
    office,
    recap,
    referee,
    show,
    till,
    typed,
)
from messages.eurofamily import lobby as lobby_screen
from messages.eurofamily.drafts import BankScene, Draft, Step, step_of
from messages.hearing import money as hearing
from messages.intents import Intent, LobbyIntent, Reading, Say, Tell
from messages.names import MAX_LABEL, clean_text, fold
from messages.panel import Button, Document, Line, Panel, Style
from messages.script import Lobby, Script, Speaker, Undoing
from messages.stage import Chart, Stage
from messages.words import Words


class EurofamilyScript(Script[Books]):
    name = "eurofamily"
    games = (TILL, EUROFAMILY)
    names_start_game = True
    commands = ("ledger",)

    def title(self, words: Words) -> str:
        return words("euro-title")

    def rules(self, words: Words) -> Sequence[Panel]:
        return [
            Panel.of(
                [
                    Line(words(f"euro-rules-{page}-title"), Style.TITLE),
                    *words(f"euro-rules-{page}").splitlines(),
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

    def board(self, scene: BankScene) -> Panel:
        panel = office.screen(scene, step_of(scene)) or _main_board(scene)
        if panel.field is None or scene.viewer is not None:
            return panel
        # In a group, only replies reach the bot.
        how = Line(scene.words("euro-how-reply"), Style.ASIDE)
        return replace(panel, lines=(*panel.lines, how))

    def stage(self, scene: BankScene) -> Stage:
        return show.stage(scene)

    def status(self, scene: BankScene) -> str:
        return show.status(scene)

    def tap(self, scene: BankScene, code: str, speaker: Speaker) -> Intent | None:
        draft = Draft.read(code, scene.view)
        if draft.name == Step.GAP:
            return Say(scene.words("euro-gap-tapped"))
        counter = referee.tap if isinstance(scene.view, RefereeView) else till.tap
        return office.tap(scene, draft) or counter(scene, draft, speaker)

    def typed(self, scene: BankScene, text: str, speaker: Speaker, spoken: bool) -> Intent | None:
        return typed.intent(scene, text, speaker, spoken)

    def understand(self, scene: BankScene, text: str, speaker: Speaker) -> Reading:
        return typed.understand(scene, text, speaker)

    def vocabulary(self, scene: BankScene) -> str:
        return hearing.vocabulary(scene)

    def command(self, scene: BankScene, name: str, text: str, speaker: Speaker) -> Intent | None:
        seats = list(scene.view.balances)
        if wanted := fold(text.strip()):
            names = {seat: fold(scene.labels[seat]) for seat in seats}
            seats = [seat for seat in seats if names[seat] == wanted] or [
                seat for seat in seats if names[seat].startswith(wanted)
            ]
        elif speaker.seat in seats and not speaker.is_mc:
            seats = [speaker.seat]
        if not seats:
            return Say(scene.words("euro-refused-not-playing", name=clean_text(text, MAX_LABEL)))
        return Tell(Panel.of(ledger.statement(scene, seats)))

    def menu(self, scene: BankScene) -> Sequence[Button]:
        return office.menu(scene)

    def name_move(self, scene: BankScene, move: Move) -> str:
        return narration.name_move(scene, move)

    def refusal(self, scene: BankScene, move: Move, refused: Refused) -> str:
        return narration.refusal(scene, refused)

    def undoing(self, scene: BankScene, events: Sequence[Event]) -> Undoing:
        return narration.undoing(scene, events)

    def after_move(self, scene: BankScene) -> Mapping[str, Any]:
        return learning.after_move(scene)

    def after_undo(self, scene: BankScene, undone: Sequence[Event]) -> Mapping[str, Any]:
        notes = dict(learning.after_undo(scene, undone))
        if notes.get(till.STILL_OWES, 0) > scene.history.length:
            del notes[till.STILL_OWES]
        return notes

    def lasting_notes(self, notes: Mapping[str, Any]) -> Mapping[str, Any]:
        return {learning.AMOUNTS: notes.get(learning.AMOUNTS, {})}

    def story(self, scene: BankScene) -> Sequence[str]:
        return recap.story(scene)

    def chart(self, scene: BankScene) -> Chart | None:
        return recap.chart(scene)

    def documents(self, scene: BankScene) -> Sequence[Document]:
        return [ledger.spreadsheet(scene)]


def _main_board(scene: BankScene) -> Panel:
    if scene.view.over:
        return recap.board(scene)
    return referee.board(scene) if isinstance(scene.view, RefereeView) else till.board(scene)
