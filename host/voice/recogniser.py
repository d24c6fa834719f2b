"""The speech models of one server: the quickest first, and the next only on doubt."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from host.party.room.audio import RoomEvent
from host.party.voice_notes import Expected, Heard
from host.voice.audio import Samples, decode, speech_in
from host.voice.guesses import choose
from host.voice.room_microphone import RoomMicrophone
from host.voice.wake import WakeDetector
from host.voice.whisper import Whisper


class Recogniser:
    """Blocking."""

    def __init__(self, models: Sequence[Whisper]) -> None:
        self._models = models

    def hear(self, audio: bytes, expected: Expected) -> Heard:
        """Raises NotHeardError."""
        return self.hear_speech(decode(audio), expected)

    def hear_speech(
        self, samples: Samples, expected: Expected, opening: str = "", quick: bool = False
    ) -> Heard:
        """What follows `opening`. If `quick`, by the first model alone. Raises NotHeardError."""
        speech = speech_in(samples)
        encoders = [
            partial(model.encode, speech, expected.language, expected.vocabulary, opening)
            for model in self._models[: 1 if quick else None]
        ]
        return choose(encoders, expected)

    def microphone(
        self,
        language: str,
        wake_phrase: str,
        expect: Callable[[], Expected],
        tell: Callable[[RoomEvent], None],
    ) -> RoomMicrophone:
        detector = WakeDetector(self._always_on, self._models[1:], language, wake_phrase)
        return RoomMicrophone(detector, self.hear_speech, expect, tell)

    @cached_property
    def _always_on(self) -> Whisper:
        return self._models[0].on_one_thread()
