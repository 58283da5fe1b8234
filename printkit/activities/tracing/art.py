"""Draws the small picture beside the title of a tracing sheet."""

from printkit.core.frame import Frame, Shape
from printkit.core.geometry import dots, moved, polygon, sketch
from printkit.core.paint import INK, NAMED, PAPER

# The picture is drawn on a square with sides of this length.
SIDE = 10


def emblem(size: float) -> Frame:
    """Draws a pencil that is halfway along a dotted wave."""
    shapes = (
        Shape(sketch("M 0.4,8.6 C 1,6.2 2.6,6 3.6,7.6")),
        Shape(dots((4.4 + 8.7j, 5.5 + 9.3j, 6.7 + 9.2j, 7.7 + 8.5j, 8.5 + 7.6j, 9.5 + 7.1j), 0.28), INK, None),
        Shape(polygon(4.3 + 4.7j, 7.7 + 0.4j, 9.6 + 1.9j, 6.2 + 6.2j), NAMED["yellow"]),
        Shape(polygon(4.3 + 4.7j, 6.2 + 6.2j, 3.6 + 7.6j), PAPER),
        Shape(polygon(3.85 + 6.6j, 4.5 + 7.1j, 3.6 + 7.6j), INK),
    )
    return Frame(size, size, tuple(shape._replace(path=moved(shape.path, 0, size / SIDE)) for shape in shapes))
