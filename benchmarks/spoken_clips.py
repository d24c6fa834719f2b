"""Synthetic speech: a sentence, a voice, perhaps a room around it, and a phone's codec."""

import io
import random
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import av
import numpy as np
from faster_whisper.audio import decode_audio
from numpy.typing import NDArray

from benchmarks import spoken_kokoro

Samples = NDArray[np.float32]
RATE = 16_000
_THUMB_SECONDS = 0.4
"""The pause between pressing the button and speaking, and again before letting go."""
_TALKERS = 5
_ECHO_SECONDS = 0.4
_TEN_DECIBELS_DOWN = 10 ** (-10 / 20)


@dataclass(frozen=True, slots=True)
class Voice:
    engine: str
    """`kokoro`, or `espeak-ng`, which needs no download."""
    name: str

    def __str__(self) -> str:
        return self.name

    def say(self, text: str, speed: float = 1.0) -> Samples:
        samples: Samples
        if self.engine == "kokoro":
            samples = trimmed(spoken_kokoro.say(self.name, text, speed, RATE))
        else:
            pace = str(round(150 * speed))
            command = ["espeak-ng", "-v", self.name, "-s", pace, "--stdout", "--", text]
            wave = subprocess.run(command, check=True, capture_output=True).stdout
            samples = decode_audio(io.BytesIO(wave), RATE)
        return samples * np.float32(0.5 / np.abs(samples).max())


def trimmed(speech: Samples) -> Samples:
    """Without the synthesiser's silence at each end."""
    (sounding,) = np.nonzero(np.abs(speech) > 0.01 * np.abs(speech).max())
    return speech[max(sounding[0] - RATE // 50, 0) : sounding[-1] + RATE // 50]


def padded(speech: Samples) -> Samples:
    return np.pad(speech, int(_THUMB_SECONDS * RATE))


def in_a_room(clip: Samples, chatter: Sequence[Samples], seed: int) -> Samples:
    """With an echo, and five people who talk throughout. Each is 10 dB below the speech."""
    rng = random.Random(seed)
    crowd = np.zeros_like(clip)
    for _ in range(_TALKERS):
        talk = [rng.choice(chatter)]
        skipped = rng.randrange(len(talk[0]))
        while sum(map(len, talk)) < skipped + len(clip):
            talk.append(rng.choice(chatter))
        crowd += np.concatenate([each / _rms(each) for each in talk])[skipped:][: len(clip)]
    level = _rms(clip[clip != 0]) * _TEN_DECIBELS_DOWN
    mixed = _with_echo(clip, seed) + crowd * (level / _rms(crowd))
    return np.asarray(mixed, np.float32).clip(-1, 1)


def _with_echo(clip: Samples, seed: int) -> Samples:
    """It dies away by 60 dB in _ECHO_SECONDS."""
    length = int(_ECHO_SECONDS * RATE)
    response = np.random.default_rng(seed).normal(size=length) * np.logspace(0, -3, length)
    response[: RATE // 200] = 0
    size = 1 << (len(clip) + length).bit_length()
    echo = np.fft.irfft(np.fft.rfft(clip, size) * np.fft.rfft(response, size))[: len(clip)]
    return np.asarray(clip + echo * (_rms(clip) * _TEN_DECIBELS_DOWN / _rms(echo)), np.float32)


def _rms(samples: NDArray[Any]) -> float:
    return float(np.sqrt(np.mean(samples**2)))


def as_pcm(samples: Samples) -> bytes:
    """As room mode's microphone sends it."""
    return (samples.clip(-1, 1) * 32767).astype("<i2").tobytes()


def encode(samples: Samples, container: str = "ogg", codec: str = "libopus") -> bytes:
    """Mono at 32 kbit/s. By default in Ogg Opus, as a Telegram voice note is."""
    output = io.BytesIO()
    with av.open(output, "w", format=container) as file:
        stream: Any = file.add_stream(codec, rate=48_000, layout="mono")
        stream.bit_rate = 32_000
        frame = av.AudioFrame.from_ndarray(samples[np.newaxis], format="flt", layout="mono")
        frame.sample_rate, frame.pts = RATE, 0
        file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return output.getvalue()
