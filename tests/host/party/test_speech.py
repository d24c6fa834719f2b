"""What is said aloud for a reply, a move, an undo and a pause."""

import re
from dataclasses import replace

import pytest

from host.party.actions import Home, Outcome, Reply, Tap
from host.party.handlers import explaining
from host.party.speech import MAX_LETTERS, spoken_reply, spoken_reply_to_hand
from host.party.views import explanation, screens
from host.party.views.announcement import announcement
from host.party.voice_notes import act_on_note
from messages.translator import translator_for
from tests.host.party.test_voice_notes import Hears

PLAIN_WORDS = re.compile(r"[\w '’,.:!?-]*")


def say(person, text, *, doubtful=False):
    evening, listener = person.evening, Hears(text, doubtful=doubtful)
    note = act_on_note(
        evening.parties, listener, evening.party_id, person.person, b"x", version=None
    )
    reply = evening.run(note)
    return spoken_reply(evening.party, person.person.id, reply, person.person.language)


def announced(evening):
    party = evening.party
    return announcement(party, screens.tv(party))


def test_answers_refusals_and_questions_are_spoken_but_a_move_is_left_to_the_announcement(banker):
    assert announced(banker.evening).speech == "The bank is open!"
    assert say(banker, "Tom gets 1250").text == ""
    assert "1,250 euros" in announced(banker.evening).speech
    assert say(banker, "How much does Tom have?").text == "Tom has 1,250 euros and no gift yet."
    assert say(banker, "Zoe buys a gift for 20").text.startswith("You're 20 euros short, Zoe.")
    assert "cake" not in say(banker, "Who wants cake?").text

    confirmation = say(banker, "Lila gets 30", doubtful=True)
    assert confirmation.text.startswith("Lila gets 30 euros. ")
    declined = say(banker, "no")
    assert (declined.text, bool(declined.otherwise)) == ("", True)

    choice = say(banker, "Tom gets 1.000")
    assert choice.text.endswith("First: Tom gets 1,000 euros. Second: Tom gets 1 euro.")
    assert say(banker, "say that again") == choice


def test_a_long_answer_is_cut_at_a_sentence(banker):
    reply = Reply(text="Tom has €5. " * 40)

    said = spoken_reply(banker.evening.party, banker.person.id, reply, "en").text

    assert said.endswith("5 euros. The rest is on the screen.")
    assert len(said) < MAX_LETTERS + 30


def test_a_secret_and_the_hint_of_one_are_never_spoken(evening, playing):
    claire, party = playing[0], evening.party
    card = claire.tap("My card")
    discreet = Reply(Outcome.REFUSED, party.translator()("party-not-possible"))
    public = Reply(Outcome.REFUSED, "It's Paul's move.")

    def by_hand(reply, tapped):
        return spoken_reply_to_hand(party, claire.person.id, reply, "en", tapped=tapped).text

    assert card.secret and card.text
    assert spoken_reply(party, claire.person.id, card, "en").text == ""
    assert by_hand(replace(public, secret=True), True) == ""
    assert [by_hand(discreet, tapped) for tapped in (True, False)] == ["", ""]
    assert by_hand(Reply(text="Tap again to play your card."), True) == ""
    assert by_hand(public, True) == public.text


@pytest.mark.parametrize(
    ("language", "both", "undone", "first"),
    [
        ("en", "Zoe gets 50 and Tom gets 20", "Tom is back to 0 euros.", "Zoe gets 50 euros. "),
        ("fr", "Zoe reçoit 50 et Tom reçoit 20", "Tom revient à 0 euro.", "Zoe reçoit 50 euros. "),
    ],
)
def test_a_chain_and_its_undo_are_told_in_full(evening, language, both, undone, first):
    dad = evening.person("Dad", language=language)
    dad.open("eurofamily")
    dad.type("Zoe, Tom")

    dad.type(both)
    assert announced(evening).speech.startswith(first)
    dad.tap("↩")
    said = announced(evening).speech
    opening = translator_for(language).vary("speech-undone", evening.party.version)
    assert said.startswith(f"{' '.join(opening.split())} Zoe ")
    assert undone in said and PLAIN_WORDS.fullmatch(said)


def test_a_pause_is_announced_and_its_end_calls_whoever_is_up(evening, playing):
    up = evening.party.label_of(evening.party.view.waiting_for)

    playing[0].menu("Pause")

    told = announced(evening)
    assert told.aside and up not in told.speech
    assert re.fullmatch(rf"[\w ]+! Number \d: {up}, you're up!", told.resumed)


def test_an_explanation_outlasts_arrivals_and_ends_with_a_move_a_word_or_silence(
    evening, monkeypatch
):
    dad = evening.person("Dad").own
    dad.open("eurofamily", Home("web:dad", has_board=False))

    def step():
        told = explanation.current(evening.party)
        return told and told.step

    assert say(dad, "Explain the game").text == ""
    first = explanation.current(evening.party).line
    dad.send(Tap("EXPLAIN", 0))
    for _ in range(2):
        evening.run(evening.parties.change(evening.party_id, lambda d: explaining.go_on(d, first)))
    dad.type("Zoe")
    say(dad, "Say that again")
    assert step() == 1
    assert explanation.current(evening.party).line == "explanation:2:1"

    for words in ("Skip.", "OK, that's enough, thanks", "Ça suffit !", "stop explaining"):
        assert "play" in say(dad, words).text
        assert step() is None
        dad.send(Tap("EXPLAIN", 0))
    assert evening.labels == ["Zoe"]

    dad.type("Tom")
    dad.type("Explain the game")
    assert step() == 0
    dad.type("Tom gets 50")
    assert step() is None

    monkeypatch.setattr(explaining, "STEP_SECONDS", 0)
    dad.send(Tap("EXPLAIN", 0))
    assert step() is None


def test_a_guest_reads_the_explanation_and_does_not_take_the_rooms_screen(evening, playing):
    reply = playing[1].own.tap("⋯", "Explain the game")

    assert "2. When your number comes up" in reply.panel.text
    assert not reply.narrated and explanation.current(evening.party) is None
