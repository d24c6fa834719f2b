"""The white elephant's presenter: what it does differently from Scrooge's."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from engine.record import Record
from engine.scrooge import SCROOGE, WHITE_ELEPHANT, Table
from engine.scrooge.deal import Options
from engine.scrooge.table import WITHOUT_CARDS_ONLY
from messages.context import RenderContext
from messages.presenter import Clock
from messages.scrooge import ScroogePresenter
from messages.scrooge.notes import ScroogeNotes
from messages.scrooge.wording import Wording
from messages.translator import Translator
from messages.ui.emblem import Deck
from messages.ui.panel import Line, Panel, Style
from messages.ui.tv import TvView
from messages.whiteelephant import order
from messages.whiteelephant.conversation import WhiteElephantConversation
from messages.whiteelephant.demo import WhiteElephantDemo
from messages.whiteelephant.settings import USUAL, WhiteElephantLobby

NAME = "whiteelephant"
_PLAYED_AS = "played_as"


class WhiteElephantNotes(ScroogeNotes):
    def to_record(self, context: RenderContext[Table]) -> Mapping[str, Any]:
        return {_PLAYED_AS: NAME, **super().to_record(context)}


class WhiteElephantPresenter(ScroogePresenter):
    name = NAME
    games = (WHITE_ELEPHANT,)
    variant_of = SCROOGE.name
    first_options = MappingProxyType(USUAL.as_json())
    lobby = WhiteElephantLobby(WHITE_ELEPHANT)
    conversation = WhiteElephantConversation()
    demo = WhiteElephantDemo()
    notes = WhiteElephantNotes()

    def has_secrets(self, options: Mapping[str, Any]) -> bool:
        return not options.get("public_order")

    def recognises(self, record: Record) -> bool:
        rules = record.setup.rules
        is_marked = record.extras.get(_PLAYED_AS) == NAME
        has_own_rule = any(name in rules for name in WITHOUT_CARDS_ONLY)
        return rules.get("cards") is False and (is_marked or has_own_rule)

    def how_to_play(self, tr: Translator) -> Sequence[Panel]:
        return [
            Panel.of([Line(self.title(tr), Style.TITLE), *tr("whiteelephant-rules").splitlines()])
        ]

    def rules(self, tr: Translator) -> Sequence[Panel]:
        (panel,) = self.how_to_play(tr)
        choices = tr("whiteelephant-rules-choices").splitlines()
        return [Panel.of([*panel.lines, Line(tr("house-rules-title"), Style.TITLE), *choices])]

    def deck(self, tr: Translator, players: int) -> Deck:
        return Deck(tr("deck-numbers-only"))

    def board(self, context: RenderContext[Table]) -> Panel:
        return super().board(context) if context.started else order.board(Wording(context))

    def tv(self, context: RenderContext[Table]) -> TvView:
        wording = Wording(context)
        return (
            order.with_numbers(wording, super().tv(context))
            if context.started
            else order.tv(wording)
        )

    def turn_timer(self, view: Table, options: Mapping[str, Any]) -> Clock | None:
        seconds = Options.from_json(options).turn_seconds if options.get("turn_seconds") else None
        return Clock(seconds) if seconds and view.waiting_for else None
