"""Run `party-host understand` on many sentences, in one process, at any commit."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from benchmarks.sentences.sets import FOLDER, LabelledSentence
from engine.protocol import Json

ROOT = FOLDER.parents[1]


def understand(sentences: Sequence[LabelledSentence], tree: Path = ROOT) -> list[Json]:
    """One result for each sentence, from the code in `tree`."""
    command = ("-m", "host", "understand")
    has_batch = "--batch" in _python(tree, *command, "--help")
    with tempfile.TemporaryDirectory() as folder:
        batch = Path(folder) / "batch.jsonl"
        batch.write_text("".join(map(_batch_line, sentences)), encoding="utf-8")
        runner = (*command, "--batch") if has_batch else (str(FOLDER / "without_batch.py"),)
        lines = _python(tree, *runner, str(batch)).splitlines()
    if len(lines) != len(sentences):
        raise RuntimeError(f"{len(lines)} results for {len(sentences)} sentences")
    return [json.loads(line) for line in lines]


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def _batch_line(sentence: LabelledSentence) -> str:
    line = {"record": sentence.record, "as": sentence.speaker, "language": sentence.language}
    return json.dumps(line | {"text": sentence.text}) + "\n"


def _python(tree: Path, *arguments: str) -> str:
    environment = os.environ | {"PYTHONPATH": str(tree), "PYTHONUTF8": "1"}
    return subprocess.check_output(
        [sys.executable, "-P", *arguments], cwd=tree, env=environment, encoding="utf-8"
    )
