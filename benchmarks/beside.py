"""`--beside COMMIT`: an earlier version of the product, measured in the same run."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.rig import report, running
from tests.support.process import Bot
from tests.support.product import ROOT

PACKAGES = ("engine", "messages", "locales", "host")
MOST_GROWTH = 1.1


@contextmanager
def source_of(commit: str) -> Iterator[str]:
    """A folder for PYTHONPATH."""
    with tempfile.TemporaryDirectory() as name:
        archive = Path(name) / "source.tar"
        extract = ["git", "archive", "--output", archive, "--end-of-options", commit, *PACKAGES]
        if subprocess.run(extract, cwd=ROOT, check=False).returncode:
            raise SystemExit(f"Could not extract the commit {commit}.")
        subprocess.run(["tar", "-xf", archive, "-C", name], check=True)
        yield name


@contextmanager
def running_earlier(commit: str | None, pace: float | None = None) -> Iterator[Bot | None]:
    """That commit's source, with today's libraries and stand-in. None without a commit."""
    if commit is None:
        yield None
        return
    with source_of(commit) as source, running(pace, PYTHONPATH=source) as bot:
        yield bot


def report_growth(what: str, ours: float, earlier: float, digits: int = 2) -> bool:
    """For a time or a size."""
    figure = f"{ours:.{digits}f} / {earlier:.{digits}f} = {ours / earlier:.2f}"
    return report(what, figure, f"at most {MOST_GROWTH}", ours <= MOST_GROWTH * earlier)
