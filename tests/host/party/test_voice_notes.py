"""What a voice note may do to a game, whatever recognises it."""

import pytest

from host.party.actions import Action, Outcome, Typed
from host.party.voice_notes import (
    MAX_NOTE_BYTES,
    Heard,
    NotHeardError,
    Trouble,
    act_on_note,
    refuse_note,
)
from messages.translator import languages


class Hears:
    def __init__(self, text, *, doubtful=False, meanwhile=None):
        self.heard, self.meanwhile = Heard(text, doubtful), meanwhile
        self.calls = []

    async def listen(self, audio, expected):
        self.calls.append(expected)
        if self.meanwhile:
            await self.meanwhile()
        return self.heard


@pytest.fixture
def dad(evening):
    dad = evening.person("Dad")
    dad.open("eurofamily")
    dad.type("Zoe, Tom, Dad")
    return dad


def speak(visitor, listener, audio=b"note", version=None, receipt=None):
    evening = visitor.evening
    party = (evening.parties, listener, evening.party_id, visitor.person, audio)
    return evening.run(act_on_note(*party, version=version, shared=True, receipt=receipt))


def moves(evening):
    return len(evening.party.timeline)


def test_a_note_is_played_quoted_and_primed_with_the_names(evening, dad):
    listener = Hears("Tom gets 150.")

    reply = speak(dad, listener)

    assert reply.outcome is Outcome.DONE
    assert reply.text.startswith("🎙 “Tom gets 150.”")
    assert "€150" in evening.board.text
    (expected,) = listener.calls
    assert "Zoe" in expected.vocabulary
    assert expected.meaning("Tom gets 15") not in (None, expected.meaning("Tom gets 50"))
    assert expected.meaning("Merry Christmas") is None


def test_a_doubtful_note_becomes_a_button(evening, dad):
    reply = speak(dad, Hears("Tom gets 150.", doubtful=True))
    assert moves(evening) == 0

    dad.answer(reply, "150")
    assert moves(evening) == 1


def test_a_doubtful_note_undoes_nothing(evening, dad):
    dad.type("Tom gets 150")

    speak(dad, Hears("Undo.", doubtful=True))

    assert moves(evening) == 1


def test_banter_is_quoted_and_plays_nothing(evening, dad):
    reply = speak(dad, Hears("Who wants cake? " * 12))

    assert reply.outcome is Outcome.BANTER
    assert "Who wants cake?" in reply.text
    assert len(reply.text) <= 200
    assert moves(evening) == 0


def test_a_note_overtaken_while_it_is_recognised_plays_nothing(evening, dad):
    def overtake():
        return evening.parties.act(Action(evening.party_id, dad.person, Typed("Zoe gets 20"), True))

    reply = speak(dad, Hears("Tom gets 150.", meanwhile=overtake))

    assert reply.outcome is Outcome.STALE
    assert "Tom gets 150" in reply.text
    assert moves(evening) == 1


def test_a_note_delivered_twice_counts_once(evening, dad):
    listener = Hears("Tom gets 150.")
    speak(dad, listener, receipt="chat:7")

    assert speak(dad, listener, receipt="chat:7").outcome is Outcome.REPEATED
    assert moves(evening) == 1


def test_notes_that_cannot_count_cost_no_recognition(evening, dad):
    listener, before = Hears("Tom gets 150."), evening.party.version
    dad.type("Zoe gets 20")

    assert speak(dad, listener, version=before).outcome is Outcome.STALE
    assert speak(evening.person("Eve"), listener).outcome is Outcome.STRANGER
    assert "1 MB" in speak(dad, listener, bytes(MAX_NOTE_BYTES + 1)).text
    assert listener.calls == []


def test_a_note_in_the_lobby_seats_nobody_unasked(evening, lobby):
    speak(lobby[0], Hears("Zoe, Tom"))
    assert evening.labels == ["Claire", "Paul", "Gran", "Leo"]


def test_without_a_listener_one_line_says_how_to_get_one(dad):
    (line,) = speak(dad, None).text.splitlines()

    assert "./scripts/run --voice" in line


def test_limits_are_checked_on_what_the_sender_declares():
    listener = Hears("")

    assert refuse_note(listener, "en", 20, MAX_NOTE_BYTES) is None
    assert refuse_note(listener, "en", None, None) is None
    assert "20 seconds" in refuse_note(listener, "en", 21, 1).text
    assert "1\u00a0Mo" in refuse_note(listener, "fr", 1, MAX_NOTE_BYTES + 1).text


@pytest.mark.parametrize("language", languages())
def test_each_trouble_has_words_of_its_own(language):
    assert len({NotHeardError(trouble).explain(language) for trouble in Trouble}) == len(Trouble)
