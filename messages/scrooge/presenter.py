"""The script that `host/party` drives. Each method hands over to the file that does the job."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.protocol import Event, Move, Refused
from engine.scrooge import SCROOGE, Act, Card, Secret, Table, phases
from messages.intents import Intent, LobbyIntent, Reading
from messages.names import shorten
from messages.presenter import Clock, Lobby, Presenter, RenderContext, Speaker, UndoText
from messages.scrooge import board, cards, menu, moves, notes, recap
from messages.scrooge.codes import ScroogeCode, read_tap
from messages.scrooge.lobby import lobby_screen, lobby_tap, lobby_typed
from messages.scrooge.narration import narrate, plainly
from messages.scrooge.prompts import BELLE_SECONDS, LAST_CALL_SECONDS, prompt
from messages.scrooge.sentences import read_sentence
from messages.scrooge.tv import stage
from messages.scrooge.wording import Wording
from messages.translator import Translator
from messages.ui.panel import Button, Panel
from messages.ui.tv import Chart, TvView
from messages.understanding.scrooge import understand, vocabulary

_MAX_STATUS = 150
_PAUSES: Mapping[type, int] = {phases.BellePause: BELLE_SECONDS, phases.LastCall: LAST_CALL_SECONDS}


class ScroogePresenter(Presenter[Table]):
    name = "scrooge"
    games = (SCROOGE,)
    has_secrets = True

    def title(self, tr: Translator) -> str:
        return tr("scrooge-title")

    def rules(self, tr: Translator) -> Sequence[Panel]:
        return cards.rules(tr)

    def lobby(self, lobby: Lobby) -> Panel:
        return lobby_screen(lobby)

    def lobby_tap(self, lobby: Lobby, code: str) -> LobbyIntent | None:
        return lobby_tap(lobby, code)

    def lobby_typed(self, lobby: Lobby, text: str) -> LobbyIntent:
        return lobby_typed(lobby, text)

    def lasting_options(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        return {key: value for key, value in options.items() if key != "simple"}

    def board(self, context: RenderContext[Table]) -> Panel:
        wording, declared = Wording(context), context.view.declared
        if context.view.over:
            return recap.final_board(wording)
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

    def stage(self, context: RenderContext[Table]) -> TvView:
        return stage(Wording(context))

    def status(self, context: RenderContext[Table]) -> str:
        wording = Wording(context)
        headline = shorten(prompt(wording).headline, _MAX_STATUS - 20)
        news = shorten(plainly(narrate(wording, context.history)), _MAX_STATUS - len(headline) - 1)
        return f"{news} {headline}".strip()

    def tap(self, context: RenderContext[Table], code: str, speaker: Speaker) -> Intent | None:
        return read_tap(Wording(context), code, speaker)

    def typed(
        self, context: RenderContext[Table], text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        return read_sentence(Wording(context), text, speaker, spoken)

    def understand(self, context: RenderContext[Table], text: str, speaker: Speaker) -> Reading:
        return understand(context, text, speaker)

    def vocabulary(self, context: RenderContext[Table]) -> str:
        return vocabulary(context)

    def menu(self, context: RenderContext[Table]) -> Sequence[Button]:
        return menu.entries(Wording(context))

    def name_move(self, context: RenderContext[Table], move: Move) -> str:
        return moves.name_move(Wording(context), move)

    def refusal(self, context: RenderContext[Table], move: Move, refused: Refused) -> str:
        return moves.refusal(Wording(context), move, refused)

    def attempt(self, context: RenderContext[Table], move: Move) -> str:
        return moves.attempt(Wording(context), move)

    def undoing(self, context: RenderContext[Table], events: Sequence[Event]) -> UndoText:
        return moves.undoing(Wording(context), events)

    def clock(self, view: Table) -> Clock | None:
        seconds = _PAUSES.get(type(view.phase))
        return Clock(seconds, Move(Act.RESUME)) if seconds else None

    def secret(self, context: RenderContext[Table], secret: Secret) -> str:
        return cards.secret(Wording(context), secret)

    def secret_in_full(self, context: RenderContext[Table], secret: Secret) -> Panel:
        return cards.secret_in_full(Wording(context), secret)

    def after_undo(
        self, context: RenderContext[Table], undone: Sequence[Event]
    ) -> Mapping[str, Any]:
        return notes.after_undo(context.notes, context.view, undone)

    def record_extras(self, context: RenderContext[Table]) -> Mapping[str, Any]:
        return {notes.GIFT_NAMES: notes.all_gift_names(context.notes, context.view)}

    def notes_from_record(self, extras: Mapping[str, Any]) -> Mapping[str, Any]:
        return notes.read_gift_names(extras)

    def story(self, context: RenderContext[Table]) -> Sequence[str]:
        return list(recap.story(Wording(context)))

    def chart(self, context: RenderContext[Table]) -> Chart | None:
        return recap.chart(Wording(context))
