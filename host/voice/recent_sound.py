"""The last few seconds of a microphone, and where its loudness says that speech starts and ends.

A party has no silence, so every level is judged against the talk around it.
"""

import numpy as np
from numpy.typing import NDArray

from host.voice.audio import RATE, Samples

FRAMES_PER_SECOND = 50
_FRAME = RATE // FRAMES_PER_SECOND
_SMOOTHING = 8
_BEFORE_ONSET, _AFTER_ONSET = 15, 10
_QUIETEST_POWER = 1e-9
_BACKGROUND_PERCENTILE = 30
# In decibels.
_ABOVE_BACKGROUND = 4.0
_LEAST_DROP, _MOST_DROP = 5.0, 20.0


def frames(seconds: float) -> int:
    return round(seconds * FRAMES_PER_SECOND)


class RecentSound:
    """Positions are frames, counted from the start of the stream. Levels are in decibels."""

    def __init__(self) -> None:
        self.start = 0
        self._pcm = bytearray()
        self._power: NDArray[np.float32] = np.zeros(0, np.float32)
        self._versions: list[int] = []

    @property
    def end(self) -> int:
        return self.start + len(self._power)

    def add(self, pcm: bytes, version: int) -> None:
        self._pcm += pcm
        whole = len(self._pcm) // (2 * _FRAME)
        fresh = self.samples(self.end, self.start + whole).reshape(-1, _FRAME)
        self._power = np.concatenate(
            [self._power, fresh.var(axis=1) if len(fresh) else fresh[:, 0]]
        )
        self._versions += [version] * len(fresh)

    def forget_before(self, position: int) -> None:
        count = min(max(position - self.start, 0), len(self._power))
        del self._pcm[: 2 * _FRAME * count], self._versions[:count]
        self._power = self._power[count:]
        self.start += count

    def samples(self, start: int, end: int) -> Samples:
        first, last = (2 * _FRAME * max(at - self.start, 0) for at in (start, end))
        return np.frombuffer(self._pcm[first:last], "<i2").astype(np.float32) / np.float32(32768)

    def version_at(self, position: int) -> int:
        return self._versions[min(position, self.end - 1) - self.start]

    def level(self, start: int, end: int) -> float:
        power = self._power[max(start - self.start, 0) : max(end - self.start, 0)]
        return float(10 * np.log10((power.mean() if len(power) else 0) + _QUIETEST_POWER))

    def rise(self, position: int) -> float:
        """How much louder it gets here."""
        before = self.level(position - _BEFORE_ONSET, position)
        return self.level(position, position + _AFTER_ONSET) - before

    def background(self) -> float:
        return float(np.percentile(_averages(self._power, _SMOOTHING), _BACKGROUND_PERCENTILE))

    def pause_after(self, position: int, voice: float, length: int) -> int | None:
        """Where the first pause of this length begins, for a speaker at the level `voice`."""
        threshold = min(self.background() + _ABOVE_BACKGROUND, voice - _LEAST_DROP)
        if self.end < position + length:
            return None
        # An average, since the talk around has peaks as loud as the speaker's.
        power = self._power[position - self.start :]
        whole, ending = _averages(power, length), _averages(power, _SMOOTHING)
        # It must also end quietly, or the next word has begun.
        levels = np.maximum(whole, ending[length - _SMOOTHING :])
        pauses = np.flatnonzero(levels < max(threshold, voice - _MOST_DROP))
        return position + int(pauses[0]) if len(pauses) else None


def _averages(power: NDArray[np.float32], length: int) -> NDArray[np.float64]:
    """The level of each run of `length` frames."""
    means = np.convolve(power, np.full(length, 1 / length), "valid")
    return np.asarray(10 * np.log10(means + _QUIETEST_POWER), np.float64)
