"""Fit one game's three classifiers, with scikit-learn's linear support vector machine."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from messages.understanding.clauses.cutting import CUT
from messages.understanding.clauses.features import QUESTION_MARK, Features
from messages.understanding.clauses.model import SCALE
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.clauses.span import IDLE, SEVERAL
from messages.understanding.templates import SHARED, data_files, sentences_folder
from messages.understanding.training.samples import Chain, Sample, Sampler
from messages.understanding.words.packed import write_sections

SEED = 1843
_DRAWS = 3
"""Of the intents' examples. With one, each training changes about one reading in a hundred."""
_CHAINS = 9000
_FREE_ROLES = (SlotRole.NAME, SlotRole.NEWCOMER)
_SMALLEST_WEIGHT = 0.045
_RAREST_FEATURE = 2
_USUAL_VERB = 0.1
_POSITIVE_WEIGHT = 3
"""An intent's few examples would otherwise be outweighed by those of all the others."""
_WORD_WEIGHT = 2
"""Single words are cheaper to lean on than pairs, since they recur in new sentences."""

_Row: TypeAlias = tuple[set[str], str]


def games(language: str) -> list[str]:
    return sorted(folder.name for folder in sentences_folder(language).iterdir() if folder.is_dir())


def digest(language: str, game: str) -> str:
    texts = (path.read_text(encoding="utf-8") for path in data_files(language, game))
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


def train(language: str, game: str) -> bytes:
    """What `Weights.from_bytes` reads."""
    sampler = Sampler(language, game, SEED)
    samples = list(sampler.clauses())
    features = [Features(sampler.lexicon, sample.tokens) for sample in samples]
    intents = [(seen.of_clause(), s.intent) for s, seen in zip(samples, features, strict=True)]
    for seed in range(SEED + 1, SEED + _DRAWS):
        more = Sampler(language, game, seed).clauses()
        intents += ((Features(sampler.lexicon, s.tokens).of_clause(), s.intent) for s in more)
    features = [seen for s, seen in zip(samples, features, strict=True) if not s.has_talk]
    samples = [sample for sample in samples if not sample.has_talk]

    chains = list(sampler.chains(_CHAINS // 4 if game == SHARED else _CHAINS))
    several = [chain for chain in chains if chain.has_two_moves][: len(chains) // 3]
    intents += ((Features(sampler.lexicon, c.tokens).of_clause(), SEVERAL) for c in several)
    chains += (Chain(s.tokens, frozenset()) for s in samples[::3] if s.intent not in IDLE)
    cuts = [
        (seen.of_gap(at), CUT if at in chain.cuts else "")
        for chain in chains
        for seen in [Features(sampler.lexicon, chain.tokens)]
        for at in range(1, len(chain.tokens))
    ]
    return write_sections(
        [
            (digest(language, game), _vocabularies(samples, features)),
            _fit(intents, 0.06 / _DRAWS, _POSITIVE_WEIGHT),
            _fit(cuts, 0.015),
            _fit(list(_role_rows(samples, features)), 0.1),
        ]
    )


def _role_rows(samples: Sequence[Sample], features: Sequence[Features]) -> Iterator[_Row]:
    naming = {s.intent for s in samples if any(role in _FREE_ROLES for role in s.roles)}
    for sample, seen in zip(samples, features, strict=True):
        has_free_name = any(role in _FREE_ROLES for role in sample.roles)
        may_have_one = sample.intent in naming and not sample.is_plain
        for at, role in enumerate(sample.roles if sample.intent not in IDLE else ()):
            if role is not SlotRole.NONE or has_free_name or may_have_one:
                yield seen.of_token(at, sample.intent), role


def _vocabularies(samples: Sequence[Sample], features: Sequence[Features]) -> dict[str, str]:
    """Each intent's words, and the classes of verb that it often has, in capitals."""
    words: dict[str, set[str]] = {}
    for sample in samples:
        met = words.setdefault(sample.intent, set())
        met.update(token.word for token in sample.tokens if not token.unknown)
        met.update(f"{{{role}}}" for role in sample.roles if role in _FREE_ROLES)
        if any(token.before_question_mark for token in sample.tokens):
            met.add(QUESTION_MARK)
    sizes = Counter(sample.intent for sample in samples)
    verbs = Counter(
        (sample.intent, seen.labels[at])
        for sample, seen in zip(samples, features, strict=True)
        for at in seen.verbs
    )
    for (intent, label), count in verbs.items():
        if count >= _USUAL_VERB * sizes[intent]:
            words[intent].add(label)
    return {intent: " ".join(sorted(met)) for intent, met in words.items()}


def _fit(
    rows: Sequence[_Row], strictness: float, positive_weight: float = 1
) -> tuple[str, dict[str, str]]:
    """The labels, and each feature's row of weights."""
    # Imported here, so that checking a digest does not load scikit-learn.
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.svm import LinearSVC

    counts = Counter(feature for features, _ in rows for feature in features)
    names = sorted(feature for feature, count in counts.items() if count >= _RAREST_FEATURE)
    matrix = CountVectorizer(analyzer=sorted, vocabulary=names).transform(f for f, _ in rows)
    scales = [_WORD_WEIGHT if name.replace("-", "").isalpha() else 1 for name in names]
    answers = [str(label) for _, label in rows]
    machine = LinearSVC(
        C=strictness,
        class_weight=dict.fromkeys(answers, positive_weight),
        fit_intercept=False,
        dual=True,
        tol=0.1,
        random_state=SEED,
    )
    coefficients = machine.fit(matrix.multiply(scales).tocsr(), answers).coef_ * scales
    # Between two labels, scikit-learn keeps the weights of the second only.
    labels = [str(label) for label in machine.classes_][-len(coefficients) :]
    weights: dict[str, list[str]] = {}
    for label, column in zip(*(abs(coefficients) >= _SMALLEST_WEIGHT).nonzero(), strict=True):
        weight = round(coefficients[label, column] * SCALE)
        weights.setdefault(names[column], []).append(f"{label} {weight}")
    return " ".join(labels), {feature: " ".join(row) for feature, row in weights.items()}
