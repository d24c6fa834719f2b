"""The seed of every deal made in a test. It depends on the test's name and on nothing else."""

from random import Random


class SeededDeals(Random):
    """Shared by the bots in this process. Real processes are given `current_seed`."""

    current_seed = ""

    def restart(self, seed: str) -> None:
        self.current_seed = seed
        self.seed(seed)


DEALS = SeededDeals("")
