"""How a matching sheet's width is divided between its two columns."""

from collections.abc import Sequence

# As shares of the width: the room for a pupil's lines, and the least for a column.
MIDDLE, NARROWEST = 0.24, 0.25


def column_shares(lengths: Sequence[float], middle: float = MIDDLE) -> tuple[float, float]:
    """Returns the left and the right column's shares of the width, given the length of the longest text in each."""
    both = 1 - middle
    left = min(both - NARROWEST, max(NARROWEST, both * lengths[0] / sum(lengths)))
    return left, both - left
