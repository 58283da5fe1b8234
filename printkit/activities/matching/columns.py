"""Divides a matching sheet's width between its two columns."""

from collections.abc import Sequence

# The room for a pupil's lines, and the least room for a column, as shares of the sheet's width.
MIDDLE, NARROWEST = 0.24, 0.25


def column_shares(lengths: Sequence[float], middle: float = MIDDLE) -> tuple[float, float]:
    """Returns the left and the right column's shares of the width, given the length of the longest text in each."""
    both = 1 - middle
    left = min(both - NARROWEST, max(NARROWEST, both * lengths[0] / sum(lengths)))
    return left, both - left
