"""Draws the ruler by which a reader checks that a sheet was printed at its true size."""

from printkit.core.frame import Frame, Shape, side_by_side
from printkit.core.geometry import INCH, line
from printkit.core.paint import THIN_LINE

HEIGHT = 2.6


def ruler(label: Frame, centimeters: int = 5, inches: int = 2) -> Frame:
    """Returns a ruler with centimeters above its line and inches below it, followed by the label."""
    middle = HEIGHT / 2
    path = line(middle * 1j, inches * INCH + middle * 1j)
    for step, count, direction in ((5, 2 * centimeters, -1j), (INCH / 2, 2 * inches, 1j)):
        for tick in range(count + 1):
            foot = complex(step * tick, middle)
            path += line(foot, foot + direction * (middle - THIN_LINE) * (0.5 if tick % 2 else 1))
    return side_by_side([Frame(inches * INCH, HEIGHT, (Shape(path, weight=THIN_LINE),), stamp=True), label], 1.5)
