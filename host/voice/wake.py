"""Whether some speech begins with the wake phrase. Nothing is trained, so any phrase will do."""

from collections.abc import Sequence

import numpy as np

from host.voice.audio import RATE, Samples
from host.voice.sounds import likeness, sound_of
from host.voice.whisper import Whisper

_SECONDS_PER_SOUND = 0.085
_MIN_WINDOW_SECONDS, _SPARE_SECONDS = 1.4, 0.5
# A misfit is 0 if the model is certain of the phrase, and 1 if silence would fit it as well.
_SURE_MISFIT = 0.3
_POSSIBLE_MISFIT = 0.6
_CONFIRMED_MISFIT = 0.35
_SAME_SOUND = 0.8


class WakeDetector:
    """Asks how likely the phrase is, which is far cheaper than asking what was said."""

    def __init__(
        self, quick: Whisper, careful: Sequence[Whisper], language: str, phrase: str
    ) -> None:
        # Spelt as Whisper would spell it at the start of a sentence.
        phrase = phrase.lower() if phrase.isupper() else phrase
        self.phrase = phrase[:1].upper() + phrase[1:]
        self._language, self._sound = language, sound_of(phrase, language)
        self.seconds = len(self._sound) * _SECONDS_PER_SOUND
        """About how long it takes to say."""
        self.window_seconds = max(self.seconds + _SPARE_SECONDS, _MIN_WINDOW_SECONDS)
        self._quick, self._careful = quick, careful
        silence = np.zeros(int(self.window_seconds * RATE), np.float32)
        self._by_chance = {model: self._fit(model, silence) for model in (quick, *careful)}

    def begins(self, window: Samples) -> bool:
        decoding = self._quick.encode_briefly(window, self._language)
        misfit = decoding.log_likelihoods([self.phrase])[0] / self._by_chance[self._quick]
        if misfit <= _SURE_MISFIT or misfit > _POSSIBLE_MISFIT:
            return misfit <= _SURE_MISFIT
        # The model may know another spelling for the same sounds.
        return self._sounds_like(decoding.guess(1)[0].text) or any(
            self._fit(model, window) / self._by_chance[model] <= _CONFIRMED_MISFIT
            for model in self._careful
        )

    def _fit(self, model: Whisper, window: Samples) -> float:
        return model.encode_briefly(window, self._language).log_likelihoods([self.phrase])[0]

    def _sounds_like(self, text: str) -> bool:
        words = text.split()
        starts = (sound_of(" ".join(words[: n + 1]), self._language) for n in range(len(words)))
        return any(likeness(start, self._sound) >= _SAME_SOUND for start in starts)
