"""Draws the emblem of a drill."""

from printkit.core.frame import Frame, Shape
from printkit.core.geometry import moved, rectangle, sketch
from printkit.core.paint import LINE, THIN_LINE, Paint

# A plus, a minus, a times and an equals sign, in a square with a side of 10.
SIGNS = sketch(
    "M 1.9,3.1 L 4.3,3.1 M 3.1,1.9 L 3.1,4.3 M 5.7,3.1 L 8.1,3.1 M 2.2,6 L 4,7.8 M 4,6 L 2.2,7.8 "
    "M 5.7,6.3 L 8.1,6.3 M 5.7,7.5 L 8.1,7.5"
)


def emblem(size: float, color: Paint) -> Frame:
    unit = size / 10
    tile = Shape(moved(rectangle(0.4, 0.4, 9.2, 9.2, 2), times=unit), color, weight=2 * THIN_LINE)
    return Frame(size, size, (tile, Shape(moved(SIGNS, times=unit), weight=1.5 * LINE * unit)))
