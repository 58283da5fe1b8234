"""Widens the columns of a matching sheet for large type, which cannot shrink to fit its box."""

from collections.abc import Iterable, Sequence

from printkit.activities.matching.art import PADDING
from printkit.activities.matching.columns import column_shares
from printkit.draw.pen import Pen
from printkit.pictures.finding import Cell
from printkit.text.style import Span, Style

# The share of the width that is left for a pupil's lines.
NARROW_MIDDLE = 0.17


def wide_column_shares(lengths: Sequence[float], left: Iterable[Cell], width: float, pen: Pen) -> tuple[float, float]:
    """Widens both columns, and gives the left one up to half of their room for its widest word."""
    words = (Span(cell.text) for cell in left if not cell.picture)
    widest = max((pen.typesetter.least_width((word,), Style()) for word in words), default=0)
    usual, _ = column_shares(lengths, NARROW_MIDDLE)
    both = 1 - NARROW_MIDDLE
    share = max(usual, min(both / 2, (widest + 3 * PADDING) / width))
    return share, both - share
