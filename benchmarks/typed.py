"""How well typed sentences are understood: `python -m benchmarks.typed`."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence

from benchmarks.rig import report
from benchmarks.sentences.command import checked_out, understand
from benchmarks.sentences.scoring import TypedGrade, grade
from benchmarks.sentences.sets import (
    BLIND,
    LANGUAGES,
    LabelledSentence,
    SentenceKind,
    read_set,
    set_names,
)
from engine.protocol import Json

OVERALL_GOAL = 0.95
GOALS = dict.fromkeys(SentenceKind, 0.9) | {SentenceKind.ONE: 0.95}
TITLES = {
    SentenceKind.ONE: "One move",
    SentenceKind.SEVERAL: "Several moves, or a slip",
    SentenceKind.QUESTION: "Questions",
    SentenceKind.ROOM: "Running the room",
    SentenceKind.BANTER: "Banter",
}


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=set_names(), default=BLIND, help=f"default: {BLIND}")
    parser.add_argument("--beside", metavar="COMMIT", help="score that commit too")
    parser.add_argument("--failures", action="store_true", help="list them; not for a blind set")
    arguments = parser.parse_args()
    if arguments.failures and arguments.set.startswith(BLIND):
        parser.error("a set whose failures were read is not blind: choose a dev set")
    sentences = read_set(arguments.set)
    print(f"{arguments.set}: {len(sentences)} model-labelled sentences")
    if arguments.beside:
        with checked_out(arguments.beside) as tree:
            print_table(f"Commit {arguments.beside}", sentences, understand(sentences, tree))
    results = understand(sentences)
    if arguments.failures:
        _print_failures(sentences, results)
    print_table("This code", sentences, results)
    print()
    return _report_goals(sentences, results)


def print_table(title: str, sentences: Sequence[LabelledSentence], results: Sequence[Json]) -> None:
    print(f"\n| {title} | Right | English | French | Right button offered | Missed | Wrong |")
    print("|---" + "|--:" * 6 + "|")
    for kind in (*SentenceKind, None):
        counts = _count(sentences, results, kind)
        shares = [_share(_count(sentences, results, kind, language)) for language in LANGUAGES]
        cells = (
            TITLES[kind] if kind else "All",
            f"{counts[TypedGrade.RIGHT]} of {counts.total()} ({_share(counts):.1%})",
            *(f"{share:.1%}" for share in shares),
            *(
                str(counts[given])
                for given in (TypedGrade.OFFERED, TypedGrade.MISSED, TypedGrade.WRONG)
            ),
        )
        print(f"| {' | '.join(cells)} |")


def _report_goals(sentences: Sequence[LabelledSentence], results: Sequence[Json]) -> bool:
    met = []
    for kind, goal in (*GOALS.items(), (None, OVERALL_GOAL)):
        share = _share(_count(sentences, results, kind))
        title = TITLES[kind] if kind else "All"
        met.append(report(title, f"{share:.1%}", f"{goal:.0%} or more", share >= goal))
    wrong = _count(sentences, results)[TypedGrade.WRONG]
    return report("Wrong, and done without asking", str(wrong), "none", not wrong) and all(met)


def _print_failures(sentences: Sequence[LabelledSentence], results: Sequence[Json]) -> None:
    for sentence, result in zip(sentences, results, strict=True):
        if (given := grade(sentence, result)) is not TypedGrade.RIGHT:
            got = {k: v for k, v in result.items() if v and k not in ("heard", "language")}
            print(
                f"{given.name} {sentence.kind} {sentence.language}.txt:{sentence.line} "
                f"{sentence.text!r} [{sentence.label}] -> {json.dumps(got, ensure_ascii=False)}"
            )


def _count(
    sentences: Sequence[LabelledSentence],
    results: Sequence[Json],
    kind: SentenceKind | None = None,
    language: str | None = None,
) -> Counter[TypedGrade]:
    return Counter(
        grade(sentence, result)
        for sentence, result in zip(sentences, results, strict=True)
        if kind in (None, sentence.kind) and language in (None, sentence.language)
    )


def _share(counts: Counter[TypedGrade]) -> float:
    return counts[TypedGrade.RIGHT] / counts.total()


if __name__ == "__main__":
    sys.exit(not main())
