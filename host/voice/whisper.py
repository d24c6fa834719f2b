"""One Whisper model, driven for a short sentence rather than for half a minute of speech."""

import math
import os
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from numpy.typing import NDArray

from host.voice.audio import RATE, Samples
from host.voice.transcript import Transcript, Word

_FULL_WINDOW_FRAMES = 3000
_SAMPLES_PER_STATE = 320
_SILENT_FEATURE = -0.65
"""What the spectrogram of silence holds, beside speech that peaks at _PEAK."""
_PEAK = 0.5
_SILENCE_STEP, _BRIEF_SILENCE_STEP = 6, 8
_MIN_WINDOW_SECONDS = 8
"""In a shorter one, French is heard less well."""
_TRAILING_SILENCE_SECONDS = 0.5
_MAX_PROMPT_TOKENS = 160
_TOKENS_PER_SECOND = 8
_SPARE_TOKENS = 10
_MAX_THREADS = 4
_RUNNERS_UP, _RUNNER_UP_GAP = 3, 2.0
_PAUSES = " ,.!?:;…"


class Whisper:
    """Blocking, and safe to share between threads."""

    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self._folder = folder
        self.model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads or default_threads()
        )
        self._tokens = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor(feature_size=self.model.n_mels)

    def on_one_thread(self) -> "Whisper":
        """A copy for work that never stops, on which threads would spin while they wait."""
        copy = Whisper(self._folder, threads=1)
        copy._silence = self._silence
        return copy

    def check(self) -> None:
        """Proves that the model runs, with the least work."""
        states = self._encode_features(self._silent_features(20))
        Decoding(self, states, 0, "en").log_likelihoods(["Yes"])

    def warm_up(self) -> None:
        """Do the slow first run before anybody is waiting."""
        self.encode(np.zeros(RATE, np.float32), "en").guess(1)

    def encode(
        self, speech: Samples, language: str, prompt: str = "", opening: str = ""
    ) -> "Decoding":
        """`prompt` primes the decoder. The speech is known to start with `opening`.

        Whisper is trained on windows of 30 s, and repeats itself when it cannot see how one
        ends. So the rest of the window is filled in from silence that was encoded once.
        """
        seconds = len(speech) / RATE
        window = max(_MIN_WINDOW_SECONDS, seconds + _TRAILING_SILENCE_SECONDS)
        states = self._states(speech, window, _SILENCE_STEP)
        return Decoding(self, states, seconds, language, prompt, opening)

    def encode_briefly(self, speech: Samples, language: str) -> "Decoding":
        """Cheaper, and good for the first few words only."""
        states = self._states(speech, len(speech) / RATE + 0.2, _BRIEF_SILENCE_STEP)
        return Decoding(self, states, 0, language)

    def _states(self, speech: Samples, seconds: float, step: int) -> NDArray[np.float32]:
        length = int(seconds * RATE)
        window = np.zeros(length - length % _SAMPLES_PER_STATE, np.float32)
        window[: len(speech)] = speech * (_PEAK / max(float(np.abs(speech).max()), 1e-4))
        states = self._encode_features(self._features(window, padding=0))
        return np.concatenate([states, self._silence[:, states.shape[1] :: step]], axis=1)

    def tokenizer(self, language: str) -> Any:
        return Tokenizer(self._tokens, self.model.is_multilingual, "transcribe", language)

    @cached_property
    def _silence(self) -> NDArray[np.float32]:
        return self._encode_features(self._silent_features(_FULL_WINDOW_FRAMES))

    def _silent_features(self, frames: int) -> NDArray[np.float32]:
        return np.full((self.model.n_mels, frames), _SILENT_FEATURE, np.float32)

    def _encode_features(self, features: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.array(self.model.encode(_stored(features[np.newaxis])))


class Decoding:
    """Encoded speech, about which the decoder can be asked several times."""

    def __init__(
        self,
        whisper: Whisper,
        states: NDArray[np.float32],
        seconds: float,
        language: str,
        prompt: str = "",
        opening: str = "",
    ) -> None:
        self._model, self._states, self._seconds = whisper.model, states, seconds
        self._tokenizer = tokenizer = whisper.tokenizer(language)
        priming = [tokenizer.sot_prev, *self._ids(prompt)[-_MAX_PROMPT_TOKENS:]] if prompt else []
        self._start = [*priming, *tokenizer.sot_sequence]
        self._opening = opening

    def guess(self, count: int) -> list[Transcript]:
        """The `count` likeliest sentences after the opening, best first. One is a greedy search."""
        tokenizer = self._tokenizer
        opening = self._ids(self._opening) if self._opening else []
        prompt = [*self._start, tokenizer.no_timestamps, *opening]
        limit = _SPARE_TOKENS + math.ceil(self._seconds * _TOKENS_PER_SECOND)
        timestamps = range(tokenizer.timestamp_begin, tokenizer.timestamp_begin + 1501)
        (result,) = self._model.generate(
            _stored(self._states),
            [prompt],
            beam_size=count,
            num_hypotheses=count,
            length_penalty=0,
            # CTranslate2 writes at most half of this, and counts the prompt in it.
            max_length=limit + len(opening) + max(limit + len(opening), len(prompt)),
            suppress_tokens=[-1, *timestamps],
            return_scores=True,
            return_logits_vocab=count == 1,
        )
        written = [ids[len(opening) :] for ids in result.sequences_ids]
        words = self._words(written[0], result.logits[0][len(opening) :]) if count == 1 else ()
        texts = (tokenizer.decode(ids).lstrip(_PAUSES).strip() for ids in written)
        return [
            Transcript(text, score, len(ids), len(ids) < limit, words)
            for text, ids, score in zip(texts, written, result.scores, strict=True)
        ]

    def _words(self, ids: Sequence[int], steps: Sequence[Any]) -> tuple[Word, ...]:
        """`steps` holds the logits from which each token was chosen."""
        decode = self._tokenizer.decode
        starts = [at for at, token in enumerate(ids) if at == 0 or decode([token])[:1] == " "]
        words = []
        for start, end in pairwise([*starts, len(ids)]):
            scores = {at: _log_softmax(np.array(steps[at])) for at in range(start, end)}
            own = (each[ids[at]] for at, each in scores.items() if decode([ids[at]]).strip(_PAUSES))
            (close,) = np.nonzero(scores[start] > scores[start][ids[start]] - _RUNNER_UP_GAP)
            likeliest = close[np.argsort(-scores[start][close])[1 : 1 + _RUNNERS_UP]]
            others = (decode([int(token)]).strip(_PAUSES) for token in likeliest)
            text = decode(ids[start:end]).strip()
            words.append(Word(text, float(sum(own)), tuple(filter(None, others))))
        return tuple(words)

    def log_likelihoods(self, texts: Sequence[str]) -> list[float]:
        """Of each text coming next, whatever follows it."""
        states = _stored(self._states)
        spelt = (self._ids(f"{self._opening} {text}".lstrip()) for text in texts)
        # Only the probabilities are wanted, so the alignment is given the fewest frames.
        results = (
            self._model.align(states, self._start, [ids], 2, median_filter_width=1)[0]
            for ids in spelt
        )
        return [sum(math.log(max(p, 1e-12)) for p in each.text_token_probs) for each in results]

    def _ids(self, text: str) -> list[int]:
        # A player may be named like one of Whisper's control tokens, which all follow `eot`.
        return [each for each in self._tokenizer.encode(f" {text}") if each < self._tokenizer.eot]


def _log_softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    shifted = logits - logits.max()
    return np.asarray(shifted - np.log(np.exp(shifted).sum()), np.float32)


def _stored(array: NDArray[np.float32]) -> Any:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array))


def default_threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MAX_THREADS)
