"""The committed weights belong to the committed data."""

from itertools import islice

import pytest

from messages.questions import Topic
from messages.translator import languages
from messages.understanding.clauses.model import Weights, model_for, read_weights, weights_file
from messages.understanding.clauses.span import IDLE, Span
from messages.understanding.templates import SHARED, TemplateError, expansions, parse_template
from messages.understanding.training.fitting import digest, games, train
from messages.understanding.training.samples import Sampler
from messages.understanding.words.lexicon import WordClass

MODELS = [(language, game) for language in languages() for game in games(language)]


@pytest.mark.parametrize(("language", "game"), MODELS)
def test_the_weights_were_trained_on_this_data(language, game):
    trained_on = model_for(language, game).weights.digest
    assert trained_on == digest(language, game), "run python -m messages.understanding.training"


@pytest.mark.slow
@pytest.mark.parametrize(("language", "game"), MODELS)
def test_the_weights_fit_new_draws_from_the_data(language, game):
    """This fails if the features change and the weights do not."""
    model, samples = model_for(language, game), Sampler(language, game, seed=1).clauses(step=40)
    pairs = [(s.intent, Span(model, "", s.tokens).intent) for s in islice(samples, 0, None, 5)]
    right = [meant == read or {meant, read} <= IDLE for meant, read in pairs]
    assert sum(right) / len(right) > 0.93


@pytest.mark.slow
def test_training_again_gives_the_committed_weights():
    """Up to rounding, which differs between machines."""
    committed, again = read_weights("en", SHARED), Weights.from_bytes(train("en", SHARED))
    assert again.vocabularies == committed.vocabularies
    for feature in committed.intents.rows:
        old, new = (weights.intents.scores([feature]) for weights in (committed, again))
        assert max(abs(old[label] - new[label]) for label in old) < 0.2, feature


def test_the_weights_stay_under_three_megabytes():
    assert sum(len(weights_file(*model).read_bytes()) for model in MODELS) < 3_000_000


@pytest.mark.parametrize(("language", "game"), MODELS)
def test_every_language_has_the_same_intents_and_the_readers_own_classes(language, game):
    model = model_for(language, game)
    intents = model.weights.intents.labels
    assert intents == model_for("en", game).weights.intents.labels
    assert {name[4:] for name in intents if name.startswith("ask.")} <= set(Topic)
    assert set(WordClass) - {WordClass.VERB} <= model.lexicon.phrases.keys()


def test_a_template_stands_for_each_of_its_alternatives():
    lists = {"verb": [parse_template("steal(s|)")]}
    texts = expansions(parse_template("(he (just |)|)<verb>"), lists)
    assert sorted(texts) == [
        "he just steal",
        "he just steals",
        "he steal",
        "he steals",
        "steal",
        "steals",
    ]


@pytest.mark.parametrize("text", ["a (b|c", "a | b", "a b)"])
def test_a_malformed_template_is_quoted(text):
    with pytest.raises(TemplateError, match="brackets"):
        parse_template(text)
