"""Synthetic voice notes: a sentence, a voice, perhaps a crowd behind it, and a phone's codec."""

import io
import random
import shutil
import subprocess
import wave
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import av
import numpy as np
from faster_whisper.audio import decode_audio
from numpy.typing import NDArray

Samples = NDArray[np.float32]
RATE = 16_000
_THUMB_SECONDS = 0.4
"""The pause between pressing the button and speaking, and again before letting go."""
_CROWD = 6


@dataclass(frozen=True, slots=True)
class Voice:
    engine: str
    name: str

    def __str__(self) -> str:
        return f"{self.engine} {self.name}"

    @property
    def is_installed(self) -> bool:
        if self.engine == "piper":
            return find_spec("piper") is not None
        if self.engine == "mbrola":
            return Path("/usr/share/mbrola", self.name).is_dir()
        return shutil.which(self.engine) is not None

    def say(self, text: str) -> Samples:
        if not self.is_installed:
            raise LookupError(f"The voice {self} is not installed. See docs/voice.md.")
        with TemporaryDirectory() as folder:
            path = str(Path(folder) / "speech.wav")
            if self.engine == "piper":
                with wave.open(path, "wb") as file:
                    _piper(self.name).synthesize_wav(text, file)
            else:
                subprocess.run(self._command(text, path), check=True, capture_output=True)
            samples: Samples = decode_audio(path, RATE)
        return samples * np.float32(0.5 / np.abs(samples).max())

    def _command(self, text: str, path: str) -> list[str]:
        if self.engine == "pico2wave":
            return ["pico2wave", "-l", self.name, "-w", path, "--", text]
        name = f"mb-{self.name}" if self.engine == "mbrola" else self.name
        return ["espeak-ng", "-v", name, "-s", "150", "-w", path, "--", text]


@cache
def _piper(name: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    locale, speaker, quality = name.split("-")
    path = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}.onnx"
    model, config = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return PiperVoice.load(model, config)


def padded(speech: Samples) -> Samples:
    return np.pad(speech, int(_THUMB_SECONDS * RATE))


def over_babble(speech: Samples, chatter: list[Samples], decibels: float, seed: int) -> Samples:
    """The padded speech, `decibels` above six people who talk throughout."""
    rng = random.Random(seed)
    clip = padded(speech)
    crowd = np.zeros_like(clip)
    for talker in rng.sample(chatter, _CROWD):
        crowd += np.resize(np.roll(talker, rng.randrange(len(talker))), len(clip)) / _rms(talker)
    mixed: Samples = clip + crowd * (_rms(speech) / _rms(crowd) / 10 ** (decibels / 20))
    return mixed


def _rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2)))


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
