"""A failure here names a line, never a sentence, so that a blind set stays unread."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from benchmarks.sentences.facts import fold, holds
from benchmarks.sentences.labels import TASKS
from benchmarks.sentences.sets import LANGUAGES, SentenceKind, read_set, set_names
from engine.protocol import Move
from engine.record import read_record
from messages.replay import replay

sentences_of = cache(read_set)


@cache
def replayed(record):
    return replay(read_record(record.encode()), "en")


def is_sound(sentence):
    game = replayed(json.dumps(sentence.record))
    seats = game.timeline.public_view().seats
    steps = [step for expectation in sentence.expectations for step in expectation.steps]
    chains = [expectation.steps for expectation in sentence.expectations]
    chains += [[rival] for expectation in sentence.expectations for rival in expectation.rivals]
    moves = [[Move.from_json(s) for s in chain if s["move"] not in TASKS] for chain in chains]
    return (
        game.refused_at is None
        and sentence.speaker in seats
        and all(game.timeline.play_all(chain)[1] is None for chain in moves)
        and all(s["target"] in seats for s in steps if s["move"] in TASKS and "target" in s)
        and (sentence.kind is SentenceKind.BANTER) == (not sentence.label)
        and not any(
            {holds(fact, "") for fact in expectation.facts} == {True}
            for expectation in sentence.expectations
        )
    )


def words(sentence):
    return " ".join(re.findall(r"\w+", fold(sentence.text)))


@pytest.mark.parametrize("name", set_names())
def test_every_labelled_move_is_legal_and_silence_answers_nothing(name):
    unsound = [f"{s.language}.txt:{s.line}" for s in sentences_of(name) if not is_sound(s)]
    assert not unsound


@pytest.mark.parametrize("name", set_names())
def test_a_set_covers_every_kind_in_both_languages(name):
    counts = Counter((sentence.language, sentence.kind) for sentence in sentences_of(name))
    assert counts.total() >= 640
    assert min(counts[language, kind] for language in LANGUAGES for kind in SentenceKind) >= 35


@pytest.mark.parametrize("name", set_names())
def test_a_set_shares_no_sentence_with_another(name):
    seen = {words(s) for other in set_names() if other != name for s in sentences_of(other)}
    shared = [f"{s.language}.txt:{s.line}" for s in sentences_of(name) if words(s) in seen]
    assert not shared
