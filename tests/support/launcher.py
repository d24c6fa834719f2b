"""`python -m host`, with its deals drawn from the seed in TEST_SEED.

It is run by its path, so PYTHONPATH alone chooses the source: this one, or an earlier commit's.
"""

import os
from random import Random

from host.cli import main
from host.party import service


def seeded_main() -> int:
    assert hasattr(service, "SystemRandom"), "the deals would not be seeded"
    service.SystemRandom = lambda: Random(os.environ["TEST_SEED"])
    return main()


if __name__ == "__main__":
    raise SystemExit(seeded_main())
