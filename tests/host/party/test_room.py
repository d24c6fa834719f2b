"""What a voice with no identity may do."""

from functools import partial

import pytest

from host.party.actions import Outcome, Tap
from host.party.handlers import room_mode
from host.party.handlers.talk.room_sentences import RoomSentence
from host.party.room.audio import Utterance
from host.party.room.replies import reply_to
from host.party.room.state import ROOM
from host.party.room.wire import OVER_OWN_VOICE
from host.party.views import explanation, room
from host.party.voice_notes import Heard
from messages.translator import languages, translator_for
from tests.host.party.evening import buttons

pytestmark = pytest.mark.slow


class Room:
    def __init__(self, mc):
        self.evening = mc.evening
        self.apply(partial(room_mode.turn_on, person=mc.person, ear="ear", is_tv=False))
        self.apply(partial(room_mode.connect, ear="ear", connection="one"))

    def apply(self, decide):
        return self.evening.run(self.evening.parties.change(self.evening.party_id, decide))

    def say(self, text, *, woken=True, doubtful=False, version=None):
        """None if it was ignored."""
        party = self.evening.party
        version = party.version if version is None else version
        sentence = RoomSentence(Utterance(Heard(text, doubtful), version, woken), "one")
        reply = self.evening.run(reply_to(self.evening.parties, party, sentence))
        self.was_asked = reply is not None and reply.asks
        return reply

    @property
    def up(self):
        party = self.evening.party
        return party.label_of(party.speaker(ROOM).seat)

    @property
    def awaits_mc(self):
        return room.awaits_mc(self.evening.party)


def confirm(mc):
    return mc.tap(next(b.label for b in buttons(mc.screen) if b.code.startswith("ROOM:pick")))


def test_the_room_plays_names_a_gift_asks_and_undoes_as_whoever_is_up(evening, playing):
    claire, paul = playing
    voice = Room(claire)
    first = voice.up

    voice.say("I unwrap a gift")
    voice.say("it's a robot")
    move = evening.party.timeline.last_move
    assert (evening.party.label_of(move.by), move.recorder) == (first, "the room")
    assert "robot" in voice.say(f"what does {first} have?").text
    voice.say("next")
    assert evening.moves == ["unwrap", "done"]
    assert "“next”" in evening.board.text

    paul.send(Tap("ROOM:undo", evening.party.version))
    assert evening.moves == ["unwrap"]
    assert ROOM not in evening.party.state.members


def test_it_undoes_the_last_move_only(evening, banker):
    voice = Room(banker)
    for text in ("Tom gets 50", "Zoe gets 20", "undo", "undo"):
        voice.say(text)

    assert (evening.moves, voice.awaits_mc) == (["income"], True)
    confirm(banker)
    assert evening.moves == []


@pytest.mark.parametrize(
    "text",
    [
        "{up} plays their card",
        "end the game",
        "add Nina to the game",
        "remove Leo from the game",
        "make Paul an MC",
        "Gran plays last",
    ],
)
def test_all_else_waits_for_a_tap_by_an_mc(evening, playing, text):
    claire, paul = playing
    voice = Room(claire)
    if "Gran" in text and voice.up == "Gran":
        text = text.replace("Gran", "Leo")
    before = evening.party

    voice.say(text.format(up=voice.up))
    assert voice.awaits_mc
    assert not voice.was_asked
    yes = next(each for each in buttons(evening.board) if each.code.startswith("ROOM:pick"))
    assert voice.say("yes", woken=False) is None
    assert "tap" in voice.say("yes").text
    assert "tap" in voice.say("the first one").text
    assert paul.tap(yes.label).outcome is Outcome.REFUSED
    party = evening.party
    assert (party.version, party.labels, party.mcs) == (before.version, before.labels, before.mcs)
    assert voice.awaits_mc

    reply = claire.tap(yes.label)
    party = evening.party
    assert not voice.awaits_mc
    # Only now is a card tried, and the one that was dealt may not be playable.
    is_refused_by_card = "card" in text and reply.text == "Not possible right now."
    assert party.version > before.version or party.mcs != before.mcs or is_refused_by_card


def test_an_mcs_voice_note_does_not_confirm_either(evening, dealt):
    claire, _ = dealt
    voice = Room(claire)
    voice.say("let's start")

    for text in ("yes", "the first one"):
        claire.own.type(text, spoken=True)
    assert (evening.party.running, voice.awaits_mc) == (False, True)
    confirm(claire)
    assert evening.party.running


def test_a_lobby_is_dealt_only_on_an_mcs_tap(evening, lobby):
    voice = Room(lobby[0])
    voice.say("let's start")

    assert evening.party.timeline is None
    confirm(lobby[0])
    assert evening.party.timeline is not None


def test_a_house_rule_changes_only_on_an_mcs_tap(evening, lobby):
    voice, usual = Room(lobby[0]), evening.party.state.options
    voice.say("no final round")

    assert (evening.party.state.options, voice.awaits_mc) == (usual, True)
    confirm(lobby[0])
    assert evening.party.state.options != usual


def test_a_correction_waits_for_an_mc_and_an_ending_is_not_undone(evening, banker):
    voice = Room(banker)
    voice.say("Tom gets 50")
    voice.say("Zoe gets 20")
    voice.say("correct entry 1 to 60")
    assert (evening.balances["Tom"], voice.awaits_mc) == (50, True)

    banker.command("stop")
    voice.say("undo")
    assert (evening.party.over, voice.awaits_mc) == (True, True)


def test_it_pauses_and_resumes_but_never_ends_an_mcs_pause(evening, banker):
    voice = Room(banker)
    voice.say("Tom gets 50")
    voice.say("pause the game")
    assert evening.party.state.paused
    assert "Tell me to resume" in voice.say("Tom gets 20").spoken.text
    voice.say("resume the game")
    assert not evening.party.state.paused

    banker.menu("Pause")
    for text in ("Tom gets 20", "undo", "resume the game"):
        voice.say(text)
        assert (evening.party.state.paused, evening.moves) == (True, ["income"])
    assert voice.awaits_mc


def test_a_plain_answer_is_enough_and_other_talk_leaves_no_trace(evening, banker):
    voice = Room(banker)
    voice.say("Tom gets 150", doubtful=True)
    assert (evening.moves, voice.was_asked) == ([], True)

    revision = evening.party.revision
    for talk in ("Zoe gets 20", "who is next?", "undo", "pass the salt"):
        assert voice.say(talk, woken=False) is None
    assert evening.party.revision == revision

    voice.say("yes", woken=False)
    assert evening.balances["Tom"] == 150

    assert "Tom" in voice.say("Tom buys a gift").text
    assert voice.was_asked
    voice.say("A hundred euros.", woken=False)
    assert evening.balances["Tom"] == 50
    assert voice.say("Twenty euros.", woken=False) is None


def test_a_question_can_be_repeated_or_dropped_and_its_own_words_do_not_answer_it(evening, banker):
    voice = Room(banker)
    question = voice.say("Tom gets 150", doubtful=True).spoken.text
    again = voice.say("say that again")
    assert (again.spoken.text, again.asks) == (question, True)
    for echo in ("Is that right?", "Did I get that right?", "Yes or no?"):
        voice.say(echo, woken=False)
    assert evening.moves == []

    for text in ("Tom buys a gift", "Tom buys a gift", "say that again"):
        assert "How much" in voice.say(text).spoken.text
        assert voice.was_asked
    assert "nothing changes" in voice.say("never mind", woken=False).spoken.text
    assert voice.say("A hundred euros.", woken=False) is None


@pytest.mark.parametrize("language", languages())
def test_a_reply_that_waits_for_no_answer_is_not_worded_as_a_question(language):
    tr = translator_for(language)
    lines = [tr.vary("speech-not-understood", turn) for turn in range(3)]

    assert "?" not in "".join([*lines, tr("room-say-again"), tr("room-not-understood")])


@pytest.mark.parametrize("text", ["Stop listening, please.", "Arrête d'écouter !"])
def test_told_to_stop_listening_it_stops_and_the_game_goes_on(evening, banker, text):
    voice = Room(banker)
    assert voice.say(text, woken=False) is None
    assert voice.say(text, version=OVER_OWN_VOICE) is None
    assert "listening" in voice.say(text, version=0).spoken.text
    assert evening.party.state.room.ear is None and not evening.party.over

    Room(banker)
    banker.type(text)
    assert evening.party.state.room.ear is None


def test_a_choice_is_answered_by_a_name(evening, playing):
    voice = Room(playing[0])
    holders = []
    for _ in range(2):
        holders.append(voice.up)
        playing[0].tap("Unwrap", "Next")

    voice.say("I steal")
    assert voice.was_asked
    voice.say(f"{holders[1]}.", woken=False)

    party = evening.party
    assert party.label_of(party.timeline.last_move.target) == holders[1]


def test_a_child_says_the_change_and_only_the_announcement_speaks(evening, banker):
    voice = Room(banker)
    banker.type("Zoe gets 1000")
    banker.type("counting mode for Zoe")

    reply = voice.say("Zoe buys a gift for 135")
    assert (reply.spoken.text, reply.asks) == ("", True)
    banker.tap("500", "Pay")
    assert voice.say("Three hundred and fifty-five.", woken=False).asks
    assert voice.say("Tom gets 50", woken=False) is None
    assert evening.balances["Zoe"] == 1000
    voice.say("Three hundred and sixty-five.", woken=False)
    assert evening.balances["Zoe"] == 865


def test_a_single_choice_is_named_aloud(evening, playing):
    voice = Room(playing[0])
    holder = voice.up
    playing[0].tap("Unwrap", "Next")

    assert f"steals from {holder}." in voice.say("I steal the robot").spoken.text


def test_an_answer_to_keep_or_swap_is_confirmed_since_anybody_may_shout_it(evening):
    claire = evening.person("Claire")
    claire.open("whiteelephant")
    claire.type("Gran, Leo, Paul")
    voice = Room(claire)
    for _ in range(2):
        voice.say("let's start")
        confirm(claire)
    voice.say("I unwrap a robot")
    assert not voice.was_asked
    assert voice.say("I take the robot", woken=False) is None
    voice.say("I unwrap a mug")
    voice.say("I unwrap a book")
    assert voice.was_asked

    assert "keeps" in voice.say("I keep it", woken=False).spoken.text
    assert not evening.party.over
    voice.say("yes", woken=False)
    assert evening.party.over


def test_a_late_result_is_never_applied(evening, banker):
    voice = Room(banker)
    began = evening.party.version
    banker.type("Zoe gets 10")

    for text in ("Tom gets 50", "undo", "pause the game"):
        assert voice.say(text, version=began).outcome is Outcome.STALE
    assert (evening.moves, evening.party.state.paused) == (["income"], False)

    banker.tap("Stop listening")
    assert voice.say("Tom gets 50") is None
    assert "Listening" not in evening.board.text


def test_over_its_own_voice_it_only_skips_its_explanation(evening, banker):
    voice = Room(banker)
    voice.say("explain the game")
    assert explanation.current(evening.party)

    for text in ("Tom gets 50", "pause the game", "who is next?"):
        assert voice.say(text, version=OVER_OWN_VOICE) is None
    assert voice.say("skip", version=OVER_OWN_VOICE, woken=False) is None
    assert voice.say("skip", version=OVER_OWN_VOICE).shown

    assert (explanation.current(evening.party), evening.moves) == (None, [])


def test_no_card_is_told_and_banter_is_not_stored(evening, playing):
    voice = Room(playing[0])
    party = evening.party
    secret = party.timeline.private_view(party.view.waiting_for)
    card = party.secrets.popup(party.render_context(party.translator()), secret).splitlines()

    for text in ("what is my card?", "show my card", "My card", f"what card does {voice.up} have?"):
        reply = voice.say(text)
        assert not any(line in reply.text + reply.spoken.text for line in card if line)
    assert voice.say("the turkey smells burnt").outcome is Outcome.BANTER
    assert "turkey" not in evening.party.state.as_text()


def test_an_mc_in_a_chat_approves_a_screen_and_changes_the_phrase(evening, playing):
    claire, paul = playing
    screen = evening.person("").person
    asking = partial(room_mode.turn_on, person=screen, ear="tv", is_tv=True)
    evening.run(evening.parties.change(evening.party_id, asking))

    assert paul.tap("🎙 Let").outcome is Outcome.REFUSED
    assert evening.party.state.room.ear is None
    claire.tap("🎙 Let")
    assert "Listening on the TV" in evening.board.text

    claire.menu("Wake phrase")
    assert "Paul is playing" in claire.own.type("Hello there Paul").text
    claire.own.type("Okay Father Christmas")
    assert "Okay Father Christmas" in evening.board.text
    paul.tap("Stop listening")
    assert evening.party.state.room.ear is None


def test_taking_back_a_rematch_does_not_bring_back_an_ear(evening, banker):
    Room(banker)
    banker.command("stop")
    banker.send(Tap("AGAIN", evening.party.version))
    assert evening.load(evening.party.state.previous_game).state.room.ear is None

    banker.tap("Stop listening")
    banker.command("undo")
    assert (evening.party.over, evening.party.state.room.ear) == (True, None)


def test_the_room_is_told_the_budget_and_never_the_place(evening, lobby):
    lobby[0].type("place: 12 Elm Street, budget: $20")
    voice = Room(lobby[0])
    assert "20" in voice.say("what's the budget").spoken.text
    assert "off the TV" in voice.say("where is it").spoken.text


def test_a_child_who_counts_aloud_gets_a_hint_for_any_wrong_change(evening, banker):
    for text in ("turn on counting mode for Tom", "Tom +200", "Tom pays 135", "200"):
        banker.type(text)
    voice = Room(banker)
    assert voice.say("Zoe takes the Food family", woken=False) is None
    voice.say("sixty", woken=False)
    assert "€135 and €60" in evening.board.text
    assert "change" in voice.say("say that again").spoken.text
