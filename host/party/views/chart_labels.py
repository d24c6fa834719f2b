"""What the recap's picture and the TV's chart share."""

from collections.abc import Sequence


def spread(heights: Sequence[float], gap: float, top: float, bottom: float) -> list[float]:
    """Move labels apart, in their order, so that lines that end together can be told apart."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed = list(heights)
    for index in order:
        placed[index] = max(placed[index], top)
        top = placed[index] + gap
    for index in reversed(order):
        placed[index] = min(placed[index], bottom)
        bottom = placed[index] - gap
    return placed
