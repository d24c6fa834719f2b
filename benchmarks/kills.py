"""kill -9 at random points of whole games."""

import sys

from benchmarks.rig import read_options, report, running
from tests.faults.crashes import survive

KILLS = 200


def main(quick: bool) -> bool:
    with running() as bot:
        try:
            tally = survive([bot], 3 if quick else KILLS)
        except AssertionError as failure:
            print(failure)
            return report("A move lost or doubled, or a board left behind", "yes", "none", False)
    report("Kills", str(tally.kills))
    report("Whole games, and their moves", f"{tally.games}, {tally.moves}")
    report("Moves in flight at a kill", str(tally.interrupted))
    return report("A move lost or doubled, or a board left behind", "none", "none")


if __name__ == "__main__":
    sys.exit(not main(read_options(__doc__).quick))
