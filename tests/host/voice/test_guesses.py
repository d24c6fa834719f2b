import pytest

from host.party.voice_notes import Heard, NotHeardError
from host.voice.guesses import Transcript, choose


def meaning(text):
    """A game in which only unwrapping and getting are moves, however they are punctuated."""
    return text.strip(".!") if "unwraps" in text or "gets" in text else None


def hear(*scored, finished=True):
    guesses = [Transcript(text, score, 4, finished) for text, score in scored]
    return choose(lambda count: guesses[:count], meaning)


def test_a_plain_move_is_decoded_only_once():
    counts = []

    def guess(count):
        counts.append(count)
        return [Transcript("Paul unwraps.", -0.2, 4)]

    assert choose(guess, meaning) == Heard("Paul unwraps.")
    assert counts == [1]


@pytest.mark.parametrize(
    ("scored", "doubtful"),
    [
        ([("Paul unwraps.", -1.5), ("Paul unwraps!", -1.6), ("Pollen raps.", -1.7)], False),
        ([("Paul unwraps.", -1.5), ("Leo unwraps.", -2)], True),
        ([("Paul unwraps.", -1.5), ("Leo unwraps.", -3.5)], False),
        ([("Tom gets 50.", -1.5), ("Tom gets 15.", -3.5)], True),
        ([("Paul unwraps.", -3)], False),
        ([("Tom gets 50.", -3)], True),
        ([("Paul unwraps.", -9)], True),
    ],
    ids=["agreed", "rival", "far rival", "rival amount", "faint", "faint amount", "echoed prompt"],
)
def test_a_move_is_played_only_if_it_stands_out(scored, doubtful):
    assert hear(*scored) == Heard(scored[0][0], doubtful)


def test_a_move_behind_banter_is_only_ever_a_question():
    banter = ("Paul won't unwrap.", -0.5)

    assert hear(banter, ("Paul unwraps.", -2)) == Heard("Paul unwraps.", doubtful=True)
    assert hear(banter, ("Paul unwraps.", -6)) == Heard("Paul won't unwrap.")


def test_a_sentence_cut_off_by_the_token_limit_is_doubtful():
    assert hear(("Paul unwraps", -0.1), finished=False).doubtful


def test_punctuation_alone_is_not_speech():
    with pytest.raises(NotHeardError):
        hear(("...", -1))
