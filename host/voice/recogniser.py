"""Whisper, driven for one short sentence rather than for half a minute of speech."""

import math
import os
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from host.party.voice_notes import Expected, Heard
from host.voice.audio import RATE, Samples, decode, speech_in
from host.voice.guesses import Transcript, choose

# Whisper is trained on windows of 30 s. `small` hears about as well in 10, for a fifth of the
# encoder's work. Narrower models need 15, or they repeat themselves.
_WINDOW_SECONDS, _NARROW_WINDOW_SECONDS = 10, 15
_FULL_WINDOW_SECONDS = 30
_WIDTH_OF_SMALL = 768
_TRAILING_SILENCE_SECONDS = 4
_MAX_PROMPT_TOKENS = 120
_TOKENS_PER_SECOND = 8
_SPARE_TOKENS = 10
_MAX_THREADS = 4


class Recogniser:
    """Blocking. One note at a time."""

    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads or default_threads()
        )
        self._tokens = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        width = self._encode_window(np.zeros(RATE, np.float32)).shape[-1]
        self._window = _NARROW_WINDOW_SECONDS if width < _WIDTH_OF_SMALL else _WINDOW_SECONDS

    def warm_up(self, *, quick: bool = False) -> None:
        """Run the model once, before anybody is waiting. A quick run only proves that it works."""
        # Measured, on a virtual machine: until the encoder has once had a window of full size,
        # its matrix products take twice as long or more on every shorter one.
        silence = np.zeros((1 if quick else _FULL_WINDOW_SECONDS) * RATE, np.float32)
        self.guess(self._encode_window(silence), 0, Expected("en"), 1)

    def hear(self, audio: bytes, expected: Expected) -> Heard:
        """Raises NotHeardError."""
        speech = speech_in(decode(audio))
        encoded, seconds = self.encode(speech), len(speech) / RATE
        return choose(lambda count: self.guess(encoded, seconds, expected, count), expected.meaning)

    def encode(self, speech: Samples) -> Any:
        seconds = math.ceil(len(speech) / RATE) + _TRAILING_SILENCE_SECONDS
        window = max(self._window, seconds) * RATE
        return self._encode_window(np.pad(speech, (0, window - len(speech))))

    def _encode_window(self, samples: Samples) -> Any:
        batch = np.ascontiguousarray(self._features(samples, padding=0)[np.newaxis])
        return self._model.encode(ctranslate2.StorageView.from_array(batch))

    def guess(
        self, encoded: Any, seconds: float, expected: Expected, count: int
    ) -> list[Transcript]:
        """The `count` likeliest sentences, best first. One is a greedy search."""
        tokenizer = Tokenizer(
            self._tokens, self._model.is_multilingual, "transcribe", expected.language
        )
        prompt = _prompt(tokenizer, expected.vocabulary)
        limit = _SPARE_TOKENS + math.ceil(seconds * _TOKENS_PER_SECOND)
        timestamps = range(tokenizer.timestamp_begin, tokenizer.timestamp_begin + 1501)
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=count,
            num_hypotheses=count,
            length_penalty=0,
            # CTranslate2 writes at most half of this, and counts the prompt in it.
            max_length=limit + max(limit, len(prompt)),
            suppress_tokens=[-1, *timestamps],
            return_scores=True,
        )
        return [
            Transcript(tokenizer.decode(ids).strip(), score, len(ids), finished=len(ids) < limit)
            for ids, score in zip(result.sequences_ids, result.scores, strict=True)
        ]


def _prompt(tokenizer: Any, vocabulary: str) -> list[int]:
    # A player may be named like one of Whisper's control tokens, which all follow `eot`.
    words = [token for token in tokenizer.encode(f" {vocabulary}") if token < tokenizer.eot]
    priming = [tokenizer.sot_prev, *words[-_MAX_PROMPT_TOKENS:]] if vocabulary else []
    return [*priming, *tokenizer.sot_sequence, tokenizer.no_timestamps]


def default_threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MAX_THREADS)
