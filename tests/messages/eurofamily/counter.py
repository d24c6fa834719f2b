"""One screen of a game, driven through the script alone."""

import json
from dataclasses import replace

from engine.protocol import Refused, Setup
from engine.timeline import Timeline
from messages.common import Common
from messages.eurofamily import EurofamilyScript
from messages.intents import Go, Note, Play
from messages.script import Scene, Speaker
from messages.words import words_in

SCRIPT = EurofamilyScript()
BANKER = Speaker(None, is_mc=True)


class Counter:
    def __init__(self, names=("Zoe", "Tom", "Lila", "Dad"), language="en", notes=None, **options):
        self.labels = {f"s{number}": name for number, name in enumerate(names, 1)}
        self.timeline = Timeline.start(SCRIPT.game(options), Setup(tuple(self.labels), options))
        self.words, self.options = words_in(language), options
        self.notes, self.step, self.viewer = notes or {}, "", BANKER

    @property
    def scene(self):
        view, history = self.timeline.public_view(), self.timeline.history
        notes = json.loads(json.dumps(self.notes))
        return Scene(
            self.words, view, self.labels, history, notes, self.options, self.step, self.viewer
        )

    @property
    def board(self):
        return SCRIPT.board(self.scene)

    @property
    def rows(self):
        return [[button.label for button in row] for row in self.board.rows]

    @property
    def euros(self):
        return {self.labels[s]: cents / 100 for s, cents in self.scene.view.balances.items()}

    def intent(self, label):
        buttons = [*(button for row in self.board.rows for button in row), *SCRIPT.menu(self.scene)]
        code = next(button.code for button in buttons if button.label == label)
        return code if code.isupper() else SCRIPT.tap(self.scene, code, self.viewer)

    def tap(self, *labels):
        for label in labels:
            outcome = self.carry_out(self.intent(label))
        return outcome

    def type(self, *texts):
        for text in texts:
            outcome = self.carry_out(SCRIPT.typed(self.scene, text, self.viewer, spoken=False))
        return outcome

    def carry_out(self, intent):
        """Returns a refusal in words, or else the intent."""
        match intent:
            case Play(move):
                outcome = self.timeline.play(replace(move, recorder="Mum"))
                if isinstance(outcome, Refused):
                    return SCRIPT.refusal(self.scene, move, outcome)
                self.timeline, self.step = outcome, ""
                self.notes = SCRIPT.after_move(self.scene)
            case Go(step):
                self.step = step
            case Note(notes):
                self.notes, self.step = notes, ""
            case Common.BACK:
                self.step = ""
            case Common.UNDO:
                undone = self.timeline.history.events
                self.timeline, self.step = self.timeline.undo(), ""
                self.notes = SCRIPT.after_undo(self.scene, undone)
        return intent
