"""Draws the rounded boxes that all blocks use to set something apart."""

from functools import lru_cache

from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import rectangle
from printkit.core.paint import INK, LINE, Paint

RADIUS = 2.5


def box(width: float, height: float, *inside: Item, fill: Paint | None = None, stroke: Paint = INK) -> Frame:
    """Draws a rounded box around the items. Its outline lies within its size, so that it never enters a margin."""
    return Frame(width, height, (_outline(width, height, fill, stroke), *inside))


@lru_cache(maxsize=64)
def _outline(width: float, height: float, fill: Paint | None, stroke: Paint) -> Placed:
    """Returns a box's outline as a stamp, which the PDF stores once for all the boxes of one size."""
    path = rectangle(LINE / 2, LINE / 2, width - LINE, height - LINE, RADIUS)
    return Placed(Frame(width, height, (Shape(path, fill, stroke),), stamp=True))
