"""One screen of a game, driven through the presenter alone."""

import json
from dataclasses import replace

from engine.protocol import Refused, Setup
from engine.timeline import Timeline
from messages.context import RenderContext, Speaker
from messages.eurofamily import EurofamilyPresenter
from messages.intents import OpenStep, Play, SetNotes
from messages.translator import translator_for
from messages.ui.buttons import CommonCode
from messages.understanding.reader import read_in_game

PRESENTER = EurofamilyPresenter()
BANKER = Speaker(None, is_mc=True)


class Counter:
    def __init__(self, names=("Zoe", "Tom", "Lila", "Dad"), language="en", notes=None, **options):
        self.labels = {f"s{number}": name for number, name in enumerate(names, 1)}
        self.timeline = Timeline.start(PRESENTER.game(options), Setup(tuple(self.labels), options))
        self.tr, self.options = translator_for(language), options
        self.notes, self.step, self.viewer = notes or {}, "", BANKER

    @property
    def context(self):
        view, history = self.timeline.public_view(), self.timeline.history
        notes = json.loads(json.dumps(self.notes))
        return RenderContext(
            self.tr, view, self.labels, history, notes, self.options, self.step, self.viewer
        )

    @property
    def board(self):
        return PRESENTER.board(self.context)

    @property
    def rows(self):
        return [[button.label for button in row] for row in self.board.rows]

    @property
    def euros(self):
        return {self.labels[s]: cents / 100 for s, cents in self.context.view.balances.items()}

    @property
    def labels_shown(self):
        return [label for row in self.rows for label in row]

    def next_game(self, names=None):
        """A rematch, or with names a new party in the same chat."""
        lasting = json.loads(json.dumps(PRESENTER.notes.lasting(self.notes)))
        return Counter(names or self.labels.values(), self.tr.language, lasting, **self.options)

    def intent(self, label):
        buttons = [
            *(button for row in self.board.rows for button in row),
            *PRESENTER.menu(self.context),
        ]
        code = next(button.code for button in buttons if button.label == label)
        return code if code[0].isupper() else PRESENTER.tap(self.context, code, self.viewer)

    def tap(self, *labels):
        for label in labels:
            outcome = self.handle(self.intent(label))
        return outcome

    def type(self, *texts):
        for text in texts:
            outcome = self.handle(
                read_in_game(
                    PRESENTER, self.context, self.timeline, text, self.viewer, spoken=False
                )
            )
        return outcome

    def handle(self, intent):
        """Returns a refusal in words, or else the intent."""
        if isinstance(intent, Play):
            intent = PRESENTER.before_play(self.context, intent)
        match intent:
            case Play():
                for move in (intent.move, *intent.then):
                    outcome = self.timeline.play(replace(move, recorder="Mum"))
                    if isinstance(outcome, Refused):
                        return PRESENTER.refusal(self.context, move, outcome)
                    self.timeline, self.step = outcome, ""
                    self.notes = PRESENTER.notes.after_move(self.context)
                self.notes = {**self.notes, **(intent.notes or {})}
            case OpenStep(step):
                self.step = step
            case SetNotes(notes):
                self.notes, self.step = notes, intent.step
            case CommonCode.BACK:
                self.step = ""
            case CommonCode.UNDO:
                undone = self.timeline.history.events
                self.timeline, self.step = self.timeline.undo(), ""
                self.notes = PRESENTER.notes.after_undo(self.context, undone)
        return intent
