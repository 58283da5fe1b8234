"""Rounded boxes, the house style for anything that is set apart."""

from printkit.core.frame import Frame, Item, Shape
from printkit.core.geometry import rectangle
from printkit.core.paint import INK, LINE, Paint

RADIUS = 2.5


def box(width: float, height: float, *inside: Item, fill: Paint | None = None, stroke: Paint = INK) -> Frame:
    """Its outline lies within its size, so that it never enters a margin."""
    outline = rectangle(LINE / 2, LINE / 2, width - LINE, height - LINE, RADIUS)
    return Frame(width, height, (Shape(outline, fill, stroke), *inside))
