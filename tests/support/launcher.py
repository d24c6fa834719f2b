"""`python -m host`, with its deals drawn from the seed in TEST_SEED."""

import os
from random import Random
from unittest.mock import patch

from host.cli import main


def seeded_main() -> int:
    deals = Random(os.environ["TEST_SEED"])
    with patch("host.party.service.SystemRandom", return_value=deals):
        return main()


if __name__ == "__main__":
    raise SystemExit(seeded_main())
