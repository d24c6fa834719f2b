import asyncio
import threading

import pytest

from host.party.voice_notes import Expected, Heard, NotHeardError, Trouble
from host.voice.listener import MAX_WAITING, WhisperListener

ENGLISH = Expected("en")


class BlockedModel:
    """Hears a note's bytes as its text, once it is let go."""

    def __init__(self):
        self.go = threading.Event()

    def hear(self, audio, expected):
        assert self.go.wait(30)
        return Heard(audio.decode())


async def trouble_of(listener, audio=b"note"):
    with pytest.raises(NotHeardError) as caught:
        await listener.listen(audio, ENGLISH)
    return caught.value.trouble


def test_a_full_queue_refuses_at_once_and_then_drains_in_order():
    async def run():
        recogniser = BlockedModel()
        listener = WhisperListener(lambda: recogniser)
        texts = [str(number) for number in range(MAX_WAITING)]
        notes = [asyncio.create_task(listener.listen(text.encode(), ENGLISH)) for text in texts]
        await asyncio.sleep(0)

        assert await trouble_of(listener) is Trouble.BUSY
        recogniser.go.set()
        assert [heard.text for heard in await asyncio.gather(*notes)] == texts
        assert await listener.listen(b"again", ENGLISH) == Heard("again")

    asyncio.run(run())


def test_callers_who_give_up_leave_their_queue_slots():
    async def run():
        recogniser = BlockedModel()
        listener = WhisperListener(lambda: recogniser)
        for _ in range(3 * MAX_WAITING):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(listener.listen(b"note", ENGLISH), 0.001)
        recogniser.go.set()
        assert await listener.listen(b"last", ENGLISH) == Heard("last")

    asyncio.run(run())


def test_start_up_does_not_wait_for_the_model():
    recogniser, loaded = BlockedModel(), threading.Event()
    listener = WhisperListener(lambda: loaded.wait(30) and recogniser)
    loaded.set()
    recogniser.go.set()

    assert asyncio.run(listener.listen(b"early", ENGLISH)) == Heard("early")


def test_a_model_that_does_not_load_is_reported(caplog):
    def load():
        raise RuntimeError("model.bin is cut short")

    assert asyncio.run(trouble_of(WhisperListener(load))) is Trouble.BROKEN
    assert "model.bin is cut short" in caplog.text


def test_one_failure_does_not_deafen_the_next_note():
    recogniser = BlockedModel()
    recogniser.go.set()
    listener = WhisperListener(lambda: recogniser)

    assert asyncio.run(trouble_of(listener, b"\xff")) is Trouble.BROKEN
    assert asyncio.run(listener.listen(b"next", ENGLISH)) == Heard("next")


def test_a_note_that_arrives_during_shutdown_is_refused():
    listener = WhisperListener(BlockedModel)
    listener.close()

    assert asyncio.run(trouble_of(listener)) is Trouble.BUSY
