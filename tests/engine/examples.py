"""Hypothesis, set to try the same few examples on every run."""

from hypothesis import HealthCheck, Phase, settings


def quickly(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        # Shrinking a whole game takes minutes, and a failure recurs on every run anyway.
        phases=(Phase.explicit, Phase.generate),
        suppress_health_check=list(HealthCheck),
    )
