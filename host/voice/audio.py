"""A recording's bytes become the samples in which somebody speaks. Nothing touches the disk."""

import io
from collections.abc import Iterator

import av
import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps
from numpy.typing import NDArray

from host.party.voice_notes import MAX_NOTE_BYTES, MAX_NOTE_SECONDS, NotHeardError, Trouble

Samples = NDArray[np.float32]
RATE = 16_000
# A recorder that stops at the limit overshoots it by a few frames.
_MAX_SECONDS = MAX_NOTE_SECONDS + 0.5
# Left to guess, FFmpeg would also accept playlists, which name other files and addresses.
_SIGNATURES = (
    (0, b"OggS", "ogg"),
    (0, b"\x1a\x45\xdf\xa3", "matroska"),
    (4, b"ftyp", "mp4"),
    (8, b"WAVE", "wav"),
    (0, b"ID3", "mp3"),
    (0, b"\xff", "mp3"),
)
_DETECTION = VadOptions(threshold=0.4, min_speech_duration_ms=100, speech_pad_ms=400)


def decode(audio: bytes) -> Samples:
    """Mono, at RATE. Raises NotHeardError."""
    if len(audio) > MAX_NOTE_BYTES:
        raise NotHeardError(Trouble.TOO_BIG)
    chunks, length = [np.zeros(0, np.float32)], 0
    try:
        for chunk in _chunks(audio):
            chunks.append(chunk)
            length += len(chunk)
            # A header may lie, and one megabyte of Opus can hold hours.
            if length > _MAX_SECONDS * RATE:
                raise NotHeardError(Trouble.TOO_LONG)
    except (av.FFmpegError, ValueError, OSError) as error:
        raise NotHeardError(Trouble.UNREADABLE) from error
    return np.nan_to_num(np.concatenate(chunks)).clip(-1, 1)


def _chunks(audio: bytes) -> Iterator[Samples]:
    kind = next((kind for at, mark, kind in _SIGNATURES if audio.startswith(mark, at)), None)
    if kind is None:
        raise NotHeardError(Trouble.UNREADABLE)
    resampler = av.AudioResampler(format="flt", layout="mono", rate=RATE)
    with av.open(io.BytesIO(audio), "r", format=kind, metadata_errors="ignore") as file:
        if not file.streams.audio:
            raise NotHeardError(Trouble.UNREADABLE)
        if (file.duration or 0) > _MAX_SECONDS * av.time_base:
            raise NotHeardError(Trouble.TOO_LONG)
        for frame in file.decode(audio=0):
            yield from map(_samples, resampler.resample(frame))
    yield from map(_samples, resampler.resample(None))


def _samples(frame: av.AudioFrame) -> Samples:
    return np.asarray(frame.to_ndarray()[0], np.float32)


def speech_in(samples: Samples) -> Samples:
    """From the first word to the last. Raises NotHeardError if there is none.

    Whisper never hears nothing: given silence or noise, it repeats its prompt, and ours is
    full of moves.
    """
    spans = get_speech_timestamps(samples, _DETECTION) if samples.any() else []
    if not spans:
        raise NotHeardError(Trouble.NO_SPEECH)
    return samples[spans[0]["start"] : spans[-1]["end"]]
