import numpy as np
import pytest

from benchmarks.spoken_clips import RATE, encode
from host.party.voice_notes import MAX_NOTE_BYTES, NotHeardError, Trouble
from host.voice.audio import decode, speech_in


def tone(seconds, hertz=440):
    return (0.3 * np.sin(np.arange(int(seconds * RATE)) * 2 * np.pi * hertz / RATE)).astype("f4")


def trouble_of(work, *arguments):
    with pytest.raises(NotHeardError) as caught:
        work(*arguments)
    return caught.value.trouble


@pytest.mark.parametrize(
    ("container", "codec"),
    [
        ("ogg", "libopus"),
        ("webm", "libopus"),
        ("mp4", "aac"),
        ("wav", "pcm_s16le"),
        ("mp3", "libmp3lame"),
    ],
)
def test_what_phones_and_browsers_record_is_decoded(container, codec):
    samples = decode(encode(tone(1), container, codec))

    assert len(samples) / RATE == pytest.approx(1, abs=0.1)
    pitch = np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)
    assert pitch == pytest.approx(440, abs=3)


def test_a_note_of_the_longest_length_is_accepted():
    assert len(decode(encode(np.zeros(20 * RATE, "f4")))) / RATE == pytest.approx(20, abs=0.1)


def test_a_long_note_is_refused():
    assert trouble_of(decode, encode(np.zeros(21 * RATE, "f4"))) is Trouble.TOO_LONG


def test_a_long_note_that_claims_to_last_a_second_is_caught_while_decoding():
    honest = encode(np.zeros(25 * RATE, "f4"), "webm")
    duration = honest.index(b"\x44\x89\x88") + 3
    lying = honest[:duration] + np.array(1000, ">f8").tobytes() + honest[duration + 8 :]

    assert trouble_of(decode, lying) is Trouble.TOO_LONG


def test_a_big_note_is_refused_unread():
    assert trouble_of(decode, bytes(MAX_NOTE_BYTES + 1)) is Trouble.TOO_BIG


@pytest.mark.parametrize("audio", [b"", b"hello", b"OggS" + bytes(200), b"\xff" * 200])
def test_what_is_not_a_recording_is_unreadable(audio):
    assert trouble_of(decode, audio) is Trouble.UNREADABLE


def test_a_playlist_cannot_make_us_open_another_file(tmp_path, monkeypatch):
    (tmp_path / "other.ogg").write_bytes(encode(tone(1)))
    monkeypatch.chdir(tmp_path)

    assert trouble_of(decode, b"ffconcat version 1.0\nfile other.ogg\n") is Trouble.UNREADABLE


def test_a_damaged_note_is_decoded_or_refused_but_never_crashes():
    rng = np.random.default_rng(1)
    outcomes = set()
    for container, codec in [("ogg", "libopus"), ("webm", "libopus"), ("mp4", "aac")]:
        whole = np.frombuffer(encode(tone(0.3), container, codec), np.uint8)
        for _ in range(60):
            damaged = whole.copy()
            damaged[rng.integers(12, len(whole), 3)] = rng.integers(0, 256, 3)
            try:
                outcomes.add(bool(np.isfinite(decode(damaged.tobytes())).all()))
            except NotHeardError as error:
                outcomes.add(error.trouble)

    assert {True, Trouble.UNREADABLE} <= outcomes <= {True, Trouble.UNREADABLE, Trouble.TOO_LONG}


def hiss(level):
    return np.random.default_rng(2).normal(0, level, 3 * RATE).astype("f4")


@pytest.mark.parametrize(
    "sound",
    [
        np.zeros(3 * RATE, "f4"),
        hiss(0.002),
        hiss(0.2),
        hiss(0.3) * (np.arange(3 * RATE) % 4000 < 400),
        tone(3, 50),
        tone(3, 262) + tone(3, 330) + tone(3, 392),
        tone(0.02),
    ],
    ids=["silence", "quiet room", "hiss", "clapping", "hum", "chord", "slipped thumb"],
)
def test_silence_and_noise_never_reach_the_model(sound):
    assert trouble_of(speech_in, decode(encode(sound))) is Trouble.NO_SPEECH
