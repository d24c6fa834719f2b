"""The script that `host/party` drives. Each method hands over to the file that does the job."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.protocol import Event, Move, Refused
from engine.scrooge import SCROOGE, Act, Card, Secret, Table, phases
from messages.hearing.scrooge import understand, vocabulary
from messages.intents import Intent, LobbyIntent, Reading
from messages.names import shorten
from messages.panel import Button, Panel
from messages.script import Clock, Lobby, Scene, Script, Speaker, Undoing
from messages.scrooge import board, cards, menu, moves, notes, recap
from messages.scrooge.cast import Cast
from messages.scrooge.codes import Code, read_tap
from messages.scrooge.lobby import lobby_screen, lobby_tap, lobby_typed
from messages.scrooge.narration import narrate, plainly
from messages.scrooge.prompts import BELLE_SECONDS, LAST_CALL_SECONDS, prompt
from messages.scrooge.sentences import read_sentence
from messages.scrooge.stage import stage
from messages.stage import Chart, Stage
from messages.words import Words

_MAX_STATUS = 150
_PAUSES: Mapping[type, int] = {phases.BellePause: BELLE_SECONDS, phases.LastCall: LAST_CALL_SECONDS}


class ScroogeScript(Script[Table]):
    name = "scrooge"
    games = (SCROOGE,)
    has_secrets = True

    def title(self, words: Words) -> str:
        return words("scrooge-title")

    def rules(self, words: Words) -> Sequence[Panel]:
        return cards.rules(words)

    def lobby(self, lobby: Lobby) -> Panel:
        return lobby_screen(lobby)

    def lobby_tap(self, lobby: Lobby, code: str) -> LobbyIntent | None:
        return lobby_tap(lobby, code)

    def lobby_typed(self, lobby: Lobby, text: str) -> LobbyIntent:
        return lobby_typed(lobby, text)

    def lasting_options(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        return {key: value for key, value in options.items() if key != "simple"}

    def board(self, scene: Scene[Table]) -> Panel:
        cast, declared = Cast(scene), scene.view.declared
        if scene.view.over:
            return recap.final_board(cast)
        if scene.step == Code.CARD:
            return board.who_plays_a_card(cast)
        if scene.step == Code.PLACE and scene.viewer and declared and declared.card is Card.BOB:
            return board.bobs_places(cast, declared.seat)
        return menu.menu_screen(cast) or board.live_board(cast)

    def stage(self, scene: Scene[Table]) -> Stage:
        return stage(Cast(scene))

    def status(self, scene: Scene[Table]) -> str:
        cast = Cast(scene)
        headline = shorten(prompt(cast).headline, _MAX_STATUS - 20)
        news = shorten(plainly(narrate(cast, scene.history)), _MAX_STATUS - len(headline) - 1)
        return f"{news} {headline}".strip()

    def tap(self, scene: Scene[Table], code: str, speaker: Speaker) -> Intent | None:
        return read_tap(Cast(scene), code, speaker)

    def typed(
        self, scene: Scene[Table], text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        return read_sentence(Cast(scene), text, speaker, spoken)

    def understand(self, scene: Scene[Table], text: str, speaker: Speaker) -> Reading:
        return understand(scene, text, speaker)

    def vocabulary(self, scene: Scene[Table]) -> str:
        return vocabulary(scene)

    def menu(self, scene: Scene[Table]) -> Sequence[Button]:
        return menu.entries(Cast(scene))

    def name_move(self, scene: Scene[Table], move: Move) -> str:
        return moves.name_move(Cast(scene), move)

    def refusal(self, scene: Scene[Table], move: Move, refused: Refused) -> str:
        return moves.refusal(Cast(scene), move, refused)

    def attempt(self, scene: Scene[Table], move: Move) -> str:
        return moves.attempt(Cast(scene), move)

    def undoing(self, scene: Scene[Table], events: Sequence[Event]) -> Undoing:
        return moves.undoing(Cast(scene), events)

    def clock(self, view: Table) -> Clock | None:
        seconds = _PAUSES.get(type(view.phase))
        return Clock(seconds, Move(Act.RESUME)) if seconds else None

    def secret(self, scene: Scene[Table], secret: Secret) -> str:
        return cards.secret(Cast(scene), secret)

    def secret_in_full(self, scene: Scene[Table], secret: Secret) -> Panel:
        return cards.secret_in_full(Cast(scene), secret)

    def after_undo(self, scene: Scene[Table], undone: Sequence[Event]) -> Mapping[str, Any]:
        return notes.after_undo(scene.notes, scene.view, undone)

    def record_extras(self, scene: Scene[Table]) -> Mapping[str, Any]:
        return {notes.GIFT_NAMES: notes.all_gift_names(scene.notes, scene.view)}

    def notes_from_record(self, extras: Mapping[str, Any]) -> Mapping[str, Any]:
        return notes.read_gift_names(extras)

    def story(self, scene: Scene[Table]) -> Sequence[str]:
        return list(recap.story(Cast(scene)))

    def chart(self, scene: Scene[Table]) -> Chart | None:
        return recap.chart(Cast(scene))
