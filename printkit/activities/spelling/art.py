"""Draws the small pictures beside the titles of the spelling sheets."""

from printkit.core.frame import Frame, Shape
from printkit.core.geometry import Path, circle, line, moved, polygon, rectangle, sketch, unit_vector
from printkit.core.paint import INK, LINE, PAPER, Paint

# The pictures are drawn on a square with sides of this length.
SIDE = 10


def eye(size: float, color: Paint) -> Frame:
    lids = sketch("M 0.4,5 C 3,1.2 7,1.2 9.6,5 C 7,8.8 3,8.8 0.4,5 Z")
    return _emblem(size, (lids, PAPER), (circle(5 + 5j, 2.1), color), (circle(5 + 5j, 0.7), INK))


def tumbling_tiles(size: float, color: Paint) -> Frame:
    tile = rectangle(-1.9, -1.9, 3.8, 3.8, 0.7)
    tiles = ((2.6 + 7.2j, -12, color), (7.4 + 7j, 14, PAPER), (4.8 + 2.7j, 24, color))
    return _emblem(size, *((moved(tile, center, unit_vector(turn)), fill) for center, turn, fill in tiles))


def row_with_gap(size: float, color: Paint) -> Frame:
    tiles = [(rectangle(x, y, 2.8, 3.8, 0.6), color) for x, y in ((0.3, 5.4), (3.6, 0.8), (6.9, 5.4))]
    return _emblem(size, *tiles, (line(3.9 + 9.2j, 6.1 + 9.2j), None))


def sorted_bars(size: float, color: Paint) -> Frame:
    bars = [(rectangle(4, 0.8 + 3.1 * row, 2.4 + 1.6 * row, 2.2, 0.6), color) for row in range(3)]
    return _emblem(size, *bars, (sketch("M 1.7,1 L 1.7,9 M 0.4,7.4 L 1.7,9 3,7.4"), None))


def pencil(size: float, color: Paint) -> Frame:
    shaft = polygon(1.8 + 6j, 7.2 + 0.6j, 9.4 + 2.8j, 4 + 8.2j)
    point, lead = polygon(1.8 + 6j, 4 + 8.2j, 0.6 + 9.4j), polygon(1 + 8.3j, 1.7 + 9j, 0.6 + 9.4j)
    return _emblem(size, (shaft, color), (point, PAPER), (lead, INK))


def _emblem(size: float, *parts: tuple[Path, Paint | None]) -> Frame:
    """Outlines each path, and fills it with its paint."""
    return Frame(size, size, tuple(Shape(moved(path, 0, size / SIDE), fill, weight=LINE) for path, fill in parts))
