"""Real Opus notes and the real smallest model. Needs espeak-ng, and `fetch-model tiny`."""

import shutil

import numpy as np
import pytest

from benchmarks.spoken_clips import RATE, Voice, as_pcm, encode, in_a_room, padded
from host.party.room.audio import Utterance, Woken
from host.party.voice_notes import Expected
from host.voice import diagnose, transcribe
from host.voice.models import DEFAULT_SIZES, locate
from host.voice.recogniser import Recogniser
from host.voice.whisper import Whisper

pytestmark = pytest.mark.slow


def spoken(text):
    return padded(Voice("espeak-ng", "en-us").say(text))


@pytest.fixture(scope="module")
def recogniser():
    assert locate("tiny").is_ready, "run: party-host fetch-model tiny"
    return Recogniser([Whisper(locate("tiny").folder, threads=1)])


def test_the_doctor_passes_a_fetched_model_by_its_name_or_its_folder(recogniser):
    assert diagnose("tiny").on
    assert diagnose(str(locate("tiny").folder)).on


@pytest.mark.parametrize("size", DEFAULT_SIZES)
def test_with_one_default_model_it_listens_and_advises_the_other(size, tmp_path, monkeypatch):
    tiny = locate("tiny").folder
    monkeypatch.setattr("host.voice.models.user_cache_path", lambda *_, **__: tmp_path)
    shutil.copytree(tiny, locate(size).folder)
    audio = encode(spoken("Tom gets fifty euros."))

    diagnosis = diagnose(None)

    assert diagnosis.ok and diagnosis.on
    assert f"“{size}” is ready" in diagnosis.text
    assert "party-host fetch-model" in diagnosis.text
    assert " 50" in transcribe(None, audio, Expected("en", "Tom gets 20 euros.")).text


@pytest.mark.parametrize(("container", "codec"), [("webm", "libopus"), ("mp4", "aac")])
def test_a_browsers_recording_is_heard(recogniser, container, codec):
    audio = encode(spoken("Tom gets fifty euros."), container, codec)

    assert " 50" in recogniser.hear(audio, Expected("en", "Tom gets 20 euros.")).text


def test_a_name_cannot_steer_the_model_nor_a_crowd_overflow_its_prompt(recogniser):
    vocabulary = "Anna, " * 500 + "<|endoftext|>, <|fr|>. Tom gets 20 euros."
    audio = encode(spoken("Tom gets fifty euros."))

    assert " 50" in recogniser.hear(audio, Expected("en", vocabulary)).text


def test_only_what_follows_a_chosen_wake_phrase_is_picked_out_of_constant_talk(recogniser):
    phrase, events = "Okay game master", []
    expected = Expected("en", "Tom gets 20 euros.")
    microphone = recogniser.microphone("en", phrase, lambda: expected, events.append)
    others = [Voice("espeak-ng", "en-gb+f2").say("There is more cake in the kitchen, I think.")]
    said = [spoken("Tom gets ninety euros."), spoken(f"{phrase.lower()}, Tom gets two hundred.")]
    sound = as_pcm(in_a_room(np.pad(np.concatenate(said), (0, RATE)), others, seed=1))

    for at in range(0, len(sound), 3000):
        microphone.add(sound[at : at + 3000], 7)

    assert [type(event) for event in events] == [Woken, Utterance]
    assert " 200" in events[1].heard.text
    assert events[1].heard.text.startswith("Tom")
    assert events[1].version == 7


def test_a_note_sent_through_telegram_lands_its_move(recogniser, launch):
    bot = launch(VOICE_MODEL="tiny")
    dad = bot.telegram.user("Dad")
    chat = dad.private
    dad.command(chat, "/eurofamily")
    chat.wait_for("Who's playing")
    dad.say(chat, "Zoe Tom Dad")
    chat.wait_for_button("Buy")

    dad.send_voice(chat, encode(np.random.default_rng(0).normal(0, 0.1, 3 * RATE).astype("f4")))
    chat.wait_for("I heard nobody speak", timeout=120)
    dad.send_voice(chat, encode(np.zeros(25 * RATE, "f4")), seconds=3)
    chat.wait_for("longer than 20 seconds", timeout=120)
    note = encode(spoken("Tom gets fifty euros."))
    dad.send_voice(chat, note)

    assert "Tom gets 50" in chat.wait_for("🎙", timeout=120).text
    chat.wait(lambda: "€50" in chat.board.text, "Tom's €50 on the board")
    bot.stop()
    kept = [path.read_bytes() for path in bot.directory.parent.rglob("*") if path.is_file()]
    assert kept
    assert not any(note[-200:] in content for content in kept)
