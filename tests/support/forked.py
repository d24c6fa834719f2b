"""Real processes that start at once, for the tests that kill many.

Each is forked from a server that has imported the product and done nothing else. Importing is
nearly all of a start, so tests of start-up itself use `Bot`.
"""

import multiprocessing
import os
import sys
from pathlib import Path

from tests.support.launcher import seeded_main
from tests.support.process import Bot

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload([__name__, "host.cli.serve", "psycopg"])


def _serve(environment: dict[str, str], directory: Path, log_path: Path) -> None:
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(directory)
    with log_path.open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    sys.argv[1:] = ["serve"]
    sys.exit(seeded_main())


class _Fork(_FORK_SERVER.Process):
    """With the two methods of Popen that `Bot` needs, and Process lacks."""

    def poll(self) -> int | None:
        return self.exitcode

    def wait(self, timeout: float) -> int:
        self.join(timeout)
        assert self.exitcode is not None, "the bot did not end"
        return self.exitcode


class ForkedBot(Bot):
    def _create_process(self, environment: dict[str, str]) -> _Fork:
        fork = _Fork(target=_serve, args=(environment, self.directory, self._log_path))
        fork.start()
        return fork
