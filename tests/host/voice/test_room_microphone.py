"""Where sentences start and end. A low tone stands for the wake phrase, and a high one for talk."""

import numpy as np
import pytest

from benchmarks.spoken_clips import RATE, as_pcm
from host.party.room.audio import MAX_SENTENCE_SECONDS, Dismissed, Utterance, Woken
from host.party.voice_notes import Expected, Heard
from host.voice.room_microphone import RoomMicrophone

MOVE = Heard("Paul unwraps.")


def tone(hertz, seconds, level=0.3):
    return level * np.sin(2 * np.pi * hertz * np.arange(int(seconds * RATE)) / RATE)


def share_at(samples, hertz):
    spectrum = np.abs(np.fft.rfft(samples)) ** 2
    near = np.abs(np.fft.rfftfreq(len(samples), 1 / RATE) - hertz) < 50
    return spectrum[near].sum() / spectrum.sum()


def quiet(seconds):
    return np.zeros(int(seconds * RATE))


def talk(seconds=1.2):
    return tone(1000, seconds)


PHRASE = tone(300, 0.8)


class Room:
    phrase, seconds, window_seconds = "Hey party host", 0.8, 1.4

    def __init__(self, heard=MOVE):
        self.events, self.lengths, self._heard = [], [], heard
        expected = Expected("en", meaning=lambda text: "unwraps" in text or None)
        self.microphone = RoomMicrophone(self, self._hear, lambda: expected, self.events.append)

    def begins(self, window):
        return share_at(window[: int(0.8 * RATE)], 300) > 0.5

    def _hear(self, samples, expected, opening, quick):
        self.lengths.append(len(samples) / RATE)
        return self._heard if share_at(samples, 1000) > 0.1 else Heard("Thank you.")

    def listen(self, *parts, version=3, noise=0.0):
        sound = np.concatenate(parts)
        swell = 1 + 0.8 * np.sin(2 * np.pi * 2 * np.arange(len(sound)) / RATE)
        pcm = as_pcm(sound + swell * np.random.default_rng(0).normal(0, noise, len(sound)))
        for at in range(0, len(pcm), 3000):
            self.microphone.add(pcm[at : at + 3000], version)
        return self.events


@pytest.mark.parametrize("noise", [0, 0.06], ids=["quiet", "noisy"])
@pytest.mark.parametrize("gap", [0.1, 1.5])
def test_the_sentence_after_the_phrase_is_heard_soon_after_it_ends(gap, noise):
    said = (quiet(2), PHRASE, quiet(gap), talk(), quiet(1.2))

    assert Room().listen(*said, noise=noise) == [Woken(), Utterance(MOVE, 3)]


def test_talk_without_the_phrase_is_never_transcribed():
    room = Room()

    assert room.listen(*[talk(), quiet(0.8)] * 10) == []
    assert room.lengths == []


def test_the_phrase_alone_lapses():
    said = (quiet(1), PHRASE, quiet(7), talk(), quiet(2))

    assert Room().listen(*said) == [Woken(), Dismissed()]


def test_a_phrase_that_is_quoted_in_mid_talk_only_asks():
    said = (quiet(1), tone(600, 2, 0.22), PHRASE, talk(), quiet(2))

    assert Room().listen(*said) == [Woken(), Utterance(Heard(MOVE.text, doubtful=True), 3)]


def test_an_answer_needs_no_phrase_but_only_for_a_while():
    room = Room()
    room.microphone.expect_answer(3)
    room.listen(quiet(1), talk(), quiet(2))
    room.microphone.expect_answer(3)

    assert room.listen(quiet(4), talk(), quiet(2)) == [Utterance(MOVE, 3, woken=False)]


def test_a_sentence_keeps_the_version_that_it_began_in():
    room = Room()
    room.listen(quiet(1), PHRASE, talk(0.6), version=3)

    assert room.listen(talk(0.6), quiet(2), version=4)[-1].version == 3


def test_a_sentence_is_dropped_when_the_sound_breaks_off():
    room = Room()
    room.listen(quiet(1), PHRASE, talk(2))
    room.microphone.cut()

    assert room.listen(talk(), quiet(2)) == [Woken(), Dismissed()]


def test_a_sentence_that_never_ends_is_cut_and_only_asks():
    room = Room()

    assert room.listen(quiet(1), PHRASE, talk(15))[-1].heard.doubtful
    assert max(room.lengths) < MAX_SENTENCE_SECONDS + 0.5


def test_what_others_said_next_is_not_passed_on():
    room = Room(Heard("Paul unwraps. My code is 1234."))

    assert room.listen(quiet(1), PHRASE, talk(), quiet(2))[-1].heard == MOVE
